"""Open the grid of a class after a year of Today, and after ten times that.

The small year is `ARDOISE_BENCH_DAYS` school days long, 180 unless that is set. The large one takes
a gigabyte of disk, and some minutes.
"""

import os
import time
from functools import partial
from itertools import cycle, islice
from tempfile import TemporaryDirectory
from unittest.mock import patch

from msgspec.structs import replace

from kit.files import backup, history, history_index, history_sources
from kit.files.history_file import bring_history, write_history
from kit.files.kept_lists import keep_class
from kit.files.places import rooms_file
from kit.files.records import read_record, write_record
from kit.files.saved_games import saved_games
from kit.language import Translator
from kit.reports import make_report
from kit.rooms.school import School
from kit.screens.teacher.progress.classes import load_class
from tests.benchmarks import school_year
from tests.benchmarks.figures import Figure
from tests.benchmarks.growth import TIMES, growth, processor_seconds
from tests.reports.term import NAMES, term
from tests.rooms.classroom import SUMS, at_once

DAYS = int(os.environ.get("ARDOISE_BENCH_DAYS", school_year.DAYS))
REPORTED = 3000 * DAYS // school_year.DAYS
TARGET = 0.5


def data_in(folder):
    return patch.dict(os.environ, ARDOISE_DATA=folder)


def open_grid(folder):
    """Do what the page does, remembering nothing that is not on the disk."""
    history._latest = None
    history_index._index_at.cache_clear()
    history_sources._stamps_as_of.cache_clear()
    with data_in(folder):
        return load_class(Translator("en"))


def report_seconds():
    games = enumerate(islice(cycle(term()), REPORTED))
    files = [write_record(replace(g, header=replace(g.header, id=f"{n:016x}"))) for n, g in games]
    return processor_seconds(lambda: make_report((read_record(f, "") for f in files), "en"))


def save_year(folder, days):
    with data_in(folder):
        kept = keep_class("CM1", NAMES)
        school_year.save_days(kept.pupils, school_year.school_days(days))
    return kept


def timed(what, action, baseline=""):
    return Figure(f"Processor time {what}", f"{processor_seconds(action):.2f} s", baseline)


def reopening(what, folder, baseline):
    seconds = processor_seconds(partial(open_grid, folder), repeat=5)
    what = f"Processor time to reopen the grid, from the disk alone, {what}"
    return Figure(what, f"{seconds:.2f} s", baseline, f"{TARGET} s", seconds <= TARGET)


def in_files(folder, kept, baseline):
    yield timed("to open the grid for the first time", partial(open_grid, folder), baseline)
    attempts = sum(map(len, history.attempts_of(kept.pupils).values()))
    size = f"on {DAYS * len(NAMES):,} saved games with {attempts:,} attempts"
    yield reopening(size, folder, baseline)
    time.sleep(history_sources._SETTLED_SECONDS)  # Yesterday's games are older than that.
    yield timed("to reopen it with its index in memory", partial(load_class, Translator("en")))
    yield timed("to read the pasts of 30 pupils", lambda: list(map(history.past_of, kept.pupils)))
    yield timed("to list the saved games", saved_games)
    yield timed("to back them up", backup.write_backup)


def brought(folder, data, baseline):
    size = f"{len(data) / 1e6:.1f} MB"
    yield timed(f"to bring the class's history ({size})", partial(bring_history, data, ""))
    yield timed("to open the grid on it for the first time", partial(open_grid, folder))
    yield reopening("on that history", folder, baseline)


def in_a_room(folder, baseline):
    """Measure the worst case: one room that is reopened all year."""
    kept, school = keep_class("CM1", NAMES), School(rooms_file())
    plan = replace(school.open(SUMS).plan, names={each.id: each.name for each in kept.pupils})
    for day in school_year.school_days(DAYS):
        school.store.save(plan, list(school_year.days_records(kept.pupils, day)))
    school.store.close()
    school = School(rooms_file())
    yield timed("to open a room that holds the year", partial(school.room, plan.code))
    yield timed("to note its games for the first time", school.note_history)
    yield reopening("on that room", folder, baseline)
    yield timed("to fetch its games", lambda: at_once(school.played_games()))
    school.store.close()


def run():
    baseline = f"the report on {REPORTED:,} games: {report_seconds():.1f} s"
    with TemporaryDirectory() as root:
        year, binder, room, decade = (f"{root}/{n}" for n in ("year", "binder", "room", "decade"))
        kept = save_year(year, DAYS)
        with data_in(year):
            yield from in_files(year, kept, baseline)
            data = write_history(kept)
        with data_in(binder):
            yield from brought(binder, data, baseline)
        with data_in(room):
            yield from in_a_room(room, baseline)
        save_year(decade, TIMES * DAYS)
        open_grid(decade)
        small, large = (partial(open_grid, each) for each in (year, decade))
        yield from growth("reopen the grid, ten times the days", small, large)
