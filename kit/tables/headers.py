"""What a table reads from a record's header: its seats' names, and its deck."""

from random import Random
from typing import Any

from msgspec.structs import replace

from kit.files.decks import make_deck
from kit.games.computer_levels import level_seated
from kit.games.lines_and_circles.turns import turns_of
from kit.language import Message, message
from kit.rules.drawing.words import Word
from kit.rules.record import Header

TEAM_GAMES = ("big_hand", "show")  # Their seats are teams.


def seat_names(header: Header[Any]) -> tuple[str | Message, ...]:
    """Name each seat after all who share it (C4), or else by its number."""
    return tuple(_seat_name(header, seat) for seat in range(len(header.seats)))


def _seat_name(header: Header[Any], seat: int) -> str | Message:
    sitting = header.seats[seat]
    if sitting.computer > 0:
        return message("game.computer", level=level_seated(sitting.computer).title, n=seat + 1)
    names = tuple(header.names[pupil] for pupil in sitting.pupils if header.names.get(pupil))
    if len(names) > 1:
        return message("game.group", names=names)
    in_teams = header.game in TEAM_GAMES
    return names[0] if names else message("game.team" if in_teams else "game.player", n=seat + 1)


def corrected_words(word_list: str, words: tuple[Word, ...]) -> tuple[Word, ...]:
    """Return a teacher's words as their kept list now has them."""
    from kit.files.kept_lists import latest_words  # A pupil's page needs no kept lists.

    return latest_words(word_list, words)


def deck_for(header: Header[Any]) -> tuple[Word, ...]:
    """Return the words to deal from. Mixed with ours, a teacher's words are half of the deck."""
    if not (choice := header.deck):
        return ()
    options, own = header.options, corrected_words(choice.word_list, choice.own_words)
    needed = options.rounds or turns_of(options.mode, len(header.seats))
    deck = make_deck(own, choice.language, choice.mixed, needed, choice.theme)
    if not (own and choice.mixed):
        return deck
    level, ours = options.words, deck[len(own) :]
    shuffled = Random(header.id).sample(ours, len(ours))
    shuffled.sort(key=lambda word: word.level != level)
    if level != "die" and all(word.level != level for word in own):
        own = tuple(replace(word, level=level) for word in own)  # Or only ours would be played.
    return (*own, *shuffled[: max(len(own), needed)])
