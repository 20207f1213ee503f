"""The list of the games' screens, in the menu's order. Each is loaded on first use."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from kit.screens.description import AnyScreens

POSTER, BAR = "poster", "bar"


class Listing(NamedTuple):
    """A game's folder of screens, and its place in the menu: a poster, the bar, or under a game."""

    folder: str
    place: str = POSTER


SCREENS = {
    "lines_and_circles": Listing("kit.screens.lines_and_circles"),
    "show": Listing("kit.screens.show", "lines_and_circles"),
    "gallery": Listing("kit.screens.gallery", "lines_and_circles"),
    "challenge": Listing("kit.screens.challenge", "lines_and_circles"),
    "crossed_sums": Listing("kit.screens.crossed_sums"),
    "big_hand": Listing("kit.screens.big_hand", "crossed_sums"),
    "puzzle": Listing("kit.screens.puzzle", "crossed_sums"),
    "lesson": Listing("kit.screens.lesson", BAR),
}


@cache
def screens_of(game: str) -> AnyScreens:
    screens: AnyScreens = import_module(f"{SCREENS[game].folder}.description").GameScreens()
    return screens


def games_at(place: str) -> tuple[str, ...]:
    return tuple(game for game, listing in SCREENS.items() if listing.place == place)


def menu_games() -> tuple[str, ...]:
    """List the games that the menu shows as games, which are all but those in its bar."""
    return tuple(game for game, listing in SCREENS.items() if listing.place != BAR)
