"""A game at one screen, under a bar from which it can be paused, hurried, ended or left."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from kit.files.autosave import SaveFile
from kit.files.binder import on_binder
from kit.files.browser_store import STORE
from kit.files.site import on_site
from kit.language import message
from kit.rules.game import PROJECTOR, TEACHER, End, Move
from kit.rules.record import Record
from kit.screens.description import Screens, TeacherMove
from kit.screens.menu.hand_in import HandInDialog
from kit.screens.own_animal import OwnAnimal
from kit.screens.registry import screens_of
from kit.tables.local_seat import LocalSeat
from kit.tables.seats import Pause
from kit.tables.table import Table
from kit.ui.nodes import Child, Node, box, button, dialog, drop_down, words
from kit.ui.panel import Panel
from kit.ui.screen import bar


class LocalGame:
    """Runs and saves a game at one screen. Its pause dialog offers the teacher's moves."""

    def __init__(
        self,
        panel: Panel,
        record: Record,
        path: Path | None,
        again: Callable[[Record], object],
        leave: Callable[[], object],
        resume: Callable[[Record, Path], object],
    ) -> None:
        self.panel, self.say = panel, panel.say
        self.save = SaveFile(record, path)
        self.table = Table(record, self.save)
        self._screens = screens_of(record.header.game)
        self.screen = self._screens.shared_screen(panel, self.table)
        self._teacher = LocalSeat(self.table, TEACHER)
        self._again = lambda: again(Record(self.table.header))
        self._leave, self._resume = leave, resume
        self._animal = OwnAnimal(self.table, self.say)
        self.restart: Callable[[], object] | None = None  # If a link set this very task.
        self.is_homework = on_site() and self.table.description.use == "task"
        self._hand_in = HandInDialog(panel, self.save, record.header) if self.is_homework else None
        self._was_over = self.table.is_over
        self._teacher.watch(self._on_change)

    @property
    def is_worth_reopening(self) -> bool:
        """Whether it is played here and not over, or else may yet be handed in."""
        return not self.save.is_elsewhere and (self.is_homework or not self.table.is_over)

    def close(self) -> None:
        self._teacher.unwatch(self._on_change)
        self.pause()
        self.screen.close()

    def pause(self) -> None:
        if not (self.table.clock.paused or self.table.is_over):
            self.screen.cover()
            self.table.play(TEACHER, Pause())

    def _on_change(self) -> None:
        if self.save.is_elsewhere:
            self.pause()
        has_just_ended, self._was_over = self.table.is_over > self._was_over, self.table.is_over
        if has_just_ended and self._hand_in and self.table.description.is_hand_in:
            self._hand_in.open()  # The pupil has pressed "Hand in", and would think it done.
        self.panel.refresh()

    def render(self) -> Node:
        say, is_over = self.say, self.table.is_over
        self.screen.afterwards = self._afterwards(), on_binder() and self._download_offer()
        body = self.screen.render()
        pause = not is_over and button(say("stage.pause"), self.pause, "tool", symbol="pause")
        is_paused = self.table.clock.paused and not is_over
        return box(
            "screen",
            bar(self.screen, (self._way_out(), self._animal.button()), pause),
            body,
            self._animal.dialog(),
            self._elsewhere_dialog() if self.save.is_elsewhere else is_paused and self._paused(),
            self._hand_in and self._hand_in.render(),
            scope=self.table.header.id,
        )

    def _way_out(self) -> Node:
        return button(self.say("menu.home"), self._leave, "tool", symbol="menu")

    def _afterwards(self) -> Child:
        home = button(self.say("menu.home"), self._leave, key="home", symbol="menu")
        return self._next_steps(), home

    def _next_steps(self) -> Child:
        say, again = self.say, self._screens.again
        if not (self._hand_in and self.restart):  # No teacher's link set it, so play comes first.
            play_on = button(say(again), self._again, "primary", symbol="again", focus=True)
            return play_on, self._hand_in and self._hand_in.button(is_due=False)
        return (
            self._hand_in.button(is_due=True),
            button(say("links.start_again"), self.restart, symbol="again"),
            again != Screens.again and button(say(again), self._again, symbol="next"),
        )

    def _download_offer(self) -> Child:
        """Offer to download a game that has just ended, since a Binder keeps nothing."""
        return (
            button(self.say("teacher.download"), self._download, symbol="download"),
            words(self.say("teacher.binder_end"), style="label"),
        )

    def _download(self) -> None:
        from kit.screens.teacher.game_files import download_games  # A game needs none of this.

        download_games(self.panel, [self.save.record()])

    def _elsewhere_dialog(self) -> Node:
        say = self.say
        here = partial(self._resume, self.save.record(), self.save.path)
        return dialog(
            say("stage.paused"),
            words(say("saves.elsewhere")),
            button(say("saves.go_on_here"), here, "primary", symbol="play", focus=True),
            button(say("menu.home"), self._leave, key="leave", symbol="menu"),
        )

    def _paused(self) -> Node:
        say, trouble = self.say, self.save.trouble or STORE.trouble
        return dialog(
            say("stage.paused"),
            self.save.is_played and not trouble and words(say("stage.saved")),
            button(say("stage.go_on"), self._go_on, "primary", symbol="play", focus=True),
            box("row", self._controls()),
        )

    def _controls(self) -> Child:
        """Make the buttons of the teacher's moves that the game now allows."""
        say, view = self.say, self.table.snapshot(PROJECTOR).view
        names = self.screen.names(range(len(self.table.names)))
        offers = {each.move: each for each in self._screens.corrections(view, names)}
        labels = {None: "…"} | {move: say(each.label) for move, each in offers.items()}

        def correct(move: Move | None) -> None:
            self._ask(offers[move]) if move else self._go_on()

        end = TeacherMove(message("stage.end"), End(), message("stage.means.end"))
        return (
            map(self._control, self._screens.pause_moves(view, names)),
            bool(offers) and drop_down(say("stage.correct"), labels, None, correct),
            self._control(end),
        )

    def _control(self, offer: TeacherMove) -> Node:
        return button(self.say(offer.label), partial(self._ask, offer), key=str(offer.move))

    def _ask(self, offer: TeacherMove) -> None:
        if not offer.means:
            return self._go_on(offer.move)
        ends_it = offer.move != End() and self.table.would_end(TEACHER, offer.move)
        label = self.say(offer.label)
        means = self.say("stage.means.ends_game" if ends_it else offer.means)
        return self.panel.confirm(label, means, label, partial(self._go_on, offer.move))

    def _go_on(self, move: Move | None = None) -> None:
        self._teacher.send(Pause(False), self.panel.notify)
        if move:
            self._teacher.send(move, self.panel.notify)
