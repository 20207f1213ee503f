"""The small parts that show a standing or an answer. The style sheet draws each status's shape."""

from kit.course.progress.standing import Standing
from kit.language import Translator
from kit.reports.grid import STATUSES
from kit.rules.sums.tiles import printed_line
from kit.ui.nodes import Node, icon, node


def style_of(standing: Standing | None, is_pinned: bool = False) -> str:
    status = standing.status if standing else "untried"
    return f"rating {status}{' habit' * bool(standing and standing.habit)}{' pinned' * is_pinned}"


def mark(style: str) -> Node:
    return node("span", style, aria_hidden=True)


def legend(say: Translator) -> Node:
    meanings: dict[str, str] = {status: say(f"progress.status.{status}") for status in STATUSES}
    meanings["needs_help habit"] = say("progress.habit")
    meanings["untried pinned"] = say("progress.pins.pinned")
    items = (node("li", "", mark(f"rating {style}"), text) for style, text in meanings.items())
    return node("ul", "legend", items)


def written_line(line: str, ok: bool, say: Translator) -> Node:
    """Show a question and its answer, with a tick or a cross."""
    style, symbol = ("right", "tick") if ok else ("wrong", "close")
    verdict = node("span", "verdict", icon(symbol), role="img", aria_label=say(f"progress.{style}"))
    return node("b", f"written {style}", verdict, printed_line(line, say.language))
