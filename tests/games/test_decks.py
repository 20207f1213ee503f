from collections import Counter

import pytest

from kit.games.decks import THEMES, load_deck
from kit.language import LANGUAGES, ArdoiseError, Translator
from kit.rules.drawing.guesses import guess_matches
from kit.rules.words import Word
from tests.rules.drawing.repeats import find_repeats

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def test_D2_a_deck_holds_1104_words(language):
    assert len({word.text for word in load_deck(language)}) == 1104


def test_D4_a_deck_has_one_green_and_one_red_word_to_six_plain_ones(language):
    levels = Counter(word.level for word in load_deck(language))
    assert levels == {"green": 138, "plain": 828, "red": 138}


def test_D15_no_word_or_synonym_is_accepted_for_another_word(language):
    assert list(find_repeats(load_deck(language), language)) == []


def test_D15_nor_when_the_language_is_not_given(language):
    assert list(find_repeats(load_deck(language))) == []


def test_D15_every_word_and_synonym_is_accepted_for_its_own_word(language):
    for word in load_deck(language):
        for text in (word.text, *word.synonyms):
            assert guess_matches(text.upper().replace("’", "'"), word, language)


def test_a_synonym_adds_to_what_D15_already_accepts(language):
    for word in load_deck(language):
        spellings = [Word(text) for text in (word.text, *word.synonyms)]
        assert list(find_repeats(spellings, language)) == []


def test_words_are_typeset_cleanly(language):
    for word in load_deck(language):
        for text in (word.text, *word.synonyms):
            assert text == " ".join(text.split()) != ""
            assert not set(text) & set("';")


def test_every_word_has_known_themes(language):
    assert all(set() < set(word.themes) <= set(THEMES) for word in load_deck(language))


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_has_enough_words_for_a_game(language, theme):
    words = load_deck(language, theme)
    levels = Counter(word.level for word in words)
    assert all(theme in word.themes for word in words)
    assert levels["plain"] >= 36
    assert levels["green"] >= 6


def test_an_unknown_theme_is_refused(language):
    with pytest.raises(ArdoiseError, match="dinosaurs"):
        load_deck(language, "dinosaurs")


def test_every_theme_has_a_label_of_its_own(language):
    labels = {Translator(language)(f"decks.theme.{theme}") for theme in THEMES}
    assert len(labels) == len(THEMES)
    assert not any("decks." in label for label in labels)
