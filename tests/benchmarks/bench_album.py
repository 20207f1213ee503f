"""Read a class's album after 2,000 games of Lines and Circles, and note a game in play."""

from functools import partial
from itertools import cycle, islice
from tempfile import TemporaryDirectory

from kit.files import albums, history_index, history_sources
from kit.files.kept_lists import keep_class
from kit.files.record_sittings import sittings_in
from kit.files.records import read_record, write_record
from kit.files.saved_games import keep_games
from kit.games.album import PLAYERS_CLASS
from tests.benchmarks.bench_progress_grid import data_in, timed
from tests.benchmarks.figures import Figure
from tests.benchmarks.growth import processor_seconds
from tests.reports.term import NAMES, drawing_game, seated

GAMES = 2000


def from_disk():
    albums._latest = None
    history_index._index_at.cache_clear()
    history_sources._stamps_as_of.cache_clear()
    return albums.albums()


def run():
    samples = [drawing_game(seed=seed) for seed in range(10)]
    data = write_record(samples[0])
    read = processor_seconds(partial(read_record, data, ""), repeat=20)
    noted = processor_seconds(lambda: sittings_in(read_record(data, "")), repeat=20)
    what = "Processor time to note a whole game's drawings"
    yield Figure(what, f"{noted * 1000:.1f} ms", f"to read its file: {read * 1000:.1f} ms")
    with TemporaryDirectory() as folder, data_in(folder):
        pupils = keep_class("CM1", NAMES).pupils
        seats = cycle(f"{each.id}:{each.name}" for each in pupils)
        for number, game in zip(range(GAMES), cycle(samples)):
            keep_games([seated(game, *islice(seats, 3), id=f"{number:016x}")])
        baseline = f"to read their files: {GAMES * read:.1f} s"
        yield timed(f"to read the album of {GAMES:,} games for the first time", from_disk, baseline)
        yield timed("to read it again, from the disk alone", from_disk, baseline)

        def bests():
            return [albums.albums().for_game(PLAYERS_CLASS, "en", [each]) for each in pupils]

        yield timed(f"to give {len(pupils)} pupils their bests", bests)
