"""The robot's guesses. It is given a drawing, and never the answer."""

from collections.abc import Container, Iterable

import numpy as np

from kit.coach.guesser.ink import Ink, ink_map
from kit.coach.guesser.network import Floats, Layer, load_layers, scores
from kit.coach.guesser.words import known_words
from kit.language import Translator
from kit.rules.arguments import Positive, checked
from kit.rules.drawing.elements import Drawing, Element
from kit.rules.words import Word

NO_IDEA = 0.02  # Below this probability, the likeliest word is not worth naming.
SURE_ENOUGH = 0.2  # The probability from which the robot says a word in a game.


@checked
def guess_drawing(
    drawing: Iterable[Element], language: str | None = None, top: Positive = 5
) -> list[tuple[Word, float]]:
    """Return the robot's `top` guesses, likeliest first: each is a `Word` and its probability.

    The list is empty when it has no idea, as for an empty slate or a scribble. Place, size, colour
    and the order of the elements do not matter. The language is "en" or "fr".

    >>> guess_drawing(Drawing([Shape("star", (50, 50), 30)]), "fr")[0][0].text
    'étoile'
    """
    words = known_words(language or Translator().language)
    whole = Drawing(drawing)  # type: ignore[arg-type]  # It refuses what is no drawing.
    if not whole:
        return []
    chances = probabilities(Ink.from_drawing(whole), load_layers())[: len(words)]
    if chances.max() < NO_IDEA:
        return []
    return [(words[place], float(chances[place])) for place in np.argsort(-chances)[:top]]


def robot_guess(drawing: Drawing, language: str, ruled_out: Container[str] = ()) -> Word | None:
    """Return what the robot says in a game: its likeliest word still open, if it is sure enough."""
    sure = (word for word, chance in guess_drawing(drawing, language) if chance >= SURE_ENOUGH)
    return next((word for word in sure if word.text not in ruled_out), None)


def probabilities(ink: Ink, layers: list[Layer]) -> Floats:
    """Return the probability of each word, then of "nothing". It looks in a mirror too."""
    mirrored = Ink(-ink.lines.conj(), -ink.centres.conj(), ink.radii)
    both = (scores(ink_map(ink), layers) + scores(ink_map(mirrored), layers)) / 2
    odds: Floats = np.exp(both - both.max())
    return odds / odds.sum()
