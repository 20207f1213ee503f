from contextlib import suppress

import pytest

from kit import games
from kit.coach import solve_hand
from kit.exercises import true_lines
from kit.files.folders import data_folder
from kit.games import Call, Claim, Draw, Guess, Lay, Stuck, Take, TypeLine, new_game
from kit.language import set_language
from kit.rules import ArdoiseError, Board, Circle, Line, SumRules
from tests.ui.pressing import press

PICTURE = [Line((10, 10), (90, 10)), Circle((50, 50), 20)]


def race(game):
    """Play Crossed Sums to its end. Seat 0 lays one sum, and the others are always stuck."""
    while not game.outcome:
        for seat in game.waiting_for:
            while (view := game.view(seat)).owed:
                game.play(seat, Take("blue" if len(view.rack) % 2 else "white"))
        view = game.view(0)
        if not view.board and (sums := true_lines(view.rack, view.rules, longest=5)):
            game.play(0, TypeLine(min(sums)))
        if game.view(0).can_call:
            game.play(0, Call())
        else:
            for seat in game.waiting_for:
                game.play(seat, Stuck())
    return game


def draw_and_guess(game, is_right=True):
    """Play Lines and Circles to its end, and return the phases that it went through."""
    phases, word = set(), None
    while not game.outcome:
        view = game.view(seat := game.waiting_for[0])
        phases.add(view.phase)
        word = view.word or word
        if view.phase in ("guess", "answer"):
            assert (view.word, list(view.drawing)) == (None, PICTURE)
            for shown in (repr(view), view._repr_html_(), repr(game), game.show().panel.tree.text):
                assert f"“{word}”" not in shown
        moves = {
            "roll": [games.Roll()],
            "read": [games.Ready()],
            "draw": [Draw(PICTURE[0]), Draw(PICTURE[1:]), games.Finish()],
            "guess": [Guess(word if is_right else "zzz")],
            "answer": [Guess(word) if is_right else games.Pass()],
            "judge": [games.Judge(view.drawer, False)],
            "favourite": [games.Like(view.drawer)],
        }
        for move in moves.get(view.phase, [games.Next()]):
            game.play(seat, move)
    return phases


@pytest.mark.parametrize("players", [1, 2, 4])
def test_crossed_sums_is_played_to_its_end_and_nothing_is_saved(players):
    game = race(new_game("crossed_sums", players=players, seed=1))
    assert game.outcome.winners == (0,)
    assert game.outcome.scores[0] == len(game.view(0).board) > 0
    assert (game.waiting_for, repr(game).splitlines()[0]) == ((), "Seat 0 wins!")
    assert not data_folder().exists()


@pytest.mark.parametrize(
    ("players", "choices", "phase"),
    [(2, {}, "guess"), (3, {"favourite": True}, "favourite"), (4, {"mode": "teams"}, "answer")],
)
def test_lines_and_circles_is_played_to_its_end_and_keeps_its_word(players, choices, phase):
    game = new_game("lines_and_circles", players, seed=0, rounds=2, **choices)
    assert phase in draw_and_guess(game)
    assert game.outcome.winners
    assert game.view(0).scores == game.outcome.scores != (0,) * players


def test_a_whole_grid_can_be_claimed_once_the_pool_is_used_up():
    game = new_game("crossed_sums", players=1, seed=0, preset="11+")
    while game.view(0).pool:
        game.play(0, Take("white") if game.view(0).owed else Stuck())
    assert not game.view(0).can_claim
    game.play(0, Lay(solve_hand(game.view(0).rack, game.view(0).rules, seconds=60).board))
    assert game.view(0).can_claim
    game.play(0, Claim())
    assert (game.outcome.how, game.outcome.scores) == ("claimed", (21,))


def test_a_wrong_guess_is_judged():
    game = new_game("lines_and_circles", 3, seed=0, rounds=1)
    assert "judge" in draw_and_guess(game, is_right=False)
    assert game.outcome.scores == (0, 0, 0)


def test_a_seed_repeats_a_game_whatever_was_refused_on_the_way():
    one, other = (new_game("crossed_sums", seed=5) for _ in range(2))
    for move in (Call(), Take("white"), TypeLine("9999999999")):
        with suppress(ArdoiseError):
            other.play(0, move)
    assert race(one).view(1) == race(other).view(1)
    assert len({new_game("crossed_sums", seed=seed).view(0).rack for seed in (5, 6, None)}) == 3


@pytest.mark.parametrize(
    ("seat", "move", "words"),
    [
        (0, Claim(), "too early"),
        (0, Lay("9999999"), "no 9 left"),
        (0, Call, "write Call()"),
        (0, "1+2=3", "not a move"),
        (0, Guess("cat"), "Guess is not a move of this game"),
        (0, Take("green"), "“colour” should be 'white' or 'blue', not 'green'"),
        (0, TypeLine("1", "here"), "TypeLine cannot be read"),
        (0, TypeLine(object()), "TypeLine cannot be read"),
        (2, Stuck(), "from 0 to 1"),
        (-1, Stuck(), "from 0 to 1"),
        ("teacher", Stuck(), "seat"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(seat, move, words):
    game = new_game("crossed_sums", seed=0)
    before = game.view(0), game.view(1)
    with pytest.raises(ArdoiseError) as refusal:
        game.play(seat, move)
    assert words in str(refusal.value)
    assert (game.view(0), game.view(1)) == before


@pytest.mark.parametrize(
    ("game", "choices", "words"),
    [
        ("chess", {}, "lines_and_circles and crossed_sums"),
        ("lesson", {}, "cannot be played from code"),
        ("crossed_sums", {"players": 7}, "1 to 6 players"),
        ("crossed_sums", {"preset": "12"}, "age presets"),
        ("crossed_sums", {"gentle": "yes"}, "“gentle” cannot be 'yes'"),
        ("crossed_sums", {"rounds": 2}, "no option “rounds”"),
        ("lines_and_circles", {"mode": "ring"}, "3 to 6 players"),
        ("lines_and_circles", {"theme": "cheese"}, "animals"),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(game, choices, words):
    with pytest.raises(ArdoiseError, match=words):
        new_game(game, **choices)


def test_the_choices_of_the_set_up_count():
    rules = SumRules(operations="+")
    view = new_game("crossed_sums", switches=rules, full_bag=True).view(0)
    assert (view.rules, view.pool) == (rules, 126 - 18)
    words = [f"word{letter}" for letter in "abcdefghij"]
    game = new_game("lines_and_circles", own_words=words, words="green")
    assert game.view(game.waiting_for[0]).word in words


def test_each_move_takes_a_second_so_a_time_limit_ends_the_game():
    game = new_game("crossed_sums", minutes=1)
    for _ in range(60):
        game.play(0, Lay(Board()))
    assert game.outcome.how == "time"


def test_a_view_shows_its_own_rack_alone_and_the_table_shows_none():
    game = new_game("crossed_sums", seed=0)
    mine, theirs = game.view(0).rack, game.view(1).rack
    game.play(1, TypeLine(theirs[0]))
    assert mine in repr(game.view(0))
    assert theirs[1:] not in repr(game.view(0)) + game.view(0)._repr_html_()
    assert game.view(0).layouts == ()
    assert repr(game).splitlines()[1:] == [
        "Seat 0 · 0 of 9 laid",
        "Seat 1 · 1 of 9 laid",
        f"    {theirs[0]}",
    ]
    set_language("fr")
    assert "Place 1" in repr(game)


def test_show_opens_on_the_last_move_and_goes_back():
    game = new_game("crossed_sums", seed=0)
    game.play(0, TypeLine(game.view(0).rack[:3]))
    widget = game.show()
    assert "3 of 9 laid" in widget.panel.tree.text
    press(widget, "Previous move")
    assert "2 of 9 laid" in widget.panel.tree.text
