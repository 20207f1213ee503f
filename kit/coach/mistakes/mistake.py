"""A named mistake and its picture. A screen shows one without loading the methods."""

from msgspec import Struct

from kit.language import Message


class NumberLine(Struct, frozen=True, tag="NumberLine"):
    """Hops of one from `start`: forwards, or backwards if `hops` is negative."""

    start: int
    hops: int


class Array(Struct, frozen=True, tag="Array"):
    """Rows of counters, and those left over by a division."""

    rows: int
    columns: int
    left_over: int = 0


class Columns(Struct, frozen=True, tag="Columns"):
    """A sum set out in columns, rightly done."""

    top: int
    operation: str
    bottom: int
    result: int
    # From the ones up: a carry, or in a subtraction what the digit has become; else "".
    above: tuple[str, ...] = ()
    rows: tuple[int, ...] = ()  # The partial products of a long multiplication.
    shows_blanks: bool = False  # A 0 is written in each empty place of the bottom number.


Picture = NumberLine | Array | Columns


class Mistake(Struct, frozen=True, omit_defaults=True):
    """What a child may have done, with a worked step and, where one helps, a picture's data."""

    code: str
    message: Message
    picture: Picture | None = None
