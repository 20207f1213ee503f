"""A pupil's status, score and thumbnail on the desk."""

from kit.rooms.views import MemberView, RoomView
from kit.rules.drawing.elements import Drawing
from kit.screens.desk.console import Console
from kit.screens.desk.scores import score_label
from kit.screens.desk.work import work_picture
from kit.screens.registry import screens_of
from kit.ui.nodes import Child, Node, box, node

_DIFFICULTIES = ("stuck", "idle", "out")


def status_of(console: Console, room: RoomView, member: MemberView) -> str:
    """Return a pupil's status, or "" if it must stay hidden, as who has finished a task must."""
    standing = member.standing
    if standing == "done":
        return standing if room.task_of(member) and console.shows_work else ""
    if standing == "waiting":
        return standing if room.groups[member.group].table else ""
    return "" if standing in _DIFFICULTIES and not console.shows_work else standing


def badge(console: Console, room: RoomView, member: MemberView) -> Child:
    standing, say = status_of(console, room, member), console.say
    if member.moves_to and not standing:
        return node("span", "standing", say("desk.standing.moving", n=member.moves_to))
    return standing and node("span", "standing", say(f"desk.standing.{standing}"))


def score(console: Console, room: RoomView, member: MemberView) -> Child:
    """Show a pupil's score, if the class may see it or the teacher has uncovered the work."""
    seat = console.link.seats.get(member.table)
    is_shown = console.shows_work if room.task_of(member) else console.shows_scores(room)
    return seat and is_shown and score_label(seat.snapshot, member.seat, console.say)


def thumbnail(console: Console, member: MemberView) -> Node:
    if not (seat := console.link.seats.get(member.table)):
        return box("work blank")
    screens, view = screens_of(seat.snapshot.game), seat.snapshot.view
    work = screens.work(view, member.seat)
    if isinstance(work, Drawing) or (work and work.board):
        return work_picture(work, console.say.language)
    return box("work blank", screens.placeholder(view, member.seat))
