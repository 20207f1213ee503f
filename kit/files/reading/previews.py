"""The result of reading a list: its items, notes for the teacher, and other columns to read."""

from typing import Generic, TypeVar

from msgspec import Struct

from kit.language import ArdoiseError, Message, Value, message

Item = TypeVar("Item")

MOST_NOTES = 100


class ColumnChoice(Struct, frozen=True):
    """One way to read a file: show its `label` and `samples`, and pass its `key` as `column`."""

    key: str
    label: Message
    samples: tuple[str, ...] = ()


class Preview(Struct, Generic[Item], frozen=True):
    """A list as read, with notes on what looks wrong or was skipped, and the other columns."""

    items: list[Item]
    notes: tuple[Message, ...]
    columns: tuple[ColumnChoice, ...]


class WhichColumn(ArdoiseError):
    """Raised when a file can be read in several ways: the teacher must choose among `columns`."""

    def __init__(self, code: str, columns: tuple[ColumnChoice, ...] = (), **values: Value) -> None:
        listed = (message("reading.choice", key=each.key, label=each.label) for each in columns)
        super().__init__(code, columns=tuple(listed), **values)
        self.columns = columns


class Notes:
    """Collects notes for the teacher: those on the whole file first, then row by row."""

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
