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
LEAST_SLIPS = 3
EXAMPLES = 4
PUZZLES = 4
RECENT_DAYS = 28
RECENT_LINES = 100


class Point(Struct, frozen=True, kw_only=True):
    """A mistake to reteach. `explanation` is what the coach says of the first example."""

    code: str
    times: int
    pupils: tuple[str, ...]
    examples: tuple[FalseLine, ...]
    explanation: Message | None
    puzzles: tuple[Puzzle, ...]


def recent(stints: Sequence[SeatActivity]) -> list[SeatActivity]:
    """Keep the last four weeks of sums, or more if they are few: older mistakes may be mended."""
    played = [stint for stint in stints if stint.lines]
    kept: list[SeatActivity] = []
    lines = 0
    for stint in reversed(played):
        age = (played[-1].day or date.min) - (stint.day or date.min)
        if age.days >= RECENT_DAYS and lines >= RECENT_LINES and stint.day != kept[-1].day:
            break
        kept.append(stint)
        lines += stint.lines
    return kept[::-1]


def points_in(stints: Sequence[SeatActivity]) -> tuple[Point, ...]:
    """Put first the mistake that was made at most seats, and of equals the commoner."""
    habits = habits_in([slip for stint in stints for slip in stint.slips])
    common = [habit for habit in habits if len(habit.slips) >= LEAST_SLIPS]
    common.sort(key=lambda habit: -len({slip.who for slip in habit.slips}))
    rules = {slip: stint.rules for stint in stints for slip in stint.slips}
    return tuple(_point(habit, rules, seed) for seed, habit in enumerate(common[:MOST_POINTS]))


def _point(habit: Habit, rules: dict[FalseLine, SumRules], seed: int) -> Point:
    examples = _examples(habit.slips)
    mistake = name_mistake(examples[0].line, rules[examples[0]], {habit.code})
    [(preset, _)] = Counter(_preset_for(s, rules[s]) for s in habit.slips).most_common(1)
    # Which of those who share a seat made a mistake is not known.
    pupils = Counter(slip.who[0] for slip in habit.slips if len(slip.who) == 1)
    return Point(
        code=habit.code,
        times=len(habit.slips),
        pupils=tuple(name for name, _ in pupils.most_common()),
        examples=examples,
        explanation=mistake.message if mistake and mistake.code == habit.code else None,
        puzzles=practice_for(habit.code, preset, PUZZLES, seed),
    )


def _examples(slips: Sequence[FalseLine]) -> tuple[FalseLine, ...]:
    """Take the latest lines, one from each seat before a second from any."""
    seen: Counter[tuple[str, ...]] = Counter()
    turns: dict[FalseLine, int] = {}
    for slip in slips:
        seen[slip.who] += 1
        turns.setdefault(slip, seen[slip.who])
    return tuple(sorted(turns, key=turns.__getitem__)[:EXAMPLES])


def _preset_for(slip: FalseLine, rules: SumRules) -> str:
    """Return the game's preset or, if it had none, the youngest that has such a sum's numbers."""
    for name, preset in PRESETS.items():
        if preset == rules:
            return name
    largest = rules.largest or largest_in(slip.line)
    return next(name for name, p in PRESETS.items() if largest <= (p.largest or largest))
