"""Warnings on the set-up page when the chosen words do not suit the other options."""

from collections.abc import Iterator, Sequence

from kit.coach.guesser.words import known_words
from kit.files.kept_lists import latest_words
from kit.games.decks import load_deck, on_theme
from kit.games.lines_and_circles.robot_deck import known_among
from kit.games.lines_and_circles.setup import LinesAndCirclesSetup
from kit.games.lines_and_circles.turns import PLAYERS, turns_of
from kit.language import Message, message
from kit.rules.words import Word


def deck_warnings(setup: LinesAndCirclesSetup, language: str) -> Iterator[Message]:
    """Say which level, theme or list will not be followed, and what is played instead."""
    own = latest_words(setup.word_list, setup.own_words)
    if setup.mode != "robot":
        return _warnings(setup, own, load_deck(language, setup.theme) if setup.theme else ())
    return _robot_warnings(setup, own, language)


def _robot_warnings(
    setup: LinesAndCirclesSetup, own: tuple[Word, ...], language: str
) -> Iterator[Message]:
    known, themed = known_among(own, language), on_theme(known_words(language), setup.theme)
    if len(known) < len(own):
        code = "some_words" if known else "no_word"
        yield message(f"robot_table.note.{code}", n=len(known), of=len(own))
    if len(themed) < _most_rounds(setup) and (setup.mixed or not known):
        yield message(f"robot_table.note.{'small_theme' if themed else 'no_theme'}", n=len(themed))
        themed = ()
    yield from _warnings(setup, known, themed, len(known) == len(own))


def _warnings(
    setup: LinesAndCirclesSetup, own: Sequence[Word], themed: Sequence[Word], is_whole: bool = True
) -> Iterator[Message]:
    """`themed` has our words on the theme. `is_whole` tells whether `own` is the whole list."""
    level, needed = setup.words, _most_rounds(setup)
    own_at_level = sum(word.level == level for word in own)
    if own and is_whole and not setup.mixed:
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
    if setup.theme and themed and (setup.mixed or not own):
        count = sum(word.level == level for word in themed)
        theme = message("decks.the_theme", theme=message(f"decks.theme.{setup.theme}"))
        if count < needed:
            yield message(f"decks.note.{level}.{'few' if count else 'none'}", source=theme, n=count)


def _most_rounds(setup: LinesAndCirclesSetup) -> int:
    """Return the most rounds that this set-up can have, with any number of players."""
    least, most = PLAYERS[setup.mode]
    return setup.rounds or max(turns_of(setup.mode, n) for n in range(least, most + 1))
