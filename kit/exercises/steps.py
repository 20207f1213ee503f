"""The functions that make a lesson, and those of its steps that are not exercises."""

import re
from collections.abc import Iterable
from inspect import cleandoc
from itertools import count
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from kit.course.figures import Figure
from kit.course.lesson import Code, Exercise, Lesson, Round, Section, Step, TeacherNote, Text
from kit.games.registry import DEFAULT_GAME, GAMES
from kit.games.setup import make_setup
from kit.language import ArdoiseError, current_language

Either = TypeVar("Either")

# These choices of a set-up are promised to authors. The others are free to change.
_ROUND_OPTIONS = (
    *("minutes", "preset", "switches", "gentle", "full_bag"),
    *("mode", "words", "theme", "count_first"),
)


def t(english: Either, french: Either) -> Either:
    """Pick by the current language, so that one source gives a lesson in both."""
    return french if current_language() == "fr" else english


def tidy(words: str) -> str:
    """Unwrap an indented text, and tie French punctuation to its word, and (1 ; 2) together."""
    words = re.sub(r"(?<!\n)\n(?!\n|- ) *", " ", cleandoc(words))
    return t(words, re.sub(r" (?=[?!:;»](?!=))|(?<=«) |(?<=\d ;) (?=[−\d])", "\u00a0", words))


def lesson(
    title: str,
    *steps: Step,
    number: int = 0,
    ages: str = "",
    aims: Iterable[str] = (),
    paper: str = "",
) -> Lesson:
    """Gather steps into a lesson, and number its exercises."""
    numbers, guesses = map(str, count(1)), (f"p{n}" for n in count(1))
    named = tuple(
        replace(step, name=next(numbers if step.is_marked else guesses))
        if isinstance(step, Exercise)
        else step
        for step in steps
    )
    aims = tuple(map(tidy, aims))
    return Lesson(tidy(title), named, current_language(), number, ages, aims, tidy(paper))


def section(title: str, minutes: int = 0) -> Section:
    """Start a part of the lesson. One with no `minutes` is for some pupils only."""
    return Section(tidy(title), minutes)


def text(words: str, picture: Figure | None = None, *, reveals: bool = False) -> Text:
    """Add text for pupils. A picture that `reveals` an answer is left off their printed sheet."""
    return Text(tidy(words), picture, reveals)


def teacher(words: str) -> TeacherNote:
    """Add a note that only the teacher sees."""
    return TeacherNote(tidy(words))


def code(source: str, answer: str = "") -> Code:
    """Give pupils a cell of Python. The teacher's copy has `answer` in its place."""
    return Code(cleandoc(source), cleandoc(answer))


def game_round(words: str, game: str, /, **options: Any) -> Round:
    """Open a game on its set-up page, with these options chosen."""
    for unknown in options.keys() - set(_ROUND_OPTIONS):
        raise ArdoiseError("exercises.bad.option", name=unknown, known=_ROUND_OPTIONS)
    chosen = make_setup(game, **options) if game in GAMES else {"game": game}
    choices = msgspec.json.decode(msgspec.json.encode(chosen))
    if game == DEFAULT_GAME:  # As stored lessons have it.
        del choices["game"]
    in_order = (name for name in ("game", *_ROUND_OPTIONS) if name in choices)
    return Round(tidy(words), {name: choices[name] for name in in_order})
