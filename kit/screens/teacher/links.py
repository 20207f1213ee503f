"""Set-up links: sharing one, opening a pasted one, and reading one from the page's address."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from kit.files.binder import launch_address
from kit.games.setup import Setup
from kit.language import Translator
from kit.screens.teacher_page import Page
from kit.tables.setup_links import LONGEST_LINK, link_to, setup_in
from kit.ui.nodes import Child, Node, box, button, dialog, heading, node, text_field, words
from kit.ui.panel import Panel
from kit.ui.surface import converted


class LinkDialog:
    """The button and the dialog that share a set-up as a link."""

    def __init__(self, setup: Callable[[], Setup]) -> None:
        self._setup = setup
        self._link = ""
        self._copied: bool | None = None

    def button(self, say: Translator) -> Node:
        return button(say("links.share"), self._open, symbol="link")

    def render(self, say: Translator) -> Child:
        if not self._link:
            return None
        about = say("links.title")
        field = node(
            "textarea", "field", key="link", link=self._link, aria_label=about, readonly=True
        )
        copy = button(say("links.copy"), lambda: None, "primary", symbol="link", focus=True)
        copy.attributes["copies"], copy.action = "link", self._on_copy
        news = "links.copied" if self._copied else "links.copy_yourself"
        close = button(say("panel.close"), partial(setattr, self, "_link", ""), key="close")
        return dialog(
            about,
            words(say("links.new_binder" if launch_address() else "links.this_computer")),
            field,
            node("p", "label", say("links.holds" if self._copied is None else news), role="status"),
            box("row", close, copy),
            style="link",
        )

    def _open(self) -> None:
        self._link, self._copied = link_to(self._setup()), None

    def _on_copy(self, copied: object) -> None:
        if isinstance(copied, bool):
            self._copied = copied


class Links(Page):
    """The teacher's tab that opens a pasted set-up link, even one made for another computer."""

    def __init__(self, panel: Panel, set_up: Callable[[Setup], object]) -> None:
        super().__init__(panel)
        self._set_up = set_up
        self._pasted = ""

    def render(self) -> Node:
        say, keep = self.say, partial(setattr, self, "_pasted")
        label, limit = say("links.paste"), LONGEST_LINK + 1
        return box(
            "page middle narrow",
            heading(say("links.prepare")),
            words(say("links.how", button=say("links.share"))),
            text_field(label, self._pasted, keep, limit=limit, enter="open link"),
            button(say("links.open"), self._open, "primary", key="open link", symbol="link"),
        )

    def _open(self) -> None:
        self._set_up(setup_in(self._pasted))
        self._pasted = ""


class _PageAddress(Struct, frozen=True):
    """The code in the page's address, and whether this is a reload or a second run of the cell."""

    code: str
    again: bool


def link_listener(set_up: Callable[[Setup, bool], object]) -> Node:
    """Make the hidden node through which the browser reports a set-up in the page's address."""

    def receive(value: object) -> None:
        if found := converted(value, _PageAddress):
            set_up(setup_in(f"?setup={found.code}"), found.again)

    made = node("span", "", key="arrival", arrival=True, hidden=True)
    made.action = receive
    return made
