"""Knows which cell defined each of a notebook's names, and whether that cell still does.

Python keeps the old function when its cell is changed and then fails, or names it otherwise.
"""

import inspect
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import CodeType
from typing import Any


@dataclass
class Definition:
    """A value, the id of its cell, and that cell's source and error when it was last run."""

    value: object
    cell: str | None = None
    source: str = ""
    error: str = ""
    is_removed: bool = False


class Definitions:
    """The definitions of a notebook's `names`. Tell it of each cell's run."""

    def __init__(self, names: Mapping[str, Any]) -> None:
        self._names = names
        self._known = {name: Definition(value) for name, value in names.items()}

    def note_run(self, cell: str | None, source: str, error: BaseException | None) -> None:
        before, self._known = self._known, {}
        for name, value in list(self._names.items()):
            known = before.get(name)
            if not known or known.value is not value:
                known = Definition(value, cell, source)
            elif (cell and cell == known.cell) or (error and _defines(source, name)):
                known.source = source
                if self._is_own_function(value):
                    known.error = _summary(error) if error else ""
                    known.is_removed = not (error or _defines(source, name))
            self._known[name] = known

    def of(self, name: str) -> Definition:
        value, known = self._names.get(name), self._known.get(name)
        return known if known and known.value is value else Definition(value)

    def used_by(self, name: str) -> list[str]:
        """Return a function's name, then the notebook's names that it leads to."""
        found = [name]
        for each in found:
            value: Any = self._names.get(each)
            code = self._is_own_function(value) and getattr(inspect.unwrap(value), "__code__", None)
            if code:
                found += sorted(self._known.keys() & set(_names_in(code)) - set(found))
        return found

    def source_of(self, name: str) -> str:
        """Return the cells that a function needs, with its own last."""
        own, *others = (self.of(each).source for each in self.used_by(name))
        needed = dict.fromkeys(each for each in reversed(others) if each and each != own)
        return "\n\n".join([*needed, own])

    def _is_own_function(self, value: object) -> bool:
        return callable(value) and getattr(value, "__module__", "") == self._names.get("__name__")


def _defines(source: str, name: str) -> bool:
    """Tell whether code defines a name. It may be code that Python cannot parse."""
    word = re.escape(name)
    return bool(re.search(rf"(?m)^[ \t]*(def +{word}\b|{word} *=)", source))


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _summary(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {text}".removesuffix(": ")[:200]
