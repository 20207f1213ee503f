"""Parses the answer to an inequality: "x < 3", "x > 1 and x < 3", "(-∞, 3)" or "]-∞ ; 3["."""

import re
from itertools import groupby
from typing import NamedTuple
from unicodedata import normalize

from kit.rules.typed.exact import Exact, approximate, write_exact
from kit.rules.typed.numbers import read_number
from kit.rules.typed.tokens import (
    COMPARISONS,
    NUMBERS,
    SEPARATOR,
    Token,
    Unreadable,
    has_sign,
    kinds_of,
    scan,
)

MIRRORED = {"=": "=", "<": ">", "≤": "≥", ">": "<", "≥": "≤"}

# What comes before an interval, as in "S = ", "x ∈ " and "x in ", or before a condition: "{x | ".
_LEAD = re.compile(r"(?:[sx][=∈]|xw+)?(?=\(|\)|$)|(?:s=)?\{(?:x(?:∈w)?[|÷;,])?")
_AND = ("and", "et", "&")


class Bound(NamedTuple):
    """A condition on x, such as x < 3."""

    sign: str
    value: Exact

    @property
    def is_upper(self) -> bool:
        return self.sign in "<≤"

    def holds(self, x: Exact) -> bool:
        if x == self.value:
            return self.sign in "≤≥"
        return (approximate(x) < approximate(self.value)) == self.is_upper

    def written(self, language: str) -> str:
        return f"x {self.sign} {write_exact(self.value, language)}"


def read_interval(text: str, language: str) -> set[Bound]:
    """Return the conditions that x must meet: one for a half-line, and two for a segment."""
    spaced = _with_ends_apart(text)
    tokens = scan(spaced, language)
    if lead := _LEAD.match(kinds_of(tokens)):
        tokens = [token for token in tokens[lead.end() :] if token.kind != "}"]
    kinds = kinds_of(tokens)
    if not set(kinds).isdisjoint(COMPARISONS):
        parts = groupby(tokens, lambda token: token.plain in _AND)
        conditions = [list(part) for is_and, part in parts if not is_and]
        return {bound for each in conditions for bound in _conditions(each, spaced, language)}
    if re.fullmatch(r"[()].+[()]", kinds):
        return _interval(tokens, spaced, language)
    raise Unreadable("typed.not_an_interval", text=text)


def _with_ends_apart(text: str) -> str:
    """Put a space after a comma that is no decimal sign, as in "[1,3]" and "]-∞,2,5]"."""
    if not re.search(r"[\](\[]", text):
        return text
    needs_its_comma = text.count(",") == 1 and not has_sign(text, COMPARISONS + SEPARATOR)
    return re.sub(r",(?=\S)" if needs_its_comma else r"(?<!\d),(?=\d)", ", ", text)


def _conditions(tokens: list[Token], text: str, language: str) -> set[Bound]:
    """Read "x < 3", "3 > x", "1 < x ≤ 3", or "< 3" alone."""
    signs, kinds = f"[{COMPARISONS}]", kinds_of(tokens).replace("×", "*")
    end = f"[^x{COMPARISONS}]+"
    found = re.fullmatch(f"(?:({end})({signs}))?(?:^|[x*])(?:({signs})({end}))?", kinds)
    if not found:
        has_x = "x" in kinds and len(re.findall(signs, kinds)) == 1
        raise Unreadable("typed.x_alone" if has_x else "typed.not_an_interval", text=text)
    bounds = set()
    for sign, group in ((MIRRORED.get(found[2]), 1), (found[3], 4)):
        if sign and (value := _end(tokens[slice(*found.span(group))], text, language)) is not None:
            bounds.add(Bound(sign, value))
    return bounds


def _interval(tokens: list[Token], text: str, language: str) -> set[Bound]:
    inside = tokens[1:-1]
    kinds = kinds_of(inside)
    parts = re.fullmatch("(.+);(.+)" if ";" in kinds else "(.+),(.+)", kinds)
    if not parts:
        raise Unreadable("typed.not_an_interval", text=text)
    opens, closes = (normalize("NFKC", text[t.start]) for t in (tokens[0], tokens[-1]))
    signs = "≥" if opens == "[" else ">", "≤" if closes == "]" else "<"
    bounds = set()
    for group, sign in enumerate(signs, 1):
        own = inside[slice(*parts.span(group))]
        if (value := _end(own, text, language)) is not None:
            bounds.add(Bound(sign, value))
        elif (own[0].kind == "-") != (group == 1):
            raise Unreadable("typed.smaller_end_first", text=text)
        elif sign in "≤≥":
            raise Unreadable("typed.infinity_left_out", text=text)
    return bounds


def _end(tokens: list[Token], text: str, language: str) -> Exact | None:
    """Read one end of an interval. Infinity is None."""
    if re.fullmatch("[-+]?∞", kinds := kinds_of(tokens)):
        return None
    if set(kinds).isdisjoint(NUMBERS):
        raise Unreadable("typed.not_an_interval", text=text)
    return read_number(text[tokens[0].start : tokens[-1].end], language, roots=True)
