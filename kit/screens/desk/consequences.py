"""The consequences that are listed before asking to confirm a step that cannot be undone."""

from collections.abc import Sequence
from datetime import date

from kit.games.setup import Setup
from kit.language import Message, message
from kit.rooms.sent_tasks import Tasks, after_sending, after_taking_back, keeps_copy, task_of
from kit.rooms.views import LeavingCost, MemberView, PupilView, RoomView


def of_leaving(loss: LeavingCost | None) -> list[Message]:
    """List the consequences of taking pupils out of their games (C3)."""
    if not loss:
        return []
    leaves = message("desk.leaves_game", names=loss.names, n=len(loss.names))
    return [leaves, *_of_the_game(loss, "desk.tiles_go_back")]


def of_changing_pupil(view: PupilView) -> list[Message]:
    """List the consequences for a pupil of handing their device to someone else."""
    told = [message("join.change_means")]
    if view.doing != "game":
        told.append(message("join.work_waits", names=view.names, n=len(view.names)))
    if view.loss:
        told.append(message("join.seat_waits" if view.has_task else "join.leaves_game"))
        told += _of_the_game(view.loss, "join.tiles_go_back")
    return told


def of_sending(room: RoomView, task: Setup | None, pupils: Sequence[str] = ()) -> list[Message]:
    """List the consequences of sending a task or, with None, of taking tasks back."""
    return _of_tasks(room, after_sending(room.tasks, task, pupils, date.today().isoformat()))


def of_taking_back(room: RoomView, number: int) -> list[Message]:
    return _of_tasks(room, after_taking_back(room.tasks, number))


def _of_tasks(room: RoomView, tasks: Tasks) -> list[Message]:
    """List the work that ends, and the games that lose players, if these become the tasks."""
    lessons = {task.number for task in room.tasks if task.is_hand_in}
    stale = {task.number for task in room.tasks if task.day not in ("", date.today().isoformat())}
    ended = [
        (number, member)
        for member in (*room.members, *room.departed)
        for number in member.begun
        if number not in stale and not keeps_copy(tasks, number, member.pupil_ids)
    ]
    begun = {pupil for number, each in ended if number not in lessons for pupil in each.pupils}
    told = [message("desk.ends_task", n=len(begun))] if begun else []
    if any(number in lessons for number, _ in ended):
        told.append(message("desk.ends_lesson"))
    return told + _of_unseating(room, tasks)


def _of_unseating(room: RoomView, tasks: Tasks) -> list[Message]:
    """Say who leaves a game that goes on, either for a task or because they have left the room."""

    def has_task(member: MemberView) -> bool:
        return task_of(tasks, member.pupil_ids) is not None

    def game_of(member: MemberView) -> str:
        waiting = (id_ for id_, seated in room.waiting_games.items() if member.id in seated)
        return next(waiting, "" if room.task_of(member) else member.table)

    if not any(task.is_on for task in tasks):
        return of_leaving(room.absent)
    going_on = {game_of(each) for each in room.members if not has_task(each)}
    leaving = [each for each in room.members if has_task(each) and game_of(each) in going_on]
    leaving += [each for each in room.departed if game_of(each) in going_on or not has_task(each)]
    losses = [each.loss for each in leaving if each.loss]
    if not losses:
        return []
    names = tuple(name for loss in losses for name in loss.names)
    others = dict.fromkeys(name for loss in losses for name in loss.others if name not in names)
    told = of_leaving(LeavingCost(names, losses[0].has_tiles, tuple(others)))
    # The room has worked out what each one's leaving costs, but not that of several at a table.
    is_unsure = len({game_of(each) for each in leaving if each.loss}) < len(losses) and not others
    return [*told, message("sending.too_few")] if is_unsure else told


def _of_the_game(loss: LeavingCost, tiles: str) -> list[Message]:
    told = [message(tiles)] if loss.has_tiles else []
    return [*told, message("desk.ends_for", names=loss.others)] if loss.others else told
