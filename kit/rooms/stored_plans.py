"""Reads a room's stored plan, even as the first release wrote it."""

from msgspec import Struct
from msgspec.structs import replace

from kit.games.description import games_for
from kit.games.setup import AnySetup, read_setup
from kit.rooms.plan import Member, RoomPlan
from kit.rooms.sent_tasks import SentTask
from kit.rules.codec import decode


class _FirstMember(Struct):
    task: str = ""
    lesson: str = ""  # Its work on the last lesson, while that is set aside.


class _FirstTasks(Struct):
    """What the first release stored of tasks: one for everyone, and the last lesson sent."""

    task: AnySetup | None = None
    lesson: AnySetup | None = None
    members: dict[str, _FirstMember] = {}
    departed: dict[str, _FirstMember] = {}


def read_plan(stored: bytes) -> RoomPlan:
    """Read and check a stored plan. The first release kept every game's choices in one object."""
    plan = _with_first_tasks(decode(stored, RoomPlan), decode(stored, _FirstTasks))
    plan.check()
    choices = decode(stored, dict)["choices"]
    if choices.keys() <= {"game", *plan.setup.__struct_fields__}:
        return plan
    others = (game for game in games_for("tables") if game != plan.setup.game)
    return replace(plan, earlier=tuple(read_setup(choices | {"game": game}) for game in others))


def _with_first_tasks(plan: RoomPlan, first: _FirstTasks) -> RoomPlan:
    tasks = [SentTask(1, first.lesson)] if first.lesson and first.lesson != first.task else []
    tasks += [SentTask(2, first.task, is_for_all=True)] if first.task else []
    if not tasks:
        return plan

    def with_copies(now: dict[str, Member], then: dict[str, _FirstMember]) -> dict[str, Member]:
        copies = {id_: {1: each.lesson, 2: each.task} for id_, each in then.items()}
        return {
            id_: replace(each, copies={n: copy for n, copy in copies[id_].items() if copy})
            for id_, each in now.items()
        }

    return replace(
        plan,
        tasks=tuple(tasks),
        members=with_copies(plan.members, first.members),
        departed=with_copies(plan.departed, first.departed),
    )
