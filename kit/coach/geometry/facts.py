"""`Fact` and `DrawingFacts`, the plain data that `describe_drawing` returns."""

from collections.abc import Iterator
from html import escape
from typing import Literal

from msgspec import Struct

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

    def __str__(self) -> str:
        return Translator()(self.message)


class DrawingFacts(Struct, frozen=True):
    """A drawing's facts, the most important first. It is not `complete` if some were cut."""

    facts: tuple[Fact, ...] = ()
    complete: bool = True

    def of(self, kind: Kind) -> tuple[Fact, ...]:
        return tuple(fact for fact in self.facts if fact.kind == kind)

    def sentences(self, language: str | None = None) -> list[str]:
        say = Translator(language)
        said = [say(fact.message) for fact in self.facts] or [say("geometry.empty")]
        return said if self.complete else [*said, say("geometry.more")]

    def __iter__(self) -> Iterator[Fact]:
        return iter(self.facts)

    def __str__(self) -> str:
        return "\n".join(self.sentences())

    def _repr_html_(self) -> str:
        return "<ul>" + "".join(f"<li>{escape(said)}</li>" for said in self.sentences()) + "</ul>"
