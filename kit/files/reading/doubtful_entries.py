"""Warns of entries that do not look like a word or a first name. They stay in the list."""

import re
import unicodedata
from collections.abc import Sequence

from kit.files.reading.previews import capped
from kit.files.reading.titles import may_be_title
from kit.files.reading.typed_lists import is_deck_word
from kit.language import Message, message

_ODD = re.compile(r"^[a-zA-Z]$|^[B-HJ-Z] | - |(?:\S+ ){4}|(?:\w{3,} ){2}\w{3}|\b(?:words|mots)\b")
# Letters of a file that was saved or read in the wrong encoding: "fusÃ©e", "InËs", "Zo?".
_GARBLED = re.compile(r"[a-zà-ÿ][À-ÞŒŽ?]|[ÂÃÅ][^\w ]|â[€˜œž†–]|ðŸ|[\ufffd√‚]")


def doubtful_words(texts: Sequence[str]) -> tuple[Message, ...]:
    """Warn of symbols and numbers, stray letters, long phrases, and what may be a heading."""
    capitalised = sum(text[0].isupper() and not text.isupper() for text in texts) > len(texts) / 2
    upper_case = sum(map(str.isupper, texts)) > len(texts) / 2
    single = sum(" " not in text for text in texts) > 0.7 * len(texts)

    def is_doubtful(text: str) -> bool:
        has_capital = text[0].isupper() and not (upper_case and text.isupper())
        if has_capital and (not capitalised or may_be_title(text) or (single and " " in text)):
            return True
        if text.isalpha() and text.islower() and len(text) > 1:
            return bool(_GARBLED.search(text))
        # Guesses are matched against both sides of "sofa/couch", and with or without "(s)".
        plain = re.sub(r"\([\w'’]{1,4}\)|(?<=\w{3})/(?=\w{3})", "", text)
        return not is_deck_word(text) and (not _is_letters(plain) or bool(_ODD.search(text)))

    return capped([_warning("reading.doubtful_word", text) for text in texts if is_doubtful(text)])


def doubtful_names(names: Sequence[str]) -> tuple[Message, ...]:
    """Warn of names that are not one word of letters, ignoring a final initial or number."""

    def is_doubtful(name: str) -> bool:
        first = re.sub(r" (?:.{1,12}\.|\w|\d+)$", "", name)
        is_odd = re.search(" |^.$|^[A-Z]{3,}$", first)
        return bool(is_odd) or not _is_letters(first) or may_be_title(first)

    return capped([_warning("reading.doubtful_name", name) for name in names if is_doubtful(name)])


def _is_letters(text: str) -> bool:
    plain = all(c in " -'’\u200c\u200d" or unicodedata.category(c)[0] in "LM" for c in text)
    return plain and not _GARBLED.search(text)


def _warning(code: str, text: str) -> Message:
    return message("reading.garbled" if _GARBLED.search(text.rstrip("?")) else code, text=text[:80])
