"""What the browser reads aloud.

The Listen button reads all the text on show, so no screen is mute. A pupil who has everything read
hears each heading, paragraph and list item as it appears. Four marks make the exceptions.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from kit.language import Translator
from kit.language.sums_aloud import sums_in_words
from kit.ui.nodes import Node, icon, node

_MARK = "data-read"
_PROSE = {"h2", "h3", "li", "p"}
_PASSAGES = {*_PROSE, "button", "figcaption", "input", "textarea", "tr"}  # Each is read in one go.
_INLINE = {"b", "i", "input", "span"}
_RUNNING_ON = _PROSE | _INLINE
_MARK_BY_CLASS = {"bar": "asked", "keys": "asked", "notice": "always", "unseen": "unseen"}
_WORDS = re.compile(r"[^\W\d_]{2}")
_SPARE_PAUSES = re.compile(r"(?<=[.,:?!…]) ?,|^[ ,]+")
_ORNAMENTS = re.compile("[♥★☺✓✗·•→\ufe0f\u200d\U0001f000-\U0001faff]")  # A voice would name them.


def spoken(shown: Node, text: str | None = None) -> Node:
    """Have a node read as it appears, as a paragraph is: as its own words, or as `text`."""
    shown.attributes[_MARK], shown.speech = "always", text
    return shown


def voiced(shown: Node) -> Node:
    """Have a node's text read as it appears to every pupil whose sounds are on."""
    shown.attributes["data-voiced"] = True
    return shown


def spoken_on_request(shown: Node) -> Node:
    """Have a node read only by the Listen button. It suits what keeps changing, such as scores."""
    shown.attributes[_MARK] = "asked"
    return shown


def unspoken(shown: Node) -> Node:
    """Keep a node out of every reading, as a secret must be."""
    shown.attributes[_MARK] = "never"
    return shown


def listen_button(say: Translator) -> Node:
    """Make the button that reads the screen, or the dialog that it is in. The browser works it."""
    return _button(say("settings.listen"), "listen", icon("speaker"))


def secret_word_button(word: str, say: Translator) -> Node:
    """Make the only way to hear a secret: a button that says it. A reading tells of the button."""
    ear = icon("ear")
    ear.attributes |= {"data-speech": say("settings.tap_the_ear"), "data-unasked": True}
    made = _button(say("settings.listen_to_word"), "listen to-secret", ear)
    made.attributes["data-secret"] = sums_in_words(word, say.language)
    return made


def _button(label: str, style: str, symbol: Node) -> Node:
    style = f"{style} tool once"  # The second tap of a double one would stop the voice.
    return node("button", style, symbol, type="button", title=label, aria_label=label)


def can_speak(nodes: Iterable[Node]) -> bool:
    """Tell whether a screen has settings. The desk, with its secret words, has none."""
    return any("settings" in each.attributes for each in nodes)


def spoken_names(nodes: Iterable[Node]) -> Mapping[str, str]:
    """Return the names of a screen that a voice says otherwise than they are written."""
    return next((each.spoken_names for each in nodes if each.spoken_names), {})


def add_speech(shown: Node, say: Translator, names: Mapping[str, str], mark: str = "") -> None:
    """Give each passage its `data-speech`, and `data-unasked` if it is read as it appears."""
    own = _mark_of(shown)
    mark = own or mark
    if mark in ("never", "unseen"):  # Inside a passage, the unseen stands for a picture.
        return
    if own == "dialog":
        _add_listen_button(shown, say)
    if not _is_passage(shown):
        for child in shown.children:
            if isinstance(child, Node):
                add_speech(child, say, names, mark)
        return
    is_answer = (
        mark == "dialog" and shown.tag == "button" and "aria-pressed" not in shown.attributes
    )
    is_unasked = mark == "always" or is_answer or (mark != "asked" and shown.tag in _PROSE)
    if shown.tag in ("input", "textarea"):  # What is typed may be a secret.
        text = shown.attributes.get("placeholder", "")
    else:
        text = _without_ornaments(_text_of(shown) if shown.speech is None else shown.speech)
    is_key = shown.tag == "button" and not is_unasked and not _WORDS.search(text)
    if text and text != "…" and not is_key:
        for written, said in names.items():
            text = re.sub(rf"\b{re.escape(written)}\b", said, text) if written in text else text
        shown.attributes["data-speech"] = sums_in_words(text, say.language)
        if is_unasked:
            shown.attributes["data-unasked"] = True


def _add_listen_button(dialog: Node, say: Translator) -> None:
    """Stand in for the bar's, which is out of reach. Only once: a question outlasts a tree."""
    title = next((each for each in dialog.walk() if each.tag == "h2"), dialog)
    if (button := listen_button(say)) not in title.children:
        title.children.append(button)


def _mark_of(shown: Node) -> str:
    attributes = shown.attributes
    if _MARK in attributes:
        return str(attributes[_MARK])
    if "aria-hidden" in attributes:
        return "never"
    if attributes.get("role") == "dialog":
        return "dialog"
    if attributes.get("role") == "status":
        return "always"
    return _MARK_BY_CLASS.get(attributes.get("class", "").partition(" ")[0], "")


def _is_passage(shown: Node) -> bool:
    if shown.tag in _PASSAGES or shown.speech is not None:
        return True
    if shown.tag == "select":
        return False
    nodes = [child for child in shown.children if isinstance(child, Node)]
    has_text = len(nodes) < len(shown.children)
    return has_text or (_MARK in shown.attributes and all(each.tag in _INLINE for each in nodes))


def _text_of(shown: Node) -> str:
    """Return a passage's text, with dots for a blank, and a pause between parts that are apart."""
    runs_on = shown.tag in _RUNNING_ON or (shown.tag == "div" and _MARK in shown.attributes)
    gap, text = shown.gap if runs_on else ", ", ""
    for child in shown.children:
        if isinstance(child, str):
            text += child + gap
        elif child.tag == "input":
            text += f"…{gap}"
        elif child.tag != "button" and _mark_of(child) != "never":
            part = _text_of(child).strip(" ,") if child.speech is None else child.speech
            text += part and part + (gap if child.tag in _INLINE else ", ")
    return _without_spare_pauses(text)


@lru_cache(maxsize=4096)  # Each redraw says much what the last one did.
def _without_spare_pauses(text: str) -> str:
    return _SPARE_PAUSES.sub("", text)


@lru_cache(maxsize=4096)
def _without_ornaments(text: str) -> str:
    return _ORNAMENTS.sub("", text).strip(" ,")
