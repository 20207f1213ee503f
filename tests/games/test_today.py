"""The rules of a pupil's series."""

from datetime import date, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from kit.course.progress.attempt import Attempt
from kit.course.progress.past import Past
from kit.course.progress.standing import standings
from kit.course.skills.judging import likely_mistakes
from kit.course.skills.unasked import unasked_question
from kit.course.tasks.solving import Solve
from kit.games.description import describe
from kit.games.exercise_moves import Submit, TakeHint
from kit.games.today.description import TodaySetup
from kit.games.today.game import SECONDS, GoOn, ShowMe
from kit.language import ArdoiseError
from kit.rules.codec import encode
from kit.rules.game import TEACHER, End
from kit.rules.record import Pupil, Record
from kit.tables.new_records import new_record, record_for
from kit.tables.table import Table
from tests.games.random_play import Trial, play_at_random

TODAY = describe("today")
DAY = date.today()


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("kit.games.today.description.Random", lambda: Random(0))


class Sitting:
    """A series at a table whose clock and record the test holds."""

    trouble = None

    def __init__(self, skill="borrowing", attempts=()):
        options = TodaySetup(skill=skill).options_for("ada", Past(DAY, 8, attempts))
        self.start, self.entries, self.now = record_for("today", options), [], 0
        self.append = self.entries.append
        self.table = Table(self.start, self, random=Random(0), source=lambda: self.now)

    @property
    def view(self):
        return self.table.snapshot(0).view

    @property
    def record(self):
        return Record(self.start.header, tuple(self.entries))

    @property
    def attempts(self):
        return [attempt for _, attempt in TODAY.attempts(self.record)]

    def play(self, kind, *values):
        return self.table.play(0, kind(self.view.exercise.name, *values))

    def answer(self):
        assert self.play(Submit, self.table.state.current.exercise.key.answer.text) is None

    def miss(self):
        wrong, result = likely_mistakes(self.table.state.current.question, "en")[0]
        self.play(Submit, wrong.text)
        return result

    def give_up(self):
        self.play(ShowMe)
        self.play(GoOn)

    def finish(self, each):
        while not self.view.is_at_ending:
            each()
        assert self.play(GoOn) is None
        return self.view.summary


def test_a_right_answer_leads_on_and_its_second_tap_does_nothing():
    sitting = Sitting()
    sitting.answer()
    before = sitting.table.state
    for late in (Submit("1", "0"), GoOn("1"), ShowMe("1"), TakeHint("1")):
        assert sitting.table.play(0, late) is None
    assert sitting.play(GoOn).code == "game.not_now"
    assert sitting.play(Submit, "").code == "exercises.empty"
    assert sitting.table.state == before
    (attempt,) = sitting.attempts
    assert (attempt.ok, attempt.line, sitting.view.done) == (True, sitting.view.just_solved, 1)


def test_the_first_try_counts_and_a_miss_brings_one_like_it():
    sitting = Sitting()
    sitting.play(TakeHint)
    named = sitting.miss()
    sitting.miss()  # The same answer again is no new try.
    assert not sitting.view.is_shown
    sitting.answer()
    assert (sitting.view.why, sitting.view.done) == ("again", 0)
    (attempt,) = sitting.attempts
    assert attempt == Attempt(DAY, "borrowing", attempt.level, False, named.line, named.mistake, 1)
    again = sitting.table.state.current.question
    assert named.mistake in [result.mistake for _, result in likely_mistakes(again, "en")]
    notes = [note.kind for entry in sitting.entries for note in entry.notes]
    assert notes == ["hint", "mistake"]


def test_two_misses_show_the_answer_and_nobody_is_stuck():
    sitting = Sitting()
    key = sitting.table.state.current.exercise.key.answer.text
    for wrong in ("998", "999"):
        assert sitting.view.exercise.text != key
        sitting.play(Submit, wrong)
    assert (sitting.view.is_shown, sitting.view.exercise.text) == (True, key)
    sitting.play(Submit, key)  # Copying it out earns nothing.
    sitting.play(GoOn)
    sitting.give_up()
    sitting.give_up()
    assert TODAY.is_stuck(sitting.table.state, 0)
    summary = sitting.finish(sitting.give_up)
    assert (summary.gained, summary.went_well, summary.practised) == ((), (), ("borrowing",))
    assert {each.ok for each in sitting.attempts} == {False}


def test_after_ten_minutes_the_question_in_hand_is_finished_and_the_ending_comes():
    sitting = Sitting("")
    while not sitting.view.is_at_ending:
        sitting.now += SECONDS / 8
        sitting.give_up()
    done, total = TODAY.tally(sitting.view)
    assert len(sitting.attempts) == 8
    assert done == total < len(sitting.start.header.options.steps)


def test_a_pupil_who_is_called_away_keeps_their_series():
    sitting = Sitting()
    sitting.now = 3 * SECONDS
    sitting.answer()
    assert sitting.view.exercise.name == "2"


@pytest.mark.parametrize(("earlier", "named"), [("", "gained"), ("yyyyyy", "kept"), ("n" * 12, "")])
def test_what_a_pupil_can_now_do_is_what_the_teacher_is_told(earlier, named):
    past = [Attempt(DAY - timedelta(1), "table_7", 2, each == "y") for each in earlier]
    sitting = Sitting("table_7", past)
    summary = sitting.finish(sitting.answer)
    assert getattr(summary, named or "went_well") == ("table_7",)
    status = standings(past + sitting.attempts, DAY)["table_7"].status
    assert (status == "secure") == bool(named)


def test_the_collection_counts_the_days_of_practice_whatever_the_gaps():
    days = [DAY - timedelta(n) for n in (90, 90, 3)]
    past = [Attempt(day, "bonds", 1, False) for day in days]
    in_a_game = Attempt(DAY, "bonds", 1, True, game="crossed_sums")
    first = Sitting(attempts=[*past, in_a_game]).view.collection
    assert (first.days, first.has_today) == (2, False)
    second = Sitting(attempts=[*past, Attempt(DAY, "bonds", 1, True)]).view.collection
    assert second == replace(first, days=3, has_today=True)


def test_a_shared_or_nameless_seat_gets_a_series_for_the_age():
    for seat in ((), (Pupil("a", "Ada"), Pupil("b", "Bo"))):
        options = new_record(TodaySetup(age=6), [seat]).header.options
        assert (options.age, options.collection) == (6, None)


@pytest.mark.parametrize("choice", [{"age": 5}, {"age": 15}, {"skill": "juggling"}])
def test_a_bad_set_up_is_refused(choice):
    with pytest.raises(ArdoiseError):
        new_record(TodaySetup(**choice), [()])


def test_playback_stays_on_the_question_that_was_answered():
    sitting = Sitting()
    sitting.answer()
    shown = TODAY.in_playback(sitting.table.state, sitting.entries[-1].events)
    assert (shown.current.name, shown.current.work.solved) == ("1", True)
    sitting.table.play(TEACHER, End())
    assert sitting.view.just_solved in [each for _, each in TODAY.activity(sitting.record)]
    assert b'"key"' not in encode(sitting.view)


@pytest.mark.parametrize("age", [6, 10, 14])
def test_random_play(age):
    def propose(state, random):
        name, key = random.choice([state.current.name] * 5 + ["1"]), state.current.exercise.key
        texts = key.answer.text, str(random.randrange(99)), "?"
        moves = *(Submit(name, text) for text in texts), TakeHint(name), ShowMe(name), GoOn(name)
        return random.choice([0] * 9 + [TEACHER]), random.choice(moves)

    def is_equation(step):
        return isinstance(step.question.exercise.task, Solve)

    def disguise(state, viewer, random):
        options, current = state.options, state.current
        steps = tuple(  # That an equation is to come is no secret.
            replace(step, question=equation if is_equation(step) else options.ending)
            for step in options.steps
        )
        question = replace(current.question, numbers=())
        if not current.worked:
            question = replace(question, exercise=replace(question.exercise, key=None))
        asked = *state.asked[:-1], replace(current, question=question)
        return replace(state, options=replace(options, steps=steps), asked=asked)

    equation = unasked_question("one_step_equations", 1, [], Random(1), "en")
    options = TodaySetup(age=age).options(1, False)
    play_at_random(Trial(TODAY.game, options, 1, propose, disguise, moves=80), age)


@pytest.mark.parametrize("skill", ["adding", "table_7", "order_of_operations", "add_decimals"])
@pytest.mark.parametrize("is_named", [True, False])
def test_a_first_miss_is_not_told_the_answer(skill, is_named):
    sitting = Sitting(skill)
    exercise = sitting.table.state.current.exercise
    sitting.miss() if is_named else sitting.play(Submit, "9876")
    result = sitting.view.exercise.result
    assert (result.steps, result.picture, result.line) == ((), None, "")
    assert result.message == f"Not yet. {exercise.hints[0]}" or is_named
    assert result.reasons[0].code.startswith("mistakes.maybe.") == is_named
    assert sitting.attempts[0].line
    sitting.play(Submit, "9875")
    assert sitting.view.exercise.text == exercise.key.answer.text


def test_a_first_miss_before_the_equals_sign_is_told_what_it_makes():
    sitting = Sitting("equals")
    sitting.miss()
    verdict, method = sitting.view.exercise.result.reasons
    assert (verdict.code, method.code) == ("verdict.false_sides", "mistakes.maybe.and_then")


def test_a_fact_is_not_asked_again_from_its_other_table():
    random = Random(0)
    asked = [unasked_question("table_5", 1, [], random, "en")]
    for _ in range(4):
        asked.append(unasked_question("table_5", 1, asked, random, "en"))
    for _ in range(20):
        assert 5 not in unasked_question("table_4", 1, asked, random, "en").numbers
