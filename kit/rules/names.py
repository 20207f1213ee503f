"""Cleans and compares pupils' names. Two names are one pupil's if their `name_key` is the same."""

import hashlib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

from kit.language import Translator
from kit.rules.record import Pupil

_JOINERS = "\u200c\u200d"  # Part of the spelling in Persian, Sinhala and other scripts.
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
# People leave out the accents of Latin and Greek letters, and the vowel points of Hebrew and
# Arabic. Any other mark is as good as a letter: राम is not रमा, nor is カン ガン.
_OPTIONAL_MARKS = re.compile(
    r"(?<=[a-zα-ω])[\u0300-\u036f]+|[\u05b0-\u05bd\u05c1\u05c2\u064b-\u0655\ufe0f\u02bb\u02bc]"
)


def clean_name(typed: str) -> str:
    """Return a name for display: single spaces, and no invisible characters but joiners."""
    kept = (c for c in typed if c in _JOINERS or unicodedata.category(c) != "Cf")
    spaced = "".join(c if c.isprintable() or c in _JOINERS else " " for c in kept)
    words = (word for word in spaced.split() if word.strip(_JOINERS))
    return unicodedata.normalize("NFC", " ".join(words))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Return a key that is equal for all ways of typing one name. It sorts Éloi before Zoé.

    Capitals, accents, spaces and punctuation do not count, but a last initial stays apart:
    "Léa H." is not "Leah".
    """
    shown = clean_name(name)
    letters = unicodedata.normalize("NFKD", shown).casefold().translate(_PLAIN_LETTERS)
    words = "".join(c if _counts(c) else " " for c in _OPTIONAL_MARKS.sub("", letters)).split()
    has_initial = len(words) > 1 and len(words[-2]) > 1 and re.fullmatch("[a-z]", words[-1])
    return ("".join(words[:-1]) + " " + words[-1] if has_initial else "".join(words)) or shown


def name_letters(name: str) -> str:
    """Return a name's key with no space before its initial, to compare how two names begin."""
    return name_key(name).replace(" ", "")


def first_name_key(name: str) -> str:
    return name_key(re.split("[ -]", name)[0])


def find_pupil(name: str, pupils: Iterable[Pupil]) -> Pupil | None:
    """Return the first pupil of this name. One whose name is spelt the same comes first."""
    key, spelling = name_key(name), clean_name(name).casefold()
    matches = (pupil for pupil in pupils if name_key(pupil.name) == key)
    return min(matches, key=lambda pupil: pupil.name.casefold() != spelling, default=None)


def pupil_named(name: str) -> Pupil:
    """Make a `Pupil` from a typed name. Files store its id, so the hash must never change."""
    name = clean_name(name)
    return Pupil(hashlib.sha256(name.casefold().encode()).hexdigest()[:12], name)


def told_apart(names: Sequence[str], say: Translator) -> list[str]:
    """Give a number to the names that come more than once: "Ada (1)", "Ada (2)"."""
    times, numbers = Counter(names), defaultdict[str, "count[int]"](lambda: count(1))

    def numbered(name: str) -> str:
        candidates = (say("reports.namesake", name=name, n=n) for n in numbers[name])
        return next(candidate for candidate in candidates if candidate not in times)

    return [numbered(name) if times[name] > 1 else name for name in names]


def _counts(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] in "LMN" or category == "So"
