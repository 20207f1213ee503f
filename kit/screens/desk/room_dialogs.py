"""The desk's dialogs about the room itself: its switches, its end, and the rooms that are kept."""

from datetime import datetime
from functools import partial
from typing import Literal

from kit.games.setup import Setup
from kit.language import message
from kit.rooms import messages as m
from kit.rooms.views import ListedRoom, RoomView
from kit.rules.game import TimeLimit
from kit.screens.desk.console import Console
from kit.screens.registry import screens_of
from kit.ui.nodes import Node, box, button, dialog, node, switch, words

_MINUTES = (1, 2, 5, 10, 15, 20)


def more(console: Console, room: RoomView) -> Node:
    say, projector = console.say, console.projector

    def turning(code: str, name: Literal["locked", "made_up_names"]) -> Node:
        is_on = getattr(room, name)
        return switch(say(code), is_on, lambda on: console.order(m.Switch(name, on)), style="once")

    offers = screens_of(room.setup.game).class_moves if room.is_playing and not room.task else ()
    end = m.Switch("ended", True)
    return dialog(
        say("desk.more"),
        bool(room.table_ids()) and _time_limits(console),
        (console.offer(each, m.Everywhere(m.raw(each.move)), closes=True) for each in offers),
        turning("desk.lock", "locked"),
        turning("desk.made_up_names", "made_up_names"),
        switch(
            say("desk.hide_names"), projector.hides_names(room), console.hide_names, style="once"
        ),
        box(
            "row",
            console.opener("desk.classes", partial(_classes_dialog, console)),
            console.confirm_button("desk.end_class", ["desk.end_class_means"], end, "no"),
            console.closer(),
        ),
        style="form",
    )


def classes(console: Console, setup: Setup) -> tuple[Node, Node]:
    """List the rooms that the server keeps, each to open again or to delete."""
    overview = console.link.overview
    new = partial(console.order, m.Open(setup), closes=True)
    return (
        box(
            "classes",
            overview and (_listed(console, each) for each in overview.rooms),
            overview and (_damaged(console, code) for code in overview.damaged),
        ),
        button(console.say("desk.new_class"), new, "primary", symbol="plus"),
    )


def _classes_dialog(console: Console, room: RoomView) -> Node:
    listing, new = classes(console, room.setup)
    buttons = box("row", console.closer(style=""), new)
    return dialog(console.say("desk.classes"), listing, buttons, style="broad")


def _time_limits(console: Console) -> Node:
    say = console.say
    labels = {n: say("desk.minutes", n=n) for n in _MINUTES} | {None: say("options.no_limit")}
    buttons = (
        button(label, partial(console.order, m.Everywhere(m.raw(TimeLimit(n))), closes=True))
        for n, label in labels.items()
    )
    row = box("choice", buttons, role="group", aria_label=say("desk.time"))
    return box("setting", node("span", "label", say("desk.time")), row)


def _listed(console: Console, listed: ListedRoom) -> Node:
    from babel.dates import format_skeleton

    say, code, moment = console.say, listed.code, datetime.fromisoformat(listed.opened)
    when = (format_skeleton(s, moment, moment.tzinfo, locale=say.language) for s in ("MMMEd", "Hm"))
    label = " · ".join((*when, say("desk.pupils", n=listed.pupils)))
    is_here = console.link.room is not None and console.link.room.code == code
    attend = None if is_here else partial(console.order, m.Attend(code), closes=True)
    reopen = button(say("desk.reopen"), attend, key=f"open {code}")
    return box("kept", words(label), reopen, _delete_button(console, code, label))


def _damaged(console: Console, code: str) -> Node:
    label = console.say("desk.damaged_class", code=code)
    return box("kept", words(label), _delete_button(console, code, label))


def _delete_button(console: Console, code: str, label: str) -> Node:
    means = [message("desk.delete_means", label=label)]
    return console.confirm_button("desk.delete", means, m.Delete(code), "no", key=f"delete {code}")
