from random import Random

import pytest

from kit.coach.geometry import CHALLENGES
from kit.games.challenge.game import ChallengeGame, ChallengeOptions, Check
from kit.rules.drawing.elements import Circle, Line
from kit.rules.drawing.sketch import Change, Draw, Erase, Redraw
from kit.rules.game import (
    CLOCK,
    PROJECTOR,
    TEACHER,
    Context,
    End,
    Leave,
    Outcome,
    Refusal,
    Skip,
    Tick,
    TimeLimit,
)
from kit.rules.history import Redo, Undo
from tests.games.random_play import Trial, play_at_random

GAME = ChallengeGame()
SQUARE = CHALLENGES["square"].answer


def play(*moves, state=None, actor=0, now=0):
    state = state or GAME.start(ChallengeOptions("square"), 1)
    for move in moves:
        state, _ = GAME.play(state, actor, move, Context(Random(0), now))
    return state


def test_a_right_answer_wins():
    state = play(Redraw(SQUARE), Check())
    assert state.outcome == Outcome((0,), (1,))
    assert GAME.view(state, 0).verdict.ok
    with pytest.raises(Refusal, match="over"):
        play(Undo(), state=state)


def test_a_verdict_lasts_until_the_drawing_changes():
    state = play(Draw(SQUARE.elements[:3]), Check())
    assert str(GAME.view(state, 0).verdict) == "A line is missing."
    assert GAME.view(play(Undo(), state=state), 0).verdict is None


def test_the_hint_comes_after_two_misses_and_the_answer_at_the_end():
    assert GAME.view(play(Check()), 0).hint is None
    state = play(Check(), Check())
    assert GAME.view(state, 0).hint == CHALLENGES["square"].hint
    assert GAME.view(state, 0).answer is GAME.view(state, PROJECTOR).answer is None
    state = play(Leave(0), state=state)
    assert (GAME.view(state, 0).answer, state.outcome.winners) == (SQUARE, ())


def test_C1_a_right_answer_counts_when_time_runs_out():
    state = play(TimeLimit(2), actor=TEACHER, state=play(Redraw(SQUARE)))
    assert GAME.deadline(state) == 120
    assert play(Tick(), state=state, actor=CLOCK, now=119).outcome is None
    assert play(Tick(), state=state, actor=CLOCK, now=120).outcome.winners == (0,)


@pytest.mark.parametrize(
    ("actor", "move"),
    [
        (0, Draw((Circle((50, 50), 5),))),
        (0, Draw((*SQUARE, Line((0, 0), (5, 5))))),
        (0, End()),
        (1, Check()),
        (TEACHER, Redraw(SQUARE)),
        (TEACHER, Leave(1)),
    ],
)
def test_moves_against_the_rules_are_refused(actor, move):
    with pytest.raises(Refusal):
        play(move, actor=actor)


@pytest.mark.parametrize(("name", "players"), [("square", 2), ("square", 0), ("cube", 1)])
def test_only_one_player_sits_at_a_known_challenge(name, players):
    with pytest.raises(Refusal):
        GAME.start(ChallengeOptions(name), players)


def propose(state, random):
    answer, drawn = CHALLENGES[state.challenge].answer, state.sketch.now.elements
    element = random.choice(drawn or answer.elements)
    near = element.moved(random.choice((-5, 0.3, 5)), random.choice((-5, 0, 5)))
    moves = [Draw((random.choice(answer.elements),)), Draw((near,)), Check()] * 4
    moves += [Erase((element,)), Change(element, near), Undo(), Redo()] * 2
    moves += [Skip(0), TimeLimit(random.choice((None, 0, 2)))]
    return random.choice((0, 0, 0, 0, 0, 1, TEACHER)), random.choice(moves)


@pytest.mark.parametrize(("seed", "name"), list(enumerate(CHALLENGES)))
def test_random_play(seed, name):
    trial = Trial(GAME, ChallengeOptions(name), 1, propose, lambda state, *_: state, moves=100)
    state, _ = play_at_random(trial, seed)
    assert state.outcome.scores == (int(state.verdict.ok),)
