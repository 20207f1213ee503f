"""Turns a lesson's text into nodes."""

from collections.abc import Iterator, Sequence

from kit.formulas import Piece, paragraphs, plain_and_bold, read_dollars
from kit.ui.maths import typeset
from kit.ui.nodes import Child, Node, node, words


def prose(text: str | Sequence[Piece]) -> Iterator[Node]:
    """Yield nodes for paragraphs, "- " lists, **bold** and `$…$`. The rest stays as written."""
    for lead, items in paragraphs(read_dollars(text) if isinstance(text, str) else text):
        if lead:
            yield words(_bold(lead))
        if items:
            yield node("ul", "", (node("li", "", _bold(item)) for item in items))


def _bold(pieces: Sequence[Piece]) -> Child:
    parts = map(typeset, plain_and_bold(pieces))
    return [node("b", "", part) if n % 2 else part for n, part in enumerate(parts)]
