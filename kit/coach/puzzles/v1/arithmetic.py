"""Checks lines under the three presets without sympy. Tests compare it with the referee."""

import re
from fractions import Fraction
from functools import lru_cache

from kit.coach.puzzles.v1.levels import RULES
from kit.rules.sums.rules import SumRules

Value = int | Fraction

_NUMBER = "(?:0|[1-9][0-9]*)"
is_spelt_well = re.compile(f"{_NUMBER}(?:[-+×÷=]{_NUMBER})+").fullmatch
_terms = re.compile(r"([-+]?)([^-+]+)").findall
_factors = re.compile(r"([×÷]?)([0-9]+)").findall


def is_true(line: str, preset: str) -> bool:
    if "=" not in line or not is_spelt_well(line):
        return False
    first, *others = sides = line.split("=")
    if (value := value_of(first, preset)) is None:
        return False
    for side in others:
        if value_of(side, preset) != value:
            return False
    is_repeated = RULES[preset].no_shortcuts and len(set(sides)) < len(sides)
    return not is_repeated and not "".join(sides).isdigit()


@lru_cache(maxsize=4096)
def value_of(side: str, preset: str) -> Value | None:
    """Work out a well-spelt side, or return None if the preset forbids a step of it."""
    rules, terms = RULES[preset], _terms(side)
    if ("×" in side or "÷" in side) and (
        "×" not in rules.operations or (rules.unmixed and len(terms) > 1)
    ):
        return None
    total: Value = 0
    for sign, term in terms:
        if (value := _product(term, rules)) is None:
            return None
        total += -value if sign == "-" else value
        if not _is_allowed(total, rules):
            return None
    return total


def _product(term: str, rules: SumRules) -> Value | None:
    value: Value = 0
    for sign, digits in _factors(term):
        number = int(digits)
        if not sign:
            value = number
        elif rules.no_shortcuts and (number < 2 or value == 0 or (value == 1 and sign == "×")):
            return None
        elif sign == "×":
            value *= number
        elif number == 0:
            return None
        else:
            value = Fraction(value, number) if value % number else value // number
        if not (_is_allowed(number, rules) and _is_allowed(value, rules)):
            return None
    return value


def _is_allowed(value: Value, rules: SumRules) -> bool:
    """Both presets that have a largest number also keep to whole numbers from 0."""
    return rules.largest is None or (value.denominator == 1 and 0 <= value <= rules.largest)
