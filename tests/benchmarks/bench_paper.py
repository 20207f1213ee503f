"""Printing for a class of 30, and for ten times as many."""

from functools import partial
from random import Random

from kit import printouts as paper
from kit.rules import Circle, Word
from tests.benchmarks.bench_reading import made_up
from tests.benchmarks.growth import TIMES, growth
from tests.printouts.classroom import played

CLASS = 30


def names(count):
    return [name.title() for name in made_up(count)]


def different_puzzles(count):
    return partial(paper.puzzle_sheets, paper.puzzle_sets(sets=count, each=1), names(count))


def challenges(count):
    return partial(paper.challenge_sheets, ["square", "bisector"], names(count))


def cards(count):
    return partial(paper.word_cards, [Word(text) for text in made_up(2 * count)])


def scribbles():
    """No two are alike, since a PDF stores a repeated drawing only once."""
    number = partial(Random(0).randint, 20, 80)
    while True:
        yield tuple(Circle((number(), number()), number() // 4) for _ in range(12))


def wall(count):
    pupils, drawings = names(count), scribbles()
    tables = (pupils[n : n + 6] for n in range(0, count, 6))
    records = [played(table, map(Word, table), drawings=drawings) for table in tables]
    return partial(paper.wall_sheets, records)


def run():
    for what, job in {
        "a different puzzle each and the key": different_puzzles,
        "two challenges each and the key": challenges,
        "cards of two words a pupil": cards,
        "the wall of one round at tables of six": wall,
    }.items():
        yield from growth(f"print {what}, {TIMES * CLASS} pupils", job(CLASS), job(TIMES * CLASS))
