"""Lets the Reports page send practice to pupils of the live class."""

from collections.abc import Callable, Sequence

from kit.games.setup import Setup
from kit.rooms import messages as m
from kit.rules.names import find_pupil
from kit.rules.record import Pupil
from kit.screens.desk import consequences
from kit.screens.desk.console import Console


class LivePractice:
    """The desk's room, as the Reports page knows it: a `LiveClass`."""

    def __init__(self, console: Console) -> None:
        self._console = console

    def present(self) -> list[Pupil]:
        room = self._console.link.room
        return [pupil for member in room.members for pupil in member.pupils] if room else []

    def has_any(self, pupils: Sequence[Pupil]) -> bool:
        return not {pupil.id for pupil in self.present()}.isdisjoint(self._ids(pupils))

    def send(self, task: Setup, pupils: Sequence[Pupil], then: Callable[[], object]) -> None:
        console, ids = self._console, self._ids(pupils)
        told = consequences.of_sending(room, task, ids) if (room := console.link.room) else []
        console.confirm("progress.practice.send", told, m.Send(task, ids), then=then)

    def _ids(self, pupils: Sequence[Pupil]) -> tuple[str, ...]:
        """Give each pupil's id in the room. With no class list there, only their name tells."""
        room = self._console.link.room
        typed = self.present() if room and not room.class_list else []
        return tuple((find_pupil(pupil.name, typed) or pupil).id for pupil in pupils)
