"""The class's marks in each lesson."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from kit.course.marks import ExerciseMark, Score, score_of
from kit.games.activity import HandedIn


class MarkBook(Struct, frozen=True):
    """Every hand-in of one lesson. They all have the same exercises."""

    lesson: str
    hand_ins: tuple[HandedIn, ...]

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


def mark_books(hand_ins: Sequence[HandedIn], pupils: Sequence[str]) -> tuple[MarkBook, ...]:
    """Make a book for each lesson, or each version of one, in the order of the `pupils`."""
    places = {name: place for place, name in enumerate(pupils)}
    books = defaultdict(list)
    for hand_in in hand_ins:
        books[hand_in.lesson, hand_in.questions].append(hand_in)
    for book in books.values():
        book.sort(key=lambda each: places[each.who[0]] if each.who else len(places))
    return tuple(MarkBook(lesson, tuple(book)) for (lesson, _), book in books.items())
