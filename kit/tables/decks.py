"""The words that a table deals from."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from kit.games.description import describe
from kit.rules.record import DeckChoice, Header
from kit.rules.words import Word


def up_to_date(deck: DeckChoice) -> DeckChoice:
    """Return a choice of deck with the latest words of the teacher's kept list."""
    from kit.files.kept_lists import latest_words  # A pupil's page needs no kept lists.

    return replace(deck, own_words=latest_words(deck.word_list, deck.own_words))


def deck_for(header: Header[Any]) -> Sequence[Word]:
    """Return the words to deal from."""
    if not header.deck:
        return ()
    choice = up_to_date(header.deck)
    return describe(header.game).deck(choice, header.options, len(header.seats), header.id)
