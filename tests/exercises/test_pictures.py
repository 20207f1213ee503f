import pytest

from kit import exercises as ex
from kit.coach.mistakes import Columns
from kit.language import Translator
from kit.pictures.figures import figure_scene
from kit.pictures.scene import Text, extent
from kit.pictures.tiles import localised
from kit.rules import Circle, Line
from kit.screens.exercise.pictures import described

WHEEL, AXIS = Circle((30, 40), 10), Line((50, 0), (50, 100))


@pytest.mark.parametrize(
    ("figure", "said"),
    [
        (ex.slate([WHEEL]), "circle, centre (30; 40), radius 10"),
        (ex.slate(given=[WHEEL], dashed=[AXIS]), "from (50; 0) to (50; 100), dashed"),
        (ex.slate(points=[(1, 2), (3, 4)]), "the point B at (3; 4)"),
        (ex.array(3, 4), "3 × 4"),
        (ex.number_line(8, -3), "from 8 to 5"),
        (Columns(15, "-", 6, 9), "15 − 6 = 9"),
    ],
)
def test_a_picture_says_what_is_in_it(figure, said):
    assert said in described(figure, Translator("en"))


@pytest.mark.parametrize("figure", [ex.counters(0, 1, None, 40), ex.balance([None, 12, 0], [1])])
def test_counters_stay_on_their_slate(figure):
    scene = figure_scene(figure)
    for left, top, right, bottom in map(extent, scene.parts):
        assert 0 <= left < right <= scene.width
        assert 0 <= top < bottom <= scene.height


@pytest.mark.parametrize(("language", "half"), [("en", "−0.5"), ("fr", "−0,5")])
def test_axes_have_the_decimal_mark_of_the_language(language, half):
    scene = localised(figure_scene(ex.slate(axes=(-1, 2, -1, 2))), language)
    assert half in {part.text for part in scene.parts if isinstance(part, Text)}
