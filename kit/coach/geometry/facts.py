"""`Fact` and `DrawingFacts`, the plain data that `describe_drawing` returns."""

from collections.abc import Iterator
from typing import Literal, cast

from msgspec import Struct

from kit.formulas import Formula, Piece, list_markdown, markdown_of, read_latex, read_message
from kit.language import Message, Translator
from kit.rules.drawing.elements import Point

Kind = Literal[
    "polygon",
    "axis",
    "parallel",
    "perpendicular",
    "equal",
    "midpoint",
    "tangent",
    "concentric",
    "line",
    "circle",
    "shape",
]

_MOST_IN_SYMBOLS = 6  # Lines.


class Fact(Struct, frozen=True, omit_defaults=True):
    """One geometric fact about a drawing, exact or approximate.

    `elements` are indices into the drawing; the message numbers them from 1. `points` holds:

    - polygon: its corners in order, with its `name`, such as "square";
    - axis: two points of the axis, or one when every line through that point is an axis;
    - perpendicular: the places where the lines meet;
    - midpoint: the middle of the first element;
    - tangent: the point of contact;
    - line: its ends;
    - circle, shape, concentric: the centre.
    """

    kind: Kind
    elements: tuple[int, ...]
    points: tuple[Point, ...]
    exact: bool
    message: Message
    name: str = ""

    def pieces(self, say: Translator, *, always: bool = False) -> list[Piece]:
        """Return its sentence as words and formulas, and then the fact in symbols if it has any."""
        pieces = read_message(self.message, say, always=always)
        symbols = self._in_symbols(say)
        return [*pieces, "\N{EN SPACE}", symbols] if symbols else pieces

    def _in_symbols(self, say: Translator) -> Formula | None:
        has_symbol = self.exact and self.kind in ("parallel", "perpendicular")
        if not has_symbol or len(self.elements) > _MOST_IN_SYMBOLS:
            return None
        lines = [say("geometry.line_in_latex", number=i + 1) for i in self.elements]
        if self.kind == "parallel":
            latex = r" \parallel ".join(lines)
        else:
            count = cast(int, self.message.values["n"])
            latex = rf"{', '.join(lines[:count])} \perp {', '.join(lines[count:])}"
        return cast(Formula, read_latex(latex))

    def __str__(self) -> str:
        return Translator()(self.message)

    def _repr_markdown_(self) -> str:
        return markdown_of(self.pieces(Translator(), always=True))


class DrawingFacts(Struct, frozen=True):
    """A drawing's facts, the most important first. It is not `complete` if some were cut."""

    facts: tuple[Fact, ...] = ()
    complete: bool = True

    def of(self, kind: Kind) -> tuple[Fact, ...]:
        """Return the facts of one kind, such as "perpendicular"."""
        return tuple(fact for fact in self.facts if fact.kind == kind)

    def sentences(self, language: str | None = None) -> list[str]:
        say = Translator(language)
        return [*(say(fact.message) for fact in self.facts), *self._remarks(say)]

    def pieces(self, say: Translator, *, always: bool = False) -> list[list[Piece]]:
        """Return each sentence as words and formulas."""
        said = [fact.pieces(say, always=always) for fact in self.facts]
        said.extend([remark] for remark in self._remarks(say))
        return said

    def _remarks(self, say: Translator) -> Iterator[str]:
        if not self.facts:
            yield say("geometry.empty")
        if not self.complete:
            yield say("geometry.more")

    def __iter__(self) -> Iterator[Fact]:
        return iter(self.facts)

    def __str__(self) -> str:
        return "\n".join(self.sentences())

    def _repr_markdown_(self) -> str:
        return list_markdown(self.pieces(Translator(), always=True))
