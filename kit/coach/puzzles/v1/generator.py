"""Generates the puzzle for a kind, preset, grade, topic and seed."""

from functools import partial

from kit.coach.puzzles.puzzle import KINDS, Kind, Puzzle
from kit.coach.puzzles.v1.arithmetic import is_true
from kit.coach.puzzles.v1.cutting import cut
from kit.coach.puzzles.v1.dice import Dice
from kit.coach.puzzles.v1.grids import draw_grid
from kit.coach.puzzles.v1.levels import RANGES, RULES, SIZES, TOPICS
from kit.coach.puzzles.v1.lines import draw_target
from kit.rules.sums.board import Board


def generate(kind: Kind, preset: str, grade: int, topic: str, seed: int) -> Puzzle:
    """Draw grids until one can be cut into a puzzle of the grade's full size."""
    dice = Dice(KINDS.index(kind), list(RULES).index(preset), grade, TOPICS.index(topic), seed)
    ranges, size = RANGES[preset, grade], SIZES[grade]
    while True:
        if kind == "target":
            answer = Board.from_text(draw_target(dice, ranges, topic, size.operations))
        else:
            lines = size.hand_lines if kind == "hand" else size.lines
            answer = draw_grid(dice, ranges, topic, lines)
        puzzle = cut(answer, kind, grade, RULES[preset], partial(is_true, preset=preset), dice)
        if puzzle and (kind != "gaps" or len(puzzle.gaps) == size.gaps):
            return puzzle
