import subprocess
import sys
from fractions import Fraction
from random import Random

import numpy as np
import pytest
import sympy

from kit.coach import guess_drawing
from kit.coach.guesser.guessing import robot_guess
from kit.coach.guesser.network import WEIGHTS, Layer, load_layers, save_layers
from kit.coach.guesser.words import known_words
from kit.coach.model_drawings import load_gallery, read_strokes
from kit.language import ArdoiseError
from kit.rules import Circle, Drawing, Line, Shape, guess_matches
from tests.coach.guesser.drawings import random_drawing

HOUSE = read_strokes("20,55 20,10 80,10 80,55 20,55 50,90 80,55 | 42,10 42,36 58,36 58,10")
SNOWMAN = read_strokes("50,24 r22 | 50,60 r14 | 50,83 r9 | 36,60 15,72 | 64,60 85,72")


def chances(drawing):
    return {word.text: chance for word, chance in guess_drawing(drawing, "en", top=1000)}


def changed(drawing, move, scale=1):
    return [
        Circle(move(*each.centre), each.radius * scale)
        if isinstance(each, Circle)
        else Line(move(*each.start), move(*each.end))
        for each in drawing
    ]


def test_it_gives_words_with_their_probabilities_likeliest_first():
    guesses = guess_drawing(HOUSE, "en")
    numbers = [chance for _, chance in guesses]
    assert guesses[0][0].text == "house"
    assert len(guesses) == 5
    assert numbers == sorted(numbers, reverse=True)
    assert all(type(number) is float for number in numbers)
    assert 0.5 < sum(chances(HOUSE).values()) <= 1


def test_the_language_changes_only_the_names():
    english, french = (guess_drawing(SNOWMAN, language, top=3) for language in ("en", "fr"))
    assert (english[0][0].text, french[0][0].text) == ("snowman", "bonhomme de neige")
    assert [chance for _, chance in english] == [chance for _, chance in french]


@pytest.mark.parametrize("drawing", [HOUSE, SNOWMAN], ids=["house", "snowman"])
def test_place_size_order_direction_and_a_mirror_do_not_matter(drawing):
    backwards = [Line(e.end, e.start) if isinstance(e, Line) else e for e in drawing]
    for same in (
        changed(drawing, lambda x, y: (x / 1000 - 7, y / 1000), 1 / 1000),
        changed(drawing, lambda x, y: (x * 5000, y * 5000 - 400_000), 5000),
        changed(drawing, lambda x, y: (Fraction(x, 3), y * sympy.Rational(1, 3)), Fraction(1, 3)),
        Random(0).sample(drawing.elements, len(drawing)),
        backwards,
        changed(drawing, lambda x, y: (-x, y)),
    ):
        assert chances(same) == pytest.approx(chances(drawing), abs=1e-4)


def test_a_shape_is_seen_as_its_outline():
    square = Shape("square", (50, 50), 30)
    assert chances([square]) == pytest.approx(chances([square.to_sympy()]), abs=1e-4)
    assert guess_drawing([square], "en")[0][0].text == "square"


def test_it_has_no_idea_of_an_empty_slate_or_of_most_scribbles():
    random = Random(0)
    assert guess_drawing(Drawing(), "en") == []
    assert sum(not guess_drawing(random_drawing(random, 15), "en") for _ in range(20)) >= 15


@pytest.mark.parametrize(
    "element",
    [Circle((50, 50), 30), *(Line((0, 0), end) for end in ((9, 0), (0, 9), (9, 9), (9, -4)))],
)
def test_one_line_or_one_circle_passes_for_nothing(element):
    assert robot_guess(Drawing([element]), "en") is None


@pytest.mark.parametrize(
    "elements",
    [
        random_drawing(Random(0), 500),
        [Line((0, 0), (100, 100))] * 500,
        [Shape("cloud", (i % 25, i // 25), 40, i) for i in range(500)],
        [Circle((10**6, -(10**6)), 10**6), Line((0, 0), (1e-9, 0))],
        [Circle((10**6, 10**6), 1e-300)],
        [Line((0, 0), (Fraction(1, 10**17), 0))],
    ],
    ids=["500", "one line 500 times", "500 shapes", "vast and tiny", "a far speck", "a speck"],
)
def test_extreme_drawings_do_no_harm(elements):
    with np.errstate(invalid="raise", divide="raise"):
        assert all(0 <= chance <= 1 for chance in chances(elements).values())


def test_a_guess_is_not_shared_among_threads(monkeypatch):
    """On a busy server they wait for each other, and so does the whole class."""
    script = """
from time import process_time, thread_time
from kit.coach import guess_drawing
from kit.rules import Circle
for _ in range(2):  # The first round outlasts the start of the threads.
    whole, own = process_time(), thread_time()
    for _ in range(40):
        guess_drawing([Circle((0, 0), 1)], "en")
assert process_time() - whole < 1.2 * (thread_time() - own)
"""
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    subprocess.run([sys.executable, "-c", script], check=True)


def test_in_a_game_it_never_repeats_a_word_that_is_ruled_out():
    assert robot_guess(HOUSE, "fr").text == "maison"
    assert str(robot_guess(HOUSE, "fr", {"maison"})) != "maison"


@pytest.mark.parametrize(
    "call", [("house", "en"), (HOUSE, "de"), (HOUSE, "en", "all"), ([3], "en")]
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(ArdoiseError):
        guess_drawing(*call)


def test_the_weights_are_those_of_these_words():
    """A line that is moved in `words.tsv` would give its drawings a neighbour's name."""
    assert len(load_layers(WEIGHTS)[-1].biases) == len(known_words("en")) + 1
    known = {text for word in known_words("en") for text in (word.text, *word.synonyms)}
    exhibits = [each for each in load_gallery("en") if each.word.text in known]
    right = [
        any(guess_matches(each.word.text, word) for word, _ in guess_drawing(each.drawing, "en"))
        for each in exhibits
    ]
    assert len(right) > 50
    assert sum(right) > 0.8 * len(right)


def test_weights_come_back_from_their_file_within_a_two_hundredth(tmp_path):
    random = np.random.default_rng(0)
    layer = Layer(random.normal(size=(3, 3, 2, 4)) * [1, 10, 100, 1000], random.normal(size=4))
    save_layers([layer], tmp_path / "weights.npz")
    (back,) = load_layers(tmp_path / "weights.npz")
    assert (abs(back.weights - layer.weights) < abs(layer.weights).max(axis=(0, 1, 2)) / 200).all()
    assert (back.biases == layer.biases).all()
