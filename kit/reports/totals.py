"""Add up the work of a class, or of a pupil."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import TypeVar

from msgspec import Struct

from kit.course.marks import Score, score_of
from kit.games.activity import Activity, Drawn, FalseLine, GuessResult, HandedIn, TaskResult
from kit.games.description import describe
from kit.reports.periods import START_OF, Unit
from kit.reports.seat_activity import SeatActivity
from kit.rules.sums.grammar import without_signs
from kit.rules.sums.tiles import OPERATIONS

SIZES = (10, 20, 100, 1000)  # A sum's size is that of the largest number written in it.

Kind = TypeVar("Kind", bound=Activity)


class Share(Struct, frozen=True):
    """A number of successes out of a total."""

    good: int
    total: int


class PeriodTotals(Struct, frozen=True):
    """The totals of one period: its true lines, its hints and its words guessed."""

    start: date
    lines: Share
    hints: int
    words: Share


class WorkTotals(Struct, frozen=True, kw_only=True):
    """The totals of the work done at some seats. Its lists are oldest first."""

    games: int
    sums: int
    operations: dict[str, int]  # How many sums use each.
    sizes: tuple[int, ...]  # How many sums are within each of `SIZES`, and how many beyond.
    hints: int
    false_lines: tuple[FalseLine, ...]
    drawings: tuple[Drawn, ...]
    guesses: tuple[GuessResult, ...]
    tasks: tuple[TaskResult, ...]
    hand_ins: tuple[HandedIn, ...]
    progress: tuple[PeriodTotals, ...]

    @property
    def lines(self) -> int:
        return self.sums + len(self.false_lines)

    @property
    def mistakes(self) -> dict[str, list[FalseLine]]:
        """The false lines, latest first, by code: the commonest mistake first, and none last."""
        by_code = defaultdict(list)
        for false_line in reversed(self.false_lines):
            by_code[false_line.code].append(false_line)
        return dict(sorted(by_code.items(), key=lambda each: (not each[0], -len(each[1]))))

    @property
    def guessed(self) -> Share:
        return share_of(self.guesses)

    @property
    def exercises(self) -> Score:
        return score_of([mark for hand_in in self.hand_ins for mark in hand_in.marks])

    def solved(self, kind: str) -> Share:
        return share_of([task for task in self.tasks if task.game == kind])


def total_work(seats: Sequence[SeatActivity], unit: Unit) -> WorkTotals:
    sums = [without_signs(line) for seat in seats for line in seat.sums]
    sizes = Counter(bisect_left(SIZES, _largest_in(line)) for line in sums)
    return WorkTotals(
        games=len({seat.record for seat in seats if not describe(seat.game).is_hand_in}),
        sums=len(sums),
        operations={sign: sum(sign in line for line in sums) for sign in OPERATIONS},
        sizes=tuple(sizes[size] for size in range(len(SIZES) + 1)),
        hints=sum(seat.hints for seat in seats),
        false_lines=_activities(seats, FalseLine),
        drawings=_activities(seats, Drawn),
        guesses=_activities(seats, GuessResult),
        tasks=_activities(seats, TaskResult),
        hand_ins=_activities(seats, HandedIn),
        progress=_progress(seats, unit),
    )


def share_of(attempts: Sequence[GuessResult | TaskResult]) -> Share:
    return Share(sum(attempt.ok for attempt in attempts), len(attempts))


def _largest_in(line: str) -> int:
    """Return the largest number written in a line. Five digits are past any size."""
    return max(map(int, re.findall(r"[0-9]{1,5}", line)), default=0)


def _activities(seats: Iterable[SeatActivity], kind: type[Kind]) -> tuple[Kind, ...]:
    return tuple(each for seat in seats for each in seat.activities if isinstance(each, kind))


def _progress(seats: Iterable[SeatActivity], unit: Unit) -> tuple[PeriodTotals, ...]:
    periods = defaultdict(list)
    for seat in seats:
        if seat.day:
            periods[START_OF[unit](seat.day)].append(seat)
    return tuple(_period_totals(start, periods[start]) for start in sorted(periods))


def _period_totals(start: date, seats: Sequence[SeatActivity]) -> PeriodTotals:
    lines = Share(sum(len(seat.sums) for seat in seats), sum(seat.lines for seat in seats))
    words = share_of(_activities(seats, GuessResult))
    return PeriodTotals(start, lines, sum(seat.hints for seat in seats), words)
