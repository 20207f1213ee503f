"""Add up the work of a class, or of a pupil."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import TypeVar

from msgspec import Struct

from kit.games.activity import Activity, Attempt, Drawn, FalseLine, Guess, HandIn
from kit.games.lesson.marks import Score, score_of
from kit.reports.periods import START_OF, Unit
from kit.reports.seat_activity import SeatActivity
from kit.rules.sums.grammar import without_signs
from kit.rules.sums.tiles import OPERATIONS

SIZES = (10, 20, 100, 1000)  # A sum's size is that of the largest number written in it.
RECURRING = 2

Kind = TypeVar("Kind", bound=Activity)


class Share(Struct, frozen=True):
    """So many successes out of so many."""

    good: int
    total: int


class Habit(Struct, frozen=True):
    """A mistake that came back, with its lines, the latest first."""

    code: str
    slips: tuple[FalseLine, ...]


class Step(Struct, frozen=True):
    """The true lines, the hints and the words guessed in the period that starts on a day."""

    start: date
    lines: Share
    hints: int
    words: Share


class Work(Struct, frozen=True, kw_only=True):
    """All that was done at some seats, oldest first."""

    games: int
    sums: int
    operations: dict[str, int]  # How many sums use each.
    sizes: tuple[int, ...]  # How many sums are within each of `SIZES`, and how many beyond.
    hints: int
    slips: tuple[FalseLine, ...]
    habits: tuple[Habit, ...]
    drawings: tuple[Drawn, ...]
    guesses: tuple[Guess, ...]
    tasks: tuple[Attempt, ...]
    hand_ins: tuple[HandIn, ...]
    progress: tuple[Step, ...]

    @property
    def lines(self) -> int:
        return self.sums + len(self.slips)

    @property
    def guessed(self) -> Share:
        return share_of(self.guesses)

    @property
    def exercises(self) -> Score:
        return score_of([mark for hand_in in self.hand_ins for mark in hand_in.marks])

    def solved(self, kind: str) -> Share:
        return share_of([task for task in self.tasks if task.game == kind])


def work_of(stints: Sequence[SeatActivity], unit: Unit) -> Work:
    sums = [without_signs(line) for stint in stints for line in stint.sums]
    sizes = Counter(bisect_left(SIZES, largest_in(line)) for line in sums)
    slips = _deeds(stints, FalseLine)
    return Work(
        games=len({stint.record for stint in stints if not stint.is_lesson}),
        sums=len(sums),
        operations={sign: sum(sign in line for line in sums) for sign in OPERATIONS},
        sizes=tuple(sizes[size] for size in range(len(SIZES) + 1)),
        hints=sum(stint.hints for stint in stints),
        slips=slips,
        habits=habits_in(slips),
        drawings=_deeds(stints, Drawn),
        guesses=_deeds(stints, Guess),
        tasks=_deeds(stints, Attempt),
        hand_ins=_deeds(stints, HandIn),
        progress=_progress(stints, unit),
    )


def habits_in(slips: Sequence[FalseLine]) -> tuple[Habit, ...]:
    """Find the named mistakes that came back, the commonest first."""
    by_code = defaultdict(list)
    for slip in reversed(slips):
        by_code[slip.code].append(slip)
    habits = (Habit(code, tuple(own)) for code, own in by_code.items() if code)
    recurring = (habit for habit in habits if len(habit.slips) >= RECURRING)
    return tuple(sorted(recurring, key=lambda habit: -len(habit.slips)))


def share_of(attempts: Sequence[Guess | Attempt]) -> Share:
    return Share(sum(attempt.ok for attempt in attempts), len(attempts))


def largest_in(line: str) -> int:
    """Return the largest number written in a line. Five digits are past any size or preset."""
    return max(map(int, re.findall(r"[0-9]{1,5}", line)), default=0)


def _deeds(stints: Iterable[SeatActivity], kind: type[Kind]) -> tuple[Kind, ...]:
    return tuple(deed for stint in stints for deed in stint.deeds if isinstance(deed, kind))


def _progress(stints: Iterable[SeatActivity], unit: Unit) -> tuple[Step, ...]:
    periods = defaultdict(list)
    for stint in stints:
        if stint.day:
            periods[START_OF[unit](stint.day)].append(stint)
    return tuple(_step(start, periods[start]) for start in sorted(periods))


def _step(start: date, stints: Sequence[SeatActivity]) -> Step:
    lines = Share(sum(len(stint.sums) for stint in stints), sum(stint.lines for stint in stints))
    return Step(start, lines, sum(s.hints for s in stints), share_of(_deeds(stints, Guess)))
