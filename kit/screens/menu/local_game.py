"""A game at one screen, under a bar from which it can be paused, hurried, ended or left."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from kit.files.binder import on_binder
from kit.files.saves import SaveFile
from kit.games.crossed_sums.moves import ForceDraw
from kit.games.lines_and_circles.moves import Judge, Strike
from kit.games.lines_and_circles.views import SlateView
from kit.rules.game import PROJECTOR, TEACHER, End, Leave, Move, Skip
from kit.rules.record import Record
from kit.screens.registry import one_screen_for
from kit.tables.local_seat import LocalSeat
from kit.tables.seats import Pause
from kit.tables.table import Table
from kit.ui.nodes import Child, Node, box, button, dialog, drop_down, words
from kit.ui.panel import Panel
from kit.ui.screen import bar


class LocalGame:
    """Whoever is at the screen acts as the teacher, through the pause."""

    def __init__(
        self,
        panel: Panel,
        record: Record,
        path: Path | None,
        again: Callable[[], object],
        leave: Callable[[], object],
        resume: Callable[[Record, Path], object],
    ) -> None:
        self.panel, self.say = panel, panel.say
        self.save = SaveFile(record, path)
        self.table = Table(record, self.save)
        self.screen = one_screen_for(panel, self.table)
        self._teacher = LocalSeat(self.table, TEACHER)
        self._again, self._leave, self._resume = again, leave, resume
        self._teacher.watch(self._follow)

    def close(self) -> None:
        self._teacher.unwatch(self._follow)
        self.pause()
        self.screen.close()

    def pause(self) -> None:
        if not (self.table.clock.paused or self.table.is_over):
            self.screen.cover()
            self.table.play(TEACHER, Pause())

    def _follow(self) -> None:
        if self.save.is_elsewhere:
            self.pause()
        self.panel.refresh()

    def render(self) -> Node:
        say, is_over = self.say, self.table.is_over
        game = self.table.header.game
        again = f"menu.next.{game}" if game in ("puzzle", "challenge") else "menu.again"
        self.screen.afterwards = (
            button(say(again), self._again, "primary", symbol="redo", focus=True),
            button(say("menu.home"), self._leave, key="home", symbol="menu"),
            on_binder() and self._last_chance(),
        )
        body = self.screen.render()
        home = button(say("menu.home"), self._leave, "tool", symbol="menu")
        pause = not is_over and button(say("stage.pause"), self.pause, "tool", symbol="pause")
        is_paused = self.table.clock.paused and not is_over
        return box(
            "screen",
            bar(self.screen, home, pause),
            body,
            self._elsewhere_dialog() if self.save.is_elsewhere else is_paused and self._paused(),
            scope=self.table.header.id,
        )

    def _last_chance(self) -> Child:
        """Offer to download a game that has just ended, since a Binder keeps nothing."""
        return (
            button(self.say("teacher.download"), self._download, symbol="download"),
            words(self.say("teacher.binder_end"), style="label"),
        )

    def _download(self) -> None:
        from kit.screens.teacher.library import download_games  # A game needs no library.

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
        say = self.say
        return dialog(
            say("stage.paused"),
            self.save.is_played and not self.save.trouble and words(say("stage.saved")),
            button(say("stage.go_on"), self._go_on, "primary", symbol="play", focus=True),
            box("row", self._controls(), self._control("stage.end", "end", End())),
        )

    def _controls(self) -> Child:
        """Offer what a teacher may do to the game as it stands (C2, C3, D7, D15)."""
        view, game = self.table.snapshot(PROJECTOR).view, self.table.header.game
        if game == "crossed_sums":
            return (
                view.started is not None
                and view.is_drawing
                and self._control("stage.draw", "draw", ForceDraw())
            )
        if game != "lines_and_circles":
            return None
        awaited = view.round.waiting_for[0]
        return (
            self._control("screen.skip", "skip", Skip(awaited), awaited),
            self._control("stage.remove", "remove", Leave(awaited), awaited),
            self._corrections([slate for slate in view.round.slates if slate.drawing]),
        )

    def _corrections(self, shown: list[SlateView]) -> Child:
        """List them, since with six players there can be ten."""
        moves: dict[Move | None, str] = {None: "…"}
        for slate in shown:
            name = self.screen.name(slate.seat)
            if slate.right is not None:
                code = "stage.overrule.wrong" if slate.right else "stage.overrule.right"
                moves[Judge(slate.seat, not slate.right)] = self.say(code, name=name)
            moves[Strike(slate.seat)] = self.say("stage.strike", name=name)

        def correct(move: Move | None) -> None:
            if isinstance(move, Strike):
                self._ask(moves[move], self.say("stage.means.strike"), move)
            else:
                self._go_on(move)

        return shown and drop_down(self.say("stage.correct"), moves, None, correct)

    def _control(self, code: str, means: str, move: Move, seat: int = 0) -> Node:
        name = self.screen.name(seat)
        label, consequence = self.say(code, name=name), self.say(f"stage.means.{means}", name=name)
        return button(label, partial(self._ask, label, consequence, move), key=f"{code} {seat}")

    def _ask(self, label: str, consequence: str, move: Move) -> None:
        if move != End() and self.table.would_end(TEACHER, move):
            consequence = self.say("stage.means.ends_game")
        self.panel.confirm(label, consequence, label, partial(self._go_on, move))

    def _go_on(self, move: Move | None = None) -> None:
        self._teacher.send(Pause(False), self.panel.notify)
        if move:
            self._teacher.send(move, self.panel.notify)
