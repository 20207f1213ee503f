"""Constructions made with the slate's own gestures."""

from cmath import rect
from contextlib import suppress
from fractions import Fraction
from math import sqrt, tau
from random import Random

import pytest

import kit
from kit.coach import describe_drawing
from kit.coach.geometry import CHALLENGES, check_challenge
from kit.games.challenge.game import ChallengeOptions
from kit.pictures.scene import Path
from kit.pictures.slate import slate_scene
from kit.rules import Circle, Drawing, Line
from kit.rules.drawing.sketch import Redraw
from kit.screens.menu.home import Menu
from kit.tables.new_records import record_for
from tests.coach.geometry.methods import METHODS, Pupil, StuckError, is_true, slips, xy
from tests.ui.pressing import gesture, keys, on_slate, press

NEAR_MISSES = 6
each_name = pytest.mark.parametrize("name", CHALLENGES)


def at_challenge(name):
    menu = Menu()
    menu.open_record(record_for("challenge", ChallengeOptions(name)))
    menu.refresh()
    return menu


def drawn_on(menu):
    return menu.local_game.screen.view.sketch.drawing.elements


def drag(panel, tool, *places):
    press(panel, tool)
    gesture(panel, *(on_slate(*xy(complex(place))) for place in places))


def said(menu):
    return str(check_challenge(CHALLENGES[menu.local_game.screen.view.challenge], drawn_on(menu)))


class AtTheSlate(Pupil):
    """Drags each element, landing a little off its mark."""

    def __init__(self, menu, random, *slip):
        super().__init__(menu.local_game.screen.view.challenge, *slip)
        self.menu, self.random = menu, random
        menu.local_game.screen.slate.play(Redraw(Drawing()))

    def draw(self, kind, *places):
        near = (z + rect(0.25, self.random.uniform(0, tau)) for z in places)
        drag(self.menu, kind.__name__, *near)
        if len(drawn_on(self.menu)) == len(self.drawn):
            raise StuckError
        return drawn_on(self.menu)[-1]


@each_name
def test_there_is_room_for_each_method_and_it_is_exactly_right(name):
    menu = at_challenge(name)
    for method in METHODS[name]:
        drawn = AtTheSlate(menu, Random(0)).follow(method).drawn
        assert said(menu) == "Well done! That is exactly right."
        assert "about" not in str(describe_drawing([*CHALLENGES[name].given, *drawn]))
    press(menu, "Check")
    assert "exactly right" in menu.tree.text


@each_name
def test_no_near_miss_passes(name):
    menu, random, misses = at_challenge(name), Random(0), 0
    for method, *slip in random.sample(slips(name), len(slips(name))):
        with suppress(StuckError):
            drawn = AtTheSlate(menu, random, *slip).follow(method).drawn
            if not is_true(name, drawn):
                assert not check_challenge(CHALLENGES[name], drawn), drawn
                if (misses := misses + 1) == NEAR_MISSES:
                    break
    assert misses == NEAR_MISSES


def test_erasing_the_circles_does_not_make_a_wrong_hexagon_freehand():
    menu = at_challenge("hexagon")
    pupil = AtTheSlate(menu, Random(0), 1, 5j).follow(METHODS["hexagon"][0])
    assert pupil.drawn[0].radius == sqrt(650)
    drag(menu, "Erase", 50j, 0.1 + 50j)
    drag(menu, "Erase", 100 + 50j, 99.9 + 50j)
    assert len(drawn_on(menu)) == 6
    assert said(menu) == "The sides are not all the same length yet."


@pytest.mark.parametrize("has_grid", [True, False])
@pytest.mark.parametrize(
    "ends", [(61.9 + 16.2j, 38.6 + 86.4j), (58.9 + 24.3j, 37.1 + 91j), (37.6 + 84.2j, 63 + 13j)]
)
def test_a_line_that_runs_past_two_crossings_goes_through_them(ends, has_grid):
    menu = at_challenge("bisector")
    if not has_grid:
        press(menu, "Grid")
    drag(menu, "Circle", 35 + 45j, 64.2 + 55.9j)
    drag(menu, "Circle", 65 + 55j, 35.7 + 44.1j)
    drag(menu, "Line", *ends)
    assert said(menu) == "Well done! That is exactly right."
    assert abs(complex(*drawn_on(menu)[-1].end) - ends[1]) < 2.5


def test_a_line_that_is_made_longer_keeps_to_its_crossings():
    menu = at_challenge("tangent")
    end = complex(*AtTheSlate(menu, Random(0)).follow(METHODS["tangent"][0]).drawn[-1].end)
    drag(menu, "Move", (end + 85 + 50j) / 2)
    gesture(menu, on_slate(*xy(end)), on_slate(17.5, 21.4))
    assert drawn_on(menu)[-1].end[0] < 20
    assert said(menu) == "Well done! That is exactly right."


@pytest.mark.parametrize("end", [12 + 80.6j, 12 + 81j, 12 + 83j, 27 + 76j])
def test_of_two_crossings_in_line_the_last_circles_is_meant(end):
    menu = at_challenge("tangent")
    drag(menu, "Circle", 85 + 50j, 35 + 50j)
    drag(menu, "Circle", 60 + 50j, 85 + 50j)
    drag(menu, "Line", 85 + 50j, end)
    assert said(menu) == "Well done! That is exactly right."


@pytest.mark.parametrize("left_out", range(3))
@pytest.mark.parametrize("beyond", [0, 0.1])
def test_a_line_keeps_to_the_crossings_of_equal_circles_in_a_crowd(left_out, beyond):
    menu, random = at_challenge("circumcircle"), Random(0)
    a, b, c = (complex(*point) for point in CHALLENGES["circumcircle"].points)
    sides = [(a, b), (b, c), (c, a)]
    del sides[left_out]
    for _ in range(4):
        menu.local_game.screen.slate.play(Redraw(Drawing()))
        for p, q in sides:
            drag(menu, "Circle", p, q)
            drag(menu, "Circle", q, p)
            tips = ((p + q) / 2 + way * (q - p) * (sqrt(3) / 2 + beyond) for way in (1j, -1j))
            drag(menu, "Line", *(tip + rect(0.9, random.uniform(0, tau)) for tip in tips))
        drag(menu, "Circle", 48.4 + 47.2j, a)
        assert said(menu) == "Well done! That is exactly right."


def test_a_line_that_stops_short_is_told_so_and_can_be_made_longer():
    menu = at_challenge("perpendicular")
    drag(menu, "Circle", 45 + 65j, 65 + 65j)
    drag(menu, "Circle", 43.5 + 45j, 59.3 + 51j)
    drag(menu, "Circle", 59.3 + 51j, 43.5 + 45j)
    drag(menu, "Line", 56.5 + 34.4j, 46.2 + 61.7j)
    assert said(menu).startswith("Your line stops short of C.")
    drag(menu, "Move", 54 + 41j)
    gesture(menu, on_slate(46.2, 61.7), on_slate(45, 65))
    assert said(menu) == "Well done! That is exactly right."


def traced(centre, radius):
    return [centre + rect(radius, tau * i / 60) for i in range(61)]


def test_a_traced_circle_goes_through_the_point_that_it_passes():
    menu = at_challenge("diameter")
    drag(menu, "Freehand", *traced(50.8 + 49.5j, 30.1))
    assert drawn_on(menu) == (Circle((50, 50), sqrt(850)),)


def test_off_the_grid_a_freehand_figure_is_close_enough():
    menu = at_challenge("square")
    press(menu, "Grid")
    corners = 20.3 + 20.1j, 70.6 + 20.5j, 70.2 + 70.9j, 19.9 + 70.4j
    for i in range(4):
        drag(menu, "Line", corners[i - 1], corners[i])
    assert said(menu) == "Well done! That is close enough."


def test_a_compass_runs_off_the_edge_and_can_still_be_resized():
    menu = at_challenge("tangent")
    drag(menu, "Circle", 85 + 50j, 35 + 50j)
    assert drawn_on(menu) == (Circle((85, 50), 50),)
    arcs = slate_scene(drawn_on(menu)).parts[1:]
    assert all(isinstance(arc, Path) for arc in arcs)
    assert max(x for arc in arcs for x, _ in arc.spots) == pytest.approx(103, abs=1)
    drag(menu, "Move", 35 + 50j)
    gesture(menu, on_slate(98, 98), on_slate(85, 80))
    assert drawn_on(menu) == (Circle((85, 50), 30),)


@pytest.mark.parametrize(
    ("tool", "places", "word"),
    [
        ("Circle", (90 + 50j, 60 + 50j), "made smaller"),
        ("Heart", (90 + 50j, 60 + 50j), "made smaller"),
        ("Freehand", traced(85 + 50j, 17), "made smaller"),
        ("Line", (50 + 50j, 120 + 70j), "stops at the edge"),
        ("Freehand", (50 + 50j, 85 + 60j, 120 + 70j), "stops at the edge"),
        ("Move", (30 + 20j, -10 + 20j), "stops at the edge"),
    ],
)
def test_the_slate_says_what_the_edge_did(tool, places, word):
    canvas = kit.DrawingCanvas([Circle((20, 20), 10)], tools=["line", "circle", "heart"])
    drag(canvas, tool, *places)
    assert word in canvas.panel.tree.text
    drag(canvas, "Line", 40 + 40j, 60 + 40j)
    assert word not in canvas.panel.tree.text


def test_the_keyboard_is_told_of_the_edge_too():
    canvas = kit.DrawingCanvas([Circle((20, 20), 20)])
    keys(canvas, "n", "+")
    assert "made smaller" in canvas.panel.tree.text
    keys(canvas, "ArrowLeft")
    assert "stops at the edge" in canvas.panel.tree.text


def test_a_crossing_does_not_hide_a_corner_of_the_grid_from_a_finger():
    crossed = [Line((42, 0), (42, 90)), Line((0, 41), (90, 41))]
    canvas = kit.DrawingCanvas(crossed, grid=True)
    drag(canvas, "Line", 40.2 + 40j, 10 + 10j)
    drag(canvas, "Line", 41.3 + 41.9j, 20 + 70j)
    assert [line.start for line in canvas.value][2:] == [(40, 40), (42, 41)]


def test_a_decimal_grid_is_exact():
    canvas = kit.DrawingCanvas(axes=(-5, 5, -5, 5), grid=0.1)
    gesture(canvas, (56.1, 52.9), (77, 29))
    assert canvas.value.elements[0].start == (Fraction(3, 10), 0)
    assert all(fact.exact for fact in describe_drawing(canvas.value))
