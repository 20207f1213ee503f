"""What a report reads in a pupil's lesson: its true sums, and its marks."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from kit.course.tasks.sums import FillGaps, LayTiles, TrueOrFalse, WriteSum
from kit.course.tasks.task import BETWEEN
from kit.games.activity import HandedIn, one_line, true_sums
from kit.games.exercise_moves import Submitted
from kit.games.lesson.game import LessonGame
from kit.games.lesson.marks import marks_of
from kit.games.lesson.views import LessonState
from kit.language import ArdoiseError
from kit.rules.game import TEACHER
from kit.rules.record import Record
from kit.rules.sums.referee import check_equation
from kit.rules.typed import read_number

_LONGEST_QUESTION = 600


def read_lesson(record: Record) -> Iterator[str | HandedIn]:
    """Give the true sums among the answers that were checked, then the marks."""
    game = LessonGame()
    state = game.start(record.header.options, 1)
    for entry in record.entries:
        state = game.after(state, entry.events)
        for event in entry.events:
            if isinstance(event, Submitted):
                yield from true_sums_in(state, event)
    marks = (
        replace(
            mark,
            name=one_line(mark.name),
            question=one_line(state.lesson.varied.get(mark.name, mark.question), _LONGEST_QUESTION),
        )
        for mark in marks_of(game.view(state, TEACHER))
    )
    yield HandedIn(one_line(state.lesson.title), tuple(marks), state.outcome is not None)


def true_sums_in(state: LessonState, answer: Submitted) -> list[str]:
    """Find them in each kind of exercise whose wrong answers are noted as false sums."""
    language = state.lesson.language
    parts = [_plainly(part, language) for part in answer.text.split(BETWEEN)]
    match task := state.lesson.exercises[answer.exercise].task:
        case LayTiles():
            board = state.works[answer.exercise].layout.board
            return true_sums(board, task.rules, task.tiles.board)
        case FillGaps():
            typed = iter(parts)
            lines = [re.sub("[□○]", lambda gap: next(typed, gap[0]), task.pattern)]
        case TrueOrFalse():
            sides = zip(task.worked_sides, parts, strict=False)
            lines = [f"{side}={value}" for side, value in sides]
        case WriteSum():
            lines = [answer.text]
        case _:
            return []
    judged = (check_equation(line, task.rules, language) for line in lines)
    return [verdict.line for verdict in judged if verdict]


def _plainly(typed: str, language: str) -> str:
    """Write a typed number as a line of tiles would have it, and leave a sign as it is."""
    try:
        return str(read_number(typed, language))
    except ArdoiseError:
        return typed
