"""A class's year of Today: series that were really played, dealt out to its pupils day by day."""

from datetime import date, timedelta
from functools import cache
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from kit.course.progress.past import Past
from kit.files.autosave import saves_folder
from kit.files.records import SUFFIX, write_record
from kit.games.description import describe
from kit.games.exercise_moves import Submit, WorkOn
from kit.games.today.description import TodaySetup
from kit.games.today.game import GoOn, ShowMe
from kit.rules.drawing.sketch import Draw
from kit.rules.record import Record, SeatHolder
from kit.tables.new_records import record_for
from tests.benchmarks.simulated_pupils import ordinary_pupil
from tests.tables.seating import open_table

AGE = 9
DAYS = 180
PLAYED = 60  # Days of one pupil, which the whole class then shares.


def play_series(options, pupil):
    """Have a simulated pupil answer a series at a real table, and return its record."""
    table, time, kept = open_table(record_for("today", options))
    while not table.is_over:
        asked, time.now = table.state.current, time.now + 12
        if table.state.is_at_ending or asked.is_settled:
            table.play(0, GoOn(asked.name))
        elif asked.first or _is_refused(table, asked, pupil.answer(asked.question)):
            table.play(0, ShowMe(asked.name))
    return Record(table.header, tuple(kept.entries))


def _is_refused(table, asked, answer):
    if answer.drawing.elements:
        table.play(0, WorkOn(asked.name, Draw(answer.drawing.elements)))
    return bool(table.play(0, Submit(asked.name, answer.text)))


@cache
def played_series():
    random, attempts, records = Random(0), [], []
    pupil = ordinary_pupil(AGE, "middling", random)
    with patch("kit.games.today.description.Random", lambda: random):
        for day in school_days(PLAYED):
            options = TodaySetup().options_for("", Past(day, AGE, attempts))
            records.append(record := play_series(options, pupil))
            attempts += [replace(a, day=day) for _, a in describe("today").attempts(record)]
    return records


def school_days(count):
    """Return so many weekdays, of which the last is today or last Friday."""
    days = (date.today() - timedelta(n) for n in range(2 * count + 2))
    return [day for day in days if day.weekday() < 5][:count][::-1]


def days_records(pupils, day):
    series = played_series()
    for place, pupil in enumerate(pupils):
        record = series[(day.toordinal() + 7 * place) % len(series)]
        header = replace(
            record.header,
            id=f"{day:%Y%m%d}{place:08x}",
            started=f"{day}T09:00:00+02:00",
            seats=(SeatHolder((pupil.id,)),),
            names={pupil.id: pupil.name},
        )
        yield Record(header, record.entries)


def save_days(pupils, days):
    """Save each pupil's series as the shared screen does."""
    (folder := saves_folder("finished")).mkdir(parents=True, exist_ok=True)
    for record in (each for day in days for each in days_records(pupils, day)):
        (folder / f"today-{record.header.id}{SUFFIX}").write_bytes(write_record(record))
