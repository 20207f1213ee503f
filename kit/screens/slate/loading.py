"""Loads what a slate's first stroke would otherwise wait for."""

from functools import cache
from math import cos, sin

from kit.rules.drawing.elements import Circle
from kit.rules.drawing.equation_text import equation_text
from kit.rules.drawing.shapes import SHAPES
from kit.rules.drawing.strokes.shape_cards import read_stroke
from kit.ui.maths import maths


@cache
def load_for_strokes(has_equations: bool = False) -> None:
    read_stroke([(cos(step / 4), sin(step / 4)) for step in range(26)], tuple(SHAPES))
    if has_equations:
        maths(equation_text(Circle((1, 2), 3), "en").shown, always=True)


@cache
def load_robot() -> None:
    from kit.coach.guesser.guessing import guess_drawing  # A slate alone needs no network.

    guess_drawing([Circle((1, 2), 3)], "en")
