"""`Formula`, the part of a text that is typeset."""

from collections.abc import Iterable
from typing import NamedTuple


class Formula(NamedTuple):
    """Mathematics, as LaTeX that is known to be good, and as plain `text` such as "1/2"."""

    latex: str
    text: str
    is_displayed: bool = False  # It has a line of its own, as between $$ and $$.

    def __str__(self) -> str:
        return self.text


Piece = str | Formula


def plain_text(pieces: Iterable[Piece]) -> str:
    """Write pieces where nothing can be typeset, such as a tooltip or a spreadsheet."""
    return "".join(map(str, pieces))
