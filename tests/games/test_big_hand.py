from random import Random

import pytest

from kit.games.big_hand.game import Adjust, Award, BigHand, BigHandOptions, Dealt, Scored
from kit.rules import SumRules
from kit.rules.game import CLOCK, PROJECTOR, TEACHER, Context, End, Refusal, Tick, TimeLimit
from kit.rules.history import Redo, Undo
from kit.rules.sums.bag import Take, fill_bag
from kit.rules.sums.layout import SendBack, TypeLine
from kit.rules.sums.rules import PRESETS
from tests.games.random_play import Trial, play_at_random

GAME = BigHand()
TINY = BigHandOptions(rules=SumRules(), bag="12345++==7", size=9)
FIRST, SECOND = TypeLine("1+2=3"), TypeLine("1+4=5", down=True)


def play(*moves, actor=TEACHER):
    state = GAME.apply(GAME.start(TINY, 3), Dealt("12345++=="))
    for move in moves:
        state, _ = GAME.play(state, actor, move, Context(Random(0)))
    return state


def options_for(preset, **options):
    return BigHandOptions(rules=PRESETS[preset], bag=fill_bag(preset, 1, full=True), **options)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_first_tick_deals_a_hand_with_sums_in_it(preset):
    state = GAME.start(options_for(preset), 4)
    assert GAME.deadline(state) == 0
    state, _ = GAME.play(state, CLOCK, Tick(), Context(Random(1)))
    assert (len(state.layout.rack), state.layout.rack.count("=")) == (24, 4)
    assert GAME.deadline(state) is None


def test_a_sum_is_worth_its_tiles_and_is_awarded_once():
    assert GAME.view(play(FIRST), PROJECTOR).worth == 5
    view = GAME.view(state := play(FIRST, Award(1)), PROJECTOR)
    assert (view.scores, view.worth, state.called[0].lines) == ((0, 5, 0), 0, ("1+2=3",))
    with pytest.raises(Refusal, match="already had"):
        play(FIRST, Award(1), Undo(), Redo(), Award(2))


def test_the_teacher_may_choose_the_points_and_mend_a_slip():
    assert play(FIRST, Award(1, 2), Adjust(1, -2), Adjust(0, 2)).scores == (2, 0, 0)


def test_the_game_ends_when_the_hand_is_used_up_and_a_tie_is_shared():
    outcome = play(FIRST, Award(0), SECOND, Award(2)).outcome
    assert (outcome.winners, outcome.scores, outcome.how) == ((0, 2), (5, 0, 5), "cleared")


def test_C1_the_teacher_can_end_it():
    assert play(FIRST, Award(1), End()).outcome.winners == (1,)


def test_a_stuck_class_gets_another_tile_of_either_colour():
    assert play(Take("blue")).layout.rack == "12345++==7"


@pytest.mark.parametrize(
    "moves",
    [
        [Award(0)],
        [TypeLine("1+2=4"), Award(0)],
        [FIRST, Award(3)],
        [Adjust(-1, 1)],
        [Adjust(0, 101)],
        [Take("white"), Take("white")],
    ],
)
def test_what_cannot_be_done_is_refused(moves):
    with pytest.raises(Refusal):
        play(*moves)


def test_only_the_teacher_lays_and_scores():
    with pytest.raises(Refusal, match="teacher"):
        play(Adjust(0, 5), actor=0)


@pytest.mark.parametrize(("size", "teams"), [(8, 2), (61, 2), (24, 0), (24, 11)])
def test_a_table_out_of_bounds_is_refused(size, teams):
    with pytest.raises(Refusal):
        GAME.start(options_for("6-7", size=size), teams)


def propose(state, random):
    a, b, team = random.randint(1, 5), random.randint(1, 4), random.randrange(5)
    moves = [
        *[TypeLine(f"{a}+{b}={a + b}"), Award(team)] * 3,
        *(SendBack(tuple(state.layout.board.cells)), Undo(), Redo(), Adjust(team, a - b)),
        *(Take(random.choice(["white", "blue"])), TimeLimit(random.choice([None, 0, 5]))),
    ]
    return random.choice([TEACHER] * 5 + [0]), random.choice(moves)


@pytest.mark.parametrize("preset", PRESETS)
def test_random_play(preset):
    trial = Trial(
        GAME,
        options_for(preset, minutes=10),
        4,
        propose,
        disguise=lambda state, viewer, random: state,  # It has no secret.
        conserved=lambda state: sorted(state.pool + state.layout.hand),
    )
    _, events = play_at_random(trial, 0)
    assert any(isinstance(event, Scored) and event.lines for event in events)
