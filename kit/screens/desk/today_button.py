"""Today, on the desk: one press gives each pupil their own series."""

from datetime import date
from functools import partial

from kit.files.practice_settings import usual_age
from kit.games.setup import Setup
from kit.games.today.description import TodaySetup
from kit.rooms import messages as m
from kit.rooms.views import RoomView
from kit.screens.desk import consequences
from kit.screens.desk.age_dialog import age_dialog
from kit.screens.desk.console import Console
from kit.screens.desk.known_class import class_ids, usual_list
from kit.ui.nodes import Node, button


def today_button(console: Console, room: RoomView) -> Node:
    label = console.say("menu.game.today")
    return button(label, partial(_begin, console, room), "daily", key="daily series", symbol="sun")


def _begin(console: Console, room: RoomView) -> None:
    """Give the room its class list if it has none yet, and go on."""
    if command := usual_list(room):
        console.send(command, then=lambda: _send_or_ask(console, console.link.room or room))
    else:
        _send_or_ask(console, room)


def _send_or_ask(console: Console, room: RoomView) -> None:
    def send_for(age: int) -> None:
        _send(
            console, console.link.room or room, TodaySetup(language=console.say.language, age=age)
        )

    day = date.today().isoformat()
    if begun := [task.setup for task in room.tasks if task.day == day and not task.pupils]:
        _send(console, room, begun[-1])
    elif age := usual_age(class_ids(room)):
        send_for(age)
    else:
        console.show(partial(age_dialog, console, send_for))


def _send(console: Console, room: RoomView, setup: Setup) -> None:
    means = consequences.of_sending(room, setup)
    console.confirm("desk.send", means, m.Send(setup), closes=True)
