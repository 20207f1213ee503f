"""Which first tries at which skills are read in games that were not made to test skills."""

from msgspec.structs import replace

from kit.course.lesson import Exercise, Lesson
from kit.course.tasks.questions import GiveNumber
from kit.course.tasks.sums import WriteSum
from kit.games.big_hand.game import Scored, Unscored
from kit.games.crossed_sums.moves import Called
from kit.games.description import describe
from kit.games.exercise_moves import TakeHint
from kit.games.setup import make_setup
from kit.rules.game import TEACHER, Note
from kit.rules.record import Entry, Record
from kit.rules.sums.rules import PRESETS
from kit.tables.new_records import new_record
from tests.files.practising import LESSON
from tests.reports.term import hand_in, mistake, noted
from tests.tables.seating import sums_record


def tried(record):
    found = describe(record.header.game).attempts(record)
    return [(seat, a.line, a.ok, a.mistake, a.hints, a.is_chosen) for seat, a in found]


def then(record, *events):
    return Record(record.header, (*record.entries, Entry(1, TEACHER, events=events)))


def test_a_lesson_gives_each_first_answer_with_its_hints_and_its_mistake():
    table, borrowing, _ = LESSON.exercises.values()
    steps = replace(table, hints=("Count.",)), borrowing, Exercise("?", GiveNumber("7"), "other")
    answers = TakeHint("0"), ("0", "56"), ("1", "34"), ("1", "26"), ("other", "7")
    record = hand_in("Léo", *answers, lesson=Lesson("Sums", steps))
    assert tried(record) == [
        (0, "7×8=56", True, "", 1, False),
        (0, "53-27=34", False, "smaller_from_larger", 0, False),
    ]
    assert [a.skill for _, a in describe("lesson").attempts(record)][1] == "borrowing"


def test_a_sum_of_the_pupils_own_in_a_lesson_is_a_chosen_one():
    lesson = Lesson("Sums", (Exercise("?", WriteSum(rules=PRESETS["8-10"]), "own"),))
    assert tried(hand_in("Léo", ("own", "3×4=12"), lesson=lesson)) == [
        (0, "3×4=12", True, "", 0, True)
    ]


def test_crossed_sums_gives_each_seats_lines_in_order_and_no_correction():
    record = noted(sums_record("123", "456"), mistake(0, "53-27=34"), Note("hint", 1))
    record = then(record, Called(0, ("26=53-27", "2+3=5"), 9), Called(1, ("2+3=5",), 5))
    record = then(record, Called(1, ("4+4=8",), 9))
    assert [each[:3] + each[4:5] for each in tried(record)] == [
        (0, "53-27=34", False, 0),
        (0, "2+3=5", True, 0),
        (1, "2+3=5", True, 1),
        (1, "4+4=8", True, 0),
    ]


def test_a_game_that_goes_from_left_to_right_says_nothing_of_the_usual_order():
    for is_left_to_right in (False, True):
        rules = replace(PRESETS["8-10"], left_to_right=is_left_to_right)
        record = noted(sums_record("123", switches=rules), mistake(0, "2+3×4=21"))
        ((_, attempt),) = describe("crossed_sums").attempts(record)
        assert (attempt.skill == "order_of_operations") != is_left_to_right


def test_a_puzzle_gives_its_false_lines_and_none_that_it_set():
    record = new_record(make_setup(game="puzzle", puzzle="swap"), [()])
    assert tried(record) == []
    assert [each[:3] for each in tried(noted(record, mistake(0, "7×8=54")))] == [
        (0, "7×8=54", False)
    ]


def test_big_hand_leaves_out_the_sums_whose_points_were_taken_back():
    record = new_record(make_setup(game="big_hand"), [(), ()])
    record = then(record, Scored(1, 5, ("2+3=5",)), Scored(0, 5, ("4+4=8",)), Unscored())
    assert tried(record) == [(1, "2+3=5", True, "", 0, True)]
