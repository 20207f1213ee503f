"""Reads and writes a file of several games: a line with each record's length, then the records."""

import codecs
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from kit.files.records import DamagedRecord, NewerRecord, read_record, write_record
from kit.language import ArdoiseError
from kit.rules.codec import decode, encode
from kit.rules.record import Record

VERSION = 1
MAX_MEGABYTES = 50

_MOST_GAMES = 200_000  # More than a file within the limit can hold.
_HEADER = b'{"format":"ardoise",'


class _Version(Struct, frozen=True):
    """The fields of the first line that every release can read."""

    format: Literal["ardoise-room"]
    version: int


class _Contents(_Version, frozen=True):
    """The whole first line. Each record's number of lines shows whether the file was cut short."""

    lines: tuple[Annotated[int, Meta(ge=1)], ...]


class Rescue(NamedTuple):
    """The games recovered from a file that may be damaged."""

    games: list[Record]
    damaged: list[Record]  # Those of `games` that stop where their damage starts.
    losses: list[ArdoiseError]  # For each game of which nothing can be read, the reason.


def write_room(records: Sequence[Record]) -> bytes:
    """Make one file of several games."""
    contents = _Contents("ardoise-room", VERSION, tuple(1 + len(r.entries) for r in records))
    return encode(contents) + b"\n" + b"".join(map(write_record, records))


def read_games(data: bytes, name: str) -> list[Record]:
    """Read the file of a game or of a room, whole or not at all. `name` is for the messages."""
    games, damaged, losses = rescue_games(data, name)
    if damaged or losses:
        raise losses[0] if losses else DamagedRecord(name)
    return games


def rescue_games(data: bytes, name: str) -> Rescue:
    """Read a file game by game, so that damage to one costs no other. Refuse it if none is left."""
    if len(data) > MAX_MEGABYTES * 1_000_000:
        raise ArdoiseError("saves.too_large", name=name, limit=MAX_MEGABYTES)
    lines = data.removeprefix(codecs.BOM_UTF8).strip().split(b"\n")
    lengths = _lengths(lines[0], name)
    body, lengths = (lines, ()) if lengths is None else (lines[1:], lengths)
    ends = dict(pairwise(accumulate(lengths, initial=0)))
    rescue = Rescue([], [], [])
    for start, end in pairwise(_boundaries(body, ends, name)):
        try:
            record = read_record(b"\n".join(body[start:end]), name)
            if end < ends.get(start, 0):
                raise DamagedRecord(name, record)
            rescue.games.append(record)
        except ArdoiseError as error:
            if isinstance(error, DamagedRecord) and error.sound:
                rescue.games.append(error.sound)
                rescue.damaged.append(error.sound)
            else:
                rescue.losses.append(error)
    has_damage = rescue.damaged or rescue.losses
    is_short = len(rescue.games) + len(rescue.losses) < len(lengths)
    if is_short or (lengths and sum(lengths) != len(body) and not has_damage):
        rescue.losses.append(DamagedRecord(name))
    if rescue.losses and not rescue.games:
        raise rescue.losses[0]
    return rescue


def _lengths(line: bytes, name: str) -> tuple[int, ...] | None:
    """Read a room's first line, or return None if it is something else."""
    try:
        if decode(line, _Version).version > VERSION:
            raise NewerRecord("saves.newer", name=name)
        return tuple(decode(line, _Contents).lines)
    except msgspec.DecodeError:
        return None


def _boundaries(lines: list[bytes], ends: dict[int, int], name: str) -> list[int]:
    """Return the lines where games start and end: as listed or, if that is wrong, at headers."""
    if max(ends.values(), default=0) == len(lines):
        boundaries = {0, *ends.values()}
    else:
        headers = {n for n, line in enumerate(lines) if line.startswith(_HEADER)}
        # A game that has lost its header must not pass for more moves of the one before.
        listed = (
            end
            for start, end in ends.items()
            if start in headers and end < len(lines) and headers.isdisjoint(range(start + 1, end))
        )
        boundaries = {0, *headers, *listed, len(lines)}
    if len(boundaries) > _MOST_GAMES:
        raise DamagedRecord(name)
    return sorted(boundaries)
