"""The teacher's files at the desk: the teacher's tabs, class lists, and a class's saved file."""

from collections.abc import Callable
from functools import partial

from kit.files.binder import on_binder
from kit.files.kept_lists import CLASS_LISTS, ClassList
from kit.files.practice_settings import remember_class
from kit.files.saved_games import SavedGame
from kit.games.description import describe
from kit.games.setup import Setup, make_setup
from kit.language import Message
from kit.rooms import messages as m
from kit.rooms.class_file import is_class_file, pack
from kit.rooms.views import RoomView
from kit.rules.game import require
from kit.rules.record import Record
from kit.screens.desk.console import Console, Dialog
from kit.screens.desk.game_dialogs import GameDialog, TaskDialog
from kit.screens.desk.live_practice import LivePractice
from kit.screens.teacher.game_files import download_games, games_upload
from kit.screens.teacher.tabs import TeacherTabs
from kit.ui.nodes import Child, Node, box, button, dialog, words


class TeacherFiles:
    """Opens the teacher's tabs in place of the desk, and loads and downloads a class's games."""

    def __init__(self, console: Console, invitation: Dialog) -> None:
        self.console, self._invitation = console, invitation
        self.tabs: TeacherTabs | None = None
        self._upload = games_upload(console.panel, self._go_on)

    def open(self, tab: str = "") -> None:
        """Open the teacher's pages, on the room's games as they are now."""

        def show(games: list[SavedGame]) -> None:
            self.close()
            self.console.show(None)
            panel, first = self.console.panel, tab or ("reports" if games else "classes")
            self.tabs = TeacherTabs(
                panel,
                self._set_up,
                others=games,
                offer=self._offer_class,
                tab=first,
                network=self.console.link.network,
                live=LivePractice(self.console),
            )

        self._fetch(show)

    def close(self) -> None:
        if self.tabs:
            self.tabs.close()
        self.tabs = None

    def list_button(self, room: RoomView) -> Node:
        say = self.console.say
        label = say("desk.listed", n=len(room.class_list)) if room.class_list else say("desk.list")
        return button(label, self._offer_lists, key="class list", symbol="people")

    def file_button(self) -> Node:
        return self._upload.render(self.console.say("desk.from_file"))

    def binder_warning(self, room: RoomView) -> Child:
        """On Binder, say that nothing is kept, and offer the download once a game has ended."""
        say, seats = self.console.say, self.console.link.seats.values()
        if not on_binder():
            return None
        if any(seat.snapshot.is_over for seat in seats):
            download = partial(self._fetch, self._download)
            offer = button(say("teacher.download_ticked"), download, symbol="download")
            return box("alert", words(say("desk.binder")), offer)
        return not room.table_ids() and words(say("teacher.binder_home"), style="label")

    def _fetch(self, then: Callable[[list[SavedGame]], None]) -> None:
        panel, link = self.console.panel, self.console.link

        def receive(games: list[SavedGame]) -> None:
            with panel.acting():
                then(games)

        link.fetch(receive, panel.notify)

    def _download(self, games: list[SavedGame]) -> None:
        require(games, "desk.nothing_played")
        panel = self.console.panel
        panel.work(lambda: [saved.record() for saved in games], partial(download_games, panel))

    def _offer_class(self, name: str, records: list[Record]) -> Child:
        say, go_on = self.console.say, partial(self._go_on, name, records)
        offer = box(
            "alert",
            words(say("desk.go_on_means", name=name)),
            button(say("desk.go_on"), go_on, "primary", symbol="play"),
        )
        return is_class_file(records) and box("alerts", offer)

    def _go_on(self, name: str, records: list[Record]) -> None:
        """Resume a class from its file, and show its invitation."""
        console = self.console

        def reply(refusal: Message | None) -> None:
            if not refusal:
                self.close()
                console.show(self._invitation)
            console.panel.notify(refusal)

        setup = make_setup(language=console.say.language)
        console.panel.work(
            partial(pack, records, name),
            lambda packed: console.link.ask(m.OpenFromFile(name, packed, setup), reply),
        )

    def _set_up(self, setup: Setup) -> None:
        """Go back to the desk, with a game or a lesson ready to be confirmed."""
        use = describe(setup.game).use
        require(use in ("tables", "task"), "desk.one_screen_only")
        kind = GameDialog if use == "tables" else TaskDialog
        self.close()
        if room := self.console.link.room:
            chooser = kind(self.console, room)
            chooser.form.open(setup)
            self.console.show(chooser.render)

    def _offer_lists(self) -> None:
        self.console.show(partial(self._lists, CLASS_LISTS.browse()[0]))

    def _lists(self, classes: list[ClassList], room: RoomView) -> Node:
        console, say = self.console, self.console.say

        def use(kept: ClassList | None) -> None:
            remember_class(kept)
            console.send(m.UseList(kept.pupils if kept else ()), closes=True)

        def use_button(kept: ClassList | None, key: str) -> Node:
            label, pupils = (kept.title, kept.pupils) if kept else (say("desk.no_list"), ())
            is_used = set(room.class_list) == {pupil.name for pupil in pupils}
            return button(label, partial(use, kept), key=key, pressed=is_used)

        kept = (use_button(each, f"list {n}") for n, each in enumerate(classes))
        open_tab, style = partial(self.open, "classes"), "" if classes else "primary"
        add = button(say("desk.add_list"), open_tab, style, symbol="plus")
        return dialog(
            say("desk.list"),
            words(say("desk.list_means")),
            classes and box("class-list", kept, use_button(None, "no list")),
            box("row", console.close_button(style=""), add),
            style="broad",
        )
