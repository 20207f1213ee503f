"""Puzzles and construction challenges from the menu, with no browser."""

import pytest

from kit.coach.geometry import CHALLENGES
from kit.coach.puzzles import KINDS, Puzzle, make_puzzle
from kit.games.puzzle.game import PuzzleOptions
from kit.language import Translator
from kit.rules import Board, Line, SumRules
from kit.screens.menu.home import Menu
from kit.tables.new_records import record_for
from tests.ui.pressing import buttons, gesture, on_slate, press, select, write


def at_puzzle(puzzle):
    menu = Menu()
    press(menu, "Puzzles")
    write(menu, "Or type a puzzle’s code", puzzle.code.lower())
    press(menu, "Start")
    return menu


def puzzle_of(menu):
    return menu.local_game.table.header.options.puzzle


def middle(box):
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def solve(menu):
    """Drag the tiles to where the model answer has them."""
    mat, puzzle = menu.local_game.screen.mat, puzzle_of(menu)
    moved = [tile for tile in puzzle.answer.tiles if tile not in puzzle.board.tiles]
    assert menu.tree
    if puzzle.kind == "swap":
        gesture(menu, *(middle(mat.positions.box_of(tile.cell)) for tile in moved))
    for tile in moved * (puzzle.kind != "swap"):
        assert menu.tree
        slot = (
            *mat.positions.slot_spot(mat.positions.rack.index(tile.face)),
            mat.positions.slot,
            mat.positions.slot,
        )
        gesture(menu, middle(slot), middle(mat.positions.box_of(tile.cell)))


@pytest.mark.parametrize("kind", KINDS)
def test_a_code_gives_its_puzzle_which_is_solved_by_dragging_and_followed_by_another(kind):
    puzzle = make_puzzle(kind, "8-10", 1, seed=5)
    menu = at_puzzle(puzzle)
    assert puzzle_of(menu) == puzzle
    assert puzzle.code in menu.tree.text
    solve(menu)
    assert "Solved!" in menu.tree.text
    press(menu, "Next puzzle")
    assert puzzle_of(menu).kind == kind
    assert puzzle_of(menu).answer != puzzle.answer


def test_a_mistyped_code_is_explained_and_a_later_choice_replaces_it():
    menu = Menu("puzzle")
    write(menu, "Or type a puzzle’s code", "1234")
    press(menu, "Start")
    assert "A puzzle code has 8" in menu.tree.text
    select(menu, "Puzzle", "One swap")
    select(menu, "Topic", "Times tables")
    press(menu, "6–7", "Start")  # This age has no tables.
    assert puzzle_of(menu).kind == "swap"


def at_challenge(name):
    menu, challenge = Menu("challenge"), CHALLENGES[name]
    press(
        menu,
        Translator()(f"options.ages.{challenge.grade}"),
        Translator()(challenge.title),
        "Start",
    )
    return menu


def construct(menu, elements):
    """Drag each element a little off its mark, as a hand would."""
    slate = menu.local_game.screen.slate
    for element in elements:
        is_line = isinstance(element, Line)
        press(menu, "Line" if is_line else "Circle")
        ends = (element.start, element.end) if is_line else (element.centre, rim(slate, element))
        gesture(menu, *(on_slate(float(x) + 0.3, float(y) - 0.2) for x, y in ends))


def rim(slate, circle):
    """A point to open the compasses to: a marked one, or else one of the grid."""
    grid = [(x, y) for x in range(0, 101, 5) for y in range(0, 101, 5)]
    snapper = slate.snapper()
    return next(
        (x, y)
        for x, y in (*snapper.points, *grid)
        if abs(snapper.radius(circle.centre, (x + 0.3, y - 0.2)) - circle.radius) < 1e-6
    )


@pytest.mark.parametrize("name", CHALLENGES)
def test_each_model_answer_can_be_drawn_with_the_tools(name):
    menu = at_challenge(name)
    construct(menu, CHALLENGES[name].answer)
    press(menu, "Check")
    assert "exactly right" in menu.tree.text


def test_two_misses_bring_a_hint_and_then_a_model_answer():
    menu = at_challenge("square")
    construct(menu, CHALLENGES["rectangle"].answer)
    press(menu, "Check")
    assert "not all the same length" in menu.tree.text
    assert "Hint:" not in menu.tree.text
    press(menu, "Show the geometry", "Check")
    assert "Hint:" in menu.tree.text
    assert "rectangle" in menu.tree.text
    press(menu, "Show me an answer")
    assert "A model answer" not in menu.tree.text
    press(menu, "End the challenge")
    assert "A model answer" in menu.tree.text
    press(menu, "Next challenge")
    assert menu.local_game.table.header.options.challenge == "target"
    assert "Check" not in buttons(menu)


def test_a_wrong_filling_is_explained_and_its_mistake_named_and_noted():
    answer = Board.from_text("3×4=7")  # Only its shape is used.
    board, gaps = Board.from_text("3×4=.."), ((4, 0),)
    puzzle = Puzzle(kind="gaps", rules=SumRules(), board=board, rack="7", gaps=gaps, answer=answer)
    menu = Menu()
    menu.open_record(record_for("puzzle", PuzzleOptions(puzzle)))
    menu.refresh()
    solve(menu)
    assert "12, not 7" in menu.tree.text
    gesture(menu, middle(menu.local_game.screen.mat.positions.box_of((5, 0))))
    assert "Maybe" in menu.tree.text
    notes = [note for entry in menu.local_game.save.record().entries for note in entry.notes]
    assert [note.values["code"] for note in notes] == ["wrong_operation"]


def test_the_false_lines_of_a_swap_are_not_the_pupils_mistakes():
    menu = at_puzzle(make_puzzle("swap", "8-10", 2, seed=1))
    press(menu, "Skip this one", "Skip it")
    assert "Not this time." in menu.tree.text
    assert not any(entry.notes for entry in menu.local_game.save.record().entries)
