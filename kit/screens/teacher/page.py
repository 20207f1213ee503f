"""What the teacher's pages share."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from kit.files.saved_games import started
from kit.games.description import describe
from kit.language import Message, Translator
from kit.rules.record import Header
from kit.screens.registry import menu_games
from kit.tables.names import seat_names
from kit.ui.nodes import Child, Node, box, button, icon, node
from kit.ui.panel import Panel


class Page:
    """Part of a screen. Its holder calls `open`, then `render`, and `close` to leave it."""

    def __init__(self, panel: Panel) -> None:
        self.panel = panel

    @property
    def say(self) -> Translator:
        return self.panel.say

    def render(self) -> Node:
        raise NotImplementedError

    def cover(self) -> Node | None:
        """Return a whole screen to show in place of its holder's, as while a game is watched."""
        return None

    def open(self) -> None:
        """Hear that it is about to be shown, and read the disk afresh."""

    def close(self) -> None:
        """Hear that it is no longer shown."""

    def delete_button(self, name: str, key: str, delete: Callable[[], object]) -> Node:
        """Make a button that asks before it deletes."""
        say = self.say
        question = say("teacher.sure", name=name), say("teacher.for_good"), say("teacher.delete")
        ask = partial(self.panel.confirm, *question, delete)
        label = say("teacher.delete_this", name=name)
        return button(label, ask, "tool", key=f"delete {key}", symbol="bin")


def notes(messages: Iterable[Message], say: Translator, style: str = "") -> Child:
    items = [node("li", "", say(each)) for each in messages]
    return items and node("ul", f"notes {style}".strip(), items, tabindex=0, aria_live="polite")


def good_news(news: Message | None, say: Translator) -> Child:
    """Say what has been done, in the page: a notice looks like a warning."""
    return news and node("p", "news", icon("tick"), say(news), role="status")


def download_button(label: str, make: Callable[[], object], style: str = "") -> Node:
    """Make a button that looks busy until its file is ready, and gives one for a double click."""
    made = button(label, make, f"{style} once".strip(), symbol="download")
    made.attributes["slow"] = True
    return made


def caption(title: str, details: str) -> Node:
    return box("caption", node("b", "", title), node("span", "", details))


def game_title(header: Header[Any], say: Translator) -> str:
    game = header.game
    return say(f"menu.game.{game}" if game in menu_games() else f"teacher.game.{game}")


def game_name(header: Header[Any], say: Translator) -> str:
    """Name a game in a message, so that it can be found in the list."""
    return " · ".join(filter(None, (game_title(header, say), game_details(header, say))))


def game_details(header: Header[Any], say: Translator) -> str:
    """Say when a game was played, and by whom."""
    names = say("game.group", names=seat_names(header)) if header.names else ""
    title = describe(header.game).title(header.options)
    return " · ".join(filter(None, (title, _when(header, say), names)))


def _when(header: Header[Any], say: Translator) -> str:
    from babel.dates import format_skeleton

    if not (moment := started(header)):
        return ""
    parts = (
        format_skeleton(skeleton, moment, moment.tzinfo, locale=say.language)
        for skeleton in ("MMMd", "Hm")
    )
    return ", ".join(parts)
