"""A game at one screen that was made for one pupil, who then makes way for the next."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from kit.files.practice_settings import last_class
from kit.rules.record import Pupil, Record
from kit.screens.menu.class_forms import is_family
from kit.screens.menu.days_hand_in import DaysHandIn
from kit.screens.menu.local_game import LocalGame
from kit.ui.nodes import Child, Node, box, button, node
from kit.ui.panel import Panel


class PersonalGame(LocalGame):
    """It is left for the class's page. At home, it ends on the file for the teacher."""

    def __init__(
        self,
        panel: Panel,
        record: Record,
        path: Path | None,
        again: Callable[[Record], object],
        leave: Callable[[], object],
        resume: Callable[[Record, Path], object],
    ) -> None:
        super().__init__(panel, record, path, again, leave, resume)
        self._pupils = [Pupil(*each) for each in record.header.names.items()]
        self._is_at_home = bool((kept := last_class()) and is_family(kept))
        self._days = DaysHandIn(panel, record.header.game)

    def render(self) -> Node:
        screen = super().render()
        screen.children += box("", self._days.render()).children
        return screen

    def _way_out(self) -> Node:
        """Show whose series it is, so that nobody does another's by mistake."""
        if not self._pupils:
            return super()._way_out()
        name, label = self._pupils[0].name, self.say("today.someone_else")
        who = button(label, self._leave, "whose", symbol="back", content=node("span", "", name))
        who.attributes["aria-label"] = f"{name}: {label}"
        return who

    def _afterwards(self) -> Child:
        say, is_next = self.say, self._pupils and not self._is_at_home
        label = say("exercises.next_pupil" if is_next else "menu.done")
        hands_in = self.is_homework and self._is_at_home and self._pupils
        return (
            button(label, self._leave, "primary", key="home", symbol="people", focus=True),
            button(say(self._screens.again), self._again, symbol="again"),
            hands_in and self._days.button(partial(self._days.open, self._pupils)),
        )
