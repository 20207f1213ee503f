"""Tiles, written as text: `0`-`9`, `+ - × ÷ =`, `?` (white joker) and `#` (blue joker)."""

from collections import Counter
from typing import Literal

from kit.language import ArdoiseError
from kit.rules.typed.characters import plain

DIGITS = "0123456789"
OPERATIONS = "+-×÷"
SYMBOLS = OPERATIONS + "="
WHITE_JOKER = "?"
BLUE_JOKER = "#"
WHITES = DIGITS + WHITE_JOKER
JOKERS = WHITE_JOKER + BLUE_JOKER
FACES = DIGITS + WHITE_JOKER + SYMBOLS + BLUE_JOKER

MAX_LINE = 200
MAX_TILES = 500
MAX_JOKERS = 12
MAX_HAND = 150  # For the solver.

Colour = Literal["white", "blue"]


class _FaceTable(dict[int, str]):
    """A `str.translate` table from typed characters to faces, filled on demand."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        face = plain(char).replace("x", "×").replace("/", "÷")
        is_tile = face in FACES + "(). " and len(face) <= 1 and char.splitlines() == [char]
        return self.setdefault(code, face if is_tile else char)


_TYPED = _FaceTable()


class TileError(ArdoiseError):
    """The error for an unknown tile, an invalid board, or too many tiles."""


def as_faces(typed: str) -> str:
    """Turn what a keyboard offers (`*`, `x`, `/`, `:`, `–`, `７`) into the faces of tiles."""
    return typed.translate(_TYPED)


def read_tiles(text: str, limit: int = MAX_TILES) -> str:
    """Read a hand from typed text, in which spaces are ignored."""
    if not isinstance(text, str):
        raise TileError("tiles.not_text")
    if len(text) > 10 * limit or len(tiles := as_faces("".join(text.split()))) > limit:
        raise TileError("tiles.too_many", limit=limit)
    for face in tiles:
        check_face(face)
    check_jokers(tiles)
    return tiles


def check_face(face: str) -> None:
    if not isinstance(face, str) or len(face) != 1 or face not in FACES:
        raise TileError("tiles.unknown", face=legible(str(face)))


def check_jokers(tiles: str) -> None:
    if count_jokers(tiles) > MAX_JOKERS:
        raise TileError("tiles.too_many_jokers", limit=MAX_JOKERS)


def count_jokers(tiles: str) -> int:
    return tiles.count(WHITE_JOKER) + tiles.count(BLUE_JOKER)


def legible(text: str) -> str:
    """Return the start of some bad input, safe to quote in a message."""
    return "".join(char if char.isprintable() else "�" for char in text[:20])


def colour_of(face: str) -> Colour:
    return "white" if face in WHITES else "blue"


def values_of(joker: str) -> str:
    """Return what a joker can stand for (S8)."""
    return DIGITS if joker == WHITE_JOKER else SYMBOLS


def joker_for(face: str) -> str:
    return WHITE_JOKER if face in DIGITS else BLUE_JOKER


def in_order(tiles: str) -> str:
    return "".join(sorted(tiles, key=FACES.index))


def without(tiles: str, taken: str) -> str:
    """Take tiles away from a rack, and keep the order of the rest."""
    for face, count in Counter(taken).items():
        tiles = tiles.replace(face, "", count)
    return tiles


def printed(text: str) -> str:
    """Format a line as a textbook would: "12-3=9" becomes "12 − 3 = 9"."""
    spaced = ""
    for before, face in zip("=" + text, text, strict=False):
        is_sign = face == "-" and before in "=("
        spaced += f" {face} " if face in SYMBOLS + BLUE_JOKER and not is_sign else face
    return " ".join(spaced.split()).replace("-", "−")
