"""Writes a lesson's exercises as Python, in one language, laid out as ruff would leave them.

It knows no kind of exercise. It notes the calls that a source makes, and writes them out again
with their arguments' values.
"""

import re
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from inspect import cleandoc, isfunction
from typing import Any, NamedTuple
from unittest.mock import patch

import sympy
from msgspec import Struct
from msgspec.structs import fields

from kit import exercises, rules

WIDTH = 100
_INDENT = 4


class Call(NamedTuple):
    """A call of a function or a class, by the name that a notebook gives it."""

    name: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


class Calls:
    """The calls of `kit.exercises` that made each step and picture."""

    def __init__(self) -> None:
        # By identity, as equal pictures may be written differently. Holding each keeps its id.
        self._made: dict[int, tuple[object, Call]] = {}

    @property
    def last(self) -> Call:
        """The last call, which is that of `lesson`."""
        return list(self._made.values())[-1][1]

    def of(self, value: object) -> Call | None:
        return self._made[id(value)][1] if id(value) in self._made else None

    @contextmanager
    def noting(self) -> Iterator[None]:
        with ExitStack() as patches:
            for name in exercises.__all__:
                if isfunction(function := getattr(exercises, name)):
                    patches.enter_context(
                        patch.object(exercises, name, self._noted(name, function))
                    )
            yield

    def _noted(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any, **kwargs: Any) -> Any:
            made = function(*args, **kwargs)
            if isinstance(made, Struct) and name != "t":
                self._made[id(made)] = made, Call(f"ex.{name}", args, kwargs)
            return made

        return call


class Writer:
    """Writes values as Python, and remembers what that needs imported."""

    def __init__(self, calls: Calls) -> None:
        self._calls = calls
        self._imported: dict[str, set[str]] = defaultdict(set)

    def imports(self) -> str:
        def line(module: str) -> str:
            names = ", ".join(sorted(self._imported[module]))
            return f"from {module} import {names}" if names else f"import {module}"

        blocks = [[line(each)] for each in ("fractions", "sympy") if each in self._imported]
        ours = [line("kit.rules")] if "kit.rules" in self._imported else []
        return "\n\n".join(map("\n".join, [*blocks, ["from kit import exercises as ex", *ours]]))

    def written(self, value: object, before: str = "", indent: int = 0, after: str = "") -> str:
        """Write a value on one line if it fits, or else each of its parts on a line of its own."""
        margin, flat = " " * indent, self._flat(value)
        if "\n" not in flat and len(line := f"{margin}{before}{flat}{after}") <= WIDTH:
            return line
        if isinstance(value, str):
            return margin + before + _long_string(value, indent, len(before)) + after
        if not (split := self._split(value)):
            return margin + before + flat + after
        opening, parts, closing = split
        lines = (self.written(part, label, indent + _INDENT, ",") for label, part in parts)
        return "\n".join((margin + before + opening, *lines, margin + closing + after))

    def _flat(self, value: object) -> str:
        if isinstance(value, str):
            return value if "\n" in value else _quoted(value)
        if split := self._split(value):
            opening, parts, closing = split
            comma = "," * (isinstance(value, tuple) and opening == "(" and len(parts) == 1)
            inside = ", ".join(label + self._flat(part) for label, part in parts)
            return opening + inside + comma + closing
        if isinstance(value, sympy.Basic):
            self._imported["sympy"] = set()
            return _sympy_source(value)
        if value is None or isinstance(value, int | float | range):
            return repr(value)
        raise TypeError(f"A notebook cannot be given {value!r}.")

    def _split(self, value: object) -> tuple[str, list[tuple[str, Any]], str] | None:
        """Return a value's opening, its parts with what goes before each, and its closing."""
        match self._as_call(value) or value:
            case Call(name, args, kwargs):
                named = ((f"{keyword}=", each) for keyword, each in kwargs.items())
                return f"{name}(", [*(("", each) for each in args), *named], ")"
            case dict() as pairs:
                return "{", [(f"{self._flat(key)}: ", each) for key, each in pairs.items()], "}"
            case list() as items:
                return "[", [("", each) for each in items], "]"
            case tuple() as items:
                return "(", [("", each) for each in items], ")"
        return None

    def _as_call(self, value: object) -> Call | None:
        name = type(value).__name__
        if isinstance(value, Fraction):
            self._imported["fractions"].add(name)
            return Call(name, value.as_integer_ratio(), {})
        if (call := self._calls.of(value)) or not isinstance(value, Struct):
            return call
        if name not in rules.__all__:
            raise TypeError(f"{name} is not a public name, so a notebook cannot use it.")
        self._imported["kit.rules"].add(name)
        given = [(field, getattr(value, field.name)) for field in fields(value)]
        args = tuple(each for field, each in given if field.required)
        changed = {f.name: each for f, each in given if not f.required and each != f.default}
        return Call(name, args, changed)


def _sympy_source(value: sympy.Basic) -> str:
    return re.sub(r"\b[A-Za-z]\w*", r"sympy.\g<0>", sympy.sstr(value, sympy_integers=True))


def _quoted(text: str) -> str:
    quote = "'" if text.count('"') > text.count("'") else '"'
    if "\\" in text and quote not in text and not text.endswith("\\"):
        return f"r{quote}{text}{quote}"
    return quote + text.replace("\\", "\\\\").replace(quote, f"\\{quote}") + quote


def _long_string(text: str, indent: int, taken: int) -> str:
    """Write a text that has lines between triple quotes, and any other in pieces."""
    margin = " " * indent
    if "\n" in text:
        start = 'r"""' if "\\" in text else '"""'
        return f'{start}\n{textwrap.indent(cleandoc(text), margin)}\n{margin}"""'
    width = WIDTH - indent - taken - len('r"",')
    pieces = textwrap.wrap(text, width, drop_whitespace=False, break_on_hyphens=False)
    return f"\n{margin}".join(map(_quoted, pieces))
