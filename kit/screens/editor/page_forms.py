"""One page of a lesson while it is made: first what is laid or drawn, if any, then its words."""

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
    Paragraph,
    Question,
)
from kit.language import ArdoiseError, Message
from kit.screens.teacher.page import good_news
from kit.tables.worker import LOADER
from kit.ui.later import Later
from kit.ui.nodes import Child, Node, box, button, choice, node, text_field, words
from kit.ui.panel import Panel

Made = TypeVar("Made", Paragraph, Question, FromGrid, FromFigure)


class PageForm(Generic[Made]):
    """On its own, it is the draft of a paragraph."""

    name = "paragraph"

    def __init__(self, panel: Panel, page: Made, language: str) -> None:
        self.panel, self.say, self.language = panel, panel.say, language
        self.page: Made = page
        self._original: Made = page

    @property
    def is_changed(self) -> bool:
        return self.page != self._original

    def finished(self) -> Made:
        """Return the page to keep, or say what to change."""
        step_of(self.page, self.language)
        return self.page

    def render(self, keep: Callable[[], object]) -> Node:
        field = self.field("text", "own.field.paragraph", lines=8, focus=True)
        how = words(self.say("own.bold"), style="label")
        return box("page draft alone column", field, how, self.last_row(keep))

    def close(self) -> None:
        """Hear that it is no longer shown."""

    def set(self, name: str, value: Any) -> None:
        self.page = replace(self.page, **{name: value})

    def field(self, name: str, code: str, limit: int = LONGEST_TEXT, **looks: Any) -> Node:
        value, keep = getattr(self.page, name), partial(self.set, name)
        looks.setdefault("placeholder", "")
        field = text_field(self.say(code), value, keep, limit=limit, spellcheck=True, **looks)
        return node("label", "setting", node("span", "label", self.say(code)), field)

    def last_row(self, keep: Callable[[], object], *others: Child) -> Node:
        done = button(self.say("own.keep"), keep, "primary", key="keep", symbol="tick")
        return box("row last", others, done)


class QuestionForm(PageForm[Question]):
    """With wrong answers to pick among, or else with a number to type."""

    name = "question"

    def finished(self) -> Question:
        reading_of(self.page, self.language)
        return super().finished()

    def render(self, keep: Callable[[], object]) -> Node:
        say = self.say
        others = (
            text_field(
                say("own.field.other", n=place + 1),
                text,
                partial(self._set_other, place),
                limit=LONGEST_OPTION,
            )
            for place, text in enumerate(self._others)
        )
        return box(
            "page draft alone column",
            self.field("text", "own.field.question", lines=2, focus=True),
            box(
                "pair",
                self.field("answer", "own.field.answer", LONGEST_OPTION),
                self.field("hint", "own.field.hint"),
            ),
            box("reading", self._reading(), aria_live="polite"),
            box("setting", node("span", "label", say("own.others")), box("pair", others)),
            self.last_row(keep),
        )

    def _reading(self) -> Child:
        try:
            return good_news(reading_of(self.page, self.language), self.say)
        except ArdoiseError as error:
            return node("p", "to-do", self.say(error.reason))

    @property
    def _others(self) -> list[str]:
        return [*self.page.others, *[""] * MOST_OTHERS][:MOST_OTHERS]

    def _set_other(self, place: int, text: str) -> None:
        others = self._others
        others[place] = text
        self.set("others", tuple(others))


class WorkAreaForm(PageForm[Made]):
    """A subclass gives the bench at which tiles are laid or a figure is drawn, and its preview."""

    kinds: tuple[str, ...] = ()
    is_at_bench = True

    @cached_property
    def _check(self) -> Later[tuple[Message | None, Message | None]]:
        return Later(self.panel, LOADER, _checked, (None, None))

    def bench(self, aside: Child) -> Node:
        raise NotImplementedError

    def take(self) -> None:
        """Put what is on the bench into the page, or refuse it."""
        raise NotImplementedError

    def preview(self) -> Child:
        raise NotImplementedError

    def pick_kind(self, kind: str) -> None:
        self.set("kind", kind)

    def render(self, keep: Callable[[], object]) -> Node:
        say, page = self.say, self.page
        if self.is_at_bench:
            make = button(say("own.make"), self.make, "primary", symbol="next")
            return self.bench(box("actions", words(say(f"own.how.{self.name}"), style="how"), make))
        kinds = {kind: say(f"own.kind.{kind}") for kind in self.kinds}
        usual = usual_wording(page, self.language)
        settings = box(
            "settings",
            choice(say("own.pupils_will"), kinds, getattr(page, "kind", ""), self.pick_kind),
            self.field("text", "own.field.words", lines=2, placeholder=usual),
            self.field("hint", "own.field.hint"),
        )
        to_bench = partial(setattr, self, "is_at_bench", True)
        back = button(say(f"own.change.{self.name}"), to_bench, symbol="freehand")
        side = box("column", settings, self._verdict(), self.last_row(keep, back))
        return box("page two draft", box("column", self.preview()), side, scope="words")

    def make(self) -> None:
        self.take()
        self.is_at_bench = False

    def _verdict(self) -> Child:
        fault, news = self._check(self.page, self.language)
        if fault:
            return node("p", "to-do", self.say(fault), role="status")
        return good_news(news, self.say)


def _checked(page: OwnPage, language: str) -> tuple[Message | None, Message | None]:
    """Return what is left to do on a page, or else any good news of it."""
    try:
        step_of(page, language)
    except ArdoiseError as error:
        return error.reason, None
    return None, assurance(page)
