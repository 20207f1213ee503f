"""Splits typed text into tokens: numbers, signs and words, each with its place in the text."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from kit.rules.game import Refusal
from kit.rules.typed.characters import LOWERED, RAISED, plain
from kit.rules.typed.numerals import plain_numeral, value_of

MAX_LENGTH = 200
_LONGEST_QUOTE = 60

# A token's kind is one character, so that a pattern can match the kinds of a whole text.
# A sign is its own kind, and so are the unknowns x and y.
WHOLE, DECIMAL, FRACTION, WORD, SEPARATOR, SOLUTIONS = "n", "d", "f", "w", ";", "s"
NUMBERS = WHOLE + DECIMAL + FRACTION
COMPARISONS = "<≤>≥"

_LETTER = rf"[^\W\d_{RAISED}{LOWERED}]"
_SMALL_FRACTION = rf"[{RAISED}]+/[{LOWERED}]+"
_TOKEN = re.compile(
    rf"""(?P<small>(?:\d+\ *)?{_SMALL_FRACTION})
    | (?P<numeral>(?:(?<![\w)%.])[.,])?\d+(?:(?:[.,']|\ +)\d+)*) (?P<exponent>e[-+]?\d{{1,3}})?
    | (?P<power>⁻?[{RAISED}]+)
    | (?P<root>(?:sqrt|rac(?:ine(?:\ +carr[ée]e)?(?:\ +de)?)?|(?:square\ +)?root(?:\ +of)?
        |v(?=[\d(]))(?!{_LETTER}))
    | (?P<function>[fgh]\ *\(\ *x\ *\))
    | (?P<unknown>[xy](?=[xy]*(?!{_LETTER}))(?:(?<=x)[{LOWERED}])?)
    | (?P<word>{_LETTER}+(?:['-]{_LETTER}{{2,}})*)
    | ××|\+/-|<=|=<|>=|=>|\.\.+|\S""",
    re.VERBOSE,
)
_DENOMINATOR = re.compile(r" */ *(\d+)(?![.,]?\d)")
# Quotation marks round it all, and what ends a sentence. Three dots say that digits go on.
_SENTENCE = re.compile(r' *(?:["“«] *(?=.*["”»]))?(.*?)(?: *["”»])?(?: *(?:(?<!\.)\.|[,;]|!+))? *')
_KINDS = {
    **dict.fromkeys(("or", "and", "ou", "et", "&"), SEPARATOR),
    "/": "÷",
    "××": "^",
    "+/-": "±",
    "s": SOLUTIONS,
    **dict.fromkeys(("<=", "=<"), "≤"),
    **dict.fromkeys((">=", "=>"), "≥"),
    **dict.fromkeys(("inf", "infinity", "infini", "l'infini", "oo"), "∞"),
}
_FULL_SIZE = str.maketrans(RAISED + LOWERED + "⁻", "0123456789" * 2 + "-")


class Unreadable(Refusal):
    """The error for typed maths that is ambiguous or unreadable. It does not count as a try."""

    def __init__(self, code: str, /, **values: str | int) -> None:
        quoted = {k: quote(v) if isinstance(v, str) else v for k, v in values.items()}
        super().__init__(code, **quoted)


class Token(NamedTuple):
    """A number, sign or word, with its `plain` spelling and its span in the typed text."""

    kind: str
    plain: str
    start: int
    end: int
    value: Fraction = Fraction(0)


def quote(text: str) -> str:
    """Return typed text shortened and made printable, to quote in a message."""
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    shown = "".join(c if c.isprintable() else "�" for c in " ".join(visible.split()))
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…"


def kinds_of(tokens: list[Token]) -> str:
    return "".join(token.kind for token in tokens)


def is_percentage(text: str) -> bool:
    return "%" in map(plain, text)


def has_sign(text: str, signs: str) -> bool:
    """Tell whether a text has one of these signs, in any spelling. Its numbers may be unclear."""
    matches = _TOKEN.finditer("".join(map(plain, text[:MAX_LENGTH])))
    kinds = (kind for match in matches if not match["numeral"] for kind, _, _ in _other(match))
    return any(kind in signs for kind in kinds)


def scan(text: str, language: str) -> list[Token]:
    """Return the tokens of a text. An ambiguous numeral raises `Unreadable`."""
    if len(text) > MAX_LENGTH:
        raise Unreadable("typed.too_long", limit=MAX_LENGTH)
    spellings = list(map(plain, text))
    places = [place for place, spelt in enumerate(spellings) for _ in spelt]
    sentence = _SENTENCE.fullmatch(spelt := "".join(spellings))
    assert sentence
    (at, stop), tokens = sentence.span(1), list[Token]()
    while match := _TOKEN.search(spelt, at, stop):
        mixed = _mixed_number(match)
        at = mixed.end() if mixed else match.end()
        start, end = places[match.start()], places[at - 1] + 1
        read = _numeral(match, mixed, language) if match["numeral"] else _other(match)
        if not read:
            part = text[start:end]
            is_two = " " in match[0] and not mixed
            raise Unreadable("typed.two_numbers" if is_two else "typed.unclear_number", text=part)
        tokens += [Token(kind, word, start, end, value) for kind, word, value in read]
    return tokens


# The kind, plain spelling and value of each token that a match gives. With none, it is unclear.
_Read = list[tuple[str, str, Fraction]]


def _mixed_number(match: re.Match[str]) -> re.Match[str] | None:
    """Return the denominator that follows, if a numeral such as "2 1" opens a mixed number."""
    if parts := re.fullmatch(r"[1-9]\d* +([1-9]\d*)", match[0]):
        below = _DENOMINATOR.match(match.string, match.end())
        return below if below and int(parts[1]) < int(below[1]) else None
    return None


def _numeral(match: re.Match[str], mixed: re.Match[str] | None, language: str) -> _Read:
    numeral = plain_numeral(" ".join(match["numeral"].split()), language)
    if mixed:  # In "1 250/500" the space could as well mark thousands.
        whole, top = match[0].split()
        return [] if numeral else _fraction(whole, top, mixed[1])
    if not numeral:
        return []
    numeral += match["exponent"] or ""
    return [(WHOLE if numeral.isdigit() else DECIMAL, numeral, value_of(numeral))]


def _fraction(whole: str, top: str, bottom: str) -> _Read:
    if not int(bottom):
        return []
    value = int(whole or 0) + Fraction(int(top), int(bottom))
    return [(FRACTION, str(value), value)]


def _other(match: re.Match[str]) -> _Read:
    spelt, zero = match[0], Fraction(0)
    if match["small"]:
        whole, top, bottom = re.findall(rf"(\d*) *([{RAISED}]+)/(.+)", spelt)[0]
        return _fraction(whole, top.translate(_FULL_SIZE), bottom.translate(_FULL_SIZE))
    if match["power"]:
        power = spelt.translate(_FULL_SIZE)
        return [("^", "^", zero), (WHOLE, power, Fraction(power))]
    if match["root"]:
        return [("√", spelt, zero)]
    if match["function"] or match["unknown"]:
        return [(spelt[0] if match["unknown"] else "y", spelt, zero)]
    return [(_KINDS.get(spelt, WORD if match["word"] else spelt[0]), spelt, zero)]
