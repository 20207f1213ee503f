"""The form for a question that is typed, and perhaps drawn, on the spot."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from kit.course.figures import Chalk
from kit.course.from_own_lesson import SQUARE
from kit.course.lesson import Exercise
from kit.course.own_lesson import LONGEST_OPTION, LONGEST_TEXT, FromFigure
from kit.course.typed_question import TypedQuestion, exercise_of
from kit.rules.drawing.elements import Drawing
from kit.screens.editor.figure_form import FigureForm
from kit.screens.exercise.pictures import figure_node
from kit.ui.nodes import Child, Node, box, button, choice, labelled, node, text_field, words
from kit.ui.panel import Panel

_CHOICES = 4
_ASK = "ask"


class TypedForm:
    """One field is enough for a sum. The others give an answer, choices, or a figure."""

    def __init__(self, panel: Panel, language: str) -> None:
        self._panel, self._say, self._language = panel, panel.say, language
        self._typed = TypedQuestion(others=("",) * _CHOICES)
        self._drawing: FigureForm | None = None

    def job(self) -> Callable[[], Exercise]:
        """Return the slow work that makes the exercise, or refuses the draft."""
        return partial(exercise_of, self._typed, self._language)

    def render(self, ask: Callable[[], object]) -> Node:
        say, typed = self._say, self._typed
        if self._drawing:
            return self._work_area(self._drawing)
        example = say("slates_up.typed.example")
        text = self._field("text", typed.text, LONGEST_TEXT, focus=True, placeholder=example)
        ways = {False: say("slates_up.typed.written"), True: say("slates_up.typed.drawn")}
        pick = partial(self._set, "is_drawn")
        return box(
            "page draft alone column typed-question",
            text,
            words(say("slates_up.typed.how"), style="label"),
            box(
                "pair",
                choice(say("slates_up.typed.way"), ways, typed.is_drawn, pick),
                self._figure(),
            ),
            not typed.is_drawn and self._answers(),
            box("row last", button(say("slates_up.ask"), ask, "primary", key=_ASK, symbol="play")),
        )

    def _set(self, name: str, value: object) -> None:
        self._typed = replace(self._typed, **{name: value})

    def _field(self, name: str, value: str, limit: int, **attributes: Any) -> Node:
        label, keep = self._say(f"slates_up.typed.{name}"), partial(self._set, name)
        return labelled(
            label, text_field(label, value, keep, limit=limit, enter=_ASK, **attributes)
        )

    def _answers(self) -> Child:
        say, typed = self._say, self._typed

        def keep(place: int, text: str) -> None:
            others = self._typed.others
            self._set("others", (*others[:place], text, *others[place + 1 :]))

        others = (
            text_field(
                say("slates_up.typed.other", n=place + 1),
                text,
                partial(keep, place),
                limit=LONGEST_OPTION,
                enter=_ASK,
            )
            for place, text in enumerate(typed.others)
        )
        none = say("slates_up.typed.no_answer")
        label = node("span", "label", say("slates_up.typed.others"))
        answer = self._field("answer", typed.answer, LONGEST_OPTION, placeholder=none)
        return answer, box("setting", label, box("pair", others))

    def _figure(self) -> Node:
        say, figure = self._say, self._typed.figure
        label = say("own.change.figure" if figure else "slates_up.typed.draw")
        shown = figure and figure_node(Chalk(figure, grid=SQUARE), say)
        return box("row", shown, button(label, self._draw, symbol="freehand"))

    def _draw(self) -> None:
        page = FromFigure(figure=self._typed.figure)
        self._drawing = FigureForm(self._panel, page, self._language)

    def _work_area(self, form: FigureForm) -> Node:
        def keep(figure: Drawing) -> None:
            self._set("figure", figure)
            self._drawing = None

        how = words(self._say("slates_up.typed.draw_how"), style="how")
        done = button(self._say("menu.done"), lambda: keep(form.drawing), "primary", symbol="tick")
        return form.work_area(box("actions", how, done), has_mirror_line=False)
