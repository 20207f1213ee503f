"""The forms that edit one page of a teacher's own lesson."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from kit.course.from_own_lesson import assurance, reading_of, step_of, usual_wording
from kit.course.own_lesson import (
    LONGEST_OPTION,
    LONGEST_TEXT,
    MOST_OTHERS,
    FromFigure,
    FromGrid,
    OwnPage,
    Question,
)
from kit.language import ArdoiseError, Message
from kit.screens.teacher_page import good_news
from kit.tables.worker import LOADER
from kit.ui.deferred import Deferred
from kit.ui.nodes import Child, Node, box, button, choice, labelled, node, text_field, words
from kit.ui.panel import Panel

Edited = TypeVar("Edited", bound=OwnPage)
Pictured = TypeVar("Pictured", bound=FromGrid | FromFigure)


class PageForm(Generic[Edited]):
    """The form for a paragraph, and the base of the forms for other pages."""

    name = "paragraph"
    keep_label = "own.keep"
    has_hint = True

    def __init__(self, panel: Panel, page: Edited, language: str) -> None:
        self.panel, self.say, self.language = panel, panel.say, language
        self.page = self._original = page

    @property
    def is_changed(self) -> bool:
        return self.page != self._original

    def finished(self) -> Edited:
        """Return the page to store, or raise an `ArdoiseError` that says what to change."""
        step_of(self.page, self.language)
        return self.page

    def render(self, keep: Callable[[], object]) -> Node:
        field = self.field("text", self.page.text, "own.field.paragraph", lines=8, focus=True)
        how = words(self.say("own.bold"), style="label")
        return box("page draft alone column", field, how, self.buttons(keep))

    def set(self, name: str, value: object) -> None:
        self.page = replace(self.page, **{name: value})

    def field(self, name: str, value: str, code: str, **attributes: Any) -> Node:
        """Make the text field that sets the page's attribute `name`."""
        label, keep = self.say(code), partial(self.set, name)
        attributes = {"limit": LONGEST_TEXT, "placeholder": "", "spellcheck": True, **attributes}
        return labelled(label, text_field(label, value, keep, **attributes))

    def buttons(self, keep: Callable[[], object], *others: Child) -> Node:
        done = button(self.say(self.keep_label), keep, "primary", key="keep", symbol="tick")
        return box("row last", others, done)


class QuestionForm(PageForm[Question]):
    """The form for a question: multiple choice if it has wrong answers, else a number to type."""

    name = "question"

    def finished(self) -> Question:
        reading_of(self.page, self.language)
        return super().finished()

    def render(self, keep: Callable[[], object]) -> Node:
        page, others = self.page, map(self._other_field, range(MOST_OTHERS))
        answer = self.field("answer", page.answer, "own.field.answer", limit=LONGEST_OPTION)
        return box(
            "page draft alone column",
            self.field("text", page.text, "own.field.question", lines=2, focus=True),
            box("pair", answer, self.field("hint", page.hint, "own.field.hint")),
            box("reading", self._reading(), aria_live="polite"),
            box("setting", node("span", "label", self.say("own.others")), box("pair", others)),
            self.buttons(keep),
        )

    def _reading(self) -> Child:
        try:
            return good_news(reading_of(self.page, self.language), self.say)
        except ArdoiseError as error:
            return node("p", "to-do", self.say(error.reason))

    def _other_field(self, place: int) -> Node:
        """Make the field for one of the wrong answers."""
        others = (*self.page.others, *[""] * MOST_OTHERS)[:MOST_OTHERS]

        def keep(text: str) -> None:
            self.set("others", (*others[:place], text, *others[place + 1 :]))

        label = self.say("own.field.other", n=place + 1)
        return text_field(label, others[place], keep, limit=LONGEST_OPTION)


class WorkAreaForm(PageForm[Pictured]):
    """A form in two steps: lay tiles or draw a figure in a work area, then write the question."""

    kinds: tuple[str, ...] = ()
    is_at_work_area = True

    @cached_property
    def _check(self) -> Deferred[tuple[Message | None, Message | None]]:
        return Deferred(self.panel, LOADER, _check_page, (None, None))

    def work_area(self, aside: Child) -> Node:
        raise NotImplementedError

    def take_work(self) -> None:
        """Put what is in the work area into the page, or refuse it."""
        raise NotImplementedError

    def preview(self) -> Child:
        raise NotImplementedError

    def pick_kind(self, kind: str) -> None:
        self.set("kind", kind)

    def render(self, keep: Callable[[], object]) -> Node:
        say, page = self.say, self.page
        if self.is_at_work_area:
            how = words(say(f"own.how.{self.name}"), style="how")
            go_on = button(say("own.make"), self.leave_work_area, "primary", symbol="next")
            return self.work_area(box("actions", how, go_on))
        kinds = {kind: say(f"own.kind.{kind}") for kind in self.kinds}
        usual = usual_wording(page, self.language)
        settings = box(
            "settings",
            choice(say("own.pupils_will"), kinds, page.kind, self.pick_kind),
            self.field("text", page.text, "own.field.words", lines=2, placeholder=usual),
            self.has_hint and self.field("hint", page.hint, "own.field.hint"),
        )
        go_back = partial(setattr, self, "is_at_work_area", True)
        back = button(say(f"own.change.{self.name}"), go_back, symbol="freehand")
        side = box("column", settings, self._verdict(), self.buttons(keep, back))
        return box("page two draft", box("column", self.preview()), side, scope="words")

    def leave_work_area(self) -> None:
        self.take_work()
        self.is_at_work_area = False

    def _verdict(self) -> Child:
        fault, news = self._check(self.page, self.language)
        if fault:
            return node("p", "to-do", self.say(fault), role="status")
        return good_news(news, self.say)


def _check_page(page: OwnPage, language: str) -> tuple[Message | None, Message | None]:
    """Return what is left to do on a page, or else any good news of it."""
    try:
        step_of(page, language)
    except ArdoiseError as error:
        return error.reason, None
    return None, assurance(page)
