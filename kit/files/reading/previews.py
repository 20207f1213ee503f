"""What a reader hands back: the list, what it left out, and the other ways to read the file."""

from typing import Generic, TypeVar

from msgspec import Struct

from kit.language import ArdoiseError, Message, Value, message

Item = TypeVar("Item")

MOST_NOTES = 100


class Column(Struct, frozen=True):
    """One way to read a file: show its `label` and `samples`, and pass its `key` as `column`."""

    key: str
    label: Message
    samples: tuple[str, ...] = ()


class Preview(Struct, Generic[Item], frozen=True):
    """A list as read, notes on what looks wrong, was skipped or was assumed, and its columns."""

    items: list[Item]
    notes: tuple[Message, ...]
    columns: tuple[Column, ...]


class WhichColumn(ArdoiseError):
    """The file can be read in several ways, and the teacher must choose among `columns`."""

    def __init__(self, reason: Message, columns: tuple[Column, ...] = ()) -> None:
        super().__init__(reason)
        self.columns = columns


def which_column(code: str, columns: tuple[Column, ...], **values: Value) -> WhichColumn:
    found = tuple(message("reading.choice", key=each.key, label=each.label) for each in columns)
    return WhichColumn(message(code, columns=found, **values), columns)


class Notes:
    """Remarks for the teacher: those on the whole file first, then row by row."""

    def __init__(self) -> None:
        self._notes: list[tuple[int, Message]] = []

    def add(self, code: str, **values: Value) -> None:
        row = values.get("row")
        self._notes.append((row if isinstance(row, int) else 0, message(code, **values)))

    def in_order(self) -> tuple[Message, ...]:
        return capped([note for _, note in sorted(self._notes, key=lambda pair: pair[0])])


def capped(notes: list[Message]) -> tuple[Message, ...]:
    more = len(notes) - MOST_NOTES
    return (*notes[:MOST_NOTES], *[message("reading.more_notes", n=more)] * (more > 0))
