"""The projector's window, which the whole class sees."""

from collections.abc import Iterator

from kit.games.setup import PersonalSetup
from kit.language import Translator
from kit.rooms.remote import DeskLink
from kit.rooms.views import MemberView, RoomView
from kit.screens.description import Work
from kit.screens.desk.invitation import Invite
from kit.screens.desk.scores import (
    best_seats,
    class_score,
    class_tally,
    ranked_seats,
    result,
    score_label,
    without_names,
)
from kit.screens.desk.work import progress, time_left, turn, work_picture
from kit.screens.registry import poster_of, screens_of
from kit.tables.names import people_at
from kit.tables.seats import Snapshot
from kit.ui.celebration import celebration, counted
from kit.ui.faces import faces, faces_at
from kit.ui.nodes import Child, Node, box, heading, icon, node, picture, words
from kit.ui.podium import is_celebrated


class Projector:
    """Builds the projector's tree: the invitation, the tables, or the work that is picked.

    It never shows a secret word, a guess or a pupil's difficulty, and shows scores only on request.
    Nor does it say who has which task, since some may have easier ones.
    """

    def __init__(self, link: DeskLink) -> None:
        self.link = link
        self.hides_at_once = False  # Until the room has stored the switch.
        self._picked: tuple[str, object] | None = None

    def hides_names(self, room: RoomView) -> bool:
        return room.hides_names or self.hides_at_once

    def pick(self, member: MemberView | None) -> None:
        self._picked = (member.id, self._round(member)) if member else None

    def picked(self, room: RoomView) -> MemberView | None:
        """Return the member whose work is on show. A pick ends with its round."""
        found = (m for m in room.members if (m.id, self._round(m)) == self._picked)
        return next((member for member in found if self.can_show(member)), None)

    def can_show(self, member: MemberView) -> bool:
        return self._work(member) is not None

    def render(self, room: RoomView, invite: Invite, say: Translator) -> Node:
        all_work = bool(room.task or (room.members and all(map(room.task_of, room.members))))
        game = f"menu.game.{(room.task or room.setup).game}"
        title = say("sending.at_work" if all_work and not room.task else game)
        side = not room.locked and box(
            "invitation", heading(say("desk.join_us")), invite.render(say)
        )
        main = box(
            "main",
            heading((icon("pause"), say("stage.paused")) if room.paused else title),
            self._picked_work(room, say) or (self._task if all_work else self._tables)(room, say),
        )
        # A task may be sent before the class has joined, which then needs the large invitation.
        here = sum(member.standing != "away" for member in room.members)
        has_joined = 2 * here > len(room.members) + len(room.unseated)
        is_busy = room.is_playing or (all_work and has_joined)
        return box("projection" + " busy" * is_busy, side, main, lang=say.language)

    def _task(self, room: RoomView, say: Translator) -> Node:
        """Show a task as the work of the whole class: one bar, under everybody's animals."""
        snapshots = [seat.snapshot for seat in self.link.seats.values()]
        if not snapshots:  # It was sent before anybody came.
            return picture(poster_of((room.task or room.setup).game))
        solved, total = class_tally(snapshots)
        animals = [animal for member in room.members for animal in member.animals]
        return box(
            "whole-class",
            0 < total == solved and celebration(f"{min(room.table_ids(), default='')} class"),
            not self.hides_names(room) and faces(animals, say),
            box("gauge", share=round(solved / max(total, 1), 3), aria_hidden=True),
            words(counted(say(class_score(snapshots))), style="tally"),
        )

    def _picked_work(self, room: RoomView, say: Translator) -> Child:
        member = self.picked(room)
        if not member or (work := self._work(member)) is None:
            return None
        task = room.task_of(member)
        is_their_own = task and (task.pupils or isinstance(task.setup, PersonalSetup))
        is_named = not (is_their_own or self.hides_names(room))
        caption = is_named and node("figcaption", "", _named(member, say))
        return node("figure", "exhibit", work_picture(work, say.language, build=1), caption)

    def _tables(self, room: RoomView, say: Translator) -> Node:
        in_use = [n for n, group in room.groups.items() if group.table or room.members_of(n)]
        if not in_use:
            return picture(poster_of(room.setup.game))
        return box("groups", (self._table(room, number, say) for number in in_use))

    def _table(self, room: RoomView, number: int, say: Translator) -> Node:
        seat, is_hidden = self.link.seats.get(room.groups[number].table), self.hides_names(room)
        shown = seat and (without_names(seat.snapshot) if is_hidden else seat.snapshot)
        others = [m for m in room.members_of(number) if not (seat and _plays_at(m, seat.snapshot))]
        names = [words(node("span", "name", _named(member, say))) for member in others]
        count = say("desk.pupils", n=sum(len(member.pupils) for member in others))
        state = seat and node("span", "label", say(progress(seat.snapshot)), " ", time_left(seat))
        return box(
            "group",
            seat and is_celebrated(seat.snapshot) and celebration(f"{seat.snapshot.table} wall"),
            box("top", node("b", "", say("desk.table", n=number)), state),
            shown and _players(shown, room.shows_ranking, say),
            others and (words(count) if is_hidden else names),
        )

    def _work(self, member: MemberView) -> Work | None:
        if not (seat := self.link.seats.get(member.table)):
            return None
        return screens_of(seat.snapshot.game).public_work(seat.snapshot.view, member.seat)

    def _round(self, member: MemberView) -> object:
        seat = self.link.seats.get(member.table)
        return member.table, seat and turn(seat)[0]


def _players(snapshot: Snapshot[object], is_ranked: bool, say: Translator) -> Iterator[Child]:
    """Name a table's winner, then its players: as they sit, unless the ranking is asked for."""
    if said := result(snapshot, say, explains=is_ranked):
        yield box("winners", faces_at(snapshot, best_seats(snapshot), say, "large"), said)
    for seat in ranked_seats(snapshot) if is_ranked else range(len(snapshot.names)):
        name = say("game.group", names=(snapshot.names[seat],))
        label = node("span", "name", faces_at(snapshot, [seat], say), name)
        yield words(label, is_ranked and score_label(snapshot, seat, say))


def _plays_at(member: MemberView, snapshot: Snapshot[object]) -> bool:
    """Tell whether a game lists a device, as it still does one that has left it for a task."""
    listed = people_at(snapshot, range(len(snapshot.names)))
    return member.table == snapshot.table or any(pupil.name in listed for pupil in member.pupils)


def _named(member: MemberView, say: Translator) -> Child:
    return faces(member.animals, say), say(member.name)
