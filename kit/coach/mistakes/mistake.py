"""`Mistake` and its pictures, apart from the methods so that a screen need not load those."""

from msgspec import Struct

from kit.language import Message


class NumberLine(Struct, frozen=True, tag="NumberLine"):
    """A number line with hops of one from `start`, backwards if `hops` is negative."""

    start: int
    hops: int


class Array(Struct, frozen=True, tag="Array"):
    """Rows of counters, and those left over by a division."""

    rows: int
    columns: int
    left_over: int = 0


class Columns(Struct, frozen=True, tag="Columns"):
    """A sum set out in columns, done correctly."""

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
    """A wrong method's code and explanation, with the data for a picture where one helps."""

    code: str
    message: Message
    picture: Picture | None = None
