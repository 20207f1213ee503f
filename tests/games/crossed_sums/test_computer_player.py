import pickle

import pytest
from msgspec.structs import replace

from kit.games.computer_levels import LEVELS, level_of
from kit.games.crossed_sums.computer_player import next_moves
from kit.games.crossed_sums.game import CrossedSums
from kit.games.crossed_sums.moves import Call, Called, Claim, Exchange, FalseCall, Stuck
from kit.games.crossed_sums.simulation import Entrant, play_game
from kit.games.crossed_sums.state import SumsOptions
from kit.language import ArdoiseError, Translator
from kit.rules import Board, check_board
from kit.rules.game import TEACHER
from kit.rules.sums.bag import Take, fill_bag
from kit.rules.sums.layout import Lay
from kit.rules.sums.rules import PRESETS
from tests.coach.positions import position, view_at

EASY, MEDIUM, HARD = LEVELS


def options_for(preset, players, **options):
    return SumsOptions(rules=PRESETS[preset], bag=fill_bag(preset, players), **options)


def kinds(moves):
    return [type(move) for move in moves]


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_S6_it_takes_what_it_owes_then_lays_calls_and_takes_again(level):
    assert kinds(next_moves(view_at("123+=", owed=2), level, 0)) == [Take, Take, Lay, Call, Take]
    assert Translator("fr")(level.title)


def test_S7_it_takes_nothing_after_the_call_that_stops_the_drawing():
    assert kinds(next_moves(view_at("123+=", pool="123"), EASY, 0)) == [Lay, Call]


def test_S9_it_claims_once_every_tile_is_laid():
    assert kinds(next_moves(view_at("123+=", pool=""), EASY, 0)) == [Lay, Claim]


def test_S11_it_says_once_that_it_is_stuck_and_takes_it_back_when_it_finds_a_sum():
    view = view_at("12345+-×÷")
    assert next_moves(view, HARD, 0) == (Stuck(),)
    standings = tuple(replace(standing, stuck=True) for standing in view.standings)
    assert next_moves(replace(view, standings=standings), HARD, 0) == ()
    assert next_moves(replace(view_at("123+="), standings=standings), HARD, 0)[0] == Stuck(False)


def test_S12_it_is_slow_to_propose_the_end_and_quick_to_agree():
    view = view_at("99", pool="")
    assert {next_moves(view, EASY, seed) for seed in range(20)} == {(), (Stuck(),)}
    view = replace(view, standings=(replace(view.standings[0], stuck=True), view.standings[1]))
    assert {next_moves(view, EASY, seed) for seed in range(20)} == {(Stuck(),)}


def test_C5_in_a_gentle_game_it_swaps_a_tile_of_no_use():
    view = view_at("99912+-", options={"gentle": True})
    assert next_moves(view, EASY, 0) == (Exchange("9", "blue"), Stuck())


def test_it_can_take_over_a_seat_whose_grid_is_wrong():
    lay, *_ = next_moves(view_at("7", "3+4=8\n\n99"), MEDIUM, 0)
    assert check_board(lay.board)


def test_only_the_higher_levels_see_a_long_sum():
    view = view_at("57889+=", pool="")
    assert Lay not in kinds(next_moves(view, EASY, 0))
    assert Lay in kinds(next_moves(view, MEDIUM, 0))


def test_it_waits_when_it_has_no_seat_and_knows_nothing_of_other_hands():
    assert next_moves(CrossedSums().view(position("123+="), TEACHER), HARD, 0) == ()
    think = pickle.loads(pickle.dumps(next_moves))
    moves = [think(view_at("12345+-=", rival=rival), HARD, 1) for rival in ("11+", "9÷=")]
    assert moves[0] == moves[1]


@pytest.mark.parametrize("mode", [{}, {"contest": True}, {"gentle": True}, {"minutes": 2}], ids=str)
@pytest.mark.parametrize(
    ("preset", "levels"), [("11+", (0,)), ("8-10", (0, 1)), ("6-7", (0, 1, 2, 0, 1, 0))], ids=str
)
def test_a_game_ends_by_itself_with_no_move_refused(preset, mode, levels):
    game = play_game(options_for(preset, len(levels), **mode), [Entrant(LEVELS[n]) for n in levels])
    assert game.outcome.how != "stopped"
    assert not game.refusals
    assert not any(isinstance(event, FalseCall) for event in game.events)


def test_the_easiest_level_makes_only_short_sums():
    game = play_game(options_for("8-10", 2), [Entrant(EASY)] * 2)
    lines = [line for event in game.events if isinstance(event, Called) for line in event.lines]
    assert 5 <= max(map(len, lines)) <= 6


@pytest.mark.parametrize(("lower", "higher"), [(EASY, MEDIUM), (MEDIUM, HARD)])
def test_each_level_mostly_beats_the_one_below(lower, higher):
    entrants = [Entrant(replace(level, seconds=30)) for level in (lower, higher)]
    games = [play_game(options_for("8-10", 2), entrants, seed) for seed in range(8)]
    assert sum(game.outcome.winners == (1,) for game in games) >= 6


def test_the_same_seed_plays_the_same_game():
    entrants = [Entrant(EASY), Entrant(HARD)]
    first, again = (play_game(options_for("6-7", 2), entrants, 7) for _ in "12")
    assert first.events == again.events


def test_a_pupils_function_can_take_a_seat_and_its_bad_moves_are_noted():
    def hopeful(view, level, seed):
        return [Lay(Board.from_text("?????")), Call()]

    game = play_game(options_for("6-7", 2), [Entrant(EASY, hopeful), Entrant(HARD)])
    assert game.outcome.winners == (1,)
    assert (0, "sums.not_in_rack") in {(seat, why.code) for seat, why in game.refusals}


def test_a_game_that_nobody_plays_is_stopped():
    game = play_game(options_for("6-7", 1), [Entrant(EASY, lambda view, level, seed: [])])
    assert game.outcome.how == "stopped"


def test_an_unknown_level_is_refused():
    with pytest.raises(ArdoiseError, match="easy, medium and hard"):
        level_of("expert")
