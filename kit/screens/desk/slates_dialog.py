"""The dialog in which the teacher looks at the slates, and hides any from the class."""

from functools import partial

from kit.course.skills.question import Question
from kit.games.slates.grouping import HeldSlate
from kit.rooms import messages as m
from kit.rooms.views import ClassSlates, RoomView
from kit.screens.desk.console import Console
from kit.screens.projected.answers import small_slate
from kit.screens.projected.working import method_name
from kit.ui.nodes import Child, Node, box, button, dialog, icon, node, switch, words


class SlatesDialog:
    """Lists one question's slates. The laptop may be mirrored, so names come only on request."""

    def __init__(self, console: Console, question: Question) -> None:
        self._console, self._question = console, question
        self._shows_names = False
        self._order: dict[str, int] = {}

    def render(self, room: RoomView) -> Child:
        slates, say = room.slates, self._console.say
        if not slates or slates.question != self._question:
            return None
        names = {each.id: say(each.name) for each in (*room.members, *room.left)}
        cards = [self._card(slates, s, names.get(s.member, "")) for s in self._in_order(slates)]
        turn = partial(setattr, self, "_shows_names")
        return dialog(
            say("slates_up.look_title"),
            words(say("slates_up.hide_how" if cards else "slates_up.no_slates"), style="label"),
            box("held-slates", cards),
            box(
                "row in-reach",
                switch(say("slates_up.show_names"), self._shows_names, turn),
                self._console.close_button(),
            ),
            style="broad",
        )

    def _in_order(self, slates: ClassSlates) -> list[HeldSlate]:
        """Put equal answers together. Later slates go last, so none moves from under a finger."""
        grouped = (member for group in slates.groups for member in group.members)
        for member in (*grouped, *(slate.member for slate in slates.slates)):
            self._order.setdefault(member, len(self._order))
        return sorted(slates.slates, key=lambda slate: self._order[slate.member])

    def _card(self, slates: ClassSlates, slate: HeldSlate, name: str) -> Node:
        say, exercise = self._console.say, slates.question.exercise
        is_marked = slates.stage == "marked" and exercise.is_marked and not slate.is_hidden
        if slate.is_hidden:
            shown = box("small-slate", icon("close"))
        else:
            ok = slate.result.ok if is_marked else None
            shown = small_slate(exercise.task.form, slate.answer, say, ok)
        label = say("slates_up.unhide" if slate.is_hidden else "slates_up.hide")
        content = (
            shown,
            self._shows_names and node("b", "", name),
            self._shows_names and is_marked and method_name(slate.result, say),
            node("span", "label", label),
        )
        hide = m.HideSlates(slates.number, (slate.member,), not slate.is_hidden)
        key = f"slate {self._order[slate.member]}"
        return button(label, partial(self._console.send, hide), "once", key=key, content=content)
