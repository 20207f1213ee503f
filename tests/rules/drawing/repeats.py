"""Words of one list that a guess cannot tell apart. Comparing every pair would take too long."""

from collections import defaultdict
from itertools import product

from kit.language import LANGUAGES
from kit.rules.drawing.guesses import _accepted_answers, _readings, _variants, guess_matches


def find_repeats(words, language=None):
    """Yield (earlier word, repeat) for each word that a guess cannot tell from an earlier one.

    Synonyms count, and a repeat is not compared with the words after it.
    """
    languages = [language] if language else list(LANGUAGES)
    kept = defaultdict(list)
    for word in words:
        forms = sorted(
            {
                form
                for text, spoken in product(_accepted_answers(word), languages)
                for phrase in _readings(text, spoken)
                for form in _variants(phrase, spoken)
            }
        )
        alike = (earlier for form in forms for earlier in kept[form])
        earlier = next((each for each in alike if _are_confused(each, word, language)), None)
        if earlier is not None:
            yield earlier, word
        else:
            for form in forms:
                kept[form].append(word)


def _are_confused(one, other, language):
    return any(
        guess_matches(text, answer, language)
        for guessed, answer in ((one, other), (other, one))
        for text in _accepted_answers(guessed)
    )
