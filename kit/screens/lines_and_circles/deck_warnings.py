"""Warnings on the set-up page when the chosen words do not suit the other options."""

from collections.abc import Iterator

from kit.files.kept_lists import latest_words
from kit.games.decks import load_deck
from kit.games.lines_and_circles.setup import LinesAndCirclesSetup
from kit.games.lines_and_circles.turns import PLAYERS, turns_of
from kit.language import Message, message


def deck_warnings(setup: LinesAndCirclesSetup, language: str) -> Iterator[Message]:
    """Say which level, theme or list will not be followed, and what is played instead."""
    own = latest_words(setup.word_list, setup.own_words)
    level, needed = setup.words, _most_rounds(setup)
    own_at_level = sum(word.level == level for word in own)
    if own and not setup.mixed:
        if setup.theme:
            yield message("decks.note.theme_unused")
        if len(own) < needed:
            yield message("decks.note.short_list", n=len(own))
    if level == "die":
        return
    if own and not own_at_level:
        yield message(f"decks.note.{level}.unmarked")
    elif own and own_at_level < min(needed, len(own)):
        yield message(f"decks.note.{level}.few", source=message("decks.your_list"), n=own_at_level)
    if setup.theme and (setup.mixed or not own):
        count = sum(word.level == level for word in load_deck(language, setup.theme))
        theme = message("decks.the_theme", theme=message(f"decks.theme.{setup.theme}"))
        if count < needed:
            yield message(f"decks.note.{level}.{'few' if count else 'none'}", source=theme, n=count)


def _most_rounds(setup: LinesAndCirclesSetup) -> int:
    """Return the most rounds that this set-up can have, with any number of players."""
    least, most = PLAYERS[setup.mode]
    return setup.rounds or max(turns_of(setup.mode, n) for n in range(least, most + 1))
