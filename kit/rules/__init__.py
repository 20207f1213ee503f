"""The rules that the games and lessons share. They use no widgets, files, clock or global RNG."""

from kit.language import ArdoiseError
from kit.rules.drawing.elements import Circle, Drawing, Line, Shape
from kit.rules.drawing.guesses import guess_matches
from kit.rules.drawing.strokes.fitting import fit_stroke
from kit.rules.drawing.writing import find_writing
from kit.rules.sums.board import Board
from kit.rules.sums.referee import check_board, check_equation
from kit.rules.sums.rules import SumRules
from kit.rules.sums.verdicts import Verdict
from kit.rules.words import Word

__all__ = [
    "ArdoiseError",
    "Board",
    "Circle",
    "Drawing",
    "Line",
    "Shape",
    "SumRules",
    "Verdict",
    "Word",
    "check_board",
    "check_equation",
    "find_writing",
    "fit_stroke",
    "guess_matches",
]
