"""The public moves that are defined with the rules, since several games have them."""

from kit.rules.drawing.sketch import Draw
from kit.rules.sums.bag import Take
from kit.rules.sums.layout import Lay, TypeLine

__all__ = ["Draw", "Lay", "Take", "TypeLine"]
