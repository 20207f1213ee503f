"""Knows which cell defined each of a notebook's functions, and whether that cell still does.

Python keeps the old function when its cell is changed and then fails, or names it otherwise.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import CodeType
from typing import Any


@dataclass
class Definition:
    """A function, the id of its cell, and that cell's source and error when it was last run."""

    function: object
    cell: str | None = None
    source: str = ""
    error: str = ""
    is_removed: bool = False


class Definitions:
    """The definitions of the functions among `names`. Tell it of each cell's run."""

    def __init__(self, names: Mapping[str, Any]) -> None:
        self._names = names
        self._known = {name: Definition(function) for name, function in self._functions()}

    def note_run(self, cell: str | None, source: str, error: BaseException | None) -> None:
        for name, function in self._functions():
            known = self._known.get(name)
            if not known or known.function is not function:
                self._known[name] = Definition(function, cell, source)
            elif (cell and cell == known.cell) or (error and _defines(source, name)):
                known.source, known.error = source, _summary(error) if error else ""
                known.is_removed = not (error or _defines(source, name))

    def of(self, name: str) -> Definition:
        function, known = self._names.get(name), self._known.get(name)
        return known if known and known.function is function else Definition(function)

    def used_by(self, name: str) -> list[str]:
        """Return a function's name, then those of the notebook's functions that it leads to."""
        found = [name]
        for each in found:
            if code := getattr(self._names.get(each), "__code__", None):
                found += sorted(self._known.keys() & set(_names_in(code)) - set(found))
        return found

    def _functions(self) -> list[tuple[str, object]]:
        own = self._names.get("__name__")
        return [
            (name, value)
            for name, value in list(self._names.items())
            if callable(value) and getattr(value, "__module__", None) == own
        ]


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
