"""Printable PDFs: games to cut out, rules, puzzles, challenges, lessons and a class's drawings."""

from kit.printouts.cards import shape_cards, word_cards
from kit.printouts.challenges import challenge_sheets
from kit.printouts.lessons import lesson_sheets
from kit.printouts.printing import SIZES, Paper, Printout
from kit.printouts.puzzles import puzzle_sets, puzzle_sheets
from kit.printouts.rules import rules_sheet, score_sheet
from kit.printouts.tiles import tile_sheets
from kit.printouts.today import today_sheets
from kit.printouts.wall import drawing_sheets, wall_sheets

__all__ = [
    "SIZES",
    "Paper",
    "Printout",
    "challenge_sheets",
    "drawing_sheets",
    "lesson_sheets",
    "puzzle_sets",
    "puzzle_sheets",
    "rules_sheet",
    "score_sheet",
    "shape_cards",
    "tile_sheets",
    "today_sheets",
    "wall_sheets",
    "word_cards",
]
