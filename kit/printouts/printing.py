"""Prints sheets as a PDF, and checks the limits of a teacher's lists."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from kit.files.limits import MOST_NAMES
from kit.language import ArdoiseError, Message, Translator, message
from kit.printouts.blocks import Block, Sheet
from kit.rules.sums.tiles import legible

SIZES = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
MAX_LABEL = 200  # Characters in a name or in a card's word.
_MOST_QUOTED = 10


class Paper(Struct, frozen=True):
    """A printout's page size, one of `SIZES`, and its language: by default, the current one.

    With the address of a `site`, its tasks carry QR codes.
    """

    size: str = "A4"
    language: str | None = None
    site: str | None = None

    @property
    def say(self) -> Translator:
        return Translator(self.language)


class Printout(Struct, frozen=True):
    """A PDF, with warnings about the words that it could not print in full."""

    pdf: bytes
    warnings: tuple[Message, ...] = ()


def check_count(count: int, limit: int, what: str) -> None:
    """Refuse a count that is not from 1 to the limit. `what` is a key of `paper.things`."""
    if not 1 <= count <= limit:
        raise ArdoiseError("paper.count", what=message(f"paper.things.{what}"), limit=limit)


def check_labels(labels: Iterable[str]) -> None:
    for label in labels:
        if len(label) > MAX_LABEL:
            raise ArdoiseError("paper.too_long", text=legible(label), limit=MAX_LABEL)


def pupils(names: Sequence[str]) -> Sequence[str]:
    """Return the names to put on the sheets: with no names, one empty one."""
    check_labels(names)
    check_count(len(names) or 1, MOST_NAMES, "pupils")
    return names or [""]


A4 = Paper()


def print_sheets(sheets: Sequence[Sheet], paper: Paper = A4) -> Printout:
    """Print sheets in order. The first one's title is also the document's."""
    from kit.printouts.typesetter import Typesetter  # It imports reportlab.

    typesetter = Typesetter(SIZES[paper.size], paper.say)
    pdf = typesetter.pdf_of(sheets)
    return Printout(pdf, _warnings(list(typesetter.unprintable)))


def height_measurer(paper: Paper) -> Callable[[Block], float]:
    """Return a function that tells how many millimetres of a page's height a block takes."""
    from kit.printouts.typesetter import Typesetter

    return Typesetter(SIZES[paper.size], paper.say).height_of


def _warnings(words: list[str]) -> tuple[Message, ...]:
    quoted = [message("paper.unprintable", text=word[:40]) for word in words[:_MOST_QUOTED]]
    others = len(words) - len(quoted)
    return (*quoted, message("paper.more_unprintable", n=others)) if others else tuple(quoted)
