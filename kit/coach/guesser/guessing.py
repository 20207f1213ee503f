"""The robot's guesses. It is given a drawing, and never the answer."""

from collections.abc import Container, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kit.coach.guesser.ink import Ink, ink_map, mirrored
from kit.coach.guesser.network import scores
from kit.coach.guesser.words import known_words
from kit.language import Translator
from kit.rules.arguments import Positive, checked
from kit.rules.drawing.elements import Drawing
from kit.rules.words import Word

NO_IDEA = 0.5  # The probability of "nothing" past which no word is worth naming.
SURE_ENOUGH = 0.2  # The probability from which the robot says a word in a game.


@checked
def guess_drawing(
    drawing: Drawing | Iterable[Any], language: str | None = None, top: Positive = 5
) -> list[tuple[Word, float]]:
    """Return the robot's `top` guesses, likeliest first: each is a `Word` and its probability.

    It takes a `Drawing`, or what one is made from. Place, size, colour and the elements' order
    do not matter. The list is empty when it has no idea, as for an empty slate or a scribble.
    The words are in the `language` given, "en" or "fr", or else in the current one.

    >>> guess_drawing(Drawing([Shape("star", (50, 50), 30)]), "fr")[0][0].text
    'étoile'
    """
    words = known_words(language or Translator().language)
    whole = Drawing(drawing)  # type: ignore[arg-type]  # It refuses what is no drawing.
    if not whole:
        return []
    probabilities = _probabilities(Ink.from_drawing(whole))
    chances, nothing = probabilities[:-1], probabilities[-1]
    if nothing > NO_IDEA:
        return []
    return [(words[place], float(chances[place])) for place in np.argsort(-chances)[:top]]


def robot_guess(drawing: Drawing, language: str, ruled_out: Container[str] = ()) -> Word | None:
    """Return what the robot says in a game: its likeliest word still open, if it is sure enough."""
    sure = (word for word, chance in guess_drawing(drawing, language) if chance >= SURE_ENOUGH)
    return next((word for word in sure if word.text not in ruled_out), None)


def _probabilities(ink: Ink) -> NDArray[np.float64]:
    """Return the probability of each word, then of "nothing". It looks in a mirror too."""
    seen = ink_map(ink)
    both = scores(np.stack([seen, mirrored(seen)]))
    odds: NDArray[np.float64] = np.exp(both - both.max(), dtype=float)
    odds /= odds.sum()
    return odds
