"""The desk's dialogs about the room itself: its settings, and the list of saved rooms."""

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
from kit.screens.teacher_page import date_and_time
from kit.ui.nodes import Node, box, button, button_row, dialog, switch, words

_MINUTES = (1, 2, 5, 10, 15, 20)


def more(console: Console, room: RoomView) -> Node:
    """Make the dialog of the room's settings."""
    say, hides_names = console.say, console.projector.hides_names(room)

    def room_switch(
        code: str,
        name: Literal["locked", "made_up_names", "shows_ranking", "has_sounds"],
        is_on: bool,
    ) -> Node:
        return switch(say(code), is_on, lambda on: console.send(m.Switch(name, on)), style="once")

    offers = screens_of(room.setup.game).class_moves if room.is_playing and not room.task else ()
    end = m.Switch("ended", True)
    settings = box(
        "switches",
        bool(room.table_ids()) and _time_limits(console),
        (
            console.move_button(
                each, m.PlayEverywhere(m.raw(each.move), games_only=True), closes=True
            )
            for each in offers
        ),
        room_switch("settings.class_sounds", "has_sounds", room.has_sounds),
        room_switch("desk.lock", "locked", room.locked),
        switch(say("desk.hide_names"), hides_names, console.hide_names, style="once"),
        room_switch("options.ranking", "shows_ranking", room.shows_ranking),
        room_switch("desk.made_up_names", "made_up_names", room.made_up_names),
    )
    return dialog(
        say("desk.more"),
        settings,
        box(
            "row",
            console.dialog_button("desk.classes", partial(_classes_dialog, console)),
            console.confirm_button("desk.end_class", ["desk.end_class_means"], end, "no"),
            console.close_button(),
        ),
        style="form",
    )


def classes(console: Console, setup: Setup) -> tuple[Node, Node]:
    """List the rooms that the server keeps, each to open again or to delete."""
    overview = console.link.overview
    new = partial(console.open_room, setup)
    rooms = overview and (_listed(console, each) for each in overview.rooms)
    damaged = overview and (
        _room_row(console, code, console.say("desk.damaged_class", code=code))
        for code in overview.damaged
    )
    new_button = button(console.say("desk.new_class"), new, "primary", symbol="plus")
    return box("classes", rooms, damaged), new_button


def _classes_dialog(console: Console, room: RoomView) -> Node:
    listing, new = classes(console, room.setup)
    buttons = box("row", console.close_button(style=""), new)
    return dialog(console.say("desk.classes"), listing, buttons, style="broad")


def _time_limits(console: Console) -> Node:
    say = console.say
    labels = {n: say("desk.minutes", n=n) for n in _MINUTES} | {None: say("options.no_limit")}
    buttons = (
        button(label, partial(console.send, m.PlayEverywhere(m.raw(TimeLimit(n))), closes=True))
        for n, label in labels.items()
    )
    return button_row(say("desk.time"), buttons)


def _listed(console: Console, listed: ListedRoom) -> Node:
    say, code = console.say, listed.code
    when = date_and_time(datetime.fromisoformat(listed.opened), "MMMEd", say.language)
    label = " · ".join((*when, say("desk.pupils", n=listed.pupils)))
    is_here = console.link.room is not None and console.link.room.code == code
    attend = None if is_here else partial(console.send, m.Reopen(code), closes=True)
    reopen = button(say("desk.reopen"), attend, key=f"open {code}")
    return _room_row(console, code, label, reopen)


def _room_row(console: Console, code: str, label: str, reopen: Node | None = None) -> Node:
    means, key = [message("desk.delete_means", label=label)], f"delete {code}"
    delete = console.confirm_button("desk.delete", means, m.Delete(code), "no", key=key)
    return box("kept", words(label), reopen, delete)
