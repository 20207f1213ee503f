"""Text for printing: the font, the letters that it lacks, and fitting a text to a space."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from kit.pictures.fonts import font_file
from kit.pictures.palette import PAPER
from kit.pictures.scene import Spot, Text

BLANK = "__"  # In the place of a letter that cannot be printed, so that it can be written in.
LEADING = 1.15
SMALLEST_WHOLE = 2.4  # In millimetres. Below this size a long word is cut rather than shrunk.


@cache
def font(bold: bool = False) -> Any:
    """Load the font, and register it with reportlab."""
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    loaded = TTFont("Ardoise-Bold" if bold else "Ardoise", font_file(bold))
    registerFont(loaded)
    return loaded


def printable(text: str) -> str:
    """Join accents to their letters, drop what is invisible, and blank what cannot be printed."""
    return "".join(char if _can_print(char) else BLANK for char in _visible(text))


def unprintable_words(text: str) -> list[str]:
    return [word for word in _visible(text).split() if not all(map(_can_print, word))]


def _visible(text: str) -> str:
    spaced = (" " if char in "\t\n\r" else char for char in unicodedata.normalize("NFC", text))
    return "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))


def _can_print(char: str) -> bool:
    # The font has Arabic and Hebrew, but they would come out backwards.
    is_right_to_left = unicodedata.bidirectional(char) in ("R", "AL")
    is_in_font = all(ord(char) in font(bold).face.charToGlyph for bold in (False, True))
    return is_in_font and not is_right_to_left


def fitted(
    text: str,
    spot: Spot,
    room: Spot,
    size: float,
    align: Literal["start", "middle"] = "middle",
    bold: bool = False,
) -> list[Text]:
    """Wrap and shrink a text until it fits a width and a height, centred vertically on a spot."""
    (x, y), (width, height), words = spot, room, re.findall("[^ ]+", _visible(text))
    longest = max((_width(word, bold) for word in words), default=0)
    if longest * size > width:
        size = min(size, max(width / longest * 0.999, SMALLEST_WHOLE))
    while len(lines := list(_wrapped(words, width / size, bold))) * size * LEADING > height:
        size *= 0.93
    top = y - (len(lines) - 1) * size * LEADING / 2
    return [
        Text((x, top + number * size * LEADING), line, size, PAPER.chalk, align, bold)
        for number, line in enumerate(lines)
    ]


def _width(text: str, bold: bool) -> float:
    """Return a text's width at a font size of 1."""
    return float(font(bold).stringWidth(printable(text), 1))


def _wrapped(words: list[str], width: float, bold: bool) -> Iterator[str]:
    line, used = "", 0.0
    for word in words:
        # A word that no line can hold runs on from letter to letter.
        pieces = [word] if _width(word, bold) <= width else list(word)
        for piece in (f" {pieces[0]}", *pieces[1:]):
            if line and used + _width(piece, bold) > width:
                yield line
                line, used = "", 0.0
            piece = piece if line else piece.lstrip()
            line, used = line + piece, used + _width(piece, bold)
    if line:
        yield line
