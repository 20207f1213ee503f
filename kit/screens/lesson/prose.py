"""Turns a lesson's text into nodes."""

from collections.abc import Iterator

from kit.course.emphasis import plain_and_bold
from kit.ui.nodes import Child, Node, node, words


def prose(text: str) -> Iterator[Node]:
    """Yield nodes for paragraphs, "- " lists and **bold**. Anything else stays as it is written."""
    for paragraph in filter(None, text.split("\n\n")):
        lead, *items = f"\n{paragraph}".split("\n- ")
        if lead.strip():
            yield words(_bold(lead.strip()))
        if items:
            yield node("ul", "", (node("li", "", _bold(item)) for item in items))


def _bold(text: str) -> Child:
    return [node("b", "", part) if n % 2 else part for n, part in enumerate(plain_and_bold(text))]
