"""A pupil's standing in each skill, by the Elo rating system (Pelánek, 2016).

Each first try moves the pupil's rating in its skill up or down, and further if the result is a
surprise. Old tries fade, so a rating moves faster again after a long gap.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from math import exp, log
from typing import Literal

from msgspec import Struct

from kit.course.progress.attempt import Attempt

Status = Literal["too_little", "needs_help", "learning", "secure"]

FIRST_RATING = 1.0  # A rating is the log-odds of a right first try at the middle level.
DIFFICULTY = {1: -0.9, 2: 0.0, 3: 0.9}
HALF_LIFE = 60  # In days.
LEAST_TRIES = 3
SECURE, NEEDS_HELP = 0.8, 0.4  # Chances of a right first try.
RECENT_TRIES = 8

_NO_METHOD = ("", "next_fact")  # Anyone may recall the fact next door; it shows as a weak table.
_FIRST_STEP, _SETTLING, _LEAST_STEP = 1.0, 0.15, 0.35
_ENOUGH = LEAST_TRIES - 0.5  # So that a few days' fading does not undo three tries.
_RATED = 200  # Earlier tries at a skill would hardly move its rating.
_LONGEST_REST = 32  # Days before a skill that is always right is due again.


class Standing(Struct, frozen=True):
    """How a pupil stands in one skill. `chance` is that of a right first try at level 2."""

    status: Status
    chance: float
    tries: int
    right: int
    last: date
    habit: str = ""  # The code of a mistake that recurs.
    is_due: bool = False
    weight: float = 0  # How many tries it rests on, once the old ones have faded.


def chance_of(rating: float) -> float:
    """Turn log-odds into a probability."""
    return 1 / (1 + exp(-rating))


def by_skill(attempts: Iterable[Attempt]) -> defaultdict[str, list[Attempt]]:
    found = defaultdict(list)
    for attempt in attempts:
        found[attempt.skill].append(attempt)
    return found


def standings(attempts: Iterable[Attempt], today: date) -> dict[str, Standing]:
    """Work out the standing in each skill that has been tried. Attempts come oldest first."""
    return {skill: standing_in(tries, today) for skill, tries in by_skill(attempts).items()}


def standing_in(tries: Sequence[Attempt], today: date) -> Standing:
    """Work out the standing in one skill, from the tries at it."""
    ratings, weight = _rate(tries[-_RATED:])
    last = tries[-1].day
    chance, rested = chance_of(ratings[last]), (today - last).days
    weight *= _faded(rested)
    recent = tries if rested <= HALF_LIFE else ()
    habit = habit_in(recent)
    status = _status(bool(habit) or _is_often_missed(recent), chance, weight)
    right = sum([each.ok for each in tries])
    return Standing(status, chance, len(tries), right, last, habit, rested >= _rest(tries), weight)


def status_after(
    tries: Sequence[Attempt], chance: float | None = None, weight: float = 0
) -> Status:
    """Return the status that one day's tries lead to, from a standing's `chance` and `weight`."""
    rating = log(chance / (1 - chance)) if chance and chance < 1 else FIRST_RATING
    ratings, weight = _rate(tries, rating, weight)
    return _status(needs_help(tries), chance_of(ratings[tries[-1].day]), weight)


def trend(attempts: Iterable[Attempt], skill: str) -> list[tuple[date, float]]:
    """Return the chance of a right first try at the end of each day on which a skill was tried."""
    ratings, _ = _rate([each for each in attempts if each.skill == skill])
    return [(day, chance_of(rating)) for day, rating in ratings.items()]


def habit_in(tries: Sequence[Attempt]) -> str:
    """Name the mistake of three of the last five tries at a skill, or of four of the last eight."""
    for times, latest in ((3, 5), (4, RECENT_TRIES)):
        codes = [each.mistake for each in tries[-latest:] if each.mistake not in _NO_METHOD]
        for code in reversed(codes):
            if codes.count(code) >= times:
                return code
    return ""


def needs_help(tries: Sequence[Attempt]) -> bool:
    """Tell whether the latest tries at a skill show a habit, or four misses in eight."""
    return _is_often_missed(tries) or bool(habit_in(tries))


def _is_often_missed(tries: Sequence[Attempt]) -> bool:
    return 2 * sum(not each.ok for each in tries[-RECENT_TRIES:]) >= RECENT_TRIES


def _status(is_struggling: bool, chance: float, weight: float) -> Status:
    if is_struggling:
        return "needs_help"
    if weight < _ENOUGH:
        return "too_little"
    return "secure" if chance >= SECURE else "needs_help" if chance < NEEDS_HELP else "learning"


def _rate(
    tries: Sequence[Attempt], rating: float = FIRST_RATING, weight: float = 0
) -> tuple[dict[date, float], float]:
    """Return the rating at the end of each day, and the weight of the tries on the last day."""
    ratings: dict[date, float] = {}
    day = None
    for attempt in tries:
        if attempt.day != day:
            weight *= _faded((attempt.day - day).days) if day else 1
            day = attempt.day
        share = 0.5 if attempt.is_chosen else 1
        score = 0.5 if attempt.ok and attempt.hints else attempt.ok
        expected = 1 / (1 + exp(DIFFICULTY.get(attempt.level, 0) - rating))
        rating += (
            share * (score - expected) * max(_LEAST_STEP, _FIRST_STEP / (1 + _SETTLING * weight))
        )
        weight += share
        ratings[attempt.day] = rating
    return ratings, weight


def _faded(days: int) -> float:
    return 0.5 ** (days / HALF_LIFE) if days > 0 else 1


def _rest(tries: Sequence[Attempt]) -> int:
    """Return the days that a skill can wait: one, doubled for each day of it with no miss since."""
    days: set[date] = set()
    for attempt in reversed(tries):
        if not attempt.ok or attempt.hints:
            days.discard(attempt.day)
            break
        days.add(attempt.day)
        if 2 ** len(days) > _LONGEST_REST:
            break
    return min(1 << len(days), _LONGEST_REST)
