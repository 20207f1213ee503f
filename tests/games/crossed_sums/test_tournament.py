import asyncio
import random
import sys
from itertools import count, repeat
from types import SimpleNamespace

import pytest
from msgspec.structs import force_setattr

from kit.coach import solve_hand
from kit.course import limited_calls
from kit.exercises import play_against, true_lines
from kit.games import Call, Claim, Lay, Stuck, Take, tournament
from kit.games.computer_levels import LEVELS
from kit.games.crossed_sums import tournament as tournaments
from kit.games.crossed_sums.computer_player import next_moves
from kit.language import set_language
from kit.rules import ArdoiseError, Board
from kit.rules.game import Skip
from kit.screens import replay
from tests.ui.pressing import buttons, nodes, press, select


def longest(tiles):
    return max(true_lines(tiles, longest=7), key=len, default=None)


def idle(tiles):
    return None


def endless(tiles):
    while True:
        try:
            while True:
                pass
        except:  # noqa: E722
            pass


def sets_its_rack(view):
    view.rack = "1+2=3"


def forges_its_rack(view):
    force_setattr(view.layout, "rack", "1+2=3")


@pytest.fixture
def short_allowance(monkeypatch):
    monkeypatch.setattr(tournaments, "_GAME_ALLOWANCE", (60, 20_000))


@pytest.fixture(scope="module")
def league():
    return tournament({"idle": idle, "Zoé <b>": longest, "robot": "medium"}, games=4)


def test_each_pair_plays_each_deal_from_both_seats_and_the_best_comes_first(league):
    assert league.ranking == ["robot", "Zoé <b>", "idle"]
    assert len(league.games) == 12
    for one, other in zip(league.games[::2], league.games[1::2], strict=True):
        assert one.names == other.names[::-1]
        assert one._recording.events[0].hands == other._recording.events[0].hands
    assert len({match._recording.events[0].hands for match in league.games}) == 6
    assert [match.reason for match in league.games] == [""] * 12
    for row in league.table:
        won = sum(match.winner == row["name"] for match in league.games)
        assert (row["played"], row["won"], row["points"]) == (8, won, 3 * won + row["drawn"])


def test_the_table_shows_itself_in_both_languages_and_names_stay_text(league):
    heading, first, *_ = (" ".join(row.split()) for row in repr(league).splitlines())
    assert heading == "# Player Played Won Drawn Lost Tiles Points"
    assert first == " ".join(map(str, league.table[0].values()))
    assert "Zoé &lt;b&gt;" in league._repr_html_()
    set_language("fr")
    assert "Gagnées" in league._repr_html_()


def test_a_tournament_can_have_a_language_of_its_own():
    played = tournament({"a": idle, "b": lambda tiles: 1 / 0}, games=1, language="fr")
    assert "Gagnées" in repr(played)
    assert "Ta fonction" in played.games[0].reason
    assert "Lecture" in buttons(played.replay())


def test_a_seed_repeats_it_in_any_order_even_for_a_function_that_uses_chance():
    def lucky(tiles):
        return random.choice([*true_lines(tiles, longest=5), None])

    before = random.getstate()
    first = tournament({"a": lucky, "b": idle}, games=2, seed=3)
    assert random.getstate() == before
    random.random()
    assert tournament({"b": idle, "a": lucky}, games=2, seed=3).games == first.games
    assert tournament({"a": lucky, "b": idle}, games=2, seed=4).games != first.games


def test_true_lines_is_a_set_that_is_gone_through_in_one_order():
    lines = true_lines("12348+-=")
    assert list(lines) == sorted(lines)
    assert eval(repr(lines)) == lines > {"1+2=3"}


def test_a_function_may_use_the_whole_view_whatever_it_calls_its_parameter():
    def own_moves(tiles):
        return next_moves(tiles, LEVELS[1], 0)

    def first_sum_only(x):
        return x.board or solve_hand(x.rack[:9], seconds=60).board

    def one_move(view):
        return Take("white") if view.owed else Stuck()

    played = tournament({"moves": own_moves, "board": first_sum_only, "one": one_move}, games=2)
    assert played.ranking[0] == "moves"
    assert {row["name"] for row in played.table if row["tiles"]} == {"moves", "board"}
    assert not any(match.reason for match in played.games)
    assert play_against(own_moves, games=2).won > 0


@pytest.mark.parametrize(
    "function",
    [
        lambda tiles, view: None if view.board else longest(tiles),
        lambda *, view: None if view.board else longest(view),
        lambda tiles, most=7: max(true_lines(tiles, longest=most), key=len, default=None),
        lambda view: view.board or solve_hand(view.rack[:9], seconds=60),
    ],
)
def test_a_function_plays_as_a_pupil_would_naturally_write_it(function):
    played = tournament({"mine": function, "idle": idle}, games=2)
    assert [(match.winner, match.reason) for match in played.games] == [("mine", "")] * 2


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda tiles: 1 / 0, "ZeroDivisionError"),
        (lambda: None, "TypeError"),
        (lambda tiles: tiles.append("1"), "no “append”, and nor has the view, which has rack"),
        (lambda tiles: 7, "must return a sum as text"),
        (lambda tiles: ["1+2=3"], "must return a sum as text"),
        (lambda tiles: "hello", "“h”"),
        (lambda tiles: "99999+0=99999", "does not hold"),
        (lambda tiles: tiles[0], "Your function played"),
        (lambda view: Lay("99999+0=99999"), "Lay was refused"),
        (lambda view: Board.from_text("99999+0=99999"), "Lay was refused"),
        (lambda view: Claim(), "Claim was refused"),
        (lambda view: Call, "write Call()"),
        (lambda view: Skip(1 - view.seat), "Skip is not a move"),
        (lambda view: repeat(Stuck(False)), "more than 100 moves"),
        (lambda view: [Take("white")] * view.owed + [Stuck(False)], "getting any further"),
        (sets_its_rack, "change its view"),
        (forges_its_rack, "change its view"),
        (endless, "ran for too long"),
        (lambda tiles: input(), "waits for somebody"),
        (lambda tiles: exit(), "close Python"),
        (lambda tiles: sys.exit(), "SystemExit"),
    ],
)
def test_a_faulty_function_loses_with_a_reason(function, words, short_allowance):
    def waits(view):
        """It never says that it is stuck, so the game does not end by itself."""
        return Stuck(False)

    rival = waits if words == "getting any further" else idle
    played = tournament({"bad": function, "rival": rival}, games=2)
    assert all(words in match.reason for match in played.games), played
    assert words in repr(played)
    if rival is idle:
        assert [match.winner for match in played.games] == ["rival"] * 2


def test_a_fault_costs_only_that_game_and_a_loop_is_cut_shorter_from_the_third(monkeypatch):
    monkeypatch.setattr(tournaments, "_GAME_ALLOWANCE", (60, 100_000))
    monkeypatch.setattr(tournaments, "_CALL_ALLOWANCE", (60, 5_000))
    turns = []

    def learns(tiles):
        if len(turns) < 3:
            turns.append(0)
            while True:
                turns[-1] += 1
        return longest(tiles)

    played = tournament({"learns": learns, "idle": idle}, games=4)
    assert [match.winner for match in played.games] == ["idle"] * 3 + ["learns"]
    assert turns[0] == turns[1] > 10 * turns[2]


def test_play_against_counts_wins_and_lets_a_wrong_sum_pass():
    def shortest(tiles):
        return min(true_lines(tiles, longest=5), default="1=2")

    assert play_against(shortest, games=6, seed=3) == (2, 1, 3, "")


def test_a_slow_machine_stops_no_function(monkeypatch):
    before = tournament({"a": longest, "b": idle}, games=1).games
    # Each instruction now takes a thousand times as long, but the processor is hardly ours.
    clock = SimpleNamespace(monotonic=count(0, 1e-4).__next__, process_time=lambda: 0)
    monkeypatch.setattr(limited_calls, "time", clock)
    assert tournament({"a": longest, "b": idle}, games=1).games == before


@pytest.mark.parametrize(
    ("players", "games", "words"),
    [
        ({"a": idle}, 2, "2 to 100 players"),
        ({"a": idle, "b": "1+2=3"}, 2, "easy, medium and hard"),
        ({"a": idle, " ": idle}, 2, "by name"),
        ({"a": idle, "b": idle}, 0, "from 1 to"),
    ],
)
def test_a_tournament_that_cannot_be_played_says_why(players, games, words):
    with pytest.raises(ArdoiseError, match=words):
        tournament(players, games)


def test_a_class_plays_fewer_games_for_each_pair_under_a_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(tournaments, "_USUAL_TOTAL", 50)
    fails = dict.fromkeys("abcde", lambda tiles: 1 / 0)
    assert len(tournament(fails).games) == 10 * 4
    shown = capsys.readouterr().out.split("\r")
    assert "Game 21 of 40" in shown[21]
    assert shown[-2].isspace()
    assert len(tournament({"a": fails["a"], "b": fails["b"]}).games) == 10


def test_with_one_game_for_each_pair_all_have_each_seat_as_often():
    played = tournament(dict.fromkeys("abcdefg", lambda tiles: 1 / 0), games=1)
    assert sorted(match.names[0] for match in played.games) == sorted("abcdefg" * 3)


def test_a_replay_goes_tile_by_tile_to_the_result(league):
    match = next(each for each in league.games if each.winner == "Zoé <b>")
    panel, laid = match.replay().panel, []
    while "Next move" in buttons(panel):
        press(panel, "Next move")
        seat = [node for node in nodes(panel, "div") if node.attributes.get("class") == "seat"]
        laid.append(int(seat[match.names.index("Zoé <b>")].children[1].text.split()[0]))
    assert sorted(set(laid) - {0}) == list(range(1, max(match.scores) + 1))
    assert "Zoé <b> wins!" in panel.tree.text


def test_a_replay_offers_each_players_games(league):
    panel = league.replay().panel
    select(panel, "Player", "robot")
    options = [option.text for option in nodes(panel, "select")[1].children]
    assert [text.partition(" ")[2] for text in options] == [
        repr(match) for match in league.games if "robot" in match.names
    ]
    select(panel, "Game", options[-1])
    assert [each.text for each in nodes(panel, "h2")] == list(league.games[-1].names)
    assert len(nodes(league.replay("idle", "robot"), "option")) == 4
    with pytest.raises(ArdoiseError, match="Nobody called “Bo”"):
        league.replay("Bo")


def test_the_replay_of_one_player_opens_on_all_of_their_games(league):
    for name in league.ranking:
        games = nodes(league.replay(name).panel, "select")[1].children
        assert len(games) == sum(name in match.names for match in league.games)


def test_a_replay_plays_by_itself_and_ends_on_the_reason(monkeypatch):
    monkeypatch.setattr(replay, "_SECONDS_A_STEP", 0)
    late = tournament({"a": lambda view: view.owed and 1 / 0, "b": longest}, games=1)

    async def watch(panel):
        press(panel, "Play", "Pause")
        await asyncio.sleep(0)
        assert "Move 2 of" in panel.tree.text
        press(panel, "Play")
        while "Pause" in buttons(panel):
            await asyncio.sleep(0)
        return panel.tree.text

    assert "ZeroDivisionError" in asyncio.run(watch(late.replay().panel))
