"""Updates a hint as the player follows it, and drops it once it is done or out of date."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from kit.coach.hint import RUNGS, Hint
from kit.language import Message, message
from kit.rules.sums.board import Board
from kit.rules.sums.tiles import without
from kit.rules.sums.verdicts import Status


class HintPosition(NamedTuple):
    """The grid, rack and state of play for which a hint was made."""

    board: Board
    rack: str  # In order: sorting it changes nothing.
    lines: dict[str, Status]  # Those that are marked.
    table: object = None  # In a race: what may be called, and what may be drawn.


def hint_at(now: HintPosition, hint: Hint, made_for: HintPosition) -> Hint | None:
    """Return what is left of a hint, or None once it is carried out, ignored or out of date."""
    if now == made_for:
        return hint
    # A way forward survives a draw. "No sum can be made" and "Call" do not.
    is_a_way = hint.rung < RUNGS or hint.ghosts or hint.lifts
    if not is_a_way or without(made_for.rack + made_for.board.faces, now.rack + now.board.faces):
        return None
    if now.board == made_for.board:
        return hint
    new = (status for line, status in now.lines.items() if line not in made_for.lines)
    if not hint.ghosts and not hint.gaps and "true" in new:
        return None  # It named no places, and the player has found a sum.
    return _rest_of(hint, made_for.board, now.board)


def _rest_of(hint: Hint, before: Board, now: Board) -> Hint | None:
    gone, put = set(before.tiles) - set(now.tiles), set(now.tiles) - set(before.tiles)
    ghosts = {ghost.cell: ghost for ghost in hint.ghosts}
    if not {tile.cell for tile in gone} <= {*hint.lifts, *ghosts}:
        return None
    needed = hint.faces + hint.reused
    # A joker that the player has not named also counts as the tile that was shown.
    laid = {g.cell for g in ghosts.values() if g in put or replace(g, named="") in put}
    others = [tile for tile in put if tile.cell not in laid]
    unplaced = without(needed, "".join(ghost.face for ghost in hint.ghosts))
    if Counter(tile.face for tile in others) - Counter(unplaced):
        return None
    if (ghosts or hint.gaps) and any(tile.cell not in hint.gaps for tile in others):
        return None
    to_lift = [tile for tile in before.tiles if tile.cell in hint.lifts and tile not in gone]
    to_lay = without(needed, "".join(tile.face for tile in put))
    if not to_lift and not to_lay and laid == ghosts.keys():
        return None
    return replace(
        hint,
        message=_recounted(hint.message, len(to_lift)),
        faces=without(to_lay, "".join(tile.face for tile in to_lift)),
        lifts=tuple(tile.cell for tile in to_lift),
    )


def _recounted(said: Message, lifts: int) -> Message:
    """Update the number in "Take back the 3 marked tiles" as they are taken back."""
    lift, advice = message("hints.lift", n=lifts), said.values.get("advice")
    if isinstance(advice, Message):
        return message("hints.then", finding=lift, advice=advice) if lifts else advice
    return lift if said.code == lift.code else said
