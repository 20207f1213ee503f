"""The buttons of the home page that lead to games, each with its picture."""

from collections.abc import Callable
from functools import partial

from kit.language import Translator
from kit.screens.registry import DAILY, games_at, poster_of
from kit.ui.nodes import Node, box, button, group, icon, node, picture
from kit.ui.speech import spoken

Choose = Callable[[str], object]


def daily_games(say: Translator, choose: Choose) -> Node:
    """Make the row of what is done every day. The first is the page's obvious next action."""

    def door(game: str, is_first: bool) -> Node:
        content = picture(poster_of(game)), _caption(game, say), is_first and icon("play")
        name, style = say(f"menu.game.{game}"), "primary" * is_first
        return spoken(button(name, partial(choose, game), style, content=content, focus=is_first))

    return box("every-day", (door(game, not n) for n, game in enumerate(games_at(DAILY))))


def game_family(game: str, say: Translator, choose: Choose) -> Node:
    """Make a game's poster, above its other ways to play."""
    label = say("menu.other_ways", game=say(f"menu.game.{game}"))
    variants = [_variant(each, say, choose) for each in games_at(game)]
    return box("family", poster(game, say, choose), variants and group("ways", label, variants))


def poster(game: str, say: Translator, choose: Choose) -> Node:
    content = picture(poster_of(game)), _caption(game, say), node("span", "go", icon("play"))
    name = say(f"menu.game.{game}")
    return spoken(button(name, partial(choose, game), "poster", content=content, focus=True))


def _caption(game: str, say: Translator) -> Node:
    name, pitch = say(f"menu.game.{game}"), say(f"menu.pitch.{game}")
    return box("", node("b", "", name), node("small", "", pitch))


def _variant(game: str, say: Translator, choose: Choose) -> Node:
    name = say(f"menu.game.{game}")
    text = node("span", "", name), node("small", "", say(f"menu.pitch.{game}"))
    return button(name, partial(choose, game), content=(picture(poster_of(game)), text))
