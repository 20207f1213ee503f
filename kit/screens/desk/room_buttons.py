"""The desk's rows of buttons: for the seating, before the games, and during them."""

from functools import partial

from kit.language import Translator
from kit.rooms import messages as m
from kit.rooms.views import RoomView
from kit.rules.game import End
from kit.screens.desk import consequences
from kit.screens.desk.console import Console
from kit.screens.desk.game_dialogs import GameDialog, TaskDialog
from kit.screens.desk.teacher_files import TeacherFiles
from kit.ui.nodes import Child, Node, box, button, node, words


def seating_buttons(files: TeacherFiles, room: RoomView) -> Node:
    console, means = files.console, ["desk.seating_lost"] if room.arranged else []
    shuffle = partial(console.confirm, "desk.shuffle", means, m.Shuffle())
    return box(
        "row seating",
        _game_button(console, room),
        head_count(room, console.say),
        files.list_button(room),
        button(console.say("desk.shuffle"), shuffle if room.members else None, symbol="redo"),
    )


def lobby_buttons(console: Console, room: RoomView) -> Node:
    has_pupils = bool(room.members)
    return box(
        "row last",
        bool(room.table_ids()) and console.cover_button("cover"),
        _send_button(console, room),
        console.command_button(
            "desk.start", m.Start() if has_pupils else None, "primary", key="go", symbol="play"
        ),
    )


def _send_button(console: Console, room: RoomView) -> Node:
    choose = partial(_show_chooser, TaskDialog, console, room)
    return button(console.say("desk.send_task"), choose, symbol="hint")


def _show_chooser(kind: type[GameDialog], console: Console, room: RoomView) -> None:
    """Make the dialog only at the press, since the desk is drawn twice a second."""
    console.show(kind(console, room).render)


def play_buttons(console: Console, room: RoomView, lead: Child) -> Node:
    games = (console.link.seats.get(group.table) for group in room.groups.values())
    is_over = not (room.task or room.waiting_games) and all(
        seat.snapshot.is_over for seat in games if seat
    )
    pause = console.command_button(
        "stage.go_on" if room.paused else "desk.pause",
        m.Switch("paused", not room.paused),
        "primary" if room.paused else "",
        symbol="play" if room.paused else "pause",
    )
    if room.task:
        back = "desk.back_to_games" if room.is_playing else "desk.take_back"
        means = consequences.of_sending(room, None)
        others = console.confirm_button(back, means, m.Send(None), symbol="back")
    elif is_over:
        others = console.command_button("desk.new_game", m.ClearTables(), "primary", symbol="redo")
    else:
        end = m.PlayEverywhere(m.raw(End()), games_only=True)
        others = console.confirm_button(
            "desk.end_games", ["desk.end_all_means"], end, symbol="flag"
        )
    return box(
        "row last",
        (room.paused or not is_over) and pause,
        console.cover_button("cover"),
        lead,
        _send_button(console, room),
        others,
    )


def _game_button(console: Console, room: RoomView) -> Child:
    game = console.say(f"menu.game.{room.setup.game}")
    content = node("b", "", game), node("span", "label", console.say("desk.change_game"))
    choose = partial(_show_chooser, GameDialog, console, room)
    return button(game, choose, "game", key="choose", symbol="die", content=content)


def head_count(room: RoomView, say: Translator) -> Node:
    return words(say("desk.pupils", n=sum(len(member.pupils) for member in room.members)))
