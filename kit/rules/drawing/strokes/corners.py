"""Finds the corners where a stroke's sides meet, and closes a figure that is nearly closed."""

from itertools import pairwise

from kit.rules.drawing.strokes.trails import Trail, axis, chord, turn

_NEAR = 0.15  # Of the stroke's size: two places this close were meant to be one.
_SAME_WAY = 30  # Degrees.
_MISS = 0.35  # Of a side: how far it may stop short of the closing corner, or run past it.


def find_corners(sides: list[Trail]) -> list[complex]:
    """List the ends of the lines in order; the first comes again at the end if they close."""
    if ring := _closed_sides(sides):
        corners = [_corner(before, after) for before, after in pairwise([ring[-1], *ring])]
        return [*corners, corners[0]]
    return [sides[0][0], *(_corner(*pair) for pair in pairwise(sides)), sides[-1][-1]]


def _closed_sides(sides: list[Trail]) -> list[Trail]:
    """Return each side of a closed figure once, or nothing if the figure is open."""
    # A hand that starts in mid-side, or goes on past its start, draws some sides twice.
    for count in range(3, len(sides)):
        if all(map(_same_side, sides, sides[count:])):
            return [sides[count] + sides[0], *sides[1:count]]
    return sides if len(sides) > 2 and _closes(sides[-1], sides[0]) else []


def _same_side(first: Trail, again: Trail) -> bool:
    gap = min(abs(a - b) for a in first for b in again)
    return gap < _NEAR and abs(turn(chord(first), chord(again))) < _SAME_WAY


def _closes(last: Trail, first: Trail) -> bool:
    crossing = _crossing(last, first)
    if crossing is None:
        return False
    ends = (last, last[-1]), (first, first[0])
    return all(abs(end - crossing) < max(_NEAR, _MISS * abs(chord(side))) for side, end in ends)


def _corner(before: Trail, after: Trail) -> complex:
    """Return where two sides cross, or where the pen turned if the crossing is far from it."""
    drawn, crossing = (before[-1] + after[0]) / 2, _crossing(before, after)
    if crossing is None or abs(crossing - drawn) > _NEAR + abs(after[0] - before[-1]):
        return drawn
    return crossing


def _crossing(one: Trail, other: Trail) -> complex | None:
    (start, step), (other_start, other_step) = axis(one), axis(other)
    sine = (step / other_step).imag
    return start + step * ((other_start - start) / other_step).imag / sine if sine else None
