"""Tiles, written as text: `0`-`9`, `+ - × ÷ =`, `?` (white joker) and `#` (blue joker).

Those are the box's. Rules may add extra tiles for older pupils: `(`, `)`, `.` and `x`.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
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

BRACKETS = "()"
MARK = "."  # The decimal mark, however a language writes it.
UNKNOWN = "x"
EXTRA_TILES = MARK + UNKNOWN + BRACKETS
# Each extra tile, and the field of `SumRules` that allows it.
OPTION_FOR = {MARK: "decimals", UNKNOWN: "unknown", "(": "brackets", ")": "brackets"}
_EVERY_FACE = WHITES + MARK + UNKNOWN + SYMBOLS + BRACKETS + BLUE_JOKER

MAX_LINE = 200
MAX_TILES = 500
MAX_JOKERS = 12
MAX_HAND = 150  # For the solver.

Colour = Literal["white", "blue"]


class _FaceTable(dict[int, str]):
    """A `str.translate` table from typed characters to faces, filled on demand."""

    def __init__(self, extra: str) -> None:
        self._aliases = {"/": "÷", "x": UNKNOWN if UNKNOWN in extra else "×"}
        self._aliases |= {",": MARK} if MARK in extra else {}

    def __missing__(self, code: int) -> str:
        char = chr(code)
        face = self._aliases.get(plain(char), plain(char))
        is_tile = face in _EVERY_FACE + " " and len(face) <= 1 and char.splitlines() == [char]
        return self.setdefault(code, face if is_tile else char)


_table_for = cache(_FaceTable)


class TileError(ArdoiseError):
    """The error for an unknown tile, an invalid board, or too many tiles."""


def as_faces(typed: str, extra: str = "") -> str:
    """Turn what a keyboard offers (`*`, `x`, `/`, `:`, `–`, `７`) into the faces of tiles."""
    return typed.translate(_table_for(extra))


def read_tiles(text: str, limit: int = MAX_TILES, extra: str = "") -> str:
    """Read a hand from typed text, in which spaces are ignored. It may hold the `extra` tiles."""
    if not isinstance(text, str):
        raise TileError("tiles.not_text")
    if len(text) > 10 * limit or len(tiles := as_faces("".join(text.split()), extra)) > limit:
        raise TileError("tiles.too_many", limit=limit)
    for face in tiles:
        check_face(face, extra)
    check_jokers(tiles)
    return tiles


def check_face(face: str, extra: str = "") -> None:
    if not isinstance(face, str) or len(face) != 1 or (face not in FACES and face not in extra):
        code = "tiles.not_here" if extra and extra != EXTRA_TILES else "tiles.unknown"
        raise TileError(code, face=legible(str(face)))


def check_allowed(faces: Iterable[str], extra: str) -> None:
    """Refuse an extra tile that the rules leave out, and name the option that it needs."""
    for face in faces:
        if face in OPTION_FOR and face not in extra:
            raise TileError("tiles.needs_option", face=face, option=OPTION_FOR[face])


def extra_in(tiles: str) -> str:
    """Return each face among these tiles that the box does not have."""
    return "".join([face for face in EXTRA_TILES if face in tiles])


def check_jokers(tiles: str) -> None:
    if count_jokers(tiles) > MAX_JOKERS:
        raise TileError("tiles.too_many_jokers", limit=MAX_JOKERS)


def count_jokers(tiles: str) -> int:
    return tiles.count(WHITE_JOKER) + tiles.count(BLUE_JOKER)


def legible(text: str) -> str:
    """Return the start of some bad input, safe to quote in a message."""
    return "".join(char if char.isprintable() else "�" for char in text[:20])


def colour_of(face: str) -> Colour:
    return "white" if face in WHITES or face in (MARK, UNKNOWN) else "blue"


def values_of(joker: str) -> str:
    """Return what a joker can stand for (S8)."""
    return DIGITS if joker == WHITE_JOKER else SYMBOLS


def joker_for(face: str) -> str:
    return WHITE_JOKER if face in DIGITS else BLUE_JOKER


def in_order(tiles: str) -> str:
    return "".join(sorted(tiles, key=_EVERY_FACE.index))


def without(tiles: str, taken: str) -> str:
    """Take tiles away from a rack, and keep the order of the rest."""
    for face, count in Counter(taken).items():
        tiles = tiles.replace(face, "", count)
    return tiles


def printed(text: str, language: str = "en") -> str:
    """Format a line as a textbook would: "12-3=9" becomes "12 − 3 = 9"."""
    spaced = ""
    for before, face in zip("=" + text, text, strict=False):
        is_sign = face == "-" and before in "=("
        spaced += f" {face} " if face in SYMBOLS + BLUE_JOKER and not is_sign else face
    return with_mark_of(language, " ".join(spaced.split()).replace("-", "−"))


def printed_line(line: str, language: str = "en") -> str:
    """Format what a pupil wrote. A question in words, with its answer, stays as it is."""
    has_words = any(char == "→" or (char.isalpha() and char != UNKNOWN) for char in line)
    return line if has_words else printed(line.replace("−", "-"), language)


def with_mark_of(language: str, text: str) -> str:
    """Write the decimal marks of some maths as a language does."""
    return text.replace(MARK, ",") if language == "fr" else text
