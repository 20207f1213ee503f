"""A class's tournament: 30 functions like those of lesson 10, some of them faulty."""

from functools import partial
from time import perf_counter, process_time

from kit.exercises import true_lines
from kit.games import tournament
from tests.benchmarks.figures import Figure

PUPILS = 30
TARGET = 120  # Seconds.


def player(longest, tiles):
    best = ""
    for line in sorted(true_lines(tiles, longest=longest)):
        if len(line) > len(best):
            best = line
    return best


def endless(tiles):
    while True:
        pass


def endless_search(tiles):
    while True:
        true_lines(tiles)


def timed(players):
    real, processor = perf_counter(), process_time()
    league = tournament(players)
    return league, process_time() - processor, perf_counter() - real


def run():
    sound = {f"pupil {n}": partial(player, (7, 7, 7, 5, 9)[n % 5]) for n in range(PUPILS)}
    faults = endless, endless, endless_search, lambda tiles: 1 / 0, lambda tiles: "1+2=3"
    faulty = dict(zip(sound, faults, strict=False))
    baseline = ""
    for what, players in (("all sound", sound), ("3 endless and 2 wrong", sound | faulty)):
        league, processor, real = timed(players)
        yield Figure(
            f"{PUPILS} functions, {what}: {len(league.games)} games",
            f"{processor:.0f} s of processor, {real:.0f} s in all",
            baseline,
            f"{TARGET} s of processor",
            processor <= TARGET,
        )
        baseline = f"{processor:.0f} s if all are sound"
        stopped = [match for match in league.games if match.reason]
        unfair = sum(faulty.keys().isdisjoint(match.names) for match in stopped)
        yield Figure("Games forfeited between sound functions", str(unfair), "", "0", not unfair)
