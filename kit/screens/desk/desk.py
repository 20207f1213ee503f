"""The teacher's desk in a live class."""

from functools import partial

from msgspec.structs import replace

from kit.games.setup import Setup
from kit.language import ArdoiseError, Message, Translator
from kit.rooms import messages as m
from kit.rooms.network import Network
from kit.rooms.remote import DeskLink
from kit.rooms.views import Overview, RoomView
from kit.screens.desk import room_dialogs
from kit.screens.desk.alerts import alerts, urgent_alerts
from kit.screens.desk.console import Console
from kit.screens.desk.invitation import InvitationCard
from kit.screens.desk.room_buttons import head_count, lobby_buttons, play_buttons, seating_buttons
from kit.screens.desk.slates_page import SlatesPage
from kit.screens.desk.tasks import class_at_work
from kit.screens.desk.teacher_files import TeacherFiles
from kit.screens.desk.today_button import today_button
from kit.screens.page_links import link_to_menu
from kit.screens.registry import poster_of
from kit.screens.setup_form import first_setup
from kit.ui.nodes import Child, Node, box, button, dialog, heading, picture, words
from kit.ui.panel import Panel
from kit.ui.screen import full_screen_button, language_buttons, title_bar


class DeskPanel(Panel):
    """A panel that holds a desk and nothing else."""

    def __init__(self, language: str | None = None, network: Network | None = None) -> None:
        super().__init__(language)
        self.desk = Desk(self, network)

    def render(self) -> Node:
        self.desk.before = link_to_menu(self)
        return self.desk.render()

    def on_attach(self) -> None:
        self.desk.cover()

    def on_detach(self) -> None:
        self.desk.close()


class Desk:
    """The teacher's screen for a live class. Closing it stops no game: the server runs them."""

    def __init__(self, panel: Panel, network: Network | None, before: Child = None) -> None:
        self.panel, self.before = panel, before  # Its owner's buttons, for the bar.
        self.console: Console | None = None
        self.files: TeacherFiles | None = None
        self.slates: SlatesPage | None = None
        self._network, self._setup = network, first_setup()
        self._trouble: Message | None = None
        self.card = InvitationCard(panel)
        self._has_begun = self._had_room = False
        self.connect()

    def connect(self) -> None:
        try:
            link = DeskLink(network=self._network)
        except ArdoiseError as error:
            self._trouble = error.reason
            return
        self.console = Console(self.panel, link)
        self.files = TeacherFiles(self.console, partial(self._invitation_dialog, self.console))
        self.slates = SlatesPage(self.console)
        link.watchers.append(self._on_change)
        self.card.page = self.card.page or link.invitation.server

    def close(self) -> None:
        if self.console:
            self.console.link.close()
        if self.files:
            self.files.close()
        self.console = self.files = self.slates = None

    def cover(self) -> None:
        """Hide work and secret words again, as after a reload."""
        if self.console:
            self.console.shows_work = False

    def render(self) -> Node:
        console, files, slates, say = self.console, self.files, self.slates, self.panel.say
        overview = console and console.link.overview
        address = box("unseen", key="address", address=True)
        address.measure = self._on_address
        if not (console and files and slates and overview):
            trouble = self._trouble or (console and console.link.trouble)
            body = box("middle", words(say(trouble or "join.connecting")))
            top = title_bar(self.panel, before=self.before)
            return box("screen", top, body, address, scope="no desk")
        room, unseen = overview.room, [address, self._projection(console, overview)]
        if files.tabs:
            screen = files.tabs.render(files.close)
            screen.children += [urgent_alerts(console, overview), *unseen]
            return screen
        if room is None:
            page = self._no_room(console, overview)
        elif slates.is_on(room):
            invite, tools = self.card.invite(overview, room), self._tools(files, True, "tool")
            page = slates.render(room, invite, tools, urgent_alerts(console, overview))
        else:
            page = self._room(files, slates, overview, room)
        shown = room and console.dialog and console.dialog(room)
        step = console.dialogs_opened if console.dialog else 0  # A restart leaves it unchanged.
        scope = room and (room.code, room.is_playing, bool(room.task), slates.step(room)), step
        return box("screen desk", page, shown, unseen, scope=str(scope))

    def _on_address(self, origin: object) -> None:
        """Receive the address of the teacher's page, which also means that the desk is on show."""
        self.card.page = str(origin)[:300]
        if not self.console:
            self.connect()

    def _on_change(self) -> None:
        console = self.console
        if console and (overview := console.link.overview):
            if not (overview.room or self._has_begun):
                console.open_room(self._in_our_language(self._setup))
            elif overview.room and not self._has_begun:
                self.panel.say = Translator(overview.room.setup.language)
            if overview.room:
                self._setup = overview.room.setup
            elif console.dialog and self._had_room:
                console.show(None)
            if not (overview.room and overview.room.table_ids()):
                console.shows_work = False  # Or the next game would start with its secrets on show.
            self._has_begun, self._had_room = True, bool(overview.room)
        self.panel.refresh()

    def _in_our_language(self, setup: Setup) -> Setup:
        return replace(setup, language=self.panel.say.language)

    def _no_room(self, console: Console, overview: Overview) -> Child:
        listing = room_dialogs.classes(console, self._in_our_language(self._setup))
        body = box("middle", heading(console.say("desk.classes")), listing)
        return title_bar(self.panel, before=self.before), urgent_alerts(console, overview), body

    def _room(
        self, files: TeacherFiles, slates: SlatesPage, overview: Overview, room: RoomView
    ) -> Child:
        console = files.console
        say, is_lobby = console.say, not (room.is_playing or room.task)
        invites, lead = is_lobby or not room.members, slates.lead_button(room)
        advice = heading(say("desk.empty")), words(say("desk.how_to_join"))
        poster = picture(poster_of((room.task or room.setup).game))
        empty = box("middle", poster, advice, files.file_button())
        main = box(
            "main",
            urgent_alerts(console, overview),
            alerts(console, room),
            box("alerts", files.binder_warning(room)),
            is_lobby and seating_buttons(files, room),
            class_at_work(console, room),
            not (room.members or (room.left and console.shows_work)) and empty,
            lobby_buttons(console, room) if is_lobby else play_buttons(console, room, lead),
        )
        bar = box(
            "bar",
            self.before,
            today_button(console, room),
            slates.start_buttons(),
            box("status", not is_lobby and head_count(room, say)),
            is_lobby and language_buttons(self.panel, partial(self._set_language, console, room)),
            self._tools(files, not invites, "rare"),
        )
        return bar, box("classroom", invites and self.card.render(overview, room, say), main)

    def _tools(self, files: TeacherFiles, offers_invitation: bool, style: str) -> Child:
        """Make the buttons that end the bar, whatever the class is doing."""
        console, say = files.console, self.panel.say
        invite = partial(self._invitation_dialog, console)
        projector = button(say("desk.projector"), lambda: None, style, symbol="projector")
        projector.attributes["opens"] = True  # Only the browser can open a window.
        return (
            offers_invitation and console.dialog_button("desk.invitation", invite, "tool", "link"),
            projector,
            button(say("teacher.title"), files.open, style, symbol="teacher"),
            console.dialog_button(
                "desk.more", partial(room_dialogs.more, console), "tool", "settings"
            ),
            full_screen_button(self.panel),
        )

    def _invitation_dialog(self, console: Console, room: RoomView) -> Child:
        say, overview = console.say, console.link.overview
        shown = overview and self.card.render(overview, room, say, "in a dialog")
        return dialog(say("desk.invitation"), shown, console.close_button())

    def _projection(self, console: Console, overview: Overview) -> Node:
        """Make the hidden node that carries the projector's tree. With no room, it is blank."""
        tree, room = box("projection", lang=console.say.language), overview.room
        if room:
            invite, say = self.card.invite(overview, room), console.say
            if display := console.display.render(room, invite, say):
                tree.children.append(display)
            else:
                tree = console.projector.render(room, invite, say)
        return box("unseen", key="projection", projects=tree.plain())

    def _set_language(self, console: Console, room: RoomView, language: str) -> None:
        self.panel.say = Translator(language)
        console.send(m.Choose(self._in_our_language(room.setup), room.earlier))
