"""The robot's words are a child's, in both languages, and no guess fits two of them."""

from collections import Counter

import pytest

from kit.coach.guesser.words import data_labels, known_words
from kit.games.decks import THEMES
from kit.games.word_pictures import picture_of
from kit.language import LANGUAGES
from kit.rules.drawing.guesses import guess_matches
from tests.rules.drawing.repeats import find_repeats

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


@in_each_language
def test_it_knows_280_words_and_none_is_accepted_for_another(language):
    assert len(known_words(language)) >= 280
    assert list(find_repeats(known_words(language), language)) == []


def test_the_word_is_a_childs_name_and_the_datas_label_is_a_synonym():
    words = zip(data_labels(), known_words("en"), known_words("fr"), strict=True)
    names = {}
    for labels, english, french in words:
        assert all(guess_matches(label, english, "en") for label in labels)
        names[labels[0]] = english.text, french.text
    assert names["pants"] == ("trousers", "pantalon")
    assert names["wristwatch"] == ("watch", "montre")
    assert names["bat"] == ("bat", "chauve-souris")


@in_each_language
def test_words_are_typeset_cleanly_and_have_known_themes(language):
    for word in known_words(language):
        assert set() < set(word.themes) <= set(THEMES)
        for text in (word.text, *word.synonyms):
            assert text == " ".join(text.split()) != ""
            assert not set(text) & set("';")


def test_there_are_enough_words_of_each_level_for_many_games():
    levels = Counter(word.level for word in known_words("en"))
    assert min(levels["green"], levels["plain"], levels["red"]) >= 40


def test_each_green_word_has_a_picture_of_its_own_in_both_languages():
    pictures = []
    for english, french in zip(known_words("en"), known_words("fr"), strict=True):
        picture = picture_of(english.text, "en")
        assert picture == picture_of(french.text, "fr")
        assert picture or english.level != "green"
        pictures += [picture] if picture else []
    assert len(set(pictures)) == len(pictures)
