"""An overview shows a game at one moment: a few sentences, and a card for each player."""

from html import escape
from textwrap import indent
from typing import NamedTuple

from kit.language import Message, Translator
from kit.pictures.palette import SCREEN
from kit.pictures.scene import Scene
from kit.pictures.svg import address_of, svg_of

Name = str | Message

_WIDEST = 360  # Of a card's picture, in pixels.
_TALLEST = 300


class Card(NamedTuple):
    """One player's part of an overview. `text` stands for the `scene` where there is no picture."""

    title: Name
    notes: tuple[Message, ...] = ()
    scene: Scene | None = None
    text: str = ""


class Overview(NamedTuple):
    """A game at one moment, as one viewer may see it."""

    lines: tuple[Message, ...]
    cards: tuple[Card, ...]


def name_in(say: Translator, name: Name) -> str:
    return name if isinstance(name, str) else say(name)


def as_text(overview: Overview) -> str:
    say = Translator()
    rows = [say(line) for line in overview.lines]
    for card in overview.cards:
        rows.append(" · ".join([name_in(say, card.title), *map(say, card.notes)]))
        rows += indent(card.text, "    ").splitlines()
    return "\n".join(rows)


def as_html(overview: Overview) -> str:
    """Write an overview with no style sheet and no inline SVG, which an unsigned notebook drops."""
    say = Translator()
    lines = "".join(f"<div>{escape(say(line))}</div>" for line in overview.lines)
    cards = "".join(_card(card, say) for card in overview.cards)
    style = f"background:{SCREEN.tray};color:{SCREEN.chalk};padding:.6em 1em;border-radius:10px"
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="display:inline-block;{style}">'
        f"{lines}{cards}</div>"
    )


def _card(card: Card, say: Translator) -> str:
    notes = escape(" · ".join(map(say, card.notes)))
    image = ""
    if scene := card.scene:
        width = round(min(_WIDEST, _TALLEST * scene.width / scene.height))
        image = f'<img src="{address_of(svg_of(scene, width))}" alt="{escape(card.text)}">'
    return (
        '<div style="display:inline-block;vertical-align:top;margin:.6em 1em 0 0">'
        f"<b>{escape(name_in(say, card.title))}</b><div>{notes}</div>{image}</div>"
    )
