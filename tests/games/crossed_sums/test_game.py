import pytest
from msgspec.structs import replace

from kit.games.crossed_sums.game import CrossedSums
from kit.games.crossed_sums.moves import Call, Claim, Exchange, ForceDraw, Start, Stuck
from kit.games.crossed_sums.state import SumsOptions
from kit.rules import Board, SumRules, check_board
from kit.rules.game import PROJECTOR, TEACHER, End, Leave, Refusal, Skip, Tick, TimeLimit
from kit.rules.history import History, Redo, Undo
from kit.rules.sums.bag import Take, fill_bag
from kit.rules.sums.layout import (
    Lay,
    Layout,
    NameJoker,
    Place,
    SendBack,
    Shift,
    SortRack,
    SwapInRack,
    TypeLine,
)
from kit.rules.sums.tiles import colour_of
from tests.rules.playing import Playing

POOL = "7" * 10 + "×" * 10
CROSS = "1+2=3\n+\n4\n=\n5"


def unstarted(players, bag=None, **options):
    bag = fill_bag("11+", 6) if bag is None else bag
    return Playing(CrossedSums(), SumsOptions(rules=SumRules(), bag=bag, **options), players)


class Table(Playing):
    """A game under way. Each hand is a grid, then a space, then a rack."""

    def __init__(self, *hands, pool=POOL, **options):
        vars(self).update(vars(unstarted(len(hands), **options)))
        self.play(0, Start())
        players = []
        for player, hand in zip(self.state.players, hands, strict=True):
            grid, _, rack = hand.partition(" ")
            players.append(replace(player, layout=Layout(rack, History(Board.from_text(grid)))))
        self.state = replace(self.state, players=tuple(players), pool=pool)

    def call(self, seat, grid):
        self.play(seat, Lay(Board.from_text(grid)), Call(), Take("white"))

    def rack(self, seat):
        return self.view(seat).layout.rack

    def grid(self, seat):
        return self.view(seat).layout.board.to_text()

    def everyone(self, move):
        for seat in self.state.still_in:
            self.play(seat, move)

    @property
    def owed(self):
        return [standing.owed for standing in self.view(PROJECTOR).standings]


def stuck_outcome(*hands, **options):
    table = Table(*hands, pool="", **options)
    table.everyone(Stuck())
    return table.outcome


def test_S1_white_digits_and_blue_symbols_start_face_down_in_the_pool():
    view = unstarted(1, bag="0123456789?+-×÷=#").view(0)
    assert (view.whites, view.blues, view.layout.rack) == (11, 6, "")


def test_S2_each_takes_five_white_and_four_blue_unseen_until_someone_starts():
    table = unstarted(3)
    assert table.view(1).layout.rack == ""
    assert table.refusal(1, Call()) == "not_started"
    table.play(2, Start())
    for seat in range(3):
        colours = sorted(map(colour_of, table.view(seat).layout.rack))
        assert colours == ["blue"] * 4 + ["white"] * 5
    assert table.refusal(0, Start()) == "not_now"


@pytest.mark.parametrize(("players", "bag"), [(0, None), (7, None), (2, "1" * 17)])
def test_S2_seats_one_to_six_if_the_bag_can_serve_them(players, bag):
    with pytest.raises(Refusal):
        unstarted(players, bag)


@pytest.mark.parametrize(
    ("grid", "code"),
    [
        (CROSS, "true"),
        ("1+2=3\n\n2+2=4", "apart"),
        ("1+2=3\n.....7", "apart"),
        ("1+2=3\n7", "wrong_line"),
        ("1+2=3\n1+2=3", "wrong_line"),
        ("2\n=\n3\n-\n5", "wrong_line"),
        ("7", "no_sum"),
        ("", "empty"),
    ],
)
def test_S3_one_connected_grid_whose_every_line_is_a_sum_read_rightwards_or_down(grid, code):
    assert check_board(Board.from_text(grid)).code == code


def test_S4_a_player_rearranges_their_own_tiles_at_any_time():
    table = Table(" 3=21+", "1+1=2")
    table.play(1, Call())
    table.play(0, SortRack(), SwapInRack(0, 4))
    assert table.rack(0) == "=23+1"
    table.play(0, TypeLine("1+2="), Place("3", (4, 0)), Shift(((0, 0),), (2, 0)))
    assert table.grid(0) == "2+1=3"
    table.play(0, SendBack(((3, 0), (4, 0))))
    assert (table.grid(0), table.rack(0)) == ("2+1", "=3")
    table.play(0, Undo(), Undo(), Redo())
    assert (table.grid(0), table.rack(0)) == ("2+1=3", "")


def test_S4_a_player_lays_only_the_tiles_that_they_hold():
    table = Table("1+2 3", " 9")
    assert table.refusal(0, Place("9", (5, 5))) == "not_in_rack"
    assert table.refusal(0, Lay(Board.from_text("33"))) == "not_in_rack"
    assert table.refusal(0, Shift(((0, 0), (1, 0)), (1, 0))) == "in_the_way"
    assert table.refusal(0, Undo()) == "nothing_to_undo"


def test_S5_a_valid_sum_can_be_called_with_tiles_left_in_hand():
    table = Table("1+2=3 99", "1+2=4")
    assert (table.view(0).ready, table.view(1).ready) == ("call", "")
    table.play(0, Call())
    assert table.view(1).last_caller == 0


def test_S5_a_call_needs_a_line_not_called_before():
    table = Table(" 1+2=3", "")
    table.call(0, "1+2=3")
    assert table.refusal(0, Call()) == "called_before"
    table.call(0, "2+1=3")
    assert table.view(0).called == ("1+2=3", "2+1=3")


def test_S5_only_one_call_with_a_grid_no_larger_until_it_grows():
    table = Table(" 1+2=3+4=5", "")
    table.call(0, "1+2=3")
    table.call(0, "2+1=3")
    table.play(0, Lay(Board.from_text("3=1+2")))
    assert table.refusal(0, Call()) == "grow_first"
    table.call(0, CROSS)
    table.call(0, "3=1+2")
    assert table.view(0).must_exceed == 9


def test_S5_a_false_call_is_refused_with_its_reason_in_coach_mode():
    assert Table("1+2=4", "").refusal(0, Call()) == "board.wrong_line"


def test_S5_a_false_call_in_contest_mode_blocks_calls_for_ten_seconds():
    table = Table("1+2=4 3", "", contest=True)
    table.play(0, Call(), Place("3", (4, 0)))
    table.wait(9.5)
    assert (table.refusal(0, Call()), table.owed) == ("blocked", [0, 0])
    table.wait(0.5)
    table.play(0, Call())
    assert table.owed == [1, 1]


def test_S6_at_a_call_everyone_takes_a_tile_of_the_colour_they_choose():
    table = Table("1+2=3", "")
    table.play(0, Call(), Take("white"))
    table.play(1, Take("blue"))
    assert (table.rack(0), table.rack(1)) == ("7", "×")
    assert table.refusal(1, Take("blue")) == "nothing_owed"


def test_S6_tiles_owed_add_up_and_come_before_a_call_or_a_claim():
    table = Table(" 1+2=3", "2+2=4")
    table.call(0, "1+2=3")
    table.call(0, "2+1=3")
    assert table.owed == [0, 2]
    assert table.refusal(1, Call()) == table.refusal(1, Claim()) == "take_first"


def test_S6_if_a_colour_has_run_out_the_other_is_given():
    table = Table("1+2=3", "", pool="7777")
    table.play(0, Call(), Take("blue"))
    assert table.rack(0) == "7"


def test_S7_drawing_stops_when_the_pool_cannot_serve_everyone_and_tiles_owed_are_dealt():
    table = Table("1+2=3", "2+2=4", pool="77777")
    table.play(0, Call())
    table.play(1, Take("white"))
    assert table.view(0).is_drawing
    table.play(1, Call())
    assert (table.owed, table.rack(0), table.rack(1)) == ([0, 0], "77", "77")
    assert table.refusal(0, Call()) == table.refusal(TEACHER, ForceDraw()) == "drawing_stopped"


def test_S8_a_white_joker_is_any_digit_and_a_blue_one_any_symbol():
    lines = [check_board(Board.from_text(grid)).equations[0].line for grid in ("?+2#9", "6#2=3")]
    assert lines == ["7+2=9", "6÷2=3"]
    assert not any(check_board(Board.from_text(grid)) for grid in ("1?1=2", "#+1=2", "?1=0+1"))


def test_S8_a_joker_has_one_value_in_both_its_lines():
    assert check_board(Board.from_text("?+2=3\n+\n4\n=\n5"))
    clash = check_board(Board.from_text("?+2=3\n+\n4\n=\n6"))
    assert [verdict.code for verdict in clash.equations] == ["true", "joker_clash"]


def test_S8_a_player_may_name_a_joker_and_change_its_value():
    table = Table("?+2=3", "")
    table.play(0, NameJoker((0, 0), "5"))
    assert table.refusal(0, Call()) == "board.wrong_line"
    assert table.refusal(0, NameJoker((0, 0), "+")) == "bad_joker"
    assert table.refusal(0, NameJoker((2, 0), "5")) == "not_a_joker"
    table.play(0, NameJoker((0, 0), ""), Call())
    assert table.view(0).called == ("1+2=3",)


def test_S9_the_first_to_use_all_their_tiles_claims_and_wins():
    table = Table(CROSS, "2+2=4", pool="7")
    table.play(1, Claim())
    assert (table.outcome.winners, table.outcome.how) == ((1,), "claimed")
    assert table.refusal(0, Claim()) == "over"


def test_S9_a_claim_made_early_or_with_tiles_in_hand_is_only_refused():
    assert Table("1+2=4", "", contest=True).refusal(0, Claim()) == "claim_too_early"
    assert Table("1+2=4 5", "", contest=True, pool="").refusal(0, Claim()) == "tiles_in_rack"


def test_S10_a_wrong_claim_puts_the_player_out_and_drawing_resumes():
    table = Table("1+2=4", "2+2=4", "", pool="", contest=True)
    table.play(0, Claim())
    view = table.view(1)
    assert (view.whites, view.blues, view.is_drawing) == (3, 2, True)
    assert table.refusal(0, SortRack()) == "you_are_out"
    table.play(1, Call())
    assert table.owed == [0, 1, 1]


def test_S10_the_last_one_left_wins():
    table = Table("1+2=4", " 99", pool="", contest=True)
    table.play(0, Claim())
    assert table.outcome.winners == (1,)


def test_S10_alone_or_in_coach_mode_a_wrong_claim_is_only_refused():
    assert Table("1+2=4", pool="", contest=True).refusal(0, Claim()) == "board.wrong_line"
    assert Table("1+2=4", "", pool="").refusal(0, Claim()) == "board.wrong_line"


def test_lines_are_marked_in_coach_mode_and_not_in_contest_mode():
    grid = "1+2=4\n+...+\n1\n=\n2"
    assert [m.status for m in Table(grid).view(0).layout.marks] == ["false", "true", "unfinished"]
    view = Table("1+2=3", contest=True).view(0)
    assert (view.layout.marks, view.ready) == ((), "")


def test_S11_when_all_agree_each_takes_a_tile():
    table = Table("", "", "")
    table.everyone(Stuck())
    assert table.owed == [1, 1, 1]


def test_S11_it_also_happens_sixty_seconds_after_half_have_agreed():
    table = Table("", "", "", "")
    table.play(0, Stuck())
    table.wait(100)
    table.play(1, Stuck())
    table.wait(59)
    table.play(2, Stuck())
    assert table.owed == [0] * 4
    table.wait(1)
    assert table.owed == [1] * 4


@pytest.mark.parametrize(("seat", "move", "owed"), [(1, Call(), 1), (0, Stuck(False), 0)])
def test_S11_a_call_or_a_change_of_mind_stops_the_wait(seat, move, owed):
    table = Table("", "1+1=2")
    table.play(0, Stuck())
    table.play(seat, move)
    table.wait(60)
    assert table.owed == [owed, owed]


def test_S12_the_fewest_tiles_left_wins():
    outcome = stuck_outcome(f"{CROSS} 11", "2+2=4 9")
    assert (outcome.winners, outcome.scores, outcome.how) == ((1,), (9, 5), "stuck")


def test_S12_on_a_tie_the_lowest_digits_win_and_symbols_and_jokers_add_nothing():
    assert stuck_outcome(" 111", " 2?×", " 30#").winners == (1,)


def test_S12_a_remaining_tie_is_shared():
    assert stuck_outcome(" 12", " 3+", " 40").winners == (0, 1)


def test_S12_used_tiles_are_the_largest_connected_group_of_whole_valid_lines():
    outcome = stuck_outcome(f"{CROSS}\n\n2+2=4", "1+2=3\n+\n4\n=\n6", "1+2=33")
    assert outcome.scores == (9, 5, 0)


def test_S12_between_equal_groups_the_best_for_the_player_is_used():
    assert stuck_outcome("1+1=2\n\n4+5=9", "4+5=9\n\n1+1=2", " 5++++").winners == (0, 1)


def test_S12_the_end_is_agreed_as_in_S11():
    table = Table(" 1", " 12", pool="")
    table.play(1, Stuck())
    table.wait(59)
    assert not table.outcome
    table.wait(1)
    assert table.outcome.winners == (0,)


def test_S12_agreeing_to_end_is_not_agreeing_to_draw():
    table = Table("1+2=4", "", "", pool="", contest=True)
    table.play(1, Stuck())
    table.play(2, Stuck())
    table.play(0, Claim())
    table.wait(60)
    assert (table.owed, table.outcome) == ([0, 0, 0], None)


def test_C1_the_minutes_run_from_the_start_and_then_S12_decides():
    table = unstarted(2, minutes=1)
    table.wait(500)
    table.play(0, Start())
    table.wait(59)
    assert not table.outcome
    table.wait(1)
    assert table.outcome.how == "time"


def test_C1_the_teacher_changes_the_time_or_ends_the_game():
    table = Table(" 1", " 12", minutes=1)
    for move in (End(), TimeLimit(None), ForceDraw(), Tick()):
        assert table.refusal(1, move) == "not_yours"
    assert table.refusal(TEACHER, TimeLimit(0)) == "minutes"
    table.play(TEACHER, TimeLimit(None))
    table.wait(600)
    table.play(TEACHER, End())
    assert (table.outcome.winners, table.outcome.how) == ((0,), "stopped")


def test_C2_the_teacher_forces_a_draw_and_hurries_a_player():
    table = Table("", "", "")
    table.play(TEACHER, ForceDraw(), Skip(1))
    assert table.owed == [1, 0, 1]
    assert table.view(0).standings[1].stuck


def test_C2_all_the_others_may_skip_an_idle_player():
    table = Table("", "", "")
    assert table.refusal(0, Skip(2)) == "not_idle"
    table.wait(30)
    table.play(0, Skip(2))
    assert not table.view(0).standings[2].stuck
    table.play(1, Skip(2))
    assert table.view(0).standings[2].stuck


def test_C2_a_player_who_comes_back_is_not_skipped_on_old_votes():
    table = Table("", "", "")
    table.wait(30)
    table.play(0, Skip(2))
    table.play(2, SortRack())
    table.wait(30)
    table.play(1, Skip(2))
    assert not table.view(0).standings[2].stuck


def test_C3_a_player_who_leaves_is_out_and_with_too_few_the_game_ends():
    table = Table("1+2=3", " 1", " 99", pool="")
    assert table.refusal(1, Leave(0)) == "not_yours"
    table.play(0, Leave(0))
    assert (table.view(1).whites, table.outcome) == (3, None)
    table.play(TEACHER, Leave(1))
    assert table.outcome.winners == (2,)


def test_C5_in_a_gentle_game_only_the_caller_takes_a_tile():
    table = Table("1+2=3", "", gentle=True)
    table.play(0, Call())
    assert table.owed == [1, 0]


def test_C5_in_a_gentle_game_anyone_may_swap_a_tile_with_the_pool():
    table = Table("", " 19", gentle=True)
    table.play(1, Exchange("1", "blue"))
    assert (table.rack(1), table.view(1).whites) == ("×9", 11)
    assert Table(" 19").refusal(0, Exchange("1", "blue")) == "not_gentle"


def test_C5_with_no_claim_the_most_tiles_in_valid_sums_wins():
    assert stuck_outcome(f"{CROSS} 999", "2+2=4", gentle=True).winners == (0,)


def test_the_projector_cannot_play_and_no_other_seat_can_be_viewed():
    assert unstarted(2).refusal(PROJECTOR, Start()) == "not_yours"
    with pytest.raises(Refusal):
        Table("", "1+1=2").view(-1)
