"""Read out of a record what was done at each of its seats."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from msgspec import Struct

from kit.coach.mistakes import CODES
from kit.games.activity import Activity, FalseLine, Found, HandIn, one_line
from kit.games.description import describe
from kit.rules.game import CLOCK
from kit.rules.record import Note, Record
from kit.rules.sums.rules import SumRules


class SeatActivity(Struct, frozen=True, kw_only=True):
    """What was done at one seat in one game. `who` holds ids until the pupils have been named."""

    record: str
    game: str
    day: date | None
    who: tuple[str, ...]
    rules: SumRules
    hints: int
    sums: tuple[str, ...]
    deeds: tuple[Activity, ...]

    @property
    def is_lesson(self) -> bool:
        return describe(self.game).is_hand_in

    @property
    def hand_in(self) -> HandIn | None:
        return next((deed for deed in self.deeds if isinstance(deed, HandIn)), None)

    @property
    def slips(self) -> list[FalseLine]:
        return [deed for deed in self.deeds if isinstance(deed, FalseLine)]

    @property
    def lines(self) -> int:
        return len(self.sums) + len(self.slips)


def activity_in(record: Record) -> list[SeatActivity]:
    """List the seats that people sat at, unless nobody ever moved. An empty hand-in counts."""
    header, description = record.header, describe(record.header.game)
    is_hand_in = description.is_hand_in and header.names
    if not is_hand_in and all(entry.actor == CLOCK for entry in record.entries):
        return []
    notes = [note for entry in record.entries for note in entry.notes]
    hinted = [note.seat for note in notes if note.kind == "hint"]
    found = defaultdict(list)
    for seat, thing in (*description.activity(record), *_in_notes(notes)):
        found[seat].append(thing)
    return [
        SeatActivity(
            record=header.id,
            game=header.game,
            day=_day_of(header.started),
            who=sitting.pupils,
            rules=description.sum_rules(header.options),
            hints=hinted.count(seat),
            sums=tuple(sorted({thing for thing in found[seat] if isinstance(thing, str)})),
            deeds=tuple(thing for thing in found[seat] if isinstance(thing, Activity)),
        )
        for seat, sitting in enumerate(header.seats)
        if not sitting.computer
    ]


def _day_of(started: str) -> date | None:
    try:
        return date.fromisoformat(started[:10])
    except ValueError:
        return None


def _in_notes(notes: Iterable[Note]) -> Found:
    noted = set()  # A lesson notes a false line each time that it is checked.
    for note in notes:
        if note.seat is None:
            continue
        value = note.values.get
        if note.kind == "mistake" and (line := one_line(value("line", ""))):
            if (note.seat, line) not in noted:
                yield (
                    note.seat,
                    FalseLine(line, str(value("code")) if value("code") in CODES else ""),
                )
            noted.add((note.seat, line))
