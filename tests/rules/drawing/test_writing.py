import subprocess
import sys
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.coach.model_drawings import load_gallery, read_strokes
from kit.rules.drawing.elements import Circle, Drawing, DrawingError, Line, Shape
from kit.rules.drawing.shapes import SHAPES
from kit.rules.drawing.writing import find_writing, reading
from tests.rules.drawing.doodles import ORDINARY, TRICKY, some_arrows
from tests.rules.drawing.handwriting import (
    ABSENT,
    STICKS,
    Hand,
    beside,
    framed,
    hershey,
    placed,
    some_text,
)

HE = read_strokes("10,10 10,40 | 28,10 28,40 | 10,25 28,25 | 54,40 36,40 36,10 54,10 | 36,25 50,25")
HOUSE = load_gallery("en")[0].drawing


def written(text, seed=0):
    return Hand(stray=0, circles=False, wobble=0.02).write(text, STICKS, Random(seed))


def share_found(hand, font, kinds, each):
    random = Random(7)
    words = [hand.write(some_text(kind, random), font, random) for kind in kinds * each]
    return sum(bool(find_writing(Drawing(word))) for word in words) / len(words)


def test_D7_a_word_is_returned_whole_in_the_order_drawn():
    assert find_writing(HE) == (HE.elements,)


@pytest.mark.parametrize(
    "strokes",
    [
        "20,20 20,60 | 48,40 r20",
        "10,20 10,50 | 32,35 r15 | 68,35 r15",
        "10,60 35,60 18,20 | 62,40 r20",
        "10,70 10,20 | 22,32 r12 | 52,32 r12 | 70,44 80,22 | 90,44 72,4",
    ],
    ids=["10", "100", "70", "boy"],
)
def test_D7_circles_serve_as_noughts_and_bowls(strokes):
    drawing = read_strokes(strokes)
    assert find_writing(drawing) == (drawing.elements,)


def test_D7_nine_in_ten_words_and_numbers_in_sticks_are_found():
    hand = Hand(stray=0, circles=False, wobble=0.04)
    assert share_found(hand, STICKS, ["capitals", "number"], 25) >= 0.9


@pytest.mark.skipif(not hershey(), reason=ABSENT)
@pytest.mark.parametrize("hand", [Hand(), Hand(stray=0.17, circles=False), Hand(tilt=0.4)])
def test_D7_nine_in_ten_words_and_numbers_in_an_outside_font_are_found(hand):
    assert share_found(hand, hershey(), ["capitals", "lower case", "number"], 10) >= 0.9


@pytest.mark.parametrize("seed", range(6))
def test_D7_only_the_writing_is_picked_out_from_a_picture_or_a_frame(seed):
    random = Random(seed)
    word = written("HOME", seed)
    for letters, rest in (beside(word, HOUSE, random), framed(word, random)):
        assert find_writing(Drawing(rest + letters)) == (tuple(letters),)


def test_D7_two_words_are_two_groups():
    upper, lower = placed(written("RED"), 10, 60, 60), placed(written("42"), 30, 5, 30)
    assert find_writing(Drawing(upper + lower)) == (tuple(upper), tuple(lower))


@pytest.mark.parametrize("square", [(0, 0, 0.01), (-500, 300, 4), (0, 0, 10**5)])
def test_D7_size_place_and_order_do_not_matter(square):
    elements = placed(written("CAT"), *square)
    Random(1).shuffle(elements)
    assert find_writing(Drawing(elements)) == (tuple(elements),)


def test_D7_exact_fractions_are_read():
    drawing = Drawing(element.moved(Fraction(1, 3), Fraction(2, 7)) for element in HE)
    assert find_writing(drawing) == (drawing.elements,)


@pytest.mark.parametrize(
    "strokes",
    ["50,50 r20", "50,10 50,90", "20,20 80,80 | 20,80 80,20", "50,20 50,80 | 20,50 80,50"],
)
def test_D7_a_lone_circle_line_or_cross_never_warns(strokes):
    assert find_writing(read_strokes(strokes)) == ()


@pytest.mark.parametrize("character", STICKS)
def test_D7_one_character_is_not_writing(character):
    assert find_writing(Drawing(written(character))) == ()


def test_D7_arrows_never_warn():
    random = Random(0)
    assert not any(find_writing(Drawing(some_arrows(random))) for _ in range(150))


def test_D7_an_arrow_after_a_word_is_no_part_of_it():
    arrow = read_strokes("70,10 70,40 | 62,30 70,40 78,30")
    assert find_writing(Drawing([*HE, *arrow])) == (HE.elements,)


def test_D7_at_most_two_of_the_gallery_warn():
    warned = [exhibit.word.text for exhibit in load_gallery("en") if find_writing(exhibit.drawing)]
    assert len(warned) <= 2


def test_D7_pictures_warn_only_when_they_do_look_like_characters():
    warned = {name for name, drawing in (ORDINARY | TRICKY).items() if find_writing(drawing)}
    assert warned <= {"snowmen", "table and chairs", "tumblers"}  # 88, hnd and UU.


@pytest.mark.parametrize("name", SHAPES)
def test_D16_a_row_of_shapes_is_not_writing(name):
    assert find_writing(Drawing(Shape(name, (x, 50), 12) for x in (20, 50, 80))) == ()


def test_an_empty_slate_has_no_writing():
    assert find_writing(Drawing()) == ()


@pytest.mark.parametrize("thing", [None, 3, "HE", [(0, 0)]])
def test_what_is_not_a_drawing_is_refused(thing):
    with pytest.raises(DrawingError):
        find_writing(thing)


def test_the_work_on_a_full_slate_is_bounded(monkeypatch):
    compared = []
    match = reading.best_match
    monkeypatch.setattr(reading, "best_match", lambda ink: compared.append(ink) or match(ink))
    assert find_writing(Drawing(Line((x / 5, 0), (x / 5, 2)) for x in range(500))) == ()
    assert 0 < len(compared) < 1500


numbers = st.integers(0, 12) | st.floats(-1e6, 1e6) | st.sampled_from([5e-324, 1e-200, 1e-12])
points = st.tuples(numbers, numbers)
radii = numbers.map(abs).filter(bool)
elements = (
    st.tuples(points, points).filter(lambda ends: ends[0] != ends[1]).map(lambda ends: Line(*ends))
    | st.builds(Circle, points, radii)
    | st.builds(Shape, st.sampled_from(list(SHAPES)), points, radii)
)


@pytest.mark.filterwarnings("error")
@settings(max_examples=80)
@given(st.lists(elements, max_size=8))
def test_any_drawing_gives_groups_of_its_own_elements(some):
    for group in find_writing(Drawing(some)):
        assert len(group) >= 2
        assert set(group) <= set(some)


def test_numpy_is_not_loaded_until_a_drawing_is_read():
    code = "import sys, kit.rules.drawing.writing; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
