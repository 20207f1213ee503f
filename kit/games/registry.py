"""The list of games. Each is loaded on first use, so that a kernel holds only what it plays."""

from importlib import import_module
from types import ModuleType

from kit.language import ArdoiseError

# Each game's folder, by the name that its records carry.
GAMES = {
    "lines_and_circles": "kit.games.lines_and_circles",
    "crossed_sums": "kit.games.crossed_sums",
    "puzzle": "kit.games.puzzle",
    "challenge": "kit.games.challenge",
    "lesson": "kit.games.lesson",
    "slates": "kit.games.slates",
    "today": "kit.games.today",
    "real_slates": "kit.games.real_slates",
    "big_hand": "kit.games.big_hand",
    "show": "kit.games.show",
    "robot": "kit.games.robot",
    "gallery": "kit.games.gallery",
    "free_drawing": "kit.games.free_drawing",
    "free_sums": "kit.games.free_sums",
}

DEFAULT_GAME = "lines_and_circles"  # That of a stored set-up which names none.


def solo_game(game: str) -> str:
    """Return the game for one that goes with a table game, as for a pupil who has to wait."""
    return {"crossed_sums": "puzzle"}.get(game, "robot")


def description_module(game: str) -> ModuleType:
    if game not in GAMES:
        raise ArdoiseError("game.unknown", name=str(game)[:40])
    return import_module(f"{GAMES[game]}.description")
