"""Compares a typed guess with the answer: it is right, misspelt or another word (D15)."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from kit.language import LANGUAGES, ArdoiseError, known_language
from kit.rules.drawing.plurals import plurals, singulars
from kit.rules.drawing.spelling import is_misspelling
from kit.rules.game import require
from kit.rules.words import Word

MAX_GUESS = 60  # What a player may type.
# Longer text is never right, and is not read.
LONGEST_GUESS = 200

# The words of a text, in lower case and without accents.
Phrase = tuple[str, ...]

# An article is found before accents go, so that "thé vert" and "dés à coudre" stay whole.
# A verb's "to" counts as one.
_ARTICLE = {
    "en": re.compile(r"(?:the|an?|some|to) "),
    "fr": re.compile(r"(?:de la|de l|les?|la|l|une?|du|des) "),
}
_SHORT_NOUNS = ("de", "ox")
_AND = {"en": " and ", "fr": " et "}
_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "ı": "i"} | dict.fromkeys("’‘ʼ´`′", "'")
)
# A sign between digits is no stray punctuation: 1/2 is not 12.
_WORD = re.compile(r"(?:[^\W_]|(?<=\d)[.,/:+×÷=](?=\d))+")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
# The slash of "sofa/couch", but not of "km/h" or "AC/DC".
_OR = re.compile(r"(?<=[^\W\d]{3}) */ *(?=[^\W\d]{3})")


def as_typed(text: str) -> str:
    """Return a player's guess as one printable line, or refuse one that is too long."""
    require(len(text) <= MAX_GUESS, "drawing.guess_too_long", limit=MAX_GUESS)
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def _normalised(text: str, language: str) -> str:
    """Put text in lower case, with plain letters and apostrophes, and nothing invisible."""
    text = "".join(c for c in text if unicodedata.category(c) != "Cf").translate(_LETTERS)
    text = unicodedata.normalize("NFKC", text).casefold().translate(_LETTERS)
    text = "".join(c for c in text if not unicodedata.combining(c))
    return re.sub(r"'s\b", "s", text).replace("&", _AND[language]).replace("⁄", "/")


@lru_cache(maxsize=1024)
def _readings(text: str, language: str) -> tuple[Phrase, ...]:
    """Split text into words: as it stands and, if it starts with an article, without it."""
    words = " ".join(_WORD.findall(_normalised(text, language))).replace(",", ".")
    readings = [words or "".join(text.split())]  # A teacher's word may be a lone sign: "+".
    if article := _ARTICLE[language].match(words):
        readings.append(words[article.end() :])
    return tuple(phrase for each in readings if (phrase := tuple(_unaccented(each).split())))


def _inflections(word: str, language: str) -> set[str]:
    """Return a word's singular and all its plurals, so "dwarfs" matches "dwarves" too."""
    ones = {word} | singulars(word, language)
    return ones.union(*(plurals(one, language) for one in ones))


@lru_cache(maxsize=1024)
def _variants(phrase: Phrase, language: str) -> frozenset[str]:
    """Return the phrase without spaces, for each mix of singular and plural words."""
    *others, last = phrase
    # Small words never change ("a pen" is no "aspen"), nor the depths of a very long phrase.
    choices = [
        _inflections(word, language)
        if place < 5 and (len(word) > 2 or word in _SHORT_NOUNS)
        else {word}
        for place, word in enumerate(others)
    ]
    return frozenset(map("".join, product(*choices, _inflections(last, language))))


def _same_phrase(one: Phrase, other: Phrase, language: str) -> bool:
    if "".join(one) == "".join(other):
        return True
    if len(one) == len(other):
        # Word by word, or "horse shoe" would pass for "horses hoe", a plural of "horse hoe".
        return all(a in _inflections(b, language) for a, b in zip(one, other, strict=True))
    return "".join(one) in _variants(other, language) or "".join(other) in _variants(one, language)


def _comparisons(
    guess: str, answer: str | Word, language: str | None
) -> Iterator[tuple[Phrase, Phrase, str]]:
    """Pair each reading of the guess with each reading of the answer and of its synonyms."""
    languages = [known_language(language)] if language else list(LANGUAGES)
    if not isinstance(guess, str) or not isinstance(answer, str | Word):
        raise ArdoiseError("drawing.guess_not_text")
    if len(guess) > LONGEST_GUESS:
        return
    for text, tried in product(_accepted_answers(answer), languages):
        for typed, wanted in product(_readings(guess, tried), _readings(text, tried)):
            # "L'arme" is a weapon, and never "larme".
            if not (typed[0] == "l" and wanted[0] != "l" and "l'" in _normalised(guess, "fr")):
                yield typed, wanted, tried


def _accepted_answers(word: str | Word) -> list[str]:
    """List a word and its synonyms, also without brackets and split at each slash."""
    given = (word,) if isinstance(word, str) else (word.text, *word.synonyms)
    texts = [text for text in given if len(text) <= LONGEST_GUESS]
    parts = (part.strip() for text in texts for part in _OR.split(_BRACKETS.sub("", text)))
    return list(dict.fromkeys([*texts, *filter(None, parts)]))


def guess_matches(guess: str, answer: str | Word, language: str | None = None) -> bool:
    """Tell whether a guess is the answer, or one of its synonyms.

    Case, accents, ligatures, spaces, punctuation, a leading article and plurals do not count,
    nor does what the answer has in brackets. Either side of "sofa/couch" is right.
    With no language, the articles and plurals of both English and French are understood.

    >>> guess_matches("les coeurs", "cœur", "fr"), guess_matches("car", "carpet", "en")
    (True, False)
    """
    return any(_same_phrase(*each) for each in _comparisons(guess, answer, language))


class WordIndex:
    """Finds the word that a text names, among more words than could each be tried in turn."""

    def __init__(self, words: Iterable[Word], language: str) -> None:
        self._language = language
        self._by_letters: dict[str, list[Word]] = {}
        for word in words:
            for answer in _accepted_answers(word):
                for phrase in _readings(answer, language):
                    self._by_letters.setdefault("".join(phrase), []).append(word)

    def find(self, text: str) -> Word | None:
        """Return a word for which the text, or either side of its slash, is a right guess."""
        language = self._language
        for answer in _accepted_answers(text):
            for phrase in _readings(answer, language):
                for letters in ("".join(phrase), *sorted(_variants(phrase, language))):
                    for word in self._by_letters.get(letters, ()):
                        if guess_matches(answer, word, language):
                            return word
        return None


def is_near_miss(guess: str, answer: str | Word, language: str | None = None) -> bool:
    """Tell whether a wrong guess may be the answer misspelt, so a drawer should judge it."""
    return not guess_matches(guess, answer, language) and any(
        is_misspelling(spelling, "".join(wanted), tried)
        for typed, wanted, tried in _comparisons(guess, answer, language)
        for spelling in _spellings(typed, tried)
    )


def _spellings(typed: Phrase, language: str) -> set[str]:
    """Return a guess without spaces, as typed and in the singular. Signs alone give none."""
    *others, last = typed
    endings = {last} | singulars(last, language) if last[0].isalnum() else set()
    return {"".join(others) + ending for ending in endings}
