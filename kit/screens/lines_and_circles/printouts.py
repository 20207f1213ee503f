"""The printouts of Lines and Circles, as the teacher's page offers them."""

from functools import partial

from kit import printouts
from kit.files.kept_lists import latest_words
from kit.games.decks import make_deck
from kit.games.lines_and_circles.setup import LinesAndCirclesSetup
from kit.printouts import Paper
from kit.screens.fields import Fields
from kit.screens.lines_and_circles.form import deck_fields, theme_labels
from kit.screens.print_settings import Job, PrintoutKind, PrintSettings, new_seed
from kit.ui.nodes import Child, box

_WORDS_A_CARD = 6  # Those that the die picks.


def _fields(settings: PrintSettings, form: Fields[LinesAndCirclesSetup]) -> Child:
    counts = {n: str(n) for n in (9, 18, 36, 72)} | {None: form.say("printouts.every_word")}
    theme = settings.drop_down("theme", theme_labels(form.say))
    return deck_fields(form), box("pair", theme, settings.drop_down("cards", counts, 18))


def _word_cards(settings: PrintSettings, setup: LinesAndCirclesSetup, paper: Paper) -> Job:
    cards, theme = settings.picked["cards"], settings.picked["theme"]
    # In a mix, our words only fill the gaps, or they would crowd out the teacher's.
    fills = setup.mixed and cards
    needed = cards * _WORDS_A_CARD if fills else 1
    own = latest_words(setup.word_list, setup.own_words)
    deck = make_deck(own, settings.say.language, setup.mixed and not fills, needed, theme)
    return partial(printouts.word_cards, deck, cards, new_seed(), paper=paper)


def _shape_cards(settings: PrintSettings, setup: object, paper: Paper) -> Job:
    return partial(printouts.shape_cards, paper=paper)


KINDS = (
    PrintoutKind("word_cards", _fields, _word_cards),
    PrintoutKind("shape_cards", lambda settings, form: None, _shape_cards),
)
