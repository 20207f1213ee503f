"""Which games the coach advises on. Each has a view with `rules`, and a `layout` of tiles."""

from typing import Any

from kit.coach.hint import Hint
from kit.coach.hint_progress import HintPosition
from kit.rules.sums.layout_view import Mark, marks_on
from kit.rules.sums.tiles import in_order

HINTED = ("crossed_sums", "free_sums", "puzzle")


def hint_in(game: str, options: Any, view: Any, rung: int) -> Hint:
    """Give one rung of a hint, from the table's options and a player's view."""
    # Only the worker process loads the solver.
    from kit.coach.hints import hint_on
    from kit.coach.puzzles.hinting import hint_on_puzzle
    from kit.games.crossed_sums.hints import hint_for

    if game == "puzzle":
        return hint_on_puzzle(options.puzzle, view.layout.board, rung)
    if game == "free_sums":
        return hint_on(view.layout.board, view.layout.rack, view.rules, rung)
    return hint_for(view, rung)


def position_in(game: str, view: Any) -> HintPosition:
    """Take from a player's view all that `hint_in` goes by."""
    layout, table = view.layout, None
    if game == "crossed_sums":
        pool = view.is_drawing, bool(view.whites), bool(view.blues)
        table = view.started, view.called, view.must_exceed, pool
    lines = {mark.line: mark.status for mark in layout.marks}
    return HintPosition(layout.board, in_order(layout.rack), lines, table)


def marks_in(game: str, view: Any) -> tuple[Mark, ...]:
    """Mark the lines that a player made, even in a contest, where their view has no marks."""
    if game == "puzzle":  # The false lines of a swap are the puzzle's own.
        return () if view.kind == "swap" else view.layout.marks
    return marks_on(view.layout.board, view.rules)
