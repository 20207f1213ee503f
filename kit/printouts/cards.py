"""Prints the word cards and the shape cards of Lines and Circles (D2, D16)."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from kit.files.limits import MOST_WORDS
from kit.games.lines_and_circles.cards import DIE, Card
from kit.language import Translator, message
from kit.pictures.palette import PAPER
from kit.pictures.scene import Box, Disc, Ink, Part, Path, Text
from kit.printouts.cutting import cut_out
from kit.printouts.letters import fitted
from kit.printouts.printing import A4, Paper, Printout, check_count, check_labels, print_sheets
from kit.rules.drawing.shapes import SHAPES
from kit.rules.words import Word

WORD_CARD = (60, 72)
SHAPE_CARD = (60, 54)
_EDGE = 2.5
_ROW = 8
_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # Places in a square of nine.
_OUTLINE = Ink(PAPER.edge, width=0.35)


def word_cards(
    deck: Sequence[Word], count: int | None = None, seed: int = 0, *, paper: Paper = A4
) -> Printout:
    """Shuffle a deck onto cards, nine to a page: every word once, or only `count` cards."""
    check_count(len(deck), MOST_WORDS, "words")
    check_labels(word.text for word in deck)
    dealt = list(islice(_dealt(deck, Random(seed)), count))
    is_marked = any(card.green or card.red for card in dealt)
    note = message("paper.cards.words_how" if is_marked else "paper.cards.plain_words_how")
    title, cards = message("paper.cards.words"), [_word_card(card) for card in dealt]
    return print_sheets(cut_out(title, note, cards, WORD_CARD), paper)


def shape_cards(*, paper: Paper = A4) -> Printout:
    """Print the ten shape cards on one page."""
    cards = [_shape_card(name, paper.say) for name in SHAPES]
    title, note = message("paper.cards.shapes"), message("paper.cards.shapes_how")
    return print_sheets(cut_out(title, note, cards, SHAPE_CARD), paper)


def _dealt(deck: Sequence[Word], random: Random) -> Iterator[Card]:
    """Deal words onto cards. Once plain words run out, green and then red ones are numbered."""
    shuffled = random.sample(deck, len(deck))
    piles = [[w for w in shuffled if w.level == level] for level in ("plain", "green", "red")]
    while any(piles):
        numbered = [next(filter(None, piles)).pop() for _ in range(DIE) if any(piles)]
        yield Card(tuple(numbered), *(pile.pop() if pile else None for pile in piles[1:]))


def _border(size: tuple[float, float]) -> Box:
    return Box((_EDGE, _EDGE), size[0] - 2 * _EDGE, size[1] - 2 * _EDGE, _OUTLINE, 3)


def _word_card(card: Card) -> Iterator[Part]:
    x, width = 8.5, WORD_CARD[0]
    top, step = (8.2, _ROW) if card.green or card.red else (10, 10.4)
    yield _border(WORD_CARD)

    def written(word: Word, y: float) -> list[Text]:
        return fitted(word.text, (x + 5, y), (width - x - 9.5, 7.2), 4, "start")

    for number, word in enumerate(card.numbered):
        yield from _die(_PIPS[number], x, top + number * step)
        yield from written(word, top + number * step)
    if card.green or card.red:
        yield Path(((_EDGE, 52.8), (width - _EDGE, 52.8)), Ink(PAPER.faint, width=0.2))
    for extra, sign, y in ((card.green, "☺", 57.2), (card.red, "★", 64.8)):
        if extra:
            yield Text((x, y), sign, 6, PAPER.chalk)
            yield from written(extra, y)


def _die(pips: str, x: float, y: float) -> Iterator[Part]:
    yield Box((x - 2.8, y - 2.8), 5.6, 5.6, _OUTLINE, 1.1)
    for row, column in (divmod(int(pip), 3) for pip in pips):
        yield Disc((x + (column - 1) * 1.5, y + (row - 1) * 1.5), 0.55, Ink(fill=PAPER.chalk))


def _shape_card(name: str, say: Translator) -> Iterator[Part]:
    x, heights = SHAPE_CARD[0] / 2, [v for _, v in SHAPES[name]]
    middle = (min(heights) + max(heights)) / 2
    outline = tuple((x + 16 * u, 22.5 - 16 * (v - middle)) for u, v in SHAPES[name])
    yield _border(SHAPE_CARD)
    yield Path(outline, Ink(PAPER.chalk, width=1), closed=True)
    yield Text((x, 45), say(f"elements.shape.{name}"), 5, PAPER.chalk, bold=True)
