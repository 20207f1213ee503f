"""The base class of the teacher's pages, and the captions and buttons that they share."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial

from kit.files.saved_games import started
from kit.games.description import describe
from kit.games.seat_names import seat_names
from kit.language import Message, Translator
from kit.rules.record import Header
from kit.screens.registry import menu_games
from kit.ui.nodes import Child, Node, box, button, icon, node
from kit.ui.panel import Panel


class Page:
    """A page under one of the teacher's tabs. Its owner calls `open`, `render`, then `close`."""

    def __init__(self, panel: Panel) -> None:
        self.panel, self.say = panel, panel.say

    def render(self) -> Node:
        raise NotImplementedError

    def cover(self) -> Node | None:
        """Return a whole screen to show in place of the tabs, as while a game is watched."""
        return None

    def dialog(self) -> Child:
        """Return a dialog to show over the tabs too."""
        return None

    @property
    def has_focus(self) -> bool:
        """Whether one of its buttons takes the focus in place of its tab."""
        return False

    def open(self) -> None:
        """Prepare to be shown, reading the disk afresh."""

    def close(self) -> None:
        """Clean up once it is no longer shown."""

    def delete_button(
        self, name: str, key: str, delete: Callable[[], object], means: str = "teacher.for_good"
    ) -> Node:
        """Make a button that asks before it deletes, and says what that `means`."""
        say = self.say
        question = say("teacher.sure", name=name), say(means), say("teacher.delete")
        ask = partial(self.panel.confirm, *question, delete)
        label = say("teacher.delete_this", name=name)
        return button(label, ask, "tool", key=f"delete {key}", symbol="bin")


def notes(messages: Iterable[Message], say: Translator, style: str = "") -> Child:
    items = [node("li", "", say(each)) for each in messages]
    return items and node("ul", f"notes {style}".strip(), items, tabindex=0, aria_live="polite")


def good_news(news: Message | None, say: Translator) -> Child:
    """Show a success message in the page, since a notice would look like a warning."""
    return news and node("p", "news", icon("tick"), say(news), role="status")


def download_button(
    label: str,
    make: Callable[[], object],
    style: str = "",
    key: str | None = None,
    symbol: str = "download",
) -> Node:
    """Make a download button. It looks busy until its file is ready, and ignores a second press."""
    made = button(label, make, f"{style} once".strip(), key=key, symbol=symbol)
    made.attributes["slow"] = True
    return made


def caption(title: Node | str, details: str) -> Node:
    return box("caption", node("b", "", title), node("span", "", details))


def game_title(header: Header[object], say: Translator) -> str:
    game = header.game
    return say(f"menu.game.{game}" if game in menu_games() else f"teacher.game.{game}")


def game_name(header: Header[object], say: Translator) -> str:
    """Name a game in a message, so that it can be found in the list."""
    return " · ".join(filter(None, (game_title(header, say), game_details(header, say))))


def game_details(header: Header[object], say: Translator) -> str:
    """Say when a game was played, and by whom."""
    names = say("game.group", names=seat_names(header)) if header.names else ""
    title = describe(header.game).title(header.options)
    moment = started(header)
    when = ", ".join(date_and_time(moment, "MMMd", say.language)) if moment else ""
    return " · ".join(filter(None, (title, when, names)))


def date_and_time(moment: datetime, day: str, language: str) -> list[str]:
    """Write a date, by the Babel skeleton `day`, and a time of day."""
    from babel.dates import format_skeleton

    return [format_skeleton(each, moment, moment.tzinfo, locale=language) for each in (day, "Hm")]
