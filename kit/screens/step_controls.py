"""The slider and the two buttons that step through a game."""

from collections.abc import Callable
from functools import partial

from kit.language import Translator
from kit.ui.nodes import Node, box, button, node


def step_controls(
    say: Translator, step: int, last: int, go_to: Callable[[int], None], is_main: bool = True
) -> Node:
    """Show a step, counted from 1. If it `is_main`, Next stands out, and takes the focus."""

    def stepper(code: str, to: int, symbol: str) -> Node:
        action, is_first = partial(go_to, to) if 1 <= to <= last else None, is_main and to > step
        style = "primary tool" if is_first else "tool"
        return button(say(code), action, style, symbol=symbol, focus=is_first)

    def slide(value: object) -> None:
        if str(value).isdecimal():
            go_to(int(str(value)[:9]))

    place = say("teacher.step", n=step, of=last)
    slider = node("input", "field slider", type="range", key="step", aria_label=place)
    slider.attributes |= {"min": 1, "max": last, "value": str(step)}
    slider.action = slide
    return box(
        "steps",
        slider,
        node("span", "step-count", place, aria_live="polite"),
        stepper("teacher.previous", step - 1, "previous"),
        stepper("teacher.next", step + 1, "forward"),
    )
