"""Hints and remarks belong to the position that they were made for."""

from random import Random

import pytest

import kit
from kit.coach.puzzles import make_puzzle
from kit.games.crossed_sums.moves import Call, Stuck
from kit.games.puzzle.game import PuzzleOptions
from kit.language import Translator
from kit.rules import Board
from kit.rules.game import TEACHER, End
from kit.rules.history import Undo
from kit.rules.sums.bag import Take
from kit.rules.sums.layout import Lay, Place, SendBack, Shift, SortRack, TypeLine
from kit.tables.new_records import record_for
from kit.tables.seats import AskHint
from tests.screens.mat.test_typing_sums import AtTable, lay
from tests.tables.seating import open_table, sums_record
from tests.ui.pressing import keys, press

HAND = "12345+-=="


def climb(table, rung):
    for _ in range(rung):
        table.play(0, AskHint())
    return hint_of(table)


def hint_of(table):
    return table.snapshot(0).advice.hint


@pytest.mark.parametrize("rung", [1, 2, 3, 4])
def test_a_hint_goes_when_another_sum_is_laid_and_comes_back_with_its_position(rung):
    table, _, _ = open_table(sums_record(HAND))
    hint = climb(table, rung)
    table.play(0, TypeLine("5-1=4"))
    assert hint_of(table) is None
    table.play(0, Undo())
    table.play(0, SortRack())
    assert hint_of(table) == hint


@pytest.mark.parametrize("game", ["race", "gaps", "hand", "target"])
def test_a_hint_is_followed_tile_by_tile_and_goes_with_the_last(game):
    puzzle = game != "race" and PuzzleOptions(make_puzzle(game, "8-10", 2, seed=1))
    table, _, _ = open_table(record_for("puzzle", puzzle) if puzzle else sums_record(HAND))
    ghosts = climb(table, 4).ghosts
    assert ghosts
    for laid, ghost in enumerate(ghosts):
        assert sorted(hint_of(table).faces) == sorted(g.face for g in ghosts[laid:])
        assert table.play(0, Place(ghost.face, ghost.cell)) is None
    assert hint_of(table) is None


def test_the_ladder_goes_on_from_a_hint_that_is_half_followed():
    table, _, _ = open_table(sums_record(HAND))
    ghost = climb(table, 3).ghosts[0]
    table.play(0, Place(ghost.face, ghost.cell))
    assert climb(table, 1).rung == 4


def test_the_tiles_to_take_back_are_counted_down():
    table, _, _ = open_table(sums_record("1237789+="))
    table.play(0, Lay(Board.from_text("1+2=3\n\n7.7.8")))
    first, *others = climb(table, 2).lifts
    table.play(0, SendBack((first,)))
    assert hint_of(table).lifts == tuple(others)
    assert f"the {len(others)} marked tiles" in Translator("en")(hint_of(table).message)


def test_no_sum_can_be_made_lasts_until_the_draw():
    table, _, _ = open_table(sums_record("12345+-+-"))
    assert "No sum can be made" in Translator("en")(climb(table, 1).message)
    table.play(0, Stuck())
    assert hint_of(table)  # It says which colour to take.
    table.play(0, Take("blue"))
    assert hint_of(table) is None


def test_a_rivals_call_does_not_take_a_good_hint_away_but_the_end_does():
    table, _, _ = open_table(sums_record(HAND, HAND))
    hint = climb(table, 4)
    table.play(1, TypeLine("1+2=3"))
    assert table.play(1, Call()) is table.play(0, Take("white")) is None
    assert hint_of(table) == hint
    table.play(TEACHER, End())
    assert hint_of(table) is None


@pytest.mark.parametrize("seed", range(8))
def test_a_pale_tile_never_covers_a_real_one_that_is_not_marked_to_go(seed):
    random, shown = Random(seed), 0
    table, _, _ = open_table(sums_record("112345++-=="))
    for _ in range(60):
        layout, hint = table.snapshot(0).view.layout, hint_of(table)
        cells = [(random.randrange(5), random.randrange(2)), *layout.board.cells]
        moves = [
            Place(random.choice("12345+-="), random.choice(cells)),
            Shift((random.choice(cells),), (0, 1)),
            SendBack((random.choice(cells),)),
            Undo(),
            *(Place(ghost.face, ghost.cell) for ghost in (hint.ghosts if hint else ())),
            *[AskHint()] * 8,
        ]
        table.play(0, random.choice(moves))
        tiles, hint = table.snapshot(0).view.layout.board.cells, hint_of(table)
        for ghost in hint.ghosts if hint else ():
            shown += 1
            assert tiles.get(ghost.cell, ghost).face == ghost.face or ghost.cell in hint.lifts
    assert shown


def test_the_hinted_sum_is_typed_onto_its_pale_tiles():
    board = kit.SumsBoard("1+2=3-=52", value="1+2=3")
    press(board, *["Hint"] * 4)
    hint = board._seat.snapshot.advice.hint
    lay(board, hint.message.values["line"])
    assert set(hint.ghosts) <= set(board.value.tiles)
    assert "pale tiles" not in board.panel.tree.text


def test_a_remark_goes_when_the_tiles_change_by_other_hands():
    panel = AtTable(sums_record(HAND))
    lay(panel, "4+5=9")
    assert "You have no 9 left." in panel.tree.text
    panel.table.play(0, Stuck())
    panel.table.play(0, Take("white"))
    assert "You have no 9 left." not in panel.tree.text


def test_an_explanation_and_its_rings_go_with_undo():
    board = kit.SumsBoard("3×4=7")
    keys(board, *"3×4=7", " ")
    assert "Maybe" in board.panel.tree.text
    press(board, "Undo")
    assert "Maybe" not in board.panel.tree.text
    assert board._mat.asked == ()
