"""The stored form of a lesson that a teacher makes in the editor, page by page."""

from typing import Literal

from msgspec import Struct

from kit.language import LANGUAGES
from kit.rules.drawing.elements import Drawing
from kit.rules.game import require
from kit.rules.sums.board import Board, Cell

VERSION = 1
LONGEST_TITLE = 80
LONGEST_TEXT = 600
LONGEST_OPTION = 60
MOST_PAGES = 30
MOST_OTHERS = 3
MOST_TILES = 60
MOST_ELEMENTS = 30
YOUNGEST, OLDEST = 6, 17

GridKind = Literal["gaps", "tiles", "mend"]
FigureKind = Literal["copy", "budget", "mirror"]
Axis = Literal["upright", "level", "slanted"]


class _Page(Struct, frozen=True, kw_only=True, tag=True, tag_field="page"):
    """The base of the editor's pages. Their tags and field names are stored."""

    text: str = ""
    hint: str = ""

    def __post_init__(self) -> None:
        longest = max(len(self.text), len(self.hint))
        require(longest <= LONGEST_TEXT, "exercises.algebra.too_long", limit=LONGEST_TEXT)


class Paragraph(_Page, frozen=True, kw_only=True, tag="Paragraph"):
    """A page of text, with nothing to answer."""


class Question(_Page, frozen=True, kw_only=True, tag="Question"):
    """A question whose answer is a number to type, or is picked from among the `others`."""

    answer: str = ""
    others: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        longest = max(map(len, (self.answer, *self.others)))
        is_valid = longest <= LONGEST_OPTION and len(self.others) <= MOST_OTHERS
        require(is_valid, "exercises.algebra.too_long", limit=LONGEST_OPTION)


class FromGrid(_Page, frozen=True, kw_only=True, tag="FromGrid"):
    """An exercise made from a true grid. Its `tapped` tiles become gaps, or are swapped."""

    kind: GridKind = "gaps"
    grid: Board = Board()
    tapped: tuple[Cell, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        require(len(self.grid) <= MOST_TILES, "tiles.too_many", limit=MOST_TILES)
        known = self.grid.cells.keys() & self.tapped
        require(len(known) == len(self.tapped), "sums.no_tile_there")


class FromFigure(_Page, frozen=True, kw_only=True, tag="FromFigure"):
    """An exercise made from a figure: copy it, use as many elements, or reflect it in `axis`."""

    kind: FigureKind = "copy"
    figure: Drawing = Drawing()
    axis: Axis = "upright"

    def __post_init__(self) -> None:
        super().__post_init__()
        require(len(self.figure) <= MOST_ELEMENTS, "elements.too_many", limit=MOST_ELEMENTS)


OwnPage = Paragraph | Question | FromGrid | FromFigure


class OwnLesson(Struct, frozen=True, kw_only=True, tag_field="format", tag="ardoise-lesson"):
    """A teacher's own lesson, in one language. With no `age`, it suits every age."""

    version: int = VERSION
    title: str
    language: str = "en"
    age: int | None = None
    pages: tuple[OwnPage, ...] = ()

    def __post_init__(self) -> None:
        require(0 < len(self.title.strip()) <= LONGEST_TITLE, "own.bad_title", most=LONGEST_TITLE)
        require(len(self.pages) <= MOST_PAGES, "own.too_many_pages", limit=MOST_PAGES)
        is_known = self.language in LANGUAGES and YOUNGEST <= (self.age or YOUNGEST) <= OLDEST
        require(is_known, "own.damaged", name=self.title)
