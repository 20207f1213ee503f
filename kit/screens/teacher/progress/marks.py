"""The small parts that show a standing or an attempt. The style sheet draws each status's shape."""

from kit.course.progress.attempt import Attempt
from kit.course.progress.standing import Standing
from kit.language import Translator
from kit.reports.grid import STATUSES
from kit.reports.wording import line_text
from kit.ui.maths import maths
from kit.ui.nodes import Node, icon, node


def style_of(standing: Standing | None, is_pinned: bool = False) -> str:
    status = standing.status if standing else "untried"
    return f"rating {status}{' habit' * bool(standing and standing.habit)}{' pinned' * is_pinned}"


def mark(style: str) -> Node:
    return node("span", style, aria_hidden=True)


def legend(say: Translator) -> Node:
    meanings = {status: say(f"progress.status.{status}") for status in STATUSES}
    meanings["needs_help habit"] = say("progress.habit")
    meanings["untried pinned"] = say("progress.pins.pinned")
    items = (node("li", "", mark(f"rating {style}"), text) for style, text in meanings.items())
    return node("ul", "legend", items)


def written_line(attempt: Attempt, say: Translator) -> Node:
    """Show what a pupil wrote, with a tick or a cross."""
    style, symbol = ("right", "tick") if attempt.ok else ("wrong", "close")
    verdict = node("span", "", icon(symbol), role="img", aria_label=say(f"progress.{style}"))
    return node("b", f"written {style}", verdict, maths(line_text(attempt, say), say.language))
