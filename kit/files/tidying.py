"""Normalises typed text, to store it or to compare it."""

import html
import re
import unicodedata

from kit.rules.words import spelling

# Terminal colours, controls, soft hyphens and direction marks. Joiners stay: some scripts use them.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f"
    r"\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff]"
)
# School programs built as web sites leave these in their exports: "O&#039;Neil".
_ENTITY = re.compile(r"&(?:nbsp|amp|apos|quot|[a-zA-Z](?:acute|grave|circ|uml|cedil)|#\d{2,4});")


def tidy(text: str) -> str:
    """Drop what cannot be seen, join accents to their letters, and leave single spaces."""
    text = _ENTITY.sub(lambda match: html.unescape(match[0]), text)
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def fold(text: str) -> str:
    """Keep only letters and digits, without case or accents, for comparing."""
    plain = text.casefold()
    if not plain.isascii():
        letters = unicodedata.normalize("NFKD", spelling(plain))
        plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", plain))
