"""The rules of free play with tiles, the game that runs behind a `SumsBoard` widget."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from kit.rules.game import Event, GameState, Viewer
from kit.rules.history import History
from kit.rules.solo_game import SoloGame
from kit.rules.sums.layout import Arrange, Laid, Lay, Layout, TypeLine, arrange
from kit.rules.sums.layout_view import LayoutView, view_of
from kit.rules.sums.rules import DEFAULT_RULES, SumRules, read_rack
from kit.rules.sums.tiles import (
    DIGITS,
    JOKERS,
    MAX_LINE,
    check_allowed,
    in_order,
    read_tiles,
    without,
)


class FreeSumsOptions(Struct, frozen=True):
    """The options of free play. With no `tiles`, the rack has every face and never runs out."""

    tiles: str | None = None
    rules: SumRules = DEFAULT_RULES
    coach: bool = True


class FreeSumsState(GameState, frozen=True):
    """The options, and the player's rack and grid."""

    options: FreeSumsOptions
    layout: Layout


class FreeSumsView(Struct, frozen=True):
    """The rules, the rack and the grid. It is the same for every viewer."""

    rules: SumRules
    layout: LayoutView


class FreeSums(SoloGame[FreeSumsOptions, FreeSumsState, FreeSumsView]):
    """A game for one seat that only arranges tiles, with no goal or score."""

    name = "free_sums"
    options_type = FreeSumsOptions
    move_type = Arrange
    event_type = Laid
    view_type = FreeSumsView

    def begin(self, options: FreeSumsOptions) -> FreeSumsState:
        if options.tiles is None:
            return FreeSumsState(options, Layout(_endless_rack(options)))
        return FreeSumsState(options, Layout(read_rack(options.tiles, options.rules)))

    def judge(self, state: FreeSumsState, move: Arrange) -> list[Event]:
        layout, is_endless = state.layout, state.options.tiles is None
        added, extra = "", state.options.rules.extra_tiles
        if isinstance(move, Lay):
            check_allowed(move.board.faces, extra)
            added = "".join((Counter(move.board.faces) - Counter(layout.hand)).elements())
        elif isinstance(move, TypeLine) and is_endless:
            added = read_tiles(move.text, MAX_LINE, extra)
        event = arrange(replace(layout, rack=layout.rack + added), 0, move)
        return [replace(event, rack=_endless_rack(state.options)) if is_endless else event]

    def apply(self, state: FreeSumsState, event: Laid) -> FreeSumsState:
        # Python may lay any tile that the rules allow, even one that the rack lacks.
        layout = replace(state.layout, rack=state.options.rules.extra_tiles)
        return replace(state, layout=layout.after(event))

    def view(self, state: FreeSumsState, viewer: Viewer) -> FreeSumsView:
        rules = state.options.rules
        layout = view_of(state.layout, rules if state.options.coach else None)
        return FreeSumsView(rules, replace(layout, is_endless=state.options.tiles is None))


def carried_over(old: FreeSumsState, new: FreeSumsState) -> FreeSumsState:
    """Put the grid of a game in a new one. Undo is kept unless the tiles to play with change."""
    before, after = old.options, new.options
    if before.tiles and after.rules != before.rules:  # Or x would become ×, with nothing said.
        check_allowed(before.tiles + old.layout.rack, after.rules.extra_tiles)
    is_same = before.tiles == after.tiles and before.rules.extra_tiles == after.rules.extra_tiles
    history = old.layout.history if is_same else History(old.layout.board)
    if after.tiles is None:
        rack = new.layout.rack
    elif after.tiles == before.tiles:
        rack = old.layout.rack
    else:
        rack = without(new.layout.rack, old.layout.board.faces)
    return replace(new, layout=Layout(rack, history))


def without_history(state: FreeSumsState) -> FreeSumsState:
    """Return the same rack and grid, with nothing to undo."""
    return replace(state, layout=Layout(state.layout.rack, History(state.layout.board)))


def _endless_rack(options: FreeSumsOptions) -> str:
    rules = options.rules
    return in_order(DIGITS + rules.operations + "=" + rules.extra_tiles) + JOKERS
