"""Loads what a slate's first stroke would otherwise wait for."""

from functools import cache
from importlib import import_module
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


def load_robot() -> None:
    import_module("kit.coach.guesser.guessing")
