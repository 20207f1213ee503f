"""The consequences that are listed before asking to confirm a step that cannot be undone."""

from kit.games.description import describe
from kit.games.setup import Setup
from kit.language import Message, message
from kit.rooms.views import LeavingCost, PupilView, RoomView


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


def of_sending(room: RoomView, task: Setup | None) -> list[Message]:
    """List the consequences of sending a task or, with None, of taking it back."""
    told = [message("desk.ends_task", n=room.begun)] if room.begun else []
    if task is None:
        return told + of_leaving(room.absent)
    if describe(task.game).is_hand_in and room.begun_lesson not in (None, task):
        told.append(message("desk.ends_lesson"))
    return told


def _of_the_game(loss: LeavingCost, tiles: str) -> list[Message]:
    told = [message(tiles)] if loss.has_tiles else []
    return [*told, message("desk.ends_for", names=loss.others)] if loss.others else told
