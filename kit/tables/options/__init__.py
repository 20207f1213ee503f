"""A set-up, resolved into the options of each game. A game loads nothing of the others."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from kit.rules.game import require

if TYPE_CHECKING:
    from kit.tables.new_records import Choices

# For each game that can be chosen: the choices that its form shows. No other may affect it.
SHOWN = {
    "lines_and_circles": (
        *("mode", "words", "own_words", "word_list", "mixed", "theme"),
        *("count_first", "shape_cards", "favourite", "rounds", "minutes"),
    ),
    "crossed_sums": ("preset", "contest", "gentle", "full_bag", "hints", "switches", "minutes"),
    "challenge": ("challenge",),
    "puzzle": ("preset", "puzzle", "grade", "topic", "code", "contest", "hints", "minutes"),
    "big_hand": ("preset", "hand_size", "switches", "minutes"),
    "show": ("drawings", "minutes"),
    "gallery": ("task", "drawings", "minutes"),
    "lesson": ("lesson",),
}

# For each of them: what gives its options.
_FIRST = {
    "lines_and_circles": "drawing:drawing_options",
    "crossed_sums": "sums:sums_options",
    "challenge": "challenges:challenge_options",
    "puzzle": "puzzles:puzzle_options",
    "big_hand": "sums:big_hand_options",
    "show": "exhibits:show_options",
    "gallery": "exhibits:gallery_options",
    "lesson": "lessons:lesson_options",
}

# For each game whose options hold its task: what gives those of the game after it.
_NEXT = {
    "challenge": "challenges:next_challenge",
    "puzzle": "puzzles:next_puzzle",
    "show": "exhibits:next_exhibits",
    "gallery": "exhibits:next_exhibits",
}


def relevant(choices: "Choices") -> "Choices":
    """Keep the choices that the game's form shows, and put the others back to their defaults."""
    kept = ("game", "language", *SHOWN.get(choices.game, ()))
    return type(choices)(**{name: getattr(choices, name) for name in kept})


def options_for(choices: "Choices", players: int, one_screen: bool) -> Any:
    require(choices.game in _FIRST, "game.unknown", name=choices.game[:40])
    return resolve_name(f"{__name__}.{_FIRST[choices.game]}")(choices, players, one_screen)


def next_options(game: str, options: Any) -> Any:
    """Return the same options, but with a new task."""
    return resolve_name(f"{__name__}.{_NEXT[game]}")(options) if game in _NEXT else options
