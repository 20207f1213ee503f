"""Lists the equation of each element beside a slate. Editing one moves its element."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kit.language import ArdoiseError, Message
from kit.pictures.labels import name_of
from kit.pictures.slate import colour_of
from kit.rules.drawing.clipping import runs_within
from kit.rules.drawing.elements import Circle, Element, Line, Point, Shape
from kit.rules.drawing.equation_text import Written, equation_text, point_text
from kit.rules.drawing.from_equation import read_element
from kit.rules.drawing.points import NamedPoints
from kit.rules.drawing.sketch import Change, Draw, Erase, SketchView
from kit.screens.slate.handles import describe_element
from kit.ui.maths import maths
from kit.ui.nodes import Child, Node, box, button, node, text_field, words
from kit.ui.panel import Panel
from kit.ui.surface import Send

_ADD = "add equation"
_LINE_BREAKS = re.compile(r"(?<=² \+) |(?<=²) (?=[=≈])")  # MathML breaks no line by itself.


class _Draft(NamedTuple):
    """What was typed and is not yet on the slate, with the reason if it was refused."""

    text: str = ""
    refusal: Message | None = None


class EquationList:
    """Each row is a text field, covered by its typeset equation while it has not the focus."""

    def __init__(self, panel: Panel, send: Send) -> None:
        self._panel, self._say, self._send = panel, panel.say, send
        self._view = SketchView()
        self._drafts: dict[Element | None, _Draft] = {}  # That of None is a new equation.

    def render(
        self, view: SketchView, points: NamedPoints, selected: Element | None, is_editable: bool
    ) -> Node:
        self._view = view
        self._drafts = {e: d for e, d in self._drafts.items() if e is None or e in view.drawing}
        can_add = is_editable and {"line", "circle"} & set(view.slate_options.kinds)
        return node(
            "ul",
            "facts equations",
            (self._row(i, e, e == selected, is_editable) for i, e in enumerate(view.drawing)),
            (self._point_row(name, point) for name, point in points),
            can_add and self._new_row(),
            aria_label=self._say("equations.title"),
            tabindex=None if is_editable else 0,  # The keyboard must reach whatever may scroll.
        )

    def _row(self, index: int, element: Element, is_selected: bool, is_editable: bool) -> Node:
        say, options, name = self._say, self._view.slate_options, name_of(element, index)
        draft = self._drafts.get(element, _Draft())
        body: Child
        saved: Child
        if isinstance(element, Shape):
            saved = say(describe_element(element))
            body = words(saved)
        else:
            written = equation_text(element, say.language)
            saved = self._formula(written.shown)
            body = not draft.text and self._typeset(written, is_hidden=is_editable)
            if is_editable:
                label, edit = say("equations.field", name=name), partial(self._enter, element)
                field = _field(label, draft.text or written.text, edit, f"equation {index}")
                field.remember = None  # Entered again after a restart, it could undo a drag.
                body = field, body
        erase = button(
            say("equations.erase", name=name),
            partial(self._send, Erase((element,)), self._panel.notify),
            "tool once",
            key=f"erase equation {index}",
            symbol="close",
        )
        is_in_view = options.area.holds(element) or runs_within(element, options.area)
        row = node(
            "li",
            "",
            node("b", "name", name, style=f"color: {colour_of(element)}"),
            box("entry", body),
            is_editable and options.kinds and erase,
            not is_in_view and words(say("equations.out_of_view"), style="note"),
            self._refusal(draft),
            key=f"row {index}",
            aria_current=is_selected or None,
        )
        # With no style sheet to part them, "d" and "y = x" would be read as "dy = x".
        row.still = lambda: node("li", "", node("b", "", name), " : ", saved)
        return row

    def _new_row(self) -> Node:
        draft, label = self._drafts.get(None, _Draft()), self._say("equations.new")

        def keep(text: str) -> None:
            self._drafts[None] = _Draft(text)

        def add() -> None:
            self._enter(None, self._drafts.get(None, _Draft()).text)

        row = node(
            "li",
            "new",
            box("entry", _field(label, draft.text, keep, "new equation", enter=_ADD)),
            button(self._say("equations.add"), add, key=_ADD),
            self._refusal(draft),
            key="new row",
        )
        row.still = lambda: None
        return row

    def _point_row(self, name: str, point: Point) -> Node:
        shown = self._typeset(point_text(point, self._say.language), is_hidden=False)
        return node("li", "point", node("b", "name", name), box("entry", shown))

    def _typeset(self, written: Written, is_hidden: bool) -> Node:
        parts = map(self._formula, _LINE_BREAKS.split(written.shown))
        return box("typeset", parts, aria_hidden=is_hidden or None)

    def _formula(self, text: str) -> Node | str:
        return maths(text, self._say.language, always=True)

    def _refusal(self, draft: _Draft) -> Child:
        return draft.refusal and words(self._say(draft.refusal), style="note refusal")

    def _enter(self, old: Element | None, text: str) -> None:
        """Put a typed equation on the slate. If it is refused, the text stays to be mended."""

        def reply(refusal: Message | None) -> None:
            if refusal:
                self._drafts[old] = _Draft(text, refusal)
                self._panel.announce(self._say(refusal))
            self._panel.refresh()

        language = self._say.language
        self._drafts.pop(old, None)
        # Read back, a rounded equation would move its element.
        shown = equation_text(old, language).text if isinstance(old, Line | Circle) else ""
        if text.strip() in ("", shown):
            return
        try:
            new = read_element(text, language, self._view.slate_options.area, old)
        except ArdoiseError as error:
            reply(error.reason)
        else:
            self._send(Change(old, new) if old else Draw((new,)), reply)


def _field(
    label: str, text: str, keep: Callable[[str], None], key: str, enter: str | None = None
) -> Node:
    return text_field(
        label, text, keep, key=key, enter=enter, autocapitalize="off", autocorrect="off"
    )
