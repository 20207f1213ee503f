"""Groups a class's answers by value. It knows devices' ids, and no names."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from kit.course.tasks.task import BETWEEN, Answer, Blanks, Form, MatForm, Result, SlateForm
from kit.language import ArdoiseError
from kit.rules.sums.lines import text_of
from kit.rules.sums.tiles import as_faces
from kit.rules.typed import read_numbers


class HeldSlate(Struct, frozen=True, omit_defaults=True):
    """The answer that one device held up before the turn, with its mark."""

    member: str
    answer: Answer
    result: Result
    is_hidden: bool = False


class AnswerGroup(Struct, frozen=True):
    """Equal answers, written as most of them are. A wrong one's `result` explains its method."""

    answer: Answer
    result: Result
    members: tuple[str, ...]

    @property
    def count(self) -> int:
        return len(self.members)


def group_answers(form: Form, slates: Iterable[HeldSlate], language: str) -> list[AnswerGroup]:
    """Group the slates that are not hidden, largest group first. Each drawing stands alone."""
    alike: dict[Hashable, list[HeldSlate]] = defaultdict(list)
    # Ids are random, so their order tells nothing of who sits where or who joined first.
    for slate in sorted(slates, key=lambda each: each.member):
        if not slate.is_hidden:
            # Of two equal values, one may be wrong: 2/4, when the simplest form is asked for.
            alike[_value(form, slate, language), slate.result.ok].append(slate)
    return sorted(map(_group, alike.values()), key=lambda group: -group.count)


def count_votes(form: Form, groups: Iterable[AnswerGroup]) -> dict[str, int]:
    """Count each option of a choice, even one that nobody picked. Other forms have none."""
    if not (isinstance(form, Blanks) and len(form.blanks) == 1):
        return {}
    counts = {group.answer.text.strip(): group.count for group in groups}
    return {option.value: counts.get(option.value, 0) for option in form.blanks[0].options}


def _group(slates: list[HeldSlate]) -> AnswerGroup:
    texts = [slate.answer.text.strip() for slate in slates]
    usual = max(slates, key=lambda slate: texts.count(slate.answer.text.strip()))
    return AnswerGroup(usual.answer, usual.result, tuple(slate.member for slate in slates))


def _value(form: Form, slate: HeldSlate, language: str) -> Hashable:
    if isinstance(form, SlateForm):
        return slate.member
    if isinstance(form, MatForm):
        return tuple(sorted(map(text_of, slate.answer.board.lines())))
    blanks = form.blanks if isinstance(form, Blanks) else []
    parts = slate.answer.text.split(BETWEEN, len(blanks) - 1)
    return tuple(
        part.strip() if blank.options else _typed_value(part, language)
        for blank, part in zip(blanks, parts, strict=False)
    )


@lru_cache(maxsize=256)  # The desk groups the same answers each time that it is drawn.
def _typed_value(typed: str, language: str) -> Hashable:
    """Return the numbers in a blank, in any order, or else its text without spaces or capitals."""
    with suppress(ArdoiseError):
        return frozenset(value for value, _ in read_numbers(typed, language))
    return as_faces("".join(typed.split()).casefold())
