"""What the coach needs from a game of tiles in order to give hints and to note mistakes."""

from collections.abc import Hashable
from typing import ClassVar, Generic, Protocol, TypeVar

from kit.coach.hint import Hint
from kit.coach.hint_progress import HintPosition
from kit.rules.game import Move, Options
from kit.rules.sums.layout_view import LayoutView, Mark, marks_on
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import in_order


class TileView(Protocol):
    """A player's view of a game of tiles."""

    @property
    def rules(self) -> SumRules: ...

    @property
    def layout(self) -> LayoutView | None: ...


View = TypeVar("View", bound=TileView)


class Adviser(Generic[Options, View]):
    """Gives hints on a player's grid and rack. A game overrides what is particular to it."""

    calls: ClassVar[tuple[type[Move], ...]] = ()  # The moves that put a grid forward as true.

    def hint(self, options: Options, view: View, rung: int) -> Hint:
        """Give one rung of a hint. A worker process calls this, and only it loads the solver."""
        from kit.coach.hints import hint_on

        layout = self.layout(view)
        return hint_on(layout.board, layout.rack, view.rules, rung)

    def circumstances(self, view: View) -> Hashable:
        """Return what a hint depends on besides the player's tiles."""
        return None

    def marks(self, view: View) -> tuple[Mark, ...]:
        """Mark the lines that a player made, even in a contest, where their view has no marks."""
        return marks_on(self.layout(view).board, view.rules)

    def layout(self, view: View) -> LayoutView:
        return view.layout or LayoutView()

    def position(self, view: View) -> HintPosition:
        layout = self.layout(view)
        lines = {mark.line: mark.status for mark in layout.marks}
        return HintPosition(layout.board, in_order(layout.rack), lines, self.circumstances(view))
