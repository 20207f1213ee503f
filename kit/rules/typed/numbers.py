"""Parses a pupil's answer: one number, or a list of them. An unfinished calculation is refused."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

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
_ANSWER = re.compile(rf"(?:{_NAME})?(?P<both>±|\+-)?(?P<number>.*?)(?:=x)?\?*")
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


def read_number(text: str, language: str) -> Fraction:
    """Read one whole number, decimal, fraction, mixed number or percentage."""
    numbers = _numbers(text, language)
    if len(numbers) > 1:
        raise Unreadable("typed.one_number", text=text)
    return numbers[0][0]


def read_numbers(text: str, language: str) -> list[tuple[Fraction, str]]:
    """Read "0 or 5", "x=0, x=5", "S={0;5}" or "±3". Each value comes with its text as typed."""
    if language != "en":
        return _numbers(text, language)
    # English has no decimal comma of its own, so commas part a set, or what is not one number.
    with suppress(Unreadable):
        if "{" not in text:
            return _numbers(text, language)
    with suppress(Unreadable):
        return _numbers(re.sub(*_COMMA_AS_SEPARATOR, text), language)
    return _numbers(text, language)


def other_readings(text: str, language: str) -> Iterator[set[Fraction]]:
    """Yield other ways to read a list: "0,5" could be two numbers, and "2, 5" could be one."""
    for pattern, replacement in _OTHER_READINGS:
        with suppress(Unreadable):
            yield {value for value, _ in _numbers(re.sub(pattern, replacement, text), language)}


def _numbers(text: str, language: str) -> list[tuple[Fraction, str]]:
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
        value, typed = _one_number(own, text), text[own[0].start : own[-1].end]
        numbers += [(value, typed), (-value, f"−{typed}")] if answer["both"] else [(value, typed)]
    return numbers


def _one_number(tokens: list[Token], text: str) -> Fraction:
    kinds = kinds_of(tokens)
    power = _POWER_OF_TEN.fullmatch(kinds)
    if _NUMBER.fullmatch(kinds) or (power and tokens[power.start("ten")].value == 10):
        return calculated(tokens, text)
    if re.fullmatch(rf"[-+]?[{NUMBERS}]\.?[{NUMBERS}]", kinds) and len(text.split()) > 1:
        raise Unreadable("typed.two_numbers", text=text[tokens[0].start : tokens[-1].end])
    if extra := re.search(rf"[{WORD}{SOLUTIONS}y]|[^-+×÷^()%=x{NUMBERS}]", kinds):
        token = tokens[extra.start()]
        raise Unreadable("typed.not_in_a_number", text=text, part=text[token.start : token.end])
    raise Unreadable("typed.work_it_out", text=text)
