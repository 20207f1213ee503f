"""What a report reads in a pupil's lesson, and the class's marks in each lesson."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from kit.course.tasks.sums import FillGaps, LayTiles, TrueOrFalse, WriteSum
from kit.course.tasks.task import BETWEEN
from kit.games.activity import HandIn, one_line
from kit.games.lesson.game import LessonGame, Submitted
from kit.games.lesson.marks import ExerciseMark, Score, marks_of, score_of
from kit.games.lesson.views import LessonState
from kit.language import ArdoiseError
from kit.rules.game import TEACHER
from kit.rules.record import Record
from kit.rules.sums.referee import check_board, check_equation
from kit.rules.typed import read_number

_LONGEST_QUESTION = 600


class MarkBook(Struct, frozen=True):
    """Every hand-in of one lesson. They all have the same exercises."""

    lesson: str
    hand_ins: tuple[HandIn, ...]

    @property
    def exercises(self) -> list[tuple[ExerciseMark, Score]]:
        """Each exercise, by one of its marks, with the class's score at it."""
        columns = zip(*(each.marks for each in self.hand_ins), strict=True)
        return [(column[0], score_of(column)) for column in columns]

    @property
    def twice(self) -> tuple[str, ...]:
        """The names that are on more than one hand-in."""
        names = [name for each in self.hand_ins for name in each.who]
        return tuple(name for name in dict.fromkeys(names) if names.count(name) > 1)


def read_lesson(record: Record) -> Iterator[str | HandIn]:
    """Give the true sums among the answers that were checked, then the marks."""
    game = LessonGame()
    state = game.start(record.header.options, 1)
    for entry in record.entries:
        state = game.after(state, entry.events)
        for event in entry.events:
            if isinstance(event, Submitted):
                yield from _true_sums(state, event)
    marks = (
        replace(mark, name=one_line(mark.name), question=one_line(mark.question, _LONGEST_QUESTION))
        for mark in marks_of(game.view(state, TEACHER))
    )
    yield HandIn(one_line(state.lesson.title), tuple(marks), state.outcome is not None)


def _true_sums(state: LessonState, answer: Submitted) -> list[str]:
    """Find them in each kind of exercise whose wrong answers are noted as false sums."""
    language = state.lesson.language
    parts = [_plainly(part, language) for part in answer.text.split(BETWEEN)]
    match task := state.lesson.exercises[answer.exercise].task:
        case LayTiles():
            board = state.works[answer.exercise].layout.board
            given = {tile.cell for tile in set(board.tiles) & set(task.tiles.board.tiles)}
            verdicts = check_board(board, task.rules).equations
            return [each.line for each in verdicts if each and not given.issuperset(each.cells)]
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


def completed(hand_in: HandIn, others: Sequence[HandIn]) -> HandIn:
    """Add, as untried, the exercises whose cells a pupil never ran, if other hand-ins have them.

    An author's notebook learns of an exercise only when its cell runs.
    """
    if hand_in.is_closed:
        return hand_in
    own = dict(zip(hand_in.questions, hand_in.marks, strict=True))
    fuller = (o for o in others if o.lesson == hand_in.lesson and own.keys() <= set(o.questions))
    fullest = max(fuller, key=lambda other: len(other.marks), default=hand_in)
    return replace(
        hand_in, marks=tuple(own.get(each) or ExerciseMark(*each) for each in fullest.questions)
    )


def mark_books(hand_ins: Sequence[HandIn], pupils: Sequence[str]) -> tuple[MarkBook, ...]:
    """Make a book for each lesson, or each version of one, in the order of the `pupils`."""
    places = {name: place for place, name in enumerate(pupils)}
    books = defaultdict(list)
    for hand_in in hand_ins:
        books[hand_in.lesson, hand_in.questions].append(hand_in)
    for book in books.values():
        book.sort(key=lambda each: places[each.who[0]] if each.who else len(places))
    return tuple(MarkBook(lesson, tuple(book)) for (lesson, _), book in books.items())
