"""The format of a class's history as one file: its list, ages, pinned skills and attempts."""

import codecs
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Raw, Struct

from kit.course.progress.attempt import Attempt
from kit.files.limits import LONGEST_ENTRY, MOST_NAMES
from kit.files.record_sittings import usable
from kit.files.sitting import Sitting
from kit.games.activity import one_line
from kit.language import ArdoiseError
from kit.rules.codec import decode, encode
from kit.rules.game import require

VERSION = 1
MAX_MEGABYTES = 50

_Short = Annotated[str, Meta(max_length=100)]


class GameHistory(Struct, frozen=True):
    """A pupil's attempts at one seat of a game. By its `id`, it counts once wherever it comes."""

    game: _Short
    id: str
    seat: int
    started: str
    attempts: list[Attempt]

    def sitting(self, pupil: str, name: str) -> Sitting:
        kept = list(usable(self.attempts))
        where = self.game, self.id, self.seat, self.started
        return Sitting(*where, pupil, one_line(name), len(kept), Raw(encode(kept)))


class PupilHistory(Struct, frozen=True, omit_defaults=True):
    """All that is kept of one pupil."""

    id: str
    name: str
    age: Annotated[int, Meta(ge=1, le=120)] | None = None
    animal: _Short = ""
    pins: tuple[_Short, ...] = ()
    games: tuple[GameHistory, ...] = ()


class _Version(Struct, frozen=True):
    """The fields that every release can read."""

    format: Literal["ardoise-history"]
    version: int


class ClassHistory(Struct, frozen=True, kw_only=True):
    """A class's history. With no `salt`, its pupils were on no class list."""

    format: Literal["ardoise-history"] = "ardoise-history"
    version: int = VERSION
    title: Annotated[str, Meta(max_length=LONGEST_ENTRY)] = ""
    salt: _Short = ""
    pupils: tuple[PupilHistory, ...]


def read_history(data: bytes, name: str) -> ClassHistory:
    """Read a history, whole or not at all. `name` is its file's, for the messages."""
    require(len(data) <= MAX_MEGABYTES * 10**6, "saves.too_large", name=name, limit=MAX_MEGABYTES)
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        require(decode(data, _Version).version <= VERSION, "saves.newer", name=name)
        history: ClassHistory = decode(data, ClassHistory)
    except DecodeError as error:
        is_ours = b'"ardoise-history"' in data
        raise ArdoiseError("history.damaged" if is_ours else "history.other", name=name) from error
    ids = {pupil.id for pupil in history.pupils}
    require(len(ids) == len(history.pupils), "history.damaged", name=name)
    require(len(ids) <= MOST_NAMES, "reading.too_many_names", most=MOST_NAMES)
    return history
