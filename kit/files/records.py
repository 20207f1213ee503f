"""A record as a file: its header on the first line, then a line of JSON for each entry."""

import hashlib
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from kit.games.description import describe, language_of
from kit.games.registry import GAMES
from kit.language import ArdoiseError, Message, Translator, known_language
from kit.rules.codec import decode, encode
from kit.rules.game import TEACHER, Ended, require
from kit.rules.record import VERSION, Entry, Header, Record

SUFFIX = ".ardoise"
MAX_MEGABYTES = 20
MAX_SECONDS = 1e9  # Of game time. No clock gets there.

# Well-formed JSON can still name a seat or a tile that does not exist, and raise these.
BAD_DATA_ERRORS = (
    ValueError,
    LookupError,
    TypeError,
    ArithmeticError,
    AssertionError,
    AttributeError,
)
_SEAT_FIELDS = frozenset(("seat", "by", "seats", "guessers", "drawers", "order", "winners"))


class NewerRecord(ArdoiseError):
    """Raised for a file that a later release wrote."""


class DamagedRecord(ArdoiseError):
    """Raised for a file that cannot be read to its end. `sound` is the game up to the damage."""

    def __init__(self, name: str, sound: Record | None = None) -> None:
        super().__init__("saves.damaged", name=name)
        self.sound = sound


class _Label(Struct, frozen=True):
    """The fields that every release's header starts with."""

    format: str
    version: int
    game: str = ""


def line_of(part: Header[Any] | Entry[Any]) -> bytes:
    return encode(part) + b"\n"


def write_record(record: Record) -> bytes:
    return line_of(record.header) + b"".join(map(line_of, record.entries))


def imported_name(header: Header[Any], data: bytes) -> str:
    """Name the file of a game from elsewhere by its content, so that it is saved only once."""
    return f"{header.game}-{hashlib.sha256(data).hexdigest()[:12]}{SUFFIX}"


def hand_in_name(header: Header[Any], title: str) -> str:
    """Name a hand-in's file. The id keeps namesakes' files apart in the teacher's folder."""
    name = " ".join((*header.names.values(), title, header.id[:4]))
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in name)
    return "-".join("".join(kept).split()) + SUFFIX


def check_size(data: bytes, name: str) -> None:
    require(len(data) <= MAX_MEGABYTES * 10**6, "saves.too_large", name=name, limit=MAX_MEGABYTES)


def read_record(data: bytes, name: str, *, with_views: bool = True) -> Record:
    """Read a game's file, and replay it to check it. `name` is the file's, for error messages.

    Checking its views too may load the referee, which a mere list of games should not wait for.
    """
    check_size(data, name)
    first, *lines = data.removeprefix(b"\xef\xbb\xbf").strip().split(b"\n")
    header = _read_header(first, name)
    entries: list[Entry[Any]] = []
    try:
        entries.extend(_replayed(header, lines, with_views))
    except BAD_DATA_ERRORS as error:
        raise DamagedRecord(name, Record(header, tuple(entries)) if entries else None) from error
    return Record(header, tuple(entries))


def read_outline(data: bytes) -> Header[msgspec.Raw]:
    """Read the header of a game that is known to be sound, but for its options, which are slow."""
    outline: Header[msgspec.Raw] = decode(data[: data.find(b"\n") + 1] or data, Header[msgspec.Raw])
    return outline


def _read_header(line: bytes, name: str) -> Header[Any]:
    try:
        label = decode(line, _Label)
    except msgspec.DecodeError as error:
        raise DamagedRecord(name) from error
    if label.format == "ardoise" and (label.version > VERSION or label.game not in GAMES):
        raise NewerRecord("saves.newer", name=name)
    try:
        game: Any = describe(label.game).game
        header: Header[Any] = decode(line, Header[game.options_type])
        known_language(language_of(header) or "en")
        _check_messages(header, line)
    except BAD_DATA_ERRORS as error:
        raise DamagedRecord(name) from error
    return header


def _replayed(
    header: Header[Any], lines: Iterable[bytes], with_views: bool
) -> Iterator[Entry[Any]]:
    game: Any = describe(header.game).game
    kind = Entry[game.event_type]
    state = game.start(header.options, len(header.seats))
    for line in lines:
        entry = decode(line, kind)
        _check_entry(entry, len(header.seats))
        _check_messages(entry, line)
        state = game.after(state, entry.events)
        yield entry
    for viewer in (TEACHER, *range(len(header.seats))) if with_views else ():
        game.view(state, viewer)


def _check_entry(entry: Entry[Any], players: int) -> None:
    """Raise if an entry names a seat or a time that cannot be. Python takes −1 for the last."""
    if isinstance(entry.actor, int) and not 0 <= entry.actor < players:
        raise ValueError("No such seat.")
    for part in (entry, *entry.events):
        if not 0 <= part.at < MAX_SECONDS:
            raise ValueError("No such time.")
    for each in (*entry.events, *entry.notes):
        if isinstance(each, Ended):
            if len(each.outcome.scores) != players:
                raise ValueError("Not a score for each seat.")
            each = each.outcome
        for index in _seat_indexes(each.__struct_fields__):
            named = astuple(each)[index]
            for seat in named if isinstance(named, tuple) else (named,):
                if seat is not None and not 0 <= seat < players:
                    raise ValueError("No such seat.")


@cache
def _seat_indexes(fields: tuple[str, ...]) -> list[int]:
    return [index for index, field in enumerate(fields) if field in _SEAT_FIELDS]


def _check_messages(part: object, line: bytes) -> None:
    """Raise if a line holds a message that cannot be put into words."""
    if b'"code"' in line:  # Few lines do, and the search is slow.
        for found in _messages_in(part):
            Translator()(found)


def _messages_in(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif isinstance(value, Struct | tuple):
        for part in astuple(value) if isinstance(value, Struct) else value:
            yield from _messages_in(part)
