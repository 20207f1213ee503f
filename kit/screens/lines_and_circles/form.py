"""The fields of the set-up of Lines and Circles."""

from functools import partial

from kit.files.kept_lists import WORD_LISTS
from kit.games.decks import THEMES
from kit.games.lines_and_circles.setup import LinesAndCirclesSetup
from kit.language import Translator
from kit.screens.fields import Fields, with_chosen
from kit.ui.nodes import Child, box, drop_down, switch


def main_options(form: Fields[LinesAndCirclesSetup]) -> Child:
    mode = form.choice("mode", ("ring", "teams", "together", "robot"))
    words = form.choice("words", ("green", "die", "red"), green="picture", die="die")
    return words, deck_fields(form), mode


def more_options(form: Fields[LinesAndCirclesSetup]) -> Child:
    counts = with_chosen((2, 4, 6, 8, 10, 12), form.setup.rounds)
    rounds = {None: form.say("options.usual_rounds")} | {n: str(n) for n in counts}
    return (
        form.time_limit(),
        form.drop_down("rounds", rounds),
        form.drop_down("theme", theme_labels(form.say)),
        form.switch("shape_cards"),
        form.setup.mode == "ring" and form.switch("favourite"),
        form.switch("count_first"),
    )


def theme_labels(say: Translator) -> dict[str | None, str]:
    return {None: say("options.any_theme"), **{each: say(f"decks.theme.{each}") for each in THEMES}}


def deck_fields(form: Fields[LinesAndCirclesSetup]) -> Child:
    """Offer the kept word lists, alone or mixed with ours. With none, there is nothing to show."""
    say, setup, kept = form.say, form.setup, WORD_LISTS.browse()[0]
    decks = [("", say("lists.our_words"), ()), *((k.key, k.title, k.words) for k in kept)]
    # A list is known by its key, and a link's or an older set-up's by its words.
    own = setup.own_words
    found = [n for n, (key, _, _) in enumerate(decks) if key and key == setup.word_list]
    found += [n for n, (_, _, deck) in enumerate(decks) if deck == own]
    if not found:
        found = [len(decks)]
        decks.append(("", say("lists.linked_words", n=len(own)), own))

    def pick(number: int) -> None:
        form.set("word_list", decks[number][0], own_words=decks[number][2])

    titles = {number: title for number, (_, title, _) in enumerate(decks)}
    return len(decks) > 1 and box(
        "pair deck",
        drop_down(say("lists.deck"), titles, found[0], pick),
        own and switch(say("lists.mixed"), setup.mixed, partial(form.set, "mixed")),
    )
