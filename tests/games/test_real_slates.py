"""Slates up with real slates: the order of its stages, its timer, and its series."""

from random import Random

import pytest

from kit.course.skills.catalogue import SKILLS
from kit.course.skills.class_questions import Topic
from kit.games.real_slates.description import RealSlatesSetup
from kit.games.real_slates.game import MOST_QUESTIONS, AskSimilar, GoTo, RealSlates
from kit.language import ArdoiseError
from kit.rules.game import CLOCK, TEACHER, Context, Refusal, Tick
from kit.tables.new_records import new_record
from kit.tables.setup_links import link_to, setup_in
from tests.games.random_play import Trial, play_at_random

GAME = RealSlates()


def started(**choices):
    return GAME.start(RealSlatesSetup(**choices).options(1, True), 1)


def after(state, *moves, now=0, actor=TEACHER):
    for move in moves:
        state, _ = GAME.play(state, actor, move, Context(Random(0), now))
    return state


def test_a_series_on_one_skill_keeps_its_level_and_repeats_no_question():
    questions = started(topic=Topic(12, "add_fractions", 2), questions=10).questions
    assert {(each.skill, each.level) for each in questions} == {("add_fractions", 2)}
    assert len({each.numbers for each in questions}) == 10


def test_a_mix_has_several_skills_that_are_begun_at_that_age():
    skills = {each.skill for each in started(topic=Topic(7)).questions}
    assert len(skills) > 3
    assert all(SKILLS[code].ages[0] <= 7 for code in skills)


def test_a_move_made_twice_counts_once_and_no_question_is_jumped():
    state = after(started(), GoTo(1), GoTo(1))
    assert (state.place, state.stage) == (1, "question")
    state = after(state, AskSimilar(1))
    for move in (AskSimilar(1), GoTo(4), GoTo(-1)):
        with pytest.raises(Refusal):
            after(state, move)


def test_a_similar_question_comes_next_and_the_series_goes_on_after_it():
    before = started(topic=Topic(9), questions=5)
    state = after(before, GoTo(0, "answer"), AskSimilar(0))
    first, similar, *rest = state.questions
    assert (state.place, state.stage) == (1, "question")
    assert (similar.skill, similar.level) == (first.skill, first.level)
    assert similar != first
    assert (first, *rest) == before.questions


def test_the_timer_calls_for_the_slates_but_only_the_teacher_shows_the_answer():
    state = started(seconds=20)
    assert GAME.deadline(state) == 20
    state = after(state, Tick(), now=20, actor=CLOCK)
    assert (state.is_time_up, state.stage, GAME.deadline(state)) == (True, "question", None)
    state = after(state, GoTo(1), now=50)
    assert (state.is_time_up, GAME.deadline(state)) == (False, 70)
    assert GAME.deadline(after(state, GoTo(1, "answer"), now=55)) is None


@pytest.mark.parametrize(
    "choices",
    [
        {"questions": 0},
        {"questions": MOST_QUESTIONS + 1},
        {"seconds": 0},
        {"topic": Topic(8, "juggling")},
        {"topic": Topic(8, level=4)},
    ],
)
def test_a_set_up_that_no_form_gives_is_refused(choices):
    with pytest.raises(ArdoiseError):
        new_record(RealSlatesSetup(**choices), [()])


def test_a_link_holds_the_set_up():
    setup = RealSlatesSetup(topic=Topic(13, "x_on_both_sides", 3), seconds=45, language="fr")
    assert setup_in(link_to(setup)) == setup


@pytest.mark.parametrize("seed", range(3))
def test_random_play(seed):
    def propose(state, random):
        place = state.place + random.choice((-2, -1, 0, 0, 1, 1))
        stage = random.choice(("question", "answer", "mistakes"))
        move = AskSimilar(place) if random.random() < 0.2 else GoTo(place, stage)
        return random.choice((TEACHER, TEACHER, TEACHER, 0)), move

    options = RealSlatesSetup(topic=Topic(8 + 3 * seed), seconds=10).options(1, True)
    play_at_random(Trial(GAME, options, 1, propose, lambda state, *_: state, moves=60), seed)
