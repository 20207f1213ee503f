"""Builds a line's unevaluated sympy equation. Importing this module loads sympy."""

from itertools import pairwise
from typing import Any

import sympy

from kit.language import current_language
from kit.rules.sums.equations import evaluate, number_of
from kit.rules.sums.grammar import tokens_of, with_products
from kit.rules.sums.tiles import UNKNOWN, printed
from kit.rules.typed import unknowns

X, _ = unknowns()

_PYTHON = str.maketrans("×÷−", "*/-")
_LATEX = str.maketrans({"×": r"\times", "÷": r"\div", "−": "-", ",": "{,}"})


class _AsLaid:
    """Prints as the tiles were laid, where sympy would write `5-3` as `-3 + 5`.

    In all else it is its `func`, which is also what any operation on it returns.
    """

    func: Any
    args: tuple[Any, ...]
    line = ""

    def _sympystr(self, printer: Any) -> str:
        sides = (printed(side) for side in with_products(self.line).split("="))
        texts = (side.replace(" × ", "×").replace(" ÷ ", "÷").translate(_PYTHON) for side in sides)
        return " & ".join(f"Eq({left}, {right})" for left, right in pairwise(texts))

    def _latex(self, printer: Any) -> str:
        return printed(self.line, current_language()).translate(_LATEX)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, self.func) and self.args == other.args

    def __hash__(self) -> int:
        return hash(self.func(*self.args, evaluate=False))

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return equation_of, (self.line, False)


class LaidEquation(_AsLaid, sympy.Eq):  # type: ignore[misc]
    """An `Eq` that prints as it was laid."""

    func = sympy.Eq


class LaidChain(_AsLaid, sympy.And):  # type: ignore[misc]
    """The `And` of a line such as a = b = c, which prints as it was laid."""

    func = sympy.And


def equation_of(line: str, left_to_right: bool) -> Any:
    """Return a well-formed line as an `Eq`, or with several = signs, as an `And` of them."""
    line = _with_order_bracketed(line) if left_to_right else line
    sides = [expression_of(side, False) for side in line.split("=")]
    laid = LaidChain(*(sympy.Eq(*pair, evaluate=False) for pair in pairwise(sides)))
    if not isinstance(laid, LaidChain):  # sympy keeps one of two equations that say the same.
        laid = LaidEquation(*sides[:2], evaluate=False)
    laid.line = line
    return laid


def expression_of(side: str, left_to_right: bool) -> Any:
    """Return a well-formed side, unevaluated."""
    return evaluate(side, left_to_right, _leaf, _operate, _negated)


def value_with_x(side: str, left_to_right: bool, x: Any) -> Any:
    """Return what a side makes for that x or, if it is None, as an expression in x."""
    value = expression_of(side, left_to_right).doit()
    if value.has(sympy.zoo):
        return sympy.nan
    return value if x is None else sympy.expand(sympy.radsimp(value.subs(X, x)))


def _leaf(token: str) -> Any:
    return X if token == UNKNOWN else number_of(token)


def _negated(value: Any) -> Any:
    return -value if value.is_Atom else sympy.Mul(-1, value, evaluate=False)


def _operate(left: Any, operation: str, right: Any) -> Any:
    if operation in "+-":
        return sympy.Add(left, right if operation == "+" else _negated(right), evaluate=False)
    factor = right if operation == "×" else sympy.Pow(right, -1, evaluate=False)
    return sympy.Mul(left, factor, evaluate=False)


def _with_order_bracketed(line: str) -> str:
    """Add the brackets that say "left to right" to anyone: 2+3×4 becomes (2+3)×4."""
    groups, has_sum = [""], [False]  # One of each for every bracket that is open.
    for token in tokens_of(line):
        if token == "(":
            groups.append("")
            has_sum.append(False)
            continue
        if token == ")":
            token = f"({groups.pop()})"
            has_sum.pop()
        elif token in "×÷" and has_sum[-1]:
            done, equals, side = groups[-1].rpartition("=")
            groups[-1] = f"{done}{equals}({side})"
        if token in "+-×÷=":
            has_sum[-1] = token in "+-" and groups[-1][-1:] not in "="
        groups[-1] += token
    return groups[0]
