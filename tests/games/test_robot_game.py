"""The rules of Draw for the robot, with a stand-in for its network."""

import pytest
from msgspec.structs import replace

from kit.coach.guesser import guessing
from kit.coach.guesser.words import known_words
from kit.files.records import read_record, write_record
from kit.games.description import describe
from kit.games.robot.game import MAX_LOOKS, Looked, Pass, RobotGame
from kit.games.robot.state import Card, RobotOptions
from kit.games.setup import make_setup
from kit.language import LANGUAGES
from kit.reports import make_report
from kit.rules import Circle, Drawing, Word
from kit.rules.drawing.sketch import Change, Draw, Redraw
from kit.rules.drawing.unveiling import Next
from kit.rules.history import Redo, Undo
from kit.rules.record import Record
from kit.tables.new_records import new_record, record_for, rematch
from tests.games.random_play import Trial, play_at_random
from tests.tables.seating import open_table

SUN, HOUSE = Word("sun"), Word("house")
OPTIONS = RobotOptions((Card(SUN), Card(HOUSE)))


def circles(count, y=50):
    return Draw(tuple(Circle((10 + 4 * n, y), 5) for n in range(count)))


def robot_counts(monkeypatch):
    """Stand in for a robot that sees a ball in 2 elements, a sun in 3 and a house in 18."""
    seen = {2: Word("ball"), 3: SUN, 18: HOUSE}
    monkeypatch.setattr(guessing, "robot_guess", lambda drawing, _: seen.get(drawing.count))


@pytest.fixture(autouse=True)
def robot(monkeypatch):
    robot_counts(monkeypatch)


def played(*moves):
    record = record_for("robot", OPTIONS)
    table, _, kept = open_table(record)
    assert [table.play(0, move) for move in moves] == [None] * len(moves)
    return table, Record(record.header, tuple(kept.entries))


def words_of(record):
    return [card.word for card in record.header.options.cards]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("words", "first", "last"),
    [("green", "green", "green"), ("rising", "green", "plain"), ("red", "plain", "red")],
)
def test_six_known_words_come_easy_first_and_one_of_each_level_comes_back(
    words, first, last, language
):
    record = new_record(make_setup("robot", words=words, language=language), [()])
    dealt, later = words_of(record), words_of(rematch(record))
    for game in (dealt, later):
        assert [word.level for word in game] == [first] * 3 + [last] * 3
        assert len({*game} & {*known_words(language)}) == 6
    assert sorted(word.level for word in later if word in dealt) == sorted({first, last})


def test_a_class_can_be_dealt_the_same_words():
    setup = make_setup("robot").same_for_all()
    assert words_of(new_record(setup, [()])) == words_of(new_record(setup, [()]))


def test_each_element_costs_a_point_down_to_five():
    table, _ = played(circles(3), Next(), circles(18), Next())
    assert [round.points for round in table.state.rounds] == [17, 5]
    assert table.state.outcome.scores == (22,)


def test_a_found_drawing_cannot_change_and_a_second_press_skips_no_word():
    table, _ = played(circles(3))
    assert all(table.play(0, move).code == "game.not_now" for move in (Undo(), Pass()))
    assert table.play(0, Next()) is None
    assert table.play(0, Next()).code == "game.not_now"


def test_the_same_drawing_gets_the_same_guess_however_often_it_is_shown():
    _, record = played(circles(2), Undo(), Redo(), Redraw(Drawing()), circles(2))
    looks = [e.guess for entry in record.entries for e in entry.events if isinstance(e, Looked)]
    assert looks == ["ball"] * 3


def test_the_robot_gives_up_on_an_element_that_is_only_moved_about():
    places = [Circle((10 + n, 50), 5) for n in range(MAX_LOOKS)]
    table, _ = played(circles(1), *map(Change, places, places[1:]))
    assert (table.state.round.is_given_up, table.state.round.points) == (True, 0)
    assert table.play(0, circles(2, y=20)).code == "game.not_now"
    assert table.play(0, Next()) is None


def test_a_record_needs_no_network_for_the_report_the_wall_and_the_album(monkeypatch):
    _, record = played(circles(3), Next(), circles(2), Pass())
    monkeypatch.delattr(guessing, "robot_guess")
    record, robot = read_record(write_record(record), "a"), describe("robot")
    drawn = make_report([record]).whole_class.drawings
    assert {each.word: each.fate for each in drawn} == {"sun": "guessed", "house": "missed"}
    assert [entry.drawing.count for entry in robot.wall(record)] == [3, 2]
    assert [each.word for each in robot.guessed_drawings(record)] == [SUN]


def propose(state, random):
    moves = [circles(1, random.randint(0, 100))] * 6 + [Undo(), Redo(), Next(), Next(), Pass()]
    return random.choice([0] * 6 + [1, "teacher"]), random.choice(moves)


def disguise(state, viewer, random):
    """Change the words to come."""
    cards, met = state.options.cards, len(state.rounds)
    cards = (*cards[:met], *[Card(Word("another"))] * (len(cards) - met))
    return replace(state, options=replace(state.options, cards=cards))


@pytest.mark.parametrize("seed", range(3))
def test_it_passes_random_play(seed):
    options = RobotOptions((Card(SUN),) * 6)
    state, _ = play_at_random(Trial(RobotGame(), options, 1, propose, disguise), seed)
    assert state.outcome.scores[0] > 0
