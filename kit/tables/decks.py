"""The words that a table deals from."""

from random import Random
from typing import Any

from msgspec.structs import replace

from kit.files.decks import make_deck
from kit.games.description import describe
from kit.rules.record import DeckChoice, Header
from kit.rules.words import Word


def up_to_date(deck: DeckChoice) -> DeckChoice:
    """Return a choice of deck with the latest words of the teacher's kept list."""
    from kit.files.kept_lists import latest_words  # A pupil's page needs no kept lists.

    return replace(deck, own_words=latest_words(deck.word_list, deck.own_words))


def deck_for(header: Header[Any]) -> tuple[Word, ...]:
    """Return the words to deal from. Mixed with ours, a teacher's words are half of the deck."""
    if not (choice := header.deck):
        return ()
    own = up_to_date(choice).own_words
    needed, level = describe(header.game).words_needed(header.options, len(header.seats))
    deck = make_deck(own, choice.language, choice.mixed, needed, choice.theme)
    if not (own and choice.mixed):
        return deck
    ours = deck[len(own) :]
    shuffled = Random(header.id).sample(ours, len(ours))
    if level:
        shuffled.sort(key=lambda word: word.level != level)
        if all(word.level != level for word in own):
            own = tuple(replace(word, level=level) for word in own)  # Or only ours would be played.
    return (*own, *shuffled[: max(len(own), needed)])
