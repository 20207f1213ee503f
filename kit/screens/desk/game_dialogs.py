"""The desk's dialogs for what the class plays: its game, or one task for everyone."""

import secrets
from functools import partial

from msgspec.structs import replace

from kit.coach.puzzles import make_puzzle
from kit.coach.puzzles.codes import SEEDS
from kit.rooms import messages as m
from kit.rooms.plan import GAMES
from kit.rooms.seating import capacity
from kit.rooms.views import RoomView
from kit.screens.desk import consequences
from kit.screens.desk.console import Console
from kit.screens.menu.forms import Form
from kit.tables.new_records import Choices
from kit.ui.nodes import Node, box, button, dialog, switch, words

TASKS = ("puzzle", "challenge", "lesson")


class GameDialog:
    """A game is picked among `games`, and set up with the menu's own form."""

    games: tuple[str, ...] = GAMES

    def __init__(self, console: Console, choices: Choices) -> None:
        self.console, self.form = console, Form(choices)
        self._shows_more = False

    def render(self, room: RoomView) -> Node:
        console, say = self.console, self.console.say
        choices = replace(self.form.choices, language=say.language)
        reseats = room.arranged and capacity(choices) != capacity(room.choices)
        means = ["desk.seating_lost"] if reseats else []
        choose = partial(console.confirm, "desk.change_the_game", means, m.Choose(choices), True)
        show_more = partial(setattr, self, "_shows_more", not self._shows_more)
        return dialog(
            say("desk.choose"),
            self._games(),
            box("options", self.form.main(say), self._shows_more and self.form.more(say)),
            box(
                "row",
                button(say("menu.more"), show_more, symbol="settings", pressed=self._shows_more),
                console.closer("desk.cancel", ""),
                button(say("menu.done"), choose, "primary", symbol="tick"),
            ),
            style="broad chooser",
        )

    def _games(self) -> Node:
        say, chosen = self.console.say, self.form.choices.game
        buttons = (
            button(
                say(f"menu.game.{game}"),
                partial(self.form.set, "game", game),
                key=f"game {game}",
                pressed=game == chosen,
            )
            for game in self.games
        )
        return box("choice games", buttons, role="group", aria_label=say("desk.choose"))


class TaskDialog(GameDialog):
    """The games wait while everyone does the task."""

    games = TASKS
    _is_alike = True

    def render(self, room: RoomView) -> Node:
        console, say = self.console, self.console.say
        is_puzzle, is_lesson = (self.form.choices.game == game for game in ("puzzle", "lesson"))
        alike = switch(say("desk.alike"), self._is_alike, partial(setattr, self, "_is_alike"))
        return dialog(
            say("desk.send_title"),
            self._games(),
            box("options", self.form.main(say), is_puzzle and alike),
            box(
                "row",
                words(say("desk.lesson_means" if is_lesson else "desk.send_means"), style="label"),
                console.closer("desk.cancel", ""),
                # Enter, in the form's field for a code, presses the button that has this key.
                button(
                    say("desk.send"), partial(self._send, room), "primary", key=say("menu.start")
                ),
            ),
            style="broad chooser",
        )

    def _send(self, room: RoomView) -> None:
        task = replace(self.form.choices, language=self.console.say.language)
        if task.game == "puzzle" and self._is_alike and not task.code.strip():
            seed = secrets.randbelow(SEEDS)
            making = partial(make_puzzle, task.puzzle, task.preset, task.grade, seed, task.topic)
            self.console.panel.work(making, lambda p: self._ask(room, replace(task, code=p.code)))
        else:
            self._ask(room, task)

    def _ask(self, room: RoomView, task: Choices) -> None:
        means = consequences.of_sending(room, task)
        self.console.confirm("desk.send", means, m.Send(task), closes=True)
