"""Detects misspellings, in words that are in lower case and have no accents or spaces."""

import re

# Letters that a child swaps because they sound alike, each rewritten one way, in order.
_SOUNDS = {
    "en": (
        (r"^kn", "n"), (r"^wr", "r"), (r"ph", "f"), (r"wh", "w"), (r"igh", "i"), (r"mb$", "m"),
        (r"tch", "ch"), (r"s?c(?=[eiy])|z", "s"), (r"ck|c(?!h)|q", "k"), (r"dge?", "j"),
        (r"ee|ea|ie", "e"), (r"ai|ay", "a"), (r"oa|ow", "o"), (r"y", "i"), (r"(?<=..)e$", ""),
    ),
    "fr": (
        (r"ph", "f"), (r"(?<!c)h", ""), (r"e?au", "o"), (r"y", "i"), (r"s?c(?=[ei])|z", "s"),
        (r"qu?|c(?!h)", "k"), (r"g(?=[ei])", "j"), (r"oeu", "eu"), (r"[ae]in", "in"),
        (r"[ae][nm](?![aeiounm])", "an"), (r"ai|ei", "e"), (r"(?<=..)[destxp]{1,2}$", ""),
    ),
}  # fmt: skip


def _phonetic(word: str, language: str) -> str:
    word = re.sub(r"(.)\1+", r"\1", word) if word.isalpha() else word
    for letters, sound in _SOUNDS[language]:
        word = re.sub(letters, sound, word)
    return word


def _within_edits(edits: int, one: str, other: str) -> bool:
    """Tell whether two words differ by at most so many letters added, lost, changed or swapped."""
    if abs(len(one) - len(other)) > edits:
        return False
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if one == other or edits == 0:
        return one == other
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[:2][::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within_edits(edits - 1, *pair) for pair in rests)


def is_misspelling(typed: str, word: str, language: str) -> bool:
    """Tell whether typed text is the word with a typo or two, or spelt as it sounds."""
    if len(word) <= 3:
        # One changed letter makes quite another short word: "car", "cat".
        is_close = len(typed) > len(word) and _within_edits(1, typed, word)
        is_close = is_close or sorted(typed) == sorted(word)
    else:
        is_close = _within_edits(1 if len(word) < 7 else 2, typed, word)
    sound = _phonetic(word, language)
    return is_close or _within_edits(0 if len(sound) < 6 else 1, _phonetic(typed, language), sound)
