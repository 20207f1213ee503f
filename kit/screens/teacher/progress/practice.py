"""The buttons that give some pupils practice in a skill: sent, pinned or printed."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Protocol

from kit import printouts
from kit.course.progress.past import Past
from kit.course.skills.catalogue import SKILLS
from kit.files.history import past_of
from kit.games.setup import Setup
from kit.games.today.description import TodaySetup
from kit.language import message
from kit.printouts import Paper, Printout
from kit.rules.record import Pupil
from kit.screens.print_settings import new_seed
from kit.screens.teacher.progress.ages import class_age
from kit.screens.teacher.progress.pins import pin_button
from kit.screens.teacher.progress.state import ProgressState
from kit.screens.teacher_page import download_button
from kit.tables.worker import PAPERWORK
from kit.ui.nodes import Child, Node, button


class LiveClass(Protocol):
    """The room that is open at the desk."""

    def present(self) -> list[Pupil]:
        """List the pupils who are in the room."""

    def has_any(self, pupils: Sequence[Pupil]) -> bool:
        """Tell whether any of these pupils is in the room."""

    def send(self, task: Setup, pupils: Sequence[Pupil], then: Callable[[], object]) -> None:
        """Send them a task, and call `then` once the room has taken it."""


class Practice:
    """Makes the buttons for a skill and its pupils. A `key` tells them from others on show."""

    def __init__(self, state: ProgressState, live: LiveClass | None) -> None:
        self._state, self._say, self._live = state, state.say, live

    def send_button(self, skill: str, ids: Sequence[str], key: str) -> Node | None:
        """Offer to send practice, if any of the pupils is in the live class."""
        live, pupils = self._live, self._state.pupils(ids)
        if not (live and live.has_any(pupils)):
            return None
        task = TodaySetup(language=self._say.language, age=SKILLS[skill].ages[0], skill=skill)
        send = partial(live.send, task, pupils, partial(self._tell, "sent", skill, ids))
        label = self._say("progress.practice.send")
        return button(label, send, "once", key=f"send {key}", symbol="next")

    def send_or_pin_button(self, skill: str, ids: Sequence[str], key: str) -> Node:
        """Offer to send practice or, with no live class, to pin the skill for the next Today."""

        def pin() -> None:
            self._state.pin(ids, skill)
            self._tell("pinned", skill, ids)

        if made := self.send_button(skill, ids, key):
            return made
        if set(self._state.pins.get(skill, ())).issuperset(ids):
            return pin_button(self._state, skill, self._say("progress.pins.pinned"), f"send {key}")
        return button(self._say("progress.practice.pin"), pin, key=f"send {key}", symbol="pin")

    def print_button(self, skill: str, ids: Sequence[str], key: str, style: str = "") -> Node:
        """Offer named sheets on a skill or, with none, those of Today."""
        label = self._say("progress.practice.print" if skill else "progress.practice.print_today")
        make = partial(self._print, skill, self._state.pupils(ids))
        return download_button(label, make, style, key=f"print {key}", symbol="print")

    def print_today_button(self) -> Child:
        """Offer the class's sheets. They depend on its age, which is asked if it is not known."""
        state, label = self._state, self._say("progress.practice.print_today")
        made = partial(self.print_button, "", list(state.grid.names))
        if state.ages:
            return made("class")
        ask = partial(class_age, state, lambda: state.ages and made("aged", "primary"))
        return state.opener(label, ask, "print class", symbol="print")

    def _tell(self, what: str, skill: str, ids: Sequence[str]) -> None:
        names = self._state.grid.names_of(ids)
        self._state.news = message(
            f"progress.practice.{what}", skill=SKILLS[skill].name, names=names
        )

    def _print(self, skill: str, pupils: Sequence[Pupil]) -> None:
        panel, say = self._state.panel, self._say
        title = say(SKILLS[skill].name if skill else "menu.game.today")

        def make(pasts: list[tuple[str, Past]]) -> None:
            paper = Paper(language=say.language)
            job = partial(printouts.today_sheets, pasts, skill, new_seed(), paper=paper)
            panel.work(job, hand_over, PAPERWORK)

        def hand_over(printout: Printout) -> None:
            panel.download(f"{title} {date.today()}.pdf", printout.pdf, "application/pdf")
            if printout.warnings:
                panel.notify(printout.warnings[0])

        panel.work(lambda: [(pupil.name, past_of(pupil)) for pupil in pupils], make)
