"""The rules of a puzzle, run as a game for one seat. It ends as soon as the puzzle is solved."""

from msgspec import Struct
from msgspec.structs import replace

from kit.coach.puzzles.checking import check_puzzle, illegal_placement, work_left
from kit.coach.puzzles.puzzle import Kind, Puzzle
from kit.coach.puzzles.solutions import lines_of
from kit.language import Message
from kit.rules.game import TEACHER, Ended, Event, GameState, Outcome, Refusal, Viewer, ends_at
from kit.rules.history import History
from kit.rules.solo_game import SoloGame
from kit.rules.sums.layout import Arrange, Laid, Layout, SendBack, arrange
from kit.rules.sums.layout_view import LayoutView, view_of
from kit.rules.sums.rules import SumRules


class PuzzleOptions(Struct, frozen=True, omit_defaults=True):
    """The puzzle to solve, with the options for marking and time."""

    puzzle: Puzzle
    contest: bool = False  # On, no line is marked before the end.
    minutes: int | None = None


class PuzzleState(GameState, frozen=True):
    """The puzzle's options, and the current rack and grid."""

    options: PuzzleOptions
    layout: Layout


class PuzzleView(Struct, frozen=True, kw_only=True):
    """The task and the tiles, never the answer. The projector sees the puzzle as it was set."""

    kind: Kind
    code: str
    task: Message
    rules: SumRules
    layout: LayoutView
    advice: Message | None  # In coach mode: what is left to do, or what is wrong.
    is_attempt: bool  # All is laid, so the advice is about the sums.


class PuzzleGame(SoloGame[PuzzleOptions, PuzzleState, PuzzleView]):
    """The game of solving one puzzle, of any of the four kinds."""

    name = "puzzle"
    options_type = PuzzleOptions
    move_type = Arrange
    event_type = Laid
    alone = "puzzles.alone"
    left = "stopped"
    view_type = PuzzleView

    def begin(self, options: PuzzleOptions) -> PuzzleState:
        return PuzzleState(options, _first_layout(options.puzzle), ends=ends_at(options.minutes))

    def judge(self, state: PuzzleState, move: Arrange) -> list[Event]:
        puzzle = state.options.puzzle
        if isinstance(move, SendBack):  # Clearing the grid leaves the puzzle's own tiles.
            fixed = {tile.cell for tile in puzzle.fixed}
            move = SendBack(tuple(cell for cell in move.cells if cell not in fixed) or move.cells)
        laid = arrange(state.layout, 0, move)
        board = state.layout.after(laid).board
        if reason := illegal_placement(puzzle, board):
            raise Refusal(reason)
        if check_puzzle(puzzle, board):
            return [laid, Ended(Outcome((0,), (1,), "solved"))]
        return [laid]

    def apply(self, state: PuzzleState, event: Laid) -> PuzzleState:
        return replace(state, layout=state.layout.after(event))

    def view(self, state: PuzzleState, viewer: Viewer) -> PuzzleView:
        puzzle = state.options.puzzle
        layout = state.layout if viewer in (0, TEACHER) else _first_layout(puzzle)
        is_coached = viewer == TEACHER or bool(state.ended) or not state.options.contest
        return PuzzleView(
            kind=puzzle.kind,
            code=puzzle.code,
            task=puzzle.task,
            rules=puzzle.rules,
            layout=_layout_view(puzzle, layout, is_marked=is_coached),
            advice=check_puzzle(puzzle, layout.board).reason if is_coached else None,
            is_attempt=work_left(puzzle, layout.board) is None,
        )


def _first_layout(puzzle: Puzzle) -> Layout:
    return Layout(puzzle.rack, History(puzzle.board))


def _layout_view(puzzle: Puzzle, layout: Layout, *, is_marked: bool) -> LayoutView:
    # Marks on an untouched grid would point at the swapped tiles.
    view = view_of(layout, puzzle.rules if is_marked and layout.board != puzzle.board else None)
    if puzzle.gaps:  # Of "▯2=5+7", the part that is laid is no line, and is not false.
        whole = lines_of(puzzle.answer)
        view = replace(view, marks=tuple(mark for mark in view.marks if mark.cells in whole))
    fixed = tuple(tile.cell for tile in puzzle.fixed)
    return replace(view, fixed=fixed, gaps=puzzle.gaps, keeps_shape=puzzle.kind != "hand")
