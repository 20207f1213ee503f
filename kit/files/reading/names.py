"""Splits full names, and shortens them to display names that tell a class's pupils apart."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from os.path import commonprefix
from typing import Literal

from msgspec import Struct

from kit.files.tidying import fold
from kit.rules.names import name_key, name_letters

# Where the first name stands in a full name.
Order = Literal["first", "last"]


def _word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PARTICLES = _word_set("""
    al ben bin bint da das de del della den der des di do dos du el ibn la le mac mc ould saint
    st ten ter van von
""")
# These often open a double first name, and these often close one.
_DOUBLE_STARTS = {"anne", "jean", "lily", "marie", "mary", "mohamed", "mohammed", "muhammad"}
_DOUBLE_ENDS = _word_set("ali amine anh ann eloi jo leigh linh lynn mae mai may rae rose")
# Only evidence of which way round a list is written, so names that are often surnames are left out.
_FIRST_NAMES = _word_set("""
    aaron adam adele agathe ahmed aicha aisha alexandre alfie alice alicia amber ambre amelia
    amelie amina amir ana anais anna anne antoine archie arthur ava axel aya ayoub baptiste ben
    camille capucine charlie charlotte chloe claire clara clemence daisy daniel eden elena
    eliott elise ella eloise elsa elsie emily emma enzo ethan eva evie fatima finley florence
    freddie freya gabin gabriel george grace hamza hannah harry hugo ibrahim imane ines iris
    isaac isabella isla ivy jack jacob jade jane jean jeanne jessica john joshua jules julia
    julie juliette lea lena leo leon leonie liam lily lina lisa lola lou louis louise luca lucie
    lucy luna mael maelys manon margaux margot maria marie marius mary maryam matheo mathilde
    mathis maxime maya mehdi mia mila mohamed mohammed muhammad nathan nina noah noe noemie
    nolan nour oliver olivia omar oscar paul pauline phoebe pierre poppy raphael rayan romain
    romane rosie ruby sacha samuel sara sarah sofia sophia sophie theo tiago timeo tom valentin
    victor william yanis yasmine youssef yusuf zara zoe
""")


class Name(Struct, frozen=True):
    """A pupil's first name and surname, held only until a display name is made of them."""

    first: str
    last: str = ""


def count_first_names(texts: Iterable[str]) -> int:
    return sum(fold(text).partition(" ")[0] in _FIRST_NAMES for text in texts)


def _in_capitals(word: str) -> bool:
    """Say whether a word is written as French lists write surnames: "DUPONT", "McKAY", "d'ARC"."""
    core = re.sub(r"^(?:Ma?c|[dl]['’])", "", word)
    return core.isupper() and sum(map(str.isalpha, core)) > 1 and "." not in core


def marked_order(text: str) -> Order | None:
    """Return where the first name stands, if a comma or a surname in capitals shows it."""
    if "," in text:
        return "last"
    words = [word for word in text.split() if word not in _PARTICLES] or [text]
    starts, ends = _in_capitals(words[0]), _in_capitals(words[-1])
    if starts == ends or text.isupper():
        return None
    return "last" if starts else "first"


def likely_order(texts: list[str]) -> Order:
    """Guess where the first name stands, from the familiar ones."""
    starts = count_first_names(text.split()[0] for text in texts)
    ends = count_first_names(text.split()[-1] for text in texts)
    return "last" if ends > 2 * starts and ends >= min(2, len(texts)) else "first"


def split_name(text: str, order: Order | None) -> Name:
    """Split a full name at its comma, else in the order given, else by its surname in capitals."""
    if "," in text:
        before, after, *_ = (part.strip() for part in text.split(","))
        return joined_name(after, before) if after else Name(before)
    words = text.split()
    if order is None:
        last = [
            word for word in words if _in_capitals(word) or word in _PARTICLES or not fold(word)
        ]
        first = [word for word in words if word not in last]
        return Name(" ".join(first), " ".join(last)) if first else Name(text)
    # The first name is one word, or two familiar ones.
    second = fold(words[1 if order == "first" else -2]) if len(words) > 2 else ""
    size = 2 if second in _FIRST_NAMES and second not in _PARTICLES else 1
    if order == "first":
        return Name(" ".join(words[:size]), " ".join(words[size:]))
    return Name(" ".join(words[-size:]), " ".join(words[:-size]))


def joined_name(given: str, family: str) -> Name:
    """Make a name of two cells, either of which may hold all of it: "Tom Reed" and "Reed"."""
    first, last = (re.findall(r"[^\s,]+,?", cell) for cell in (given, family))
    shared = {*map(name_key, first)} & {*map(name_key, [*last, *family.split("-")])}
    if own := [word for word in first if name_key(word) not in shared]:
        first = own
    else:
        last = [word for word in last if name_key(word) not in shared] or last
    # Registers list middle names after commas, or as initials.
    called = re.sub(r",.*|(?<=\w\w)(?: [A-Z]\.?)+$" if last else ",.*", "", " ".join(first))
    return Name(called or given, " ".join(last).strip(","))


def is_double(text: str) -> bool:
    """Say whether two words are a familiar double first name: "Marie Lou", "Ellie Mae"."""
    first, _, second = map(fold, text.partition(" "))
    is_familiar = second in _DOUBLE_ENDS or (first in _DOUBLE_STARTS and len(second) > 2)
    return is_familiar and is_first_name(text)


def is_first_name(text: str) -> bool:
    """Say whether a text may be all first name: "Marie Lou" and "Léo P.", but not "Léo Petit"."""
    rest = text.partition(" ")[2]
    is_initial = len(rest) <= 2 or "." in rest or not rest[0].isalpha()
    return not marked_order(text) and (is_initial or fold(rest) in _FIRST_NAMES | _DOUBLE_ENDS)


def display_names(names: list[Name]) -> list[str]:
    """Return first names, with as much surname as tells two apart, or failing that a number."""
    keys = [(name_key(name.first), name_letters(name.last)) for name in names]
    needed: Counter[tuple[str, str]] = Counter()
    for one, other in pairwise(sorted(set(keys))):
        if one[0] == other[0]:
            shared = len(commonprefix([one[1], other[1]]))  # noqa: RUF071 (These are no paths.)
            needed[one], needed[other] = max(needed[one], shared + 1), shared + 1
    taken: Counter[str] = Counter()
    shown = []
    for name, key in zip(names, keys, strict=True):
        surname = _recased(name.last)
        starts = (surname[:size] for size in range(len(surname)))
        initials = (s and f"{s}." for s in starts if len(name_letters(s)) >= needed[key])
        ending = next(initials, surname)
        base = text = f"{_recased(name.first)} {ending}".strip()
        while taken[name_key(text)]:
            taken[name_key(base)] += 1
            text = f"{base} {taken[name_key(base)]}"
        taken[name_key(text)] = 1
        shown.append(text)
    return shown


def _recased(text: str) -> str:
    """Fix the case of "JEAN-ÉLOI" and "léo", and leave what a person chose: "TJ", "McKay"."""
    if text.islower() and text[0].isalpha():
        return text.title()
    return text.title() if text.isupper() and re.search("[AEIOUY]|[^ -~]", text) else text
