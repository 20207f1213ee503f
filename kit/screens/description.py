"""The description of a game's screens: all that the menu, the desk and playback need."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from kit.language import Message, Translator, message
from kit.rules.drawing.elements import Drawing
from kit.rules.game import TEACHER, Move, View, Viewer
from kit.rules.sums.layout_view import LayoutView
from kit.screens.fields import Chosen, Fields
from kit.screens.practice.round import Practice
from kit.tables.local_seat import LocalSeat
from kit.tables.names import who_won
from kit.tables.seats import Seat, Snapshot
from kit.tables.table import Table
from kit.ui.nodes import Child
from kit.ui.panel import Panel
from kit.ui.screen import Screen

if TYPE_CHECKING:  # A game at one screen needs no code of rooms.
    from kit.rooms.views import MemberView

Work = Drawing | LayoutView


class TeacherMove(NamedTuple):
    """A button that plays a move as the teacher. With a consequence in `means`, it asks first."""

    label: Message
    move: Move
    means: Message | None = None
    symbol: str = ""


class Screens(Generic[Chosen, View]):
    """Describes a game's screens. Each game subclasses it as `GameScreens`."""

    screen: Callable[[Panel, Seat], Screen[View]]
    practice: type[Practice] | None = None  # The half minute of play that teaches it.
    libraries: tuple[str, ...] = ()  # Those that the site loads while the game is set up.
    again: ClassVar[str] = "menu.again"  # The label of the button that starts the next game.
    lists_progress = True  # For a task with parts, the desk lists how far each is, and no work.
    class_moves: ClassVar[Sequence[TeacherMove]] = ()  # The desk offers these for every table.

    def shared_screen(self, panel: Panel, table: Table) -> Screen[View]:
        """Return the screen at which a whole table plays."""
        viewer: Viewer = TEACHER if table.description.use == "projector" else 0
        return self.screen(panel, LocalSeat(table, viewer))

    # In the menu

    def about(self, setup: Chosen, say: Translator) -> Child:
        """Return what goes beside the form, if there is no practice round to offer there."""
        return None

    def main_options(self, form: Fields[Chosen]) -> Child:
        """Return the few fields that matter most."""
        return None

    def more_options(self, form: Fields[Chosen]) -> Child:
        return None

    def warnings(self, setup: Chosen, language: str) -> Iterable[Message]:
        """Say what cannot be played as it was chosen."""
        return ()

    def pause_moves(self, view: View, names: Sequence[str]) -> Iterable[TeacherMove]:
        """Return the buttons of the pause dialog at one screen, given the projector's view."""
        return ()

    def corrections(self, view: View, names: Sequence[str]) -> Iterable[TeacherMove]:
        """Return the rarer moves of the pause dialog, which go in a drop-down list."""
        return ()

    # On the desk and the projector, from the teacher's view

    def task_title(self, setup: Chosen, say: Translator) -> str:
        """Return what tells a task that was sent from the game's others, if anything does."""
        return ""

    def subject(self, view: View) -> Message | None:
        """Return what a task's present part is about, for the teacher of a pupil who is stuck."""
        return None

    def work(self, view: View, seat: int) -> Work | None:
        """Return what a seat is working on."""
        return None

    def public_work(self, view: View, seat: int) -> Work | None:
        """Return a seat's work if the whole class may see it."""
        return self.work(view, seat)

    def placeholder(self, view: View, seat: int) -> str:
        """Return the text shown in place of a seat's work when it has none."""
        return ""

    def class_work(self, views: Mapping[MemberView, View], say: Translator) -> Child:
        """Show the whole class's work, if that replaces the desk's cards of tables."""
        return None

    def secret(self, view: View) -> str | None:
        """Return the secret word, which the desk shows only once work is uncovered."""
        return None

    def turn(self, view: View) -> tuple[int, str]:
        """Return the number of the round and its phase. A skip lapses when either changes."""
        return 0, ""

    def progress(self, view: View) -> Message | None:
        """Say how far a table has got, in words that give nothing away."""
        return None

    def score(self, snapshot: Snapshot[View], seat: int) -> Message | None:
        outcome = snapshot.outcome
        return message("desk.state.solved") if outcome and outcome.winners else None

    def merits(self, snapshot: Snapshot[View]) -> Sequence[int]:
        """Return the numbers by which the seats of a finished game are ranked, highest first."""
        return snapshot.outcome.scores if snapshot.outcome else ()

    def result(self, snapshot: Snapshot[View]) -> Sequence[Message]:
        """Say who won, then anything that explains it."""
        return [who_won(snapshot)]

    def table_moves(self, view: View) -> Iterable[TeacherMove]:
        """Return the teacher's moves that concern a whole table."""
        return ()

    def seat_moves(
        self, view: View, seat: int, name: str, shows_work: bool
    ) -> Iterable[TeacherMove]:
        """Return the teacher's moves for one seat. Those that reveal its work need `shows_work`."""
        return ()


AnyScreens = Screens[Any, Any]
