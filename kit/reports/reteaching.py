"""Choose the few mistakes that are worth reteaching, and puzzles that practise them."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from kit.coach.mistakes import name_mistake
from kit.coach.puzzles import Puzzle, practice_for
from kit.games.activity import FalseLine
from kit.language import Message
from kit.reports.seat_activity import SeatActivity
from kit.reports.totals import Habit, habits_in, largest_in
from kit.rules.sums.rules import PRESETS, SumRules

MOST_POINTS = 3
LEAST_TIMES = 3
EXAMPLES = 4
PUZZLES = 4
RECENT_DAYS = 28
RECENT_LINES = 100


class ReteachPoint(Struct, frozen=True, kw_only=True):
    """A mistake to reteach. `explanation` is what the coach says of the first example."""

    code: str
    times: int
    pupils: tuple[str, ...]
    examples: tuple[FalseLine, ...]
    explanation: Message | None
    puzzles: tuple[Puzzle, ...]


def recent(seats: Sequence[SeatActivity]) -> list[SeatActivity]:
    """Keep the last four weeks of sums, or more if they are few: old mistakes may be fixed."""
    played = [seat for seat in seats if seat.lines]
    kept: list[SeatActivity] = []
    lines = 0
    for seat in reversed(played):
        age = (played[-1].day or date.min) - (seat.day or date.min)
        if age.days >= RECENT_DAYS and lines >= RECENT_LINES and seat.day != kept[-1].day:
            break
        kept.append(seat)
        lines += seat.lines
    return kept[::-1]


def points_in(seats: Sequence[SeatActivity]) -> tuple[ReteachPoint, ...]:
    """Choose the mistakes to reteach: first those made at most seats, then the commonest."""
    habits = habits_in([each for seat in seats for each in seat.false_lines])
    common = [habit for habit in habits if len(habit.false_lines) >= LEAST_TIMES]
    common.sort(key=lambda habit: -len({each.who for each in habit.false_lines}))
    rules = {each: seat.rules for seat in seats for each in seat.false_lines}
    return tuple(_point(habit, rules, seed) for seed, habit in enumerate(common[:MOST_POINTS]))


def _point(habit: Habit, rules: dict[FalseLine, SumRules], seed: int) -> ReteachPoint:
    examples = _examples(habit.false_lines)
    mistake = name_mistake(examples[0].line, rules[examples[0]], {habit.code})
    [(preset, _)] = Counter(_preset_for(s, rules[s]) for s in habit.false_lines).most_common(1)
    # Which of those who share a seat made a mistake is not known.
    pupils = Counter(each.who[0] for each in habit.false_lines if len(each.who) == 1)
    return ReteachPoint(
        code=habit.code,
        times=len(habit.false_lines),
        pupils=tuple(name for name, _ in pupils.most_common()),
        examples=examples,
        explanation=mistake.message if mistake and mistake.code == habit.code else None,
        puzzles=practice_for(habit.code, preset, PUZZLES, seed),
    )


def _examples(false_lines: Sequence[FalseLine]) -> tuple[FalseLine, ...]:
    """Take the latest lines, one from each seat before a second from any."""
    seen: Counter[tuple[str, ...]] = Counter()
    turns: dict[FalseLine, int] = {}
    for each in false_lines:
        seen[each.who] += 1
        turns.setdefault(each, seen[each.who])
    return tuple(sorted(turns, key=turns.__getitem__)[:EXAMPLES])


def _preset_for(false_line: FalseLine, rules: SumRules) -> str:
    """Return the game's preset or, if it had none, the youngest that has such a sum's numbers."""
    for name, preset in PRESETS.items():
        if preset == rules:
            return name
    largest = rules.largest or largest_in(false_line.line)
    return next(name for name, p in PRESETS.items() if largest <= (p.largest or largest))
