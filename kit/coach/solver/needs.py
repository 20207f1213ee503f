"""Works out which colour of tile a hand needs, and which tile it can spare."""

from kit.coach.solver.arithmetic import blues, has_symbols, whites
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import JOKERS, Colour, colour_of

_DIGITS_A_SYMBOL = 1.5


def colour_needed(hand: str, rules: SumRules) -> Colour:
    """Choose blue for a hand that lacks a sum's symbols, and otherwise keep it in balance."""
    digits, symbols = len(whites(hand)), len(blues(hand))
    # With no two sides alike, each `=` needs an operation, and an operation serves two at most.
    lacks_operations = rules.no_shortcuts and 3 * hand.count("=") > 2 * symbols
    if not has_symbols(hand, rules) or (lacks_operations and digits > symbols):
        return "blue"
    return "blue" if digits > _DIGITS_A_SYMBOL * symbols else "white"


def spare_tile(rack: str, hand: str, rules: SumRules) -> str | None:
    """Choose the tile of a rack that its hand would miss least, which is never a joker."""
    needed = colour_needed(hand, rules)
    faces = sorted(set(rack) - set(JOKERS))
    return max(faces, key=lambda face: (colour_of(face) != needed, hand.count(face)), default=None)
