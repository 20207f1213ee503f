import pytest

from kit.games.decks import load_deck
from kit.games.setup import make_setup
from kit.rules import Word
from kit.tables.decks import deck_for
from kit.tables.new_records import new_record

OWN = tuple(Word(f"snark {letter}") for letter in "abcdefgh")


@pytest.mark.parametrize("level", ["green", "red"])
def test_D4_a_list_mixed_with_ours_is_still_half_of_the_easy_or_hard_words(level):
    choices = make_setup(words=level, own_words=OWN, mixed=True)
    deck = deck_for(new_record(choices, [()] * 3).header)
    assert [word.level for word in deck] == [level] * 16
    assert [word.text for word in deck[:8]] == [word.text for word in OWN]
    assert set(deck[8:]) <= set(load_deck("en"))
