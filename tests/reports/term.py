"""Records to report on: games played at real tables, then given to made-up pupils."""

from datetime import date, timedelta
from functools import cache
from random import Random

from msgspec.structs import replace

from kit.coach.mistakes import name_mistake
from kit.coach.model_drawings import load_gallery
from kit.course.catalogue import load_lesson
from kit.course.lesson import Exercise, Lesson
from kit.course.tasks.questions import GiveNumber
from kit.games.computer_levels import level_of
from kit.games.crossed_sums.computer_player import next_moves
from kit.games.crossed_sums.moves import Start
from kit.games.exercise_moves import Submit
from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.turns import waiting_for
from kit.games.setup import make_setup
from kit.rules.drawing.sketch import Draw
from kit.rules.game import TEACHER, End, Note
from kit.rules.record import Entry, Header, Record, SeatHolder
from kit.rules.sums.rules import PRESETS
from kit.tables.new_records import new_record, record_for
from tests.tables.seating import open_table

_REGISTER = """
    Adam Alice Amir Anaïs Ben Chloé Dmitri Elif Emma Farah Gabriel Hugo Inès Jade Kofi
    Léa Léo Lina Maël Maya Nina Noah Omar Paul Rose Sacha Théo Yasmine Zoé Ελένη
"""
NAMES = _REGISTER.split()
FIRST_DAY = date(2026, 9, 7)


def seated(record, *seats, id="game", day=FIRST_DAY):
    """Give a game new players. A seat is "Léa", "id:Léa", "Léa&Tom", "" or a computer's level."""
    sittings, names = [], {}
    for seat in seats:
        if isinstance(seat, int):
            sittings.append(SeatHolder(computer=seat))
            continue
        pupils = {p.partition(":")[0]: p.rpartition(":")[2] for p in seat.split("&") if p}
        sittings.append(SeatHolder(tuple(pupils)))
        names |= pupils
    header = replace(record.header, id=id, started=f"{day}T10:00:00+02:00")
    return Record(replace(header, seats=tuple(sittings), names=names), record.entries)


def noted(record, *notes):
    return Record(record.header, (*record.entries, Entry(0, TEACHER, notes=notes)))


def mistake(seat, line):
    """The note that the coach makes of a false line."""
    named = name_mistake(line, PRESETS["8-10"])
    return Note("mistake", seat, {"line": line, "code": named.code if named else ""})


def hand_in(name, *answers, lesson=None, **stamp):
    """A pupil's work at a real table. An answer is an exercise's name and a text, or a move."""
    table, time, kept = open_table(record_for("lesson", lesson or load_lesson(3, "en")))
    for answer in answers:
        time.now += 1
        assert table.play(0, Submit(*answer) if isinstance(answer, tuple) else answer) is None
    return seated(record_of(table, kept), name, **{"id": table.header.id, **stamp})


def lesson_of(title, *names):
    """A lesson in which the answer to each exercise is 7."""
    return Lesson(title, tuple(Exercise(name, GiveNumber("7"), name) for name in names))


def only_notes(game, *notes):
    header = Header(id="", started="", game=game, options=None, seats=(SeatHolder(),))
    return noted(Record(header), *notes)


def record_of(table, kept, before=()):
    return Record(table.header, (*before, *kept.entries))


@cache
def sums_game(seed=0, players=3, turns=8):
    """A game of Crossed Sums in which the computer player chooses every seat's moves."""
    table, time, kept = open_table(new_record(make_setup(game="crossed_sums"), [()] * players))
    table.random.seed(seed)
    table.play(TEACHER, Start())
    for turn in range(turns * players):
        seat, time.now = turn % players, turn * 15.0
        for move in next_moves(table.snapshot(seat).view, level_of("medium"), seed * 1000 + turn):
            table.play(seat, move)
    table.play(TEACHER, End())
    return record_of(table, kept)


def drawing_table(language="en", players=3, seed=0, skill=0.6, **choices):
    """Play a game of Lines and Circles with the gallery's words and drawings."""
    gallery, random = {e.word.text: e for e in load_gallery(language)}, Random(seed)
    words = tuple(exhibit.word for exhibit in random.sample(list(gallery.values()), 80))
    setup = make_setup(language=language, own_words=words, **choices)
    table, _, kept = open_table(new_record(setup, [()] * players))
    while not table.is_over:
        round, seat = table.state.round, waiting_for(table.state)[0]
        for move in _drawing_moves(round, gallery, random, skill):
            assert table.play(seat, move) is None
    return table, kept


def _drawing_moves(round, gallery, random, skill):
    match round.phase:
        case "roll":
            return [m.Roll()]
        case "read":
            return [m.Ready()]
        case "draw":
            elements = gallery[round.word.text].drawing.elements
            return [*(Draw((e,)) for e in elements[random.randrange(3) :]), m.Finish()]
        case "guess" | "answer":
            return [m.Guess(round.word.text) if random.random() < skill else m.Pass()]
    return [m.Next()]


@cache
def drawing_game(language="en", seed=0):
    return record_of(*drawing_table(language, seed=seed))


def wrong_line(habit, random):
    a, b = random.randrange(5, 9), random.randrange(1, 4)
    small, large = random.randrange(1, 5), random.randrange(6, 10)
    return (
        f"{a}{small}-{b}{large}={a - b}{large - small}",
        f"{b}{large}+{a}={b}{(large + a) % 10}",
        f"{a}×{large}={a * (large + 1)}",
        f"{a}+{large}={a + large + 5}",
    )[habit]


def term(weeks=12, names=NAMES, language="en", games=3):
    """Each week, tables of three play Crossed Sums; every other week, Lines and Circles too."""
    random = Random(0)
    habits = {name: random.choice((0, 0, 1, 2, 3, 3)) for name in names}
    for week in range(weeks):
        day, order = FIRST_DAY + timedelta(weeks=week), random.sample(names, len(names))
        for first in range(0, len(order) - 2, 3):
            seats, seed = order[first : first + 3], random.randrange(games)
            notes = [Note("hint", random.randrange(3), {"rung": 1})] * random.randrange(4)
            for seat, name in enumerate(seats):
                false_lines = sum(random.random() < 0.6 - 0.45 * week / weeks for _ in range(3))
                notes += [
                    mistake(seat, wrong_line(habits[name], random)) for _ in range(false_lines)
                ]
            if week % 2:
                yield seated(drawing_game(language, seed), *seats, id=f"d{week}.{first}", day=day)
            if week == 2 and first == 0:
                seats = [f"{seats[0]}&{seats[1]}", seats[2], 1]
            yield seated(noted(sums_game(seed), *notes), *seats, id=f"s{week}.{first}", day=day)
