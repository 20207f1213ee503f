"""Short games with attempts in them, for the tests of the history."""

from datetime import date, timedelta
from functools import cache

from msgspec.structs import replace

from kit.course.lesson import Exercise, Lesson
from kit.course.tasks.sums import FillGaps
from kit.files.autosave import new_path
from kit.files.folders import write_atomically
from kit.files.history import attempts_of
from kit.files.practice_settings import practice_settings
from kit.files.records import write_record
from kit.games.exercise_moves import Submit
from kit.rules.record import Record, SeatHolder
from kit.rules.sums.rules import PRESETS
from kit.tables.new_records import record_for
from tests.tables.seating import open_table

MONDAY = date(2026, 9, 7)
SUMS = "7×8=□", "53-27=□", "6×9=□"
LESSON = Lesson(
    "Sums",
    tuple(Exercise("", FillGaps(each, PRESETS["8-10"]), str(n)) for n, each in enumerate(SUMS)),
)


@cache
def _answered(answers):
    table, _, kept = open_table(record_for("lesson", LESSON))
    for name, text in enumerate(answers):
        assert table.play(0, Submit(str(name), text)) is None
    return Record(table.header, tuple(kept.entries))


def work(id_, *pupils, answers=("54",), day=0):
    """Give some pupils' answers to the first of the SUMS, so many days after MONDAY."""
    header, entries = (record := _answered(answers)).header, record.entries
    header = replace(
        header,
        id=id_,
        started=f"{MONDAY + timedelta(day)}T09:00:00+02:00",
        seats=(SeatHolder(tuple(pupil.id for pupil in pupils)),),
        names={pupil.id: pupil.name for pupil in pupils},
    )
    return Record(header, entries)


def play_here(record):
    write_atomically(path := new_path(record.header), write_record(record))
    return path


def lines(*pupils):
    """Return what each pupil wrote."""
    return [[each.line for each in found] for found in attempts_of(pupils).values()]


def age_of(pupil):
    return practice_settings().ages.get(pupil)


def pins_of(pupil):
    return practice_settings().pins.get(pupil, ())
