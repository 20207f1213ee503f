"""The list of the games' screens, in the menu's order. Each is loaded on first use."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from kit.pictures import posters
from kit.pictures.robot import robot_scene
from kit.pictures.scene import Scene
from kit.screens.description import AnyScreens

DAILY, POSTER, COURSE, DESK = "daily", "poster", "course", "desk"


class Listing(NamedTuple):
    """A game's folder of screens, its place in the menu, and its picture there.

    The place is the daily row, a poster, the course's poster, or the name of the game under which
    it is listed. A game of the desk alone is not in the menu.
    """

    folder: str
    place: str = POSTER
    poster: Callable[[], Scene] = posters.crossword
    has_resume_button: bool = True  # Without one, each pupil finds their own under their name.


SCREENS = {
    "today": Listing("kit.screens.today", DAILY, posters.sunrise, has_resume_button=False),
    "real_slates": Listing("kit.screens.real_slates", DAILY, posters.slate_held_up),
    "lines_and_circles": Listing("kit.screens.lines_and_circles", POSTER, posters.bicycle),
    "robot": Listing("kit.screens.robot", "lines_and_circles", robot_scene),
    "gallery": Listing("kit.screens.gallery", "lines_and_circles", posters.framed_boat),
    "challenge": Listing("kit.screens.challenge", "lines_and_circles", posters.two_circles),
    "show": Listing("kit.screens.show", "lines_and_circles", posters.half_a_bicycle),
    "crossed_sums": Listing("kit.screens.crossed_sums", POSTER, posters.crossword),
    "puzzle": Listing("kit.screens.puzzle", "crossed_sums", posters.sum_with_a_gap),
    "big_hand": Listing("kit.screens.big_hand", "crossed_sums", posters.hand_of_tiles),
    "lesson": Listing("kit.screens.lesson", COURSE, posters.open_book),
    "slates": Listing("kit.screens.slates", DESK, posters.sum_with_a_gap),
}


@cache
def screens_of(game: str) -> AnyScreens:
    screens: AnyScreens = import_module(f"{SCREENS[game].folder}.description").GameScreens()
    return screens


@cache
def poster_of(game: str) -> Scene:
    """Return a game's picture, without loading its screens."""
    return SCREENS[game].poster()


def games_at(place: str) -> tuple[str, ...]:
    return tuple(game for game, listing in SCREENS.items() if listing.place == place)


def menu_games() -> tuple[str, ...]:
    """List the games that the menu shows as games, which the lessons are not."""
    return tuple(game for game, listing in SCREENS.items() if listing.place not in (COURSE, DESK))
