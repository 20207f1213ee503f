"""Reads from a record what was done at each of its seats."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from kit.coach.mistakes import is_named
from kit.course.progress.attempt import Attempt
from kit.files.record_sittings import usable
from kit.games.activity import Activity, FalseLine, Found, HandedIn, TaskResult, one_line
from kit.games.attempts import day_of
from kit.games.description import describe
from kit.rules.game import CLOCK, Note
from kit.rules.record import Record


class SeatActivity(Struct, frozen=True, kw_only=True):
    """What was done at one seat in one game. `who` holds ids until the pupils have been named."""

    record: str
    game: str
    day: date | None
    who: tuple[str, ...]
    hints: int
    sums: tuple[str, ...]
    activities: tuple[Activity, ...]
    attempts: tuple[Attempt, ...]

    @property
    def hand_in(self) -> HandedIn | None:
        return next((each for each in self.activities if isinstance(each, HandedIn)), None)

    @property
    def lines(self) -> int:
        return len(self.sums) + sum(isinstance(each, FalseLine) for each in self.activities)


def activity_in(record: Record) -> list[SeatActivity]:
    """Return the activity of each person's seat, unless nobody moved. An empty hand-in counts."""
    header, description = record.header, describe(record.header.game)
    is_hand_in = description.is_hand_in and header.names
    if not is_hand_in and all(entry.actor == CLOCK for entry in record.entries):
        return []
    notes = [note for entry in record.entries for note in entry.notes]
    hinted = [note.seat for note in notes if note.kind == "hint"]
    found: dict[int, list[str | Activity]] = defaultdict(list)
    for seat, thing in (*description.activity(record), *_false_lines_in(notes)):
        if isinstance(thing, TaskResult):
            name = description.task_name(header.options)
            found[seat].append(replace(thing, name=name, hints=hinted.count(seat)))
        else:
            found[seat].append(thing)
    day, attempts = None, []
    with suppress(ValueError):  # It may have no date.
        day = day_of(header)
        attempts = list(description.attempts(record))
    return [
        SeatActivity(
            record=header.id,
            game=header.game,
            day=day,
            who=holder.pupils,
            hints=hinted.count(seat),
            sums=tuple(sorted({thing for thing in found[seat] if isinstance(thing, str)})),
            activities=tuple(thing for thing in found[seat] if isinstance(thing, Activity)),
            attempts=tuple(usable(attempt for at, attempt in attempts if at == seat)),
        )
        for seat, holder in enumerate(header.seats)
        if not holder.computer
    ]


def _false_lines_in(notes: Iterable[Note]) -> Found:
    """Give each seat's false lines once, though a lesson notes one each time that it is checked."""
    codes: dict[tuple[int, str], object] = {}
    for note in notes:
        if note.kind == "mistake" and note.seat is not None:
            key = note.seat, one_line(note.values.get("line", ""))
            codes.setdefault(key, note.values.get("code"))
    for (seat, line), code in codes.items():
        if line:
            yield seat, FalseLine(line, str(code) if is_named(str(code)) else "")
