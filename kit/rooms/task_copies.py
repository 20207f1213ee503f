"""Makes a plan's members agree with its tasks: who is on which copy, and whose game waits."""

import time
from datetime import date

from msgspec.structs import replace

from kit.rooms.plan import Member, RoomPlan
from kit.rooms.sent_tasks import keeps_copy


def with_members_on_tasks(plan: RoomPlan) -> RoomPlan:
    """Drop the tasks of an earlier day, and put each device on its copy, if it has one yet."""
    if plan.is_idle(time.time()):
        days = "", date.today().isoformat()
        plan = replace(plan, tasks=tuple(task for task in plan.tasks if task.day in days))
    going_on = {each.table for each in plan.members.values() if not plan.task_of(each)}
    return plan.with_everyone(lambda each: _on_task(plan, _seated(plan, each, going_on)))


def without_ended_tasks(plan: RoomPlan) -> RoomPlan:
    """Forget the tasks that nobody has or can go back to, and let go of a lesson that is not on."""
    copied = {number for each in plan.everyone for number in each.copies}
    tasks = tuple(task for task in plan.tasks if task.is_on or task.number in copied)
    is_led = plan.held and any(task.is_for_all for task in tasks if task.number == plan.held.task)
    return replace(plan, tasks=tasks, held=plan.held if is_led else None)


def _seated(plan: RoomPlan, member: Member, going_on: set[str]) -> Member:
    """Take a device that has a task out of its game, unless all its players have: it then waits."""
    if plan.task_of(member):
        keeps_seat = member.table not in going_on
    else:
        keeps_seat = member.id in plan.members or bool(plan.asking)
    return member if keeps_seat else replace(member, table="", wants_again=False)


def _on_task(plan: RoomPlan, member: Member) -> Member:
    tasks, task = plan.tasks, plan.task_of(member)
    copies = {n: id_ for n, id_ in member.copies.items() if keeps_copy(tasks, n, member.pupils)}
    copy = copies.get(task.number, "") if task else ""
    solo_game = member.solo_game if copy == member.task else ""
    return replace(member, task=copy, copies=copies, solo_game=solo_game)
