import pytest
from msgspec.structs import replace

from kit import exercises as ex
from kit.course import limited_calls
from kit.course.lesson import Lesson
from kit.course.tasks.algebra import steps_to_solve
from kit.course.tasks.task import Answer, Program
from kit.games.exercise_moves import Submit, TakeHint, WorkOn
from kit.games.lesson.game import HandIn, TurnTo
from kit.language import LANGUAGES, ArdoiseError, Translator
from kit.rules import Circle
from kit.rules.codec import decode, encode
from kit.rules.history import Undo
from kit.rules.sums.layout import SendBack
from kit.rules.sums.tiles import colour_of
from kit.rules.typed import read_relation
from kit.tables.new_records import record_for
from kit.tables.table import Table
from tests.exercises.sampler import SAMPLER
from tests.games.random_play import Trial, play_at_random
from tests.lessons.doing import moves_for, result_of

MARKED = [exercise for exercise in SAMPLER.exercises.values() if exercise.is_marked]


@pytest.mark.parametrize("exercise", MARKED, ids=lambda exercise: exercise.question[:12])
def test_each_kind_takes_every_right_answer_and_explains_a_wrong_one(exercise):
    table, key = Table(record_for("lesson", Lesson("One", (exercise,)))), exercise.key
    for answer in (*key.wrong, *key.also, key.answer):
        result = result_of(table, exercise, answer)
        said = [Translator(each)(reason) for each in LANGUAGES for reason in result.reasons]
        assert result.ok == (answer not in key.wrong), (answer, said)


def test_a_lesson_is_stored_whole():
    assert decode(encode(SAMPLER), Lesson) == SAMPLER


@pytest.mark.parametrize("seed", range(2))
def test_random_play(seed):
    exercises = [e for e in MARKED if not isinstance(e.task.form, Program)]

    def propose(state, random):
        one = random.choice(exercises)
        answer = random.choice((one.key.answer, *one.key.wrong))
        others = TakeHint(one.name), TurnTo(random.randint(-1, 40)), Submit("?", "1")
        gestures = WorkOn(one.name, Undo()), WorkOn(one.name, SendBack(((0, 0),)))
        move = random.choice((*moves_for(one, answer) * 3, *others, *gestures))
        return random.choice((0, 0, 0, "teacher")), HandIn() if random.random() < 0.002 else move

    def disguise(state, viewer, random):
        return replace(state, lesson=state.lesson.for_pupils())

    game = Table(record_for("lesson", SAMPLER)).game
    state, _ = play_at_random(Trial(game, SAMPLER, 1, propose, disguise, moves=80), seed)
    assert state.outcome.scores[0] > 0


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            "y",
            "y=x=1",
            "y=(x",
            "y=x)",
            "y=1/x",
            "y=1/0",
            "y=2 3",
            "y=x^y",
            "y=9^9^9",
            "y=x^-1",
        ),
        *("y=((((9^4)^4)^4)^4)", "y=(x^4)^4", "y=" + "(" * 118, "y=" + "1+" * 999, "y=len('a')"),
    ],
)
def test_bad_algebra_is_refused_in_words(text):
    with pytest.raises(ArdoiseError) as refusal:
        ex.write_equation("", "y=x").check(Answer(text))
    assert str(refusal.value)


def test_algebra_is_read_as_a_textbook_writes_it():
    written, expanded = "−x² + 2(x+1)(y−0,5) = x/2*3", "2xy-x^2-x+2y-1=1.5X"
    assert read_relation(written, "fr") == read_relation(expanded, "en")


def test_the_steps_gather_x_on_the_side_that_has_more():
    steps = steps_to_solve(read_relation("2(x+1)=5x-4", "en"))
    assert steps == ("2x + 2 = 5x − 4", "5x − 4 = 2x + 2", "3x − 4 = 2", "3x = 6", "x = 2")


def test_an_endless_loop_is_stopped_with_a_message(monkeypatch, capsys):
    def endless(tiles):
        while True:
            print(tiles)

    monkeypatch.setattr(limited_calls, "SECONDS", 1)
    exercise = ex.check_player("", "f", ["123+="])
    result = exercise.check(endless)
    assert "loops never end" in Translator()(result.reasons[0])
    assert "loops never end" in repr(ex.play_against(endless))
    assert capsys.readouterr().out == ""


def test_a_hand_is_dealt_from_the_bag():
    assert ex.deal(seed=1) == ex.deal(seed=1) != ex.deal(seed=2)
    assert list(map(colour_of, ex.deal())) == ["white"] * 5 + ["blue"] * 4


def test_a_wrong_x_is_quoted_as_it_was_typed():
    result = ex.solve("", "5x-7=23").check(Answer("x = 3.2"))
    assert Translator("en")(result.reasons[0]).startswith("With x = 3.2, the left side makes 9")


def test_a_wrong_circle_is_told_a_point_that_it_misses_even_if_the_radius_is_a_root():
    result = ex.write_equation("", Circle((-1, 2), 20**0.5)).check(Answer("(x+1)²+(y-2)²=25"))
    assert "The point (1, 6)" in Translator("en")(result.reasons[0])


def test_a_player_that_finds_sums_beats_one_that_finds_none():
    def longest(tiles):
        return max(sorted(ex.true_lines(tiles, longest=7)), key=len, default=None)

    assert ex.play_against(longest, games=3).won > ex.play_against(lambda _: None, games=3).won


@pytest.mark.parametrize("body", ["n += 1", "while True: n += 1", "helper()", "int('x')"])
def test_a_bare_except_does_not_hide_an_endless_loop(monkeypatch, body):
    monkeypatch.setattr(limited_calls, "SECONDS", 0.02)
    loop = f"def f(n):\n while True:\n  try:\n   {body}\n  except:\n   pass"
    exec(f"def helper():\n while True: pass\n{loop}", names := {})
    with pytest.raises(ArdoiseError, match="loops never end"):
        limited_calls.call_limited(names["f"], 0)
