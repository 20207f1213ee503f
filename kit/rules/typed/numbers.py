"""Parses a pupil's answer: one number, or a list of them. An unfinished calculation is refused."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from kit.rules.typed.exact import Exact
from kit.rules.typed.expressions import calculated
from kit.rules.typed.tokens import (
    NUMBERS,
    SEPARATOR,
    SOLUTIONS,
    WORD,
    Token,
    Unreadable,
    kinds_of,
    scan,
)

# These patterns match the kinds of tokens.
_SIGNED = rf"[-+(]*[{NUMBERS}][%)]*"
_NUMBER = re.compile(rf"{_SIGNED}(?:÷{_SIGNED})?")
_POWER_OF_TEN = re.compile(rf"[-+]?(?:[{NUMBERS}][×x])?(?P<ten>n)\^{_SIGNED}")
_NAME = rf"(?:[x{SOLUTIONS}]|xn)?[=≈∈]"  # As in "x = 6", "x1 = 6", "S = {6}" and "= 6".
_BOTH = rf"(?:±|\+-)(?!.*[{NUMBERS})][-+])"  # Before a sum, it is the sign of the first term alone.
_ANSWER = re.compile(rf"(?:{_NAME})?(?P<both>{_BOTH})?(?P<number>.*?)(?:=x)?\?*")
# Answers are parted by a separator, or each starts with "x =". So "2x = 5" is not 2 and x = 5.
_ITEM = re.compile(rf"xn?=[^,{SEPARATOR}]*?[{NUMBERS})](?=xn?=)|[^,{SEPARATOR}]+")
_LIST_IN_BRACKETS = re.compile(rf"(?:{_NAME})?\([^()]*[,{SEPARATOR}][^()]*\)")

_COMMA_AS_SEPARATOR = (r",", ", ")
_OTHER_READINGS = (
    _COMMA_AS_SEPARATOR,
    (r",\s+", ","),
    (r"(?<=\d)\s+(?=\d)", ";"),
    (r"/", ";"),
    (r"[(\[](.*),(.*)[)\]]", r"\1;\2"),
    (r"\b(?:and|et)\b", " "),
)


def read_number(text: str, language: str, *, roots: bool = False) -> Exact:
    """Read one whole number, decimal, fraction, mixed number or percentage; with `roots`, 2√3."""
    numbers = _numbers(text, language)
    if len(numbers) > 1:
        raise Unreadable("typed.one_number", text=text)
    if not (roots or isinstance(numbers[0][0], Fraction)):
        raise Unreadable("typed.no_root_here", text=text)
    return numbers[0][0]


def read_numbers(text: str, language: str) -> list[tuple[Exact, str]]:
    """Read "0 or 5", "x=0, x=5", "S={0;5}" or "1±√2". Each value comes with its text as typed."""
    if language != "en":
        return _numbers(text, language)
    # English has no decimal comma of its own, so commas part a set, or what is not one number.
    with suppress(Unreadable):
        if "{" not in text:
            return _numbers(text, language)
    with suppress(Unreadable):
        return _numbers(re.sub(*_COMMA_AS_SEPARATOR, text), language)
    return _numbers(text, language)


def other_readings(text: str, language: str) -> Iterator[set[Exact]]:
    """Yield other ways to read a list: "0,5" could be two numbers, and "2, 5" could be one."""
    for pattern, replacement in _OTHER_READINGS:
        with suppress(Unreadable):
            yield {value for value, _ in _numbers(re.sub(pattern, replacement, text), language)}


def _numbers(text: str, language: str) -> list[tuple[Exact, str]]:
    tokens = [token for token in scan(text, language) if token.kind not in "{}"]
    kinds, numbers = kinds_of(tokens), []
    if set(kinds).isdisjoint(NUMBERS):
        raise Unreadable("typed.no_digits", text=text)
    if _LIST_IN_BRACKETS.fullmatch(kinds):  # That is how a point or an interval is written.
        raise Unreadable("typed.list_in_brackets", text=text)
    for item in _ITEM.finditer(kinds):
        answer = _ANSWER.fullmatch(kinds, *item.span())
        assert answer
        own = tokens[slice(*answer.span("number"))]
        if not own:
            raise Unreadable("typed.unfinished", text=text)
        for way, typed in _both_ways(own, text):
            value = _one_number(way, text)
            numbers += [(value, typed), (-value, f"−{typed}")][: 2 if answer["both"] else 1]
    return numbers


def _both_ways(tokens: list[Token], text: str) -> Iterator[tuple[list[Token], str]]:
    """Yield a number's tokens and its text. "1 ± √2" gives them twice, once with each sign."""
    start, end = tokens[0].start, tokens[-1].end
    if not (both := re.search(r"(?:±|\+-)(?=.*√)", kinds_of(tokens))):
        yield tokens, text[start:end]
        return
    before, after = tokens[: both.start()], tokens[both.end() :]
    first, last = tokens[both.start()], tokens[both.end() - 1]
    for sign in "+-":
        typed = text[start : first.start] + sign + text[last.end : end]
        yield [*before, first._replace(kind=sign), *after], typed


def _with_roots(tokens: list[Token], text: str) -> Exact:
    """Read a number with square roots. √8 will do for 2√2, but not √4 for 2, nor √2+√2."""
    value, kinds = calculated(tokens, text), kinds_of(tokens)
    terms = 1 + len(re.findall(rf"(?<=[{NUMBERS})])[-+]", kinds))
    if isinstance(value, Fraction) or terms > len(value.as_ordered_terms()):
        raise Unreadable("typed.work_it_out", text=text)
    return value


def _one_number(tokens: list[Token], text: str) -> Exact:
    kinds = kinds_of(tokens)
    is_half_power = re.search(r"\^(?:d|f|\((?:d|n÷n)\))", kinds)
    if "√" in kinds or is_half_power:
        return _with_roots(tokens, text)
    power = _POWER_OF_TEN.fullmatch(kinds)
    if _NUMBER.fullmatch(kinds) or (power and tokens[power.start("ten")].value == 10):
        return calculated(tokens, text)
    if re.fullmatch(rf"[-+]?[{NUMBERS}]\.?[{NUMBERS}]", kinds) and len(text.split()) > 1:
        raise Unreadable("typed.two_numbers", text=text[tokens[0].start : tokens[-1].end])
    if extra := re.search(rf"[{WORD}{SOLUTIONS}y]|[^-+×÷^()%=x{NUMBERS}]", kinds):
        token = tokens[extra.start()]
        raise Unreadable("typed.not_in_a_number", text=text, part=text[token.start : token.end])
    raise Unreadable("typed.work_it_out", text=text)
