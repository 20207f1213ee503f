"""Tables on a clock that the test turns by hand."""

from random import Random

from kit.games.crossed_sums.moves import Started
from kit.games.setup import make_setup
from kit.rules.record import Entry, Record
from kit.tables.new_records import new_record
from kit.tables.table import Table


class Time:
    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now


class Kept:
    """A journal in memory."""

    trouble = None

    def __init__(self):
        self.entries = []

    def append(self, entry):
        self.entries.append(entry)

    def notes(self, kind):
        return [note for entry in self.entries for note in entry.notes if note.kind == kind]


def sums_record(*hands, robots=(), **choices):
    """A game of Crossed Sums that has started with these hands."""
    sitters = [() for _ in hands[: len(hands) - len(robots)]] + list(robots)
    record = new_record(make_setup(game="crossed_sums", **choices), sitters)
    return Record(record.header, (Entry(0, 0, events=(Started(hands),)),))


def open_table(record):
    time, kept = Time(), Kept()
    return Table(record, kept, random=Random(1), source=time), time, kept
