"""Shows an exercise's blanks: fields to type in with their keypad, and options to pick."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from kit.course.tasks.task import Blank, Blanks, Option
from kit.formulas import plain_text, read_label, read_row
from kit.language import Translator
from kit.screens.exercise.pictures import figure_node
from kit.ui.keypad import keypad
from kit.ui.maths import typeset
from kit.ui.nodes import Child, Node, box, button, group, node, text_field
from kit.ui.speech import spoken

_LIMITS = {"digits": 15, "number": 60, "roots": 80, "line": 120}

Fill = Callable[[int, str], object]  # Called with a blank's place, and what is now in it.


def blank_rows(
    form: Blanks,
    typed: Sequence[str],
    fill: Fill,
    say: Translator,
    *,
    takes_focus: bool = True,
    selects: int | None = None,
) -> list[Node]:
    """Show the rows of a form. A field selects its text each time that `selects` changes."""
    places = iter(range(len(typed)))

    def show(part: str | Blank, row: tuple[str | Blank, ...]) -> Node:
        if isinstance(part, str):
            return node("span", "", typeset(read_row(part, row)))
        place = next(places)
        if part.options:
            options = (_option(each, place, typed[place], fill, say) for each in part.options)
            return group("picks", say(part.label), options)
        focus = takes_focus and place == 0
        return _field(part, place, typed[place], fill, say, focus=focus, selects=selects)

    return [spoken(box("blanks", (show(part, row) for part in row))) for row in form.rows]


def keypad_for(form: Blanks, is_young: bool, say: Translator) -> Node | None:
    """Make one keypad for all the fields, if they need any key."""
    fields = [blank for blank in form.blanks if not blank.options]
    signs = "".join(blank.signs for blank in fields)
    if not fields or any(blank.keys is None for blank in fields):
        return keypad(say, signs) if signs else None
    needed = (blank.keys or "" for blank in fields if not (is_young and blank.is_count))
    return keypad(say, signs, "".join(needed))


def _field(
    blank: Blank, place: int, typed: str, fill: Fill, say: Translator, **attributes: Any
) -> Node:
    return text_field(
        say(blank.label),
        typed,
        partial(fill, place),
        key=f"blank {place}",
        limit=_LIMITS[blank.size],
        enter="check",
        placeholder=say(blank.label) if blank.size == "line" else "",
        inputmode=None if blank.keys is None else "none",
        autocapitalize="off",
        data_size=blank.size,
        **attributes,
    )


def _option(option: Option, place: int, picked: str, fill: Fill, say: Translator) -> Node:
    label = read_label(option.label, say)
    shown = typeset(label)
    if option.picture:
        content: Child = figure_node(option.picture, say), shown
    else:
        content = isinstance(shown, Node) and shown
    symbols = {say("round.yes"): "tick", say("round.no"): "close"}
    made = button(
        plain_text(label),
        partial(fill, place, option.value),
        key=f"pick {place} {option.value}",
        symbol="" if option.picture else symbols.get(plain_text(label), ""),
        pressed=picked == option.value,
        content=content,
    )
    if isinstance(shown, Node):  # A screen reader finds no mathematics inside a button.
        made.attributes["aria-label"] = plain_text(label)
    return made
