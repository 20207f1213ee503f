"""The state that all parts of the Reports page share."""

from collections.abc import Callable, Iterable
from functools import partial

from kit.course.skills.catalogue import SKILLS
from kit.files import practice_settings as settings
from kit.files.class_progress import untaught_skills
from kit.language import Message
from kit.rules.record import Pupil
from kit.screens.teacher.progress.classes import LoadedClass
from kit.screens.teacher_page import good_news
from kit.ui.nodes import Child, Node, box, button, dialog
from kit.ui.panel import Panel

Dialog = Callable[[], Node]


class ProgressState:
    """One class on show, with its pins and ages, and the dialogs that are open over its grid."""

    def __init__(self, panel: Panel) -> None:
        self.panel, self.say = panel, panel.say
        self.news: Message | None = None
        self.focus = ""  # The key of the button that opened the dialog last closed.
        self._dialogs: list[tuple[str, Dialog]] = []

    def update(self, loaded: LoadedClass) -> None:
        """Show a class. Nothing can be rendered before the first."""
        self.kept, self.grid, self.classes, self.troubles = loaded
        self.close_dialogs()
        self._read_settings()

    def pupils(self, ids: Iterable[str]) -> list[Pupil]:
        return [Pupil(id_, self.grid.names[id_]) for id_ in ids]

    def pin(self, pupils: Iterable[str], skill: str, is_on: bool = True) -> None:
        (settings.pin if is_on else settings.unpin)(pupils, skill)
        self.news = None
        self._follow_settings()

    def set_age(self, pupils: Iterable[str], age: int) -> None:
        settings.set_age(pupils, age)
        self._follow_settings()

    def opener(
        self,
        label: str,
        shown: Dialog,
        key: str,
        style: str = "",
        symbol: str = "",
        content: Child = None,
    ) -> Node:
        """Make a button that opens a dialog, and has the focus back afterwards."""
        action, focus = partial(self.show, shown, key), key == self.focus
        return button(label, action, style, key=key, symbol=symbol, content=content, focus=focus)

    def show(self, shown: Dialog, opener: str = "") -> None:
        self._dialogs.append((opener, shown))
        self.news, self.focus = None, ""

    def go_back(self) -> None:
        self.focus, _ = self._dialogs.pop()

    def close_dialogs(self) -> None:
        self._dialogs.clear()
        self.news, self.focus = None, ""

    @property
    def has_dialog(self) -> bool:
        return bool(self._dialogs)

    def top_dialog(self) -> Node | None:
        return self._dialogs[-1][1]() if self._dialogs else None

    def dialog(self, title: str, body: Child, *buttons: Child, is_choice: bool = False) -> Node:
        """Make a dialog whose body scrolls, above its buttons and its way back.

        A choice takes effect at once, so its way back must not look as if it cancelled it.
        """
        is_first = len(self._dialogs) == 1
        label = self.say("panel.close" if is_first else "teacher.back")
        symbol = "close" if is_first else "back"
        label, symbol = (self.say("progress.done"), "tick") if is_choice else (label, symbol)
        back = button(label, self.go_back, key="close", symbol=symbol, focus=not self.focus)
        parts = box("details", body), good_news(self.news, self.say), box("row", back, buttons)
        made = dialog(title, parts, style="progress")
        made.attributes["key"] = f"dialog {len(self._dialogs)}"  # So that the focus moves into it.
        return made

    def _follow_settings(self) -> None:
        self._read_settings()
        self.grid = self.grid.with_untaught(untaught_skills())

    def _read_settings(self) -> None:
        kept, ids = settings.practice_settings(), self.grid.names
        self.ages = {id_: kept.ages[id_] for id_ in ids if id_ in kept.ages}
        groups = {s: [id_ for id_ in ids if s in kept.pins.get(id_, ())] for s in SKILLS}
        self.pins = {skill: pupils for skill, pupils in groups.items() if pupils}
