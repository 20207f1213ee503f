"""The two ways to pick pupils' age: a row of buttons when it is asked for, and a list in a form."""

from collections.abc import Callable
from functools import partial

from kit.games.setup import AGES
from kit.language import Translator
from kit.ui.nodes import Node, button, drop_down, group


def age_buttons(question: str, pick: Callable[[int], object], chosen: int | None = None) -> Node:
    """Make a button for each age, as the answers to a question."""
    buttons = (
        button(str(age), partial(pick, age), pressed=(age == chosen) if chosen else None)
        for age in AGES
    )
    return group("ages", question, buttons)


def age_drop_down(
    label: str, say: Translator, chosen: int | None, pick: Callable[[int], object]
) -> Node:
    """List the usual ages and the chosen one, which may be any. With none, a dash comes first."""
    ages = sorted({*AGES, chosen or 0})
    labels = {age: say("today.years", n=age) if age else "–" for age in ages}
    return drop_down(label, labels, chosen or 0, lambda age: age and pick(age))
