"""Scores how likely a row of characters is to be writing, and not eyes, posts or windows.

The weights are roughly log-odds, fitted to generated words and to model-made pictures.
"""

from itertools import pairwise

from kit.rules.drawing.writing.glyphs import Glyph, Row, members_of
from kit.rules.drawing.writing.ink import SampledInk
from kit.rules.drawing.writing.letter_forms import BOX, PLAIN, RING, STICK

ENOUGH = 2.0
_SIMPLE = frozenset("CJLTUVYnrt17")  # Also corners, birds, legs, doors and twigs.


def evidence(row: Row, ink: SampledInk) -> float:
    """Score a row on its own. Clear, varied, complex characters that do not touch score most."""
    names = {glyph.name for glyph in row}
    if len(row) < 2 or (names <= PLAIN.keys() and not _is_round_number(row)):
        return 0
    weight = sum(_glyph_score(glyph, ink) for glyph in row)
    weight -= sum(_contact_penalty(*pair, ink) for pair in pairwise(row))
    if _is_round_number(row):
        return weight + 1.2
    if len(names) == 1:  # Pictures repeat themselves more than words do.
        return 2 * weight / len(row) - (1 if row[0].name.isdigit() else 3.5)
    return weight


def crowding_penalty(row: Row, ink: SampledInk) -> float:
    """Return the penalty for other ink near a row, which may then be part of a picture."""
    members = members_of(row)
    gap = ink.gap(members, set(range(len(ink.paths))) - members)
    doubt = 6 * _nearness(gap, 0.3 * max(glyph.height for glyph in row))
    return doubt + 3 * _is_in_face(row, ink)


def _is_in_face(row: Row, ink: SampledInk) -> bool:
    """Tell whether a row with a ring at one end lies in a circle, as eyes do in a face."""
    if RING not in (row[0].name, row[-1].name):
        return False
    return any(
        left < row[0].left and row[-1].right < right and bottom < row[0].bottom < top
        for left, bottom, right, top in (ink.boxes[index] for index in ink.circles)
    )


def _glyph_score(glyph: Glyph, ink: SampledInk) -> float:
    score = 0.9 * min(len(glyph.members), 3 if glyph.name in _SIMPLE else 5)
    for circle in ink.circles.intersection(glyph.members):
        if ink.sizes[circle] < glyph.height / 3:
            score -= 7  # An eye, a wheel or a button.
        elif rest := set(glyph.members) - {circle}:  # The loops of an 8 touch; eggs do not.
            score -= 4 * (1 - _nearness(ink.gap([circle], rest), 0.15 * glyph.height)) ** 2
    if glyph.name in PLAIN:
        return min(score, 2)
    likeness = 1.7 - 4.2 * glyph.misfit if glyph.name in _SIMPLE else 4.7 - 12.5 * glyph.misfit
    return score + likeness


def _contact_penalty(first: Glyph, second: Glyph, ink: SampledInk) -> float:
    gap = ink.gap(first.members, second.members) / max(first.height, second.height)
    return 2.5 * _nearness(gap, 0.04) + 1.8 * _nearness(gap, 0.2)


def _nearness(gap: float, reach: float) -> float:
    return max(0, 1 - gap / reach)


def _is_round_number(row: Row) -> bool:
    """Tell whether a digit and the rings after it are alike in height, as in 70 or 100."""
    one, *noughts = row
    return (one.name == STICK or one.name.isdigit()) and all(
        nought.name in (RING, BOX) and 0.7 < nought.height / one.height < 1.25 for nought in noughts
    )
