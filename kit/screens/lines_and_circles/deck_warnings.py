"""What a set-up page says when the chosen words cannot give what the other choices ask for."""

from collections.abc import Iterator

from kit.files.decks import load_deck
from kit.files.kept_lists import latest_words
from kit.games.lines_and_circles.turns import PLAYERS, turns_of
from kit.language import Message, message
from kit.tables.new_records import Choices


def word_notes(choices: Choices, language: str) -> Iterator[Message]:
    """Say which level, theme or list will not be followed, and what is played instead."""
    own = latest_words(choices.word_list, choices.own_words)
    level, needed = choices.words, _most_rounds(choices)
    own_at_level = sum(word.level == level for word in own)
    if own and not choices.mixed:
        if choices.theme:
            yield message("decks.note.theme_unused")
        if len(own) < needed:
            yield message("decks.note.short_list", n=len(own))
    if level == "die":
        return
    if own and not own_at_level:
        yield message(f"decks.note.{level}.unmarked")
    elif own and own_at_level < min(needed, len(own)):
        yield message(f"decks.note.{level}.few", source=message("decks.your_list"), n=own_at_level)
    if choices.theme and (choices.mixed or not own):
        count = sum(word.level == level for word in load_deck(language, choices.theme))
        theme = message("decks.the_theme", theme=message(f"decks.theme.{choices.theme}"))
        if count < needed:
            yield message(f"decks.note.{level}.{'few' if count else 'none'}", source=theme, n=count)


def _most_rounds(choices: Choices) -> int:
    """Return the length of the longest game that these choices allow, whoever plays."""
    least, most = PLAYERS[choices.mode]
    return choices.rounds or max(turns_of(choices.mode, n) for n in range(least, most + 1))
