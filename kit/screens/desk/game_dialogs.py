"""The desk's dialogs for what the class plays: its game, or a task for everyone or for some."""

from functools import partial

from kit.files.practice_settings import set_age, usual_age
from kit.games.description import Use, describe, games_for
from kit.games.setup import PersonalSetup, Setup, solo_setup
from kit.language import Message, Translator, message
from kit.rooms import messages as m
from kit.rooms.views import RoomView
from kit.screens.desk import consequences
from kit.screens.desk.console import Console
from kit.screens.desk.known_class import class_ids
from kit.screens.pupil_picker import Pickable, PupilPicker
from kit.screens.setup_form import SetupForm
from kit.ui.nodes import Child, Node, box, button, dialog, group, switch, words


class GameDialog:
    """The dialog that picks the class's game, and sets it up with the menu's own form."""

    use: Use = "tables"

    def __init__(self, console: Console, room: RoomView) -> None:
        self.console = console
        self.form = SetupForm(room.setup, room.earlier, partial(usual_age, class_ids(room)))
        self._shows_more = False

    def render(self, room: RoomView) -> Node:
        console, say = self.console, self.console.say
        setup = self.form.in_language(say)
        reseats = room.arranged and setup.capacity != room.setup.capacity
        means = ["desk.seating_lost"] if reseats else []
        command = m.Choose(setup, self.form.earlier)
        choose = partial(console.confirm, "desk.change_the_game", means, command, True)
        show_more = partial(setattr, self, "_shows_more", not self._shows_more)
        more = button(
            say("menu.more"), show_more, "rare", symbol="settings", pressed=self._shows_more
        )
        done = button(say("menu.done"), choose, "primary", symbol="tick")
        options = box("options", self.form.main(say), self._shows_more and self.form.more(say))
        return self._dialog("desk.choose", options, more, done)

    def _turn_to(self, game: str) -> None:
        self.form.turn_to(game)

    def _dialog(self, title: str, body: Child, aside: Child, confirm: Node) -> Node:
        say, chosen = self.console.say, self.form.setup.game
        buttons = (
            button(
                say(f"menu.game.{game}"),
                partial(self._turn_to, game),
                key=f"game {game}",
                pressed=game == chosen,
            )
            for game in games_for(self.use)
        )
        games = group("choice games", say("desk.choose"), buttons)
        row = box("row", aside, self.console.close_button("desk.cancel", ""), confirm)
        return dialog(say(title), games, body, row, style="broad chooser")


class TaskDialog(GameDialog):
    """The dialog that sends a task to everyone, or to the pupils who are picked."""

    use = "task"

    def __init__(self, console: Console, room: RoomView) -> None:
        super().__init__(console, room)
        self._picker = PupilPicker()
        self._is_alike, self._is_picking = True, False
        self._age, setup = usual_age(class_ids(room)), solo_setup(room.setup)
        # The ages that the teacher chose for the class's game come before the class's own.
        self.form.open(setup.for_age(self._age) if self._age and not setup.usual_preset else setup)

    def render(self, room: RoomView) -> Node:
        say, picked = self.console.say, self._picker.picked
        if self._is_picking:
            body = self._picker.render(say, _pickable(room, say), _tables(room, say))
        else:
            alike = switch(say("desk.alike"), self._is_alike, partial(setattr, self, "_is_alike"))
            body = box("options", self.form.main(say), self.form.setup.is_random and alike)
        pick = partial(setattr, self, "_is_picking", not self._is_picking)
        whom = say("sending.for_whom", who=self._picker.label(say))
        who = button(whom, pick, key="for whom", symbol="people", pressed=self._is_picking)
        # Enter, in the form's field for a code, presses the button that has this key.
        send = button(
            say(self._label()), partial(self._send, room), "primary", key=say("menu.start")
        )
        means = "desk.lesson_means" if describe(self.form.setup.game).is_hand_in else ""
        if room.is_playing and not room.task:
            means = "sending.some_means" if picked else means or "desk.send_means"
        if self._age and self._new_age():
            means = "sending.age_is_kept"
        note = means and words(say(means), style="label")
        return self._dialog("desk.send_task", (body, note), who, send)

    def _label(self) -> Message:
        picked = self._picker.picked
        return message("sending.send_to", n=len(picked)) if picked else message("desk.send")

    def _turn_to(self, game: str) -> None:
        self._is_picking = False
        self.form.turn_to(game)

    def _new_age(self) -> int | None:
        """Return the age on the form, if it is not the one that is kept for the class."""
        setup = self.form.setup
        return setup.age if isinstance(setup, PersonalSetup) and setup.age != self._age else None

    def _send(self, room: RoomView) -> None:
        task = self.form.in_language(self.console.say)
        if age := self._new_age():
            set_age(self._picker.picked or class_ids(room), age)
        if task.is_random and self._is_alike:
            self.console.panel.work(task.same_for_all, partial(self._ask, room))
        else:
            self._ask(room, task)

    def _ask(self, room: RoomView, task: Setup) -> None:
        picked = self._picker.picked
        means = consequences.of_sending(room, task, picked)
        self.console.confirm(self._label(), means, m.Send(task, picked), closes=True)


def _pickable(room: RoomView, say: Translator) -> list[Pickable]:
    """List the devices in the room, and the pupils of the class list who have not joined."""
    late = say("sending.not_here")
    return [
        *(Pickable(member.pupils, member.animals) for member in room.members),
        *(Pickable((pupil,), (animal,), late) for pupil, animal in room.unseated),
    ]


def _tables(room: RoomView, say: Translator) -> dict[str, list[str]]:
    seated = {n: [id_ for m in room.members_of(n) for id_ in m.pupil_ids] for n in room.groups}
    return {say("desk.table", n=n): ids for n, ids in seated.items() if ids and len(seated) > 1}
