"""A pupil's screen in a live class."""

from contextlib import suppress
from functools import partial
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from kit.language import LANGUAGES, ArdoiseError, Translator
from kit.rooms.invitations import Invitation, read_invitation
from kit.rooms.network import Network
from kit.rooms.remote import PupilLink
from kit.screens.pupil.at_table import AtTable
from kit.screens.pupil.name_form import NameForm
from kit.ui.nodes import Child, Node, box, button, heading, text_field, words
from kit.ui.panel import Panel
from kit.ui.screen import full_screen_button


class _Kept(Struct):
    """What the pupil's browser keeps."""

    secret: Annotated[str, Meta(min_length=32, max_length=200)]
    invitation: str = ""


class Join(Panel):
    """It asks for an invitation, then for a name, and then shows the pupil's table."""

    def __init__(
        self,
        link: str | None = None,
        name: str | None = None,
        language: str | None = None,
        network: Network | None = None,
    ) -> None:
        super().__init__(language)
        self._invitation = None if link is None else read_invitation(link)
        self.link: PupilLink | None = None
        self.seated: AtTable | None = None
        self._entrance: NameForm | None = None
        self._network, self._names = network, str(name).split(",") if name else []
        self._secret = self._typed = ""
        self._is_remembered = False  # The invitation is an earlier one, which may well be over.
        self._follows_room = self.say.language == "en"

    def connect(self, invitation: Invitation) -> None:
        self.on_detach()
        self._invitation, self._is_remembered = invitation, False
        if self._secret:
            secret = self._secret_for(invitation)
            self.link = PupilLink(invitation, secret, network=self._network)
            self.link.watchers.append(self._follow)

    def on_detach(self) -> None:
        if self.link:
            self.link.close()
        self._stand_up()
        self.link = self._entrance = None

    @property
    def is_on_detour(self) -> bool:
        return bool(self.link and self.link.place and self.link.place.has_task)

    def render(self) -> Node:
        link, scope = self.link, "invitation"
        is_in = link is not None and not link.is_over
        if link and is_in and link.place and self.seated:
            page, scope = self.seated.render(link.place), self.seated.seat.snapshot.table
        elif link and is_in and link.door and self._entrance:
            page, scope = [self._bar(), self._entrance.render(link.door)], "door"
        else:
            page = [self._bar(), self._not_joined()]
        return box("screen", page, self._memory(), scope=scope)

    def _secret_for(self, invitation: Invitation) -> str:
        return invitation.seat_secret(self._secret)

    def _memory(self) -> Node | None:
        """Make the node that has the browser keep the invitation, and say what it keeps."""
        link = self.link
        known = link and (link.door or link.place) and str(link.invitation)
        memory = box("unseen", key="memory", memory=known or "")
        memory.measure = self._go_back
        return memory

    def _go_back(self, value: object) -> None:
        """Hear what the browser keeps, and go back to the seat that it had."""
        try:
            kept = msgspec.convert(value, _Kept)
        except msgspec.ValidationError:
            return
        if self.link and kept.secret == self._secret:
            return
        self._secret = kept.secret
        if self._invitation:
            self.connect(self._invitation)
            return
        with suppress(ArdoiseError):
            self.connect(read_invitation(kept.invitation))
            self._is_remembered = True

    def _follow(self) -> None:
        if not (link := self.link):
            return
        if news := link.place or link.door:
            self._is_remembered = False
            if self._follows_room and news.language != self.say.language:
                self.say = Translator(news.language)
        was_seated = bool(self.seated and not self.seated.is_leaving)
        if self.seated and (self.seated.seat is not link.seat or link.is_over):
            self._stand_up()
        if link.seat and not (self.seated or link.is_over):
            self.seated, self._entrance, self._names = AtTable(self, link, link.seat), None, []
        if link.door and not self._entrance:
            self._entrance = NameForm(self, link, self._names, was_seated)
            if self._names:
                self._entrance.enter(self._names)
        self.refresh()

    def _stand_up(self) -> None:
        if self.seated:
            self.seated.screen.close()
            self.announce("")
        self.seated = None

    def _bar(self) -> Node:
        languages = (
            button(name, partial(self._speak, code), pressed=code == self.say.language)
            for code, name in LANGUAGES.items()
        )
        is_cut = self.link and self.link.door and not self.link.is_over and self.link.trouble
        return box(
            "bar",
            heading("Ardoise", style="status brand"),
            is_cut and words(self.say(is_cut), style="trouble"),
            box("choice", languages, role="group", aria_label=self.say("menu.language")),
            full_screen_button(self),
        )

    def _speak(self, language: str) -> None:
        self.say, self._follows_room = Translator(language), False

    def _not_joined(self) -> Node:
        say, link = self.say, self.link
        news: Child = None
        if link and not self._is_remembered:
            news = words(
                say(link.trouble or "join.connecting"), style="trouble" * bool(link.trouble)
            )
        keep = partial(setattr, self, "_typed")
        field = text_field(
            say("join.invitation"), self._typed, keep, limit=2000, enter="go", focus=True
        )
        return box(
            "middle entrance",
            heading(say("join.title")),
            words(say("join.paste")),
            box("typed-names", field),
            button(say("join.go"), self._go, "primary", key="go", symbol="next"),
            box("", news, role="status"),
        )

    def _go(self) -> None:
        """Use what was typed or, with nothing typed, try the last invitation again."""
        last = None if self._typed.strip() else self._invitation
        self.connect(last or read_invitation(self._typed))
