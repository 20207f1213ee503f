"""The solver: finds every true line of a hand, and lays a hand out as one crossword."""

from kit.coach.solver.hands import Solution, solve_hand
from kit.coach.solver.lines import true_lines

__all__ = ["Solution", "solve_hand", "true_lines"]
