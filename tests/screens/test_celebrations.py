"""What is celebrated, and what is seen and heard of rivals."""

import pytest
from msgspec.structs import replace

from kit.games.crossed_sums.moves import Call, Claim, Stuck
from kit.games.exercise_moves import Submit
from kit.games.lesson.game import HandIn, TurnTo
from kit.rules import Board
from kit.rules.game import TEACHER, End
from kit.rules.sums.bag import Take
from kit.rules.sums.layout import Lay
from kit.screens.crossed_sums.rivals import CALL_SECONDS
from kit.screens.crossed_sums.screen import SumsScreen
from kit.screens.menu.home import Menu
from kit.tables.local_seat import LocalSeat
from kit.tables.new_records import new_record
from kit.ui.panel import Panel
from tests.rooms.test_leaving import LESSON
from tests.screens.crossed_sums.test_sums_screens import with_no_pool
from tests.screens.menu.test_one_screen import started
from tests.tables.seating import open_table, sums_record
from tests.ui.pressing import faces_in, styled

HAND = "1+2+3+4=10"


class OwnDevice(Panel):
    """One seat's screen of Crossed Sums, as in a live class."""

    def __init__(self, table, seat):
        super().__init__()
        self.screen = SumsScreen(self, LocalSeat(table, seat))
        self.screen.seat.watch(self.refresh)

    def render(self):
        return self.screen.render()


def occasions(panel):
    return [each.attributes["celebrates"] for each in styled(panel, "confetti")]


def won_by(seat, *hands, robots=()):
    table, _, _ = open_table(with_no_pool(*hands, robots=robots))
    table.play(seat, Lay(Board.from_text(HAND)))
    table.play(seat, Claim())
    return table


def test_a_win_is_celebrated_round_the_table_and_the_others_are_told_that_they_played_well():
    table = won_by(1, HAND, HAND, HAND)
    loser, winner = OwnDevice(table, 0), OwnDevice(table, 1)
    assert faces_in(loser, "hero") == faces_in(winner, "hero") == ["Panda"]
    assert "Well played, Player 1!" in loser.tree.text
    assert "Well played" not in winner.tree.text
    assert len(occasions(loser)) == 1
    assert occasions(OwnDevice(table, 0)) == occasions(loser)  # As after a reload.
    assert occasions(OwnDevice(won_by(1, HAND, HAND), 0)) != occasions(loser)


def test_a_robots_win_brings_no_confetti():
    loser = OwnDevice(won_by(1, HAND, HAND, robots=[1]), 0)
    assert faces_in(loser, "stage") == ["Robot", "Fox"]
    assert not occasions(loser)


@pytest.mark.parametrize(("seats", "actor", "move"), [(1, 0, Stuck()), (2, TEACHER, End())])
def test_a_game_that_was_given_up_is_not_celebrated(seats, actor, move):
    table, _, _ = open_table(with_no_pool(*[HAND] * seats))
    table.play(0, Lay(Board.from_text("1+2=3")))
    table.play(actor, move)
    assert table.state.outcome.winners == (0,)
    assert not occasions(OwnDevice(table, 0))
    assert occasions(OwnDevice(won_by(0, *[HAND] * seats), 0))


@pytest.mark.parametrize("points", [0, 1])
def test_the_teacher_ends_a_game_on_the_projector_and_it_is_celebrated_if_a_team_scored(points):
    menu = started(game="big_hand")
    if points:
        menu.act("plus 1")
    menu.local_game.table.play(TEACHER, End())
    assert len(occasions(menu)) == points


@pytest.mark.parametrize("is_solved", [False, True])
def test_a_lesson_is_celebrated_once_it_is_solved_and_not_again_as_it_is_handed_in(is_solved):
    menu = Menu()
    menu.open_record(new_record(LESSON, [()]))
    table = menu.local_game.table
    for name, right in zip(table.snapshot(0).view.exercises, "46", strict=True):
        table.play(0, Submit(name, right if is_solved else "1"))
    table.play(0, TurnTo(len(table.snapshot(0).view.pages)))
    before = occasions(menu)
    table.play(0, HandIn())
    assert occasions(menu) == before
    assert len(before) == is_solved


def test_a_rivals_ring_and_number_follow_their_tiles():
    table, _, _ = open_table(sums_record("12345+-==", "12345+-=="))
    mine = OwnDevice(table, 0)
    table.play(1, Lay(Board.from_text("1+2=3")))
    assert [ring.attributes["share"] for ring in styled(mine, "ring")] == [0, 0.56]
    assert [number.text for number in styled(mine, "laid")] == ["0/9", "5/9"]


@pytest.mark.parametrize("gentle", [False, True])
def test_a_call_is_seen_and_heard_at_every_seat_and_then_goes(gentle):
    table, time, _ = open_table(sums_record(*["12345+-=="] * 3, gentle=gentle))
    devices = [OwnDevice(table, seat) for seat in range(3)]
    table.play(1, Lay(Board.from_text("1+2=3")))
    table.play(1, Call())
    for device in devices:
        bubbles = [each.text.count("Sum!") > 0 for each in styled(device, "rival")]
        assert bubbles == [False, True, False]
        assert device.tree.attributes["sound"][0] == "call"
    assert "sound" not in OwnDevice(table, 0).tree.attributes  # As after a restart.
    time.now += CALL_SECONDS
    table.play(1, Take("white"))
    assert [bool(styled(each, "bubble")) for each in devices] == [not gentle, False, not gentle]


@pytest.mark.parametrize(
    ("scores", "on_steps"), [((2, 1, 0, 0, 0), 2), ((2, 0, 0, 0), 1), ((3, 2, 1, 0), 3)]
)
def test_of_pupils_with_the_same_score_all_stand_on_the_podium_or_none(scores, on_steps):
    table, _, _ = open_table(with_no_pool(*[HAND] * len(scores)))
    table.shows_ranking = True
    table.play(TEACHER, End())
    screen = OwnDevice(table, 0).screen
    podium = screen.podium(replace(table.state.outcome, winners=(0,), scores=scores))
    classes = [each.attributes.get("class") for each in podium.walk()]
    assert classes.count("step") == on_steps
