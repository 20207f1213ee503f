import pytest
from msgspec.structs import replace

from kit.files.decks import load_deck
from kit.rules import Word
from kit.tables.headers import deck_for
from kit.tables.new_records import Choices, new_record

OWN = tuple(Word(f"snark {letter}") for letter in "abcdefgh")


@pytest.mark.parametrize(("game", "seats"), [("lesson", 1), ("challenge", 1), ("big_hand", 2)])
def test_a_choice_that_a_games_form_does_not_show_is_not_in_its_record(game, seats):
    plain = Choices(game=game)
    headers = [
        replace(new_record(choices, [()] * seats).header, id="", started="")
        for choices in (plain, replace(plain, hints=0, contest=True, gentle=True, theme="food"))
    ]
    assert headers[0] == headers[1]


@pytest.mark.parametrize("level", ["green", "red"])
def test_D4_a_list_mixed_with_ours_is_still_half_of_the_easy_or_hard_words(level):
    choices = Choices(words=level, own_words=OWN, mixed=True)
    deck = deck_for(new_record(choices, [()] * 3).header)
    assert [word.level for word in deck] == [level] * 16
    assert [word.text for word in deck[:8]] == [word.text for word in OWN]
    assert set(deck[8:]) <= set(load_deck("en"))
