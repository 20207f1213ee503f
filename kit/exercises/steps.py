"""The functions that make a lesson, and those of its steps that are not exercises."""

import re
from collections.abc import Iterable
from inspect import cleandoc
from itertools import count
from typing import Literal, TypedDict, TypeVar, Unpack

import msgspec
from msgspec.structs import replace

from kit.course.figures import Figure
from kit.course.lesson import Code, Exercise, Lesson, Round, Section, Step, TeacherNote, Text
from kit.exercises.authors_mistakes import for_authors
from kit.formulas import latex_faults
from kit.games.lines_and_circles.cards import Picking
from kit.games.lines_and_circles.state import Mode
from kit.games.registry import DEFAULT_GAME, GAMES
from kit.games.setup import make_setup
from kit.language import current_language, message
from kit.rules.arguments import Count, Positive, warn
from kit.rules.sums.rules import SumRules

Either = TypeVar("Either")


class RoundOptions(TypedDict, total=False):
    """The choices of a set-up that are promised to authors. The others are free to change."""

    minutes: Positive | None
    preset: Literal["6-7", "8-10", "11+"]
    switches: SumRules | None
    gentle: bool
    full_bag: bool
    mode: Mode
    words: Picking
    theme: str | None
    count_first: bool


@for_authors()
def t(english: Either, french: Either) -> Either:
    """Pick by the current language, so that one source gives a lesson in both."""
    return french if current_language() == "fr" else english


def tidy(words: str) -> str:
    """Unwrap an indented text, and tie French punctuation to its word, and (1 ; 2) together."""
    for fault in latex_faults(words):
        warn(fault)
    words = re.sub(r"(?<!\n)\n(?!\n|- ) *", " ", cleandoc(words))
    return t(words, re.sub(r" (?=[?!:;»](?!=))|(?<=«) |(?<=\d ;) (?=[−\d])", "\u00a0", words))


@for_authors("number")
def lesson(
    title: str,
    *steps: Step,
    number: Count = 0,
    ages: str | int = "",
    aims: Iterable[str] = (),
    paper: str = "",
) -> Lesson:
    """Gather steps into a lesson, and number its exercises.

    `ages` and `aims` head it, and `paper` says how to teach it with no devices. Only the lessons of
    the course have a `number`.
    """
    numbers, guesses = map(str, count(1)), (f"p{n}" for n in count(1))
    named = tuple(
        replace(step, name=next(numbers if step.is_marked else guesses))
        if isinstance(step, Exercise)
        else step
        for step in steps
        if isinstance(step, Step)
    )
    aims = tuple(map(tidy, aims))
    return Lesson(tidy(title), named, current_language(), number, str(ages), aims, tidy(paper))


@for_authors("minutes")
def section(title: str, minutes: Count = 0) -> Section:
    """Start a part of the lesson. One with no `minutes` is for some pupils only."""
    return Section(tidy(title), minutes)


@for_authors()
def text(words: str, picture: Figure | None = None, *, reveals: bool = False) -> Text:
    """Add text for pupils. A picture that `reveals` an answer is left off their printed sheet."""
    return Text(tidy(words), picture, reveals)


@for_authors()
def teacher(words: str) -> TeacherNote:
    """Add a note that only the teacher sees."""
    return TeacherNote(tidy(words))


@for_authors()
def code(source: str, answer: str = "") -> Code:
    """Give pupils a cell of Python. The teacher's copy has `answer` in its place."""
    return Code(cleandoc(source), cleandoc(answer))


@for_authors()
def game_round(words: str, game: str, /, **options: Unpack[RoundOptions]) -> Round:
    """Open "crossed_sums" or "lines_and_circles" on its set-up page, after these words.

    Either takes `minutes`. Crossed Sums also takes `preset`, `switches` (a `SumRules`), `gentle`
    and `full_bag`; Lines and Circles takes `mode`, `words`, `theme` and `count_first`.
    """
    chosen = make_setup(game, **options) if game in GAMES else {"game": game}
    choices = msgspec.json.decode(msgspec.json.encode(chosen))
    if game == DEFAULT_GAME:  # As stored lessons have it.
        del choices["game"]
    if game not in GAMES:
        warn(message("authors.unknown_game", name=str(game)[:40], known=tuple(GAMES)))
    in_order = (name for name in ("game", *RoundOptions.__annotations__) if name in choices)
    return Round(tidy(words), {name: choices[name] for name in in_order})
