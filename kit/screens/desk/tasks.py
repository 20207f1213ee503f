"""The tasks on the desk: a line for each, and the work of the pupils who are on it."""

from collections.abc import Sequence

from kit.games.description import describe
from kit.language import Translator
from kit.rooms import messages as m
from kit.rooms.sent_tasks import SentTask
from kit.rooms.views import MemberView, RoomView
from kit.rules.names import name_key
from kit.screens.desk import consequences
from kit.screens.desk.console import Console
from kit.screens.desk.scores import class_score
from kit.screens.desk.tables import table_cards
from kit.screens.registry import screens_of
from kit.tables.seats import Snapshot
from kit.ui.faces import faces
from kit.ui.nodes import Child, Node, box, node, words

Snapshots = dict[MemberView, Snapshot[object]]


def class_at_work(console: Console, room: RoomView) -> Child:
    """Show each task, then the tables with every pupil whose work no task has shown.

    Who has which task is one of the things that stay hidden until the work is uncovered.
    """
    parts: list[Child] = []
    shown: set[str] = set()
    for task in room.tasks_on:
        snapshots = _snapshots(console, room, task)
        work = console.shows_work and _work(task, snapshots, console.say)
        parts += [_line(console, room, task, snapshots, names_them=not work), work]
        shown |= {member.id for member in snapshots if work}
    others = [member for member in room.members if member.id not in shown]
    cards = others and table_cards(console, room, shown)
    is_mixed = bool(shown) and (bool(others) or len(room.tasks_on) > 1)
    return box("mixed", parts, cards, tabindex=0) if is_mixed else (parts, cards)


def _snapshots(console: Console, room: RoomView, task: SentTask) -> Snapshots:
    seats = console.link.seats
    found = {
        each: seats[each.table].snapshot for each in room.members_on(task) if each.table in seats
    }
    return {each: shot for each, shot in found.items() if shot.game == task.setup.game}


def _line(
    console: Console, room: RoomView, task: SentTask, snapshots: Snapshots, names_them: bool
) -> Node:
    say, members = console.say, list(snapshots)
    told = [] if task.is_for_all else [_whose(console, room, task, names_them)]
    is_everyone = task.is_for_all and len(room.tasks_on) == 1
    score = class_score(snapshots.values(), is_everyone) if members else "sending.on_arrival"
    told.append(say(score))
    stuck = sum(len(each.pupils) for each in members if each.standing == "stuck")
    take_back = console.confirm_button(
        "sending.take_back",
        consequences.of_taking_back(room, task.number),
        m.TakeBack(task.number),
        key=f"take back {task.number}",
    )
    title = screens_of(task.setup.game).task_title(task.setup, say)
    return box(
        "task-line stuck",
        words(node("b", "", title or say(f"menu.game.{task.setup.game}")), " · ", " · ".join(told)),
        stuck and node("span", "standing", say("sending.stuck", n=stuck)),
        not is_everyone and take_back,
        role="status",
    )


def _whose(console: Console, room: RoomView, task: SentTask, names_them: bool) -> str:
    here = [pupil for each in room.members_on(task) for pupil in each.pupils]
    if not (console.shows_work and names_them and here):
        return console.say("desk.pupils", n=len({*task.pupils, *(pupil.id for pupil in here)}))
    return console.say("game.group", names=tuple(pupil.name for pupil in here))


def _work(task: SentTask, snapshots: Snapshots, say: Translator) -> Child:
    """Return a task's own display, such as a mark book, or else how far each is if it has parts."""
    game, views = task.setup.game, {member: each.view for member, each in snapshots.items()}
    if not views:
        return None
    if own := screens_of(game).class_work(views, say):
        return own
    if not screens_of(game).lists_progress:
        return None
    tallies = {
        member: parts for member, view in views.items() if (parts := describe(game).tally(view))
    }
    members = sorted(tallies, key=lambda member: name_key(say(member.name)))
    lines = (_how_far(each, tallies[each], snapshots[each], say) for each in members)
    return members and box("mark-book how-far", node("ul", "lines", lines, tabindex=0))


def _how_far(
    member: MemberView, parts: Sequence[int], snapshot: Snapshot[object], say: Translator
) -> Node:
    (done, total), standing = parts, member.standing
    subject = standing == "stuck" and screens_of(snapshot.game).subject(snapshot.view)
    name = node("span", "", say(member.name), subject and node("small", "", say(subject)))
    return node(
        "li",
        f"pupil {standing}",
        words(faces(member.animals, say), name, style="name"),
        standing and node("span", "standing", say(f"desk.standing.{standing}")),
        node("b", "score", f"{done} / {total}"),
        box("gauge", share=round(done / max(total, 1), 2), aria_hidden=True),
        key=f"progress {member.id}",
    )
