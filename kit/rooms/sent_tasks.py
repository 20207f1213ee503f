"""The tasks that a teacher has sent, to everyone or to some pupils: who has which."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from kit.games.description import describe
from kit.games.setup import AnySetup, Setup


class SentTask(Struct, frozen=True, omit_defaults=True):
    """A game for one, of which each device that it is for gets its own copy.

    A task that is for nobody has been set aside, and its copies wait for it to be sent again.
    """

    number: int
    setup: AnySetup
    pupils: tuple[str, ...] = ()  # Their ids. Some may not have joined yet.
    is_for_all: bool = False
    day: str = ""  # In ISO 8601, if it lasts for that day only.

    @property
    def is_on(self) -> bool:
        return self.is_for_all or bool(self.pupils)

    @property
    def is_hand_in(self) -> bool:
        return describe(self.setup.game).is_hand_in

    @property
    def resumes(self) -> bool:
        """Whether pupils go on where they were, if it is taken back and sent again."""
        return self.is_hand_in or self.setup.is_daily

    def is_for(self, pupils: Collection[str]) -> bool:
        return self.is_for_all or any(pupil in self.pupils for pupil in pupils)


Tasks = tuple[SentTask, ...]  # The last sent comes last.


def class_task(tasks: Tasks) -> Setup | None:
    return next((task.setup for task in tasks if task.is_for_all), None)


def task_of(tasks: Tasks, pupils: Collection[str]) -> SentTask | None:
    """Return the task of the pupils at a device. One sent to them comes before the class's."""
    theirs = [task for task in reversed(tasks) if task.is_for(pupils)]
    return min(theirs, key=lambda task: task.is_for_all, default=None)


def keeps_copy(tasks: Tasks, number: int, pupils: Collection[str]) -> bool:
    """Tell whether pupils keep their work on a task. A lesson waits until they get another."""
    for index, task in enumerate(tasks):
        if task.number == number:
            alike = (t for t in tasks[index + 1 :] if t.resumes and t.setup.game == task.setup.game)
            is_replaced = any(other.is_for(pupils) for other in alike)
            return task.is_for(pupils) or (task.resumes and not is_replaced)
    return False


def after_sending(tasks: Tasks, setup: Setup | None, pupils: Sequence[str], day: str) -> Tasks:
    """Return the tasks once these pupils, or with none everyone, have a new one or lose theirs."""
    others = tuple(_without(task, pupils) if pupils else _set_aside(task) for task in tasks)
    if setup is None:
        return others
    number = max((task.number for task in tasks), default=0) + 1
    new = SentTask(number, setup, day=day if setup.is_daily else "")
    same = (t for t in others if new.resumes and (t.setup, t.day) == (setup, new.day))
    sent = next(same, new)
    if sent.is_for_all or not pupils:
        sent = replace(sent, is_for_all=True)
    else:
        sent = replace(sent, pupils=tuple(dict.fromkeys((*sent.pupils, *pupils))))
    return (*(task for task in others if task.number != sent.number), sent)


def after_taking_back(tasks: Tasks, number: int) -> Tasks:
    return tuple(_set_aside(task) if task.number == number else task for task in tasks)


def _set_aside(task: SentTask) -> SentTask:
    return replace(task, pupils=(), is_for_all=False)


def _without(task: SentTask, pupils: Collection[str]) -> SentTask:
    return replace(task, pupils=tuple(pupil for pupil in task.pupils if pupil not in pupils))
