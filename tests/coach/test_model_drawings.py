import pytest

from kit.coach.model_drawings import load_gallery, read_strokes
from kit.games.decks import load_deck
from kit.language import ArdoiseError
from kit.rules.drawing.elements import SLATE, Circle, Line
from kit.rules.drawing.guesses import guess_matches

both_languages = pytest.mark.parametrize("language", ["en", "fr"])


def test_a_hundred_drawings_come_in_the_same_order_in_each_language():
    english, french = ([each.drawing for each in load_gallery(code)] for code in ("en", "fr"))
    assert english == french
    assert len(set(english)) == len(english) == 100


def test_D6_each_drawing_lies_wholly_on_the_slate():
    gallery = load_gallery("en")
    assert [each.word.text for each in gallery if not all(map(SLATE.holds, each.drawing))] == []


def test_each_drawing_builds_up_in_a_few_steps_and_repeats_none():
    for exhibit in load_gallery("en"):
        assert 5 <= len(set(exhibit.drawing)) == len(exhibit.drawing) <= 25, exhibit.word


@both_languages
def test_D15_no_word_is_a_right_guess_for_another_drawing(language):
    words = [exhibit.word for exhibit in load_gallery(language)]
    for word in words:
        assert [other for other in words if guess_matches(word.text, other, language)] == [word]


@both_languages
def test_nearly_all_the_words_are_in_the_deck(language):
    words = {exhibit.word.text for exhibit in load_gallery(language)}
    assert len(words & {word.text for word in load_deck(language)}) >= 95


def test_a_synonym_is_a_right_guess():
    bicycle = next(each.word for each in load_gallery("fr") if each.word.text == "vélo")
    assert guess_matches("une bicyclette", bicycle, "fr")


def test_strokes_are_joined_lines_and_circles():
    assert read_strokes("1,2 3,4 5,6\n| 7,8 r9").elements == (
        Line((1, 2), (3, 4)),
        Line((3, 4), (5, 6)),
        Circle((7, 8), 9),
    )


def test_an_unknown_language_is_refused():
    with pytest.raises(ArdoiseError):
        load_gallery("../en")
