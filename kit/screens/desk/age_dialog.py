"""The dialog that asks the class's age, the first time that it is needed."""

from collections.abc import Callable

from kit.files.practice_settings import set_age
from kit.rooms.views import RoomView
from kit.screens.age_pickers import age_buttons
from kit.screens.desk.console import Console
from kit.screens.desk.known_class import class_ids
from kit.ui.nodes import Child, Node, box, dialog, words


def age_dialog(
    console: Console, then: Callable[[int], object], room: RoomView, other_way: Child = None
) -> Node:
    say = console.say

    def pick(age: int) -> None:
        set_age(class_ids(room), age)
        then(age)

    title = say("sending.how_old")
    ages = age_buttons(title, pick)
    means = words(say("sending.age_means"), style="label")
    return dialog(
        title, ages, means, box("row", other_way, console.close_button("desk.cancel", ""))
    )
