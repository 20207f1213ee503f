from random import Random

import pytest

import kit
from kit.rules import ArdoiseError, Board, SumRules, check_board
from kit.screens.mat.positions import positions_for
from tests.ui.pressing import gesture, keys, press, surface, write


def spot(board, place):
    """The middle of a cell, or of a slot of the rack."""
    surface(board)
    plan = board._mat.positions
    is_slot = isinstance(place, int)
    (x, y), size = (
        (plan.slot_spot(place), plan.slot) if is_slot else (plan.spot_of(place), plan.cell)
    )
    return x + size / 2, y + size / 2


def drag(board, *places):
    gesture(board, *(spot(board, place) for place in places))


def tap(board, *places):
    for place in places:
        drag(board, place)


def test_the_value_can_be_read_set_and_observed():
    board, seen = kit.SumsBoard("12345+-×="), []
    board.observe(lambda change: seen.append(change.new.to_text()), "value")
    drag(board, 0, (0, 0))
    board.value = Board.from_text("9-4=5")
    assert (seen, board.rack) == (["1", "9-4=5"], "23+×1")
    press(board, "Undo")
    assert (board.value.to_text(), seen[-1]) == ("1", "1")


@pytest.mark.parametrize("value", [None, 3, "1+a"])
def test_a_bad_value_is_refused_and_nothing_is_lost(value):
    board = kit.SumsBoard(value="1+2=3")
    with pytest.raises(ArdoiseError):
        board.value = value
    assert board.value.to_text() == "1+2=3"


@pytest.mark.parametrize("arguments", [("12a",), (12,), ("1" * 501,), ("12", "8-10")])
def test_bad_tiles_or_rules_are_refused(arguments):
    with pytest.raises(ArdoiseError):
        kit.SumsBoard(*arguments)


def test_S4_drag_tap_swap_and_send_back():
    board = kit.SumsBoard("321+=")
    drag(board, 0, (0, 0))
    tap(board, 0, (1, 0))
    assert board.value.to_text() == "32"
    drag(board, (0, 0), (1, 0))
    assert board.value.to_text() == "23"
    tap(board, (0, 0), (1, 1))
    assert board.value.to_text() == "3\n2"
    drag(board, (1, 1), 0)
    drag(board, 0, 1)
    assert board.rack == "+1=2"
    press(board, "Sort", "Send tiles back")
    assert (board.value, board.rack) == (Board(), "12+=3")


def test_a_tile_let_go_outside_stays_where_it_was():
    board = kit.SumsBoard("1", value="2")
    gesture(board, spot(board, 0), (-30, 50))
    gesture(board, spot(board, (0, 0)), (50, 9000))
    assert (board.value.to_text(), board.rack) == ("2", "1")


def test_a_whole_line_moves_by_its_mark_by_taps_or_as_a_selection():
    board = kit.SumsBoard("", value="1+2=3")
    drag(board, (5, 0), (5, 1))
    tap(board, (0, 1), (0, 1), (1, 2))
    assert min(board.value.cells) == (1, 2)
    drag(board, (0, 1), (2, 3))
    drag(board, (1, 2), (1, 1))
    assert board.value.to_text() == "1+\n..2=3"


def test_a_typed_line_crosses_the_grid_by_itself():
    board = kit.SumsBoard("123+=45-=1?")
    for line in ("1 + 2 = 3", "5-3=2"):
        write(board, "Type a sum", line)
        press(board, "Lay the typed sum")
    assert check_board(board.value).ok
    write(board, "Type a sum", "1+<b>")
    press(board, "Lay the typed sum")
    assert "“<” does not fit in a sum" in board.panel.tree.text
    assert board._mat.typed == "1+<b>"


def test_everything_can_be_done_by_keyboard_and_is_announced():
    board = kit.SumsBoard("123+=26×=9")
    keys(board, *"1+2=9", "Backspace", "3")
    assert "1 + 2 = 3: true." in board.panel.tree.text
    keys(board, "ArrowLeft", "Enter", *"3*2=6")
    assert board.value.to_text() == "1+2=3\n....×\n....2\n....=\n....6"
    keys(board, "ArrowUp")
    assert "6, column 5, row 5" in board.panel.tree.text
    keys(board, "Shift+ArrowDown", "Delete", "Ctrl+z", "Ctrl+z", "Ctrl+a", "Shift+ArrowRight")
    assert (min(board.value.cells), check_board(board.value).ok) == ((1, 0), True)


@pytest.mark.parametrize(("laid", "made"), [("1\n+", "1\n+\n2"), ("1+1=2", "1+1=2\n\n2")])
def test_typing_goes_on_with_an_unfinished_line_and_replaces_no_tile(laid, made):
    board = kit.SumsBoard(value=laid)
    keys(board, "2")
    assert board.value.to_text() == made


def test_a_tap_on_a_mark_explains_it_and_names_the_mistake():
    board = kit.SumsBoard(value="2+3×4=20")
    tap(board, (8, 0))
    assert "3 × 4 comes first, so the left side makes 14, not 20." in board.panel.tree.text
    assert "Maybe" in board.panel.tree.text
    assert not kit.SumsBoard(value="1+1=3", coach=False)._seat.snapshot.view.layout.marks


def test_S8_a_joker_can_be_named():
    board = kit.SumsBoard(rules=SumRules.for_age(7), value="?+2=5")
    tap(board, (0, 0))
    press(board, "4")
    assert check_board(board.value).equations[0].line == "4+2=5"
    tap(board, (0, 0))
    press(board, "Any")
    assert check_board(board.value).ok


def test_hints_end_in_ghost_tiles():
    board = kit.SumsBoard("927+=")
    press(board, *["Hint"] * 4)
    assert len(board._seat.snapshot.advice.hint.ghosts) == 5


def test_a_drag_on_an_older_picture_takes_the_tile_that_was_seen():
    board = kit.SumsBoard("123")
    first, third = spot(board, 0), spot(board, 2)
    targets, frame = (
        [spot(board, (x, 0)) for x in (0, 1)],
        surface(board).attributes["surface"]["frame"],
    )
    for source, target in zip((first, third), targets, strict=True):
        board.panel.act(surface(board).key, {"spots": [source, target], "frame": frame})
    assert board.value.to_text() == "13"


def test_the_grid_refits_so_that_nobody_meets_an_edge():
    random, plan, cells = Random(1), None, [(0, 0)]
    for _ in range(150):
        x, y = cells[-1]
        cells.append(random.choice([(x + 1, y), (x - 1, y), (x, y + 1), (x + 1, y)]))
        plan = positions_for((600, 330), "1" * 25, cells, plan)
        assert all(plan.shows((x + d, y + d)) for x, y in cells for d in (-1, 1))
    assert plan.holds(plan.slot_spot(24))
    assert plan.slot >= 44


def act_late(board, frame, *spots, **more):
    """Make a gesture on a picture that the kernel has since replaced."""
    board.panel.act("mat", {"spots": spots, "frame": frame, **more})


def test_a_hand_that_is_ahead_of_the_replies_gets_the_tiles_that_it_saw():
    board = kit.SumsBoard("12345")
    slots, cells = [spot(board, n) for n in range(5)], [spot(board, (n, 0)) for n in range(3)]
    seen = surface(board).attributes["surface"]["frame"]
    for slot, cell in ((0, 0), (4, 1)):
        act_late(board, seen, slots[slot])
        act_late(board, seen, cells[cell])
    act_late(board, seen, slots[1], slots[3])
    assert (board.value.to_text(), board.rack) == ("15", "432")
    act_late(board, seen, slots[4], slots[4])  # That tile has left the rack.
    act_late(board, seen, cells[2])
    assert board.value.to_text() == "15"


def test_a_tile_lands_where_it_is_dropped_though_the_grid_refits_during_the_drag():
    board = kit.SumsBoard("12")
    start, seen = spot(board, 1), surface(board).attributes["surface"]["frame"]
    board.value = "1" + "." * 20 + "3"
    end = spot(board, (1, 0))
    act_late(board, seen, start, end, last_frame=surface(board).attributes["surface"]["frame"])
    assert board.value.to_text() == "12" + "." * 19 + "3"


def test_a_typed_line_is_not_joined_to_the_sum_that_the_keys_have_just_finished():
    board = kit.SumsBoard("1+2=3×2=6")
    keys(board, *"1+2=3")
    write(board, "Type a sum", "3x2=6")
    press(board, "Lay the typed sum")
    assert check_board(board.value).ok
    assert not board.rack
