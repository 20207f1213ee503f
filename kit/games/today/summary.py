"""What a series says of its pupil: their attempts, and what they can now do."""

from collections.abc import Iterator
from datetime import date

from msgspec import Struct

from kit.course.progress.attempt import Attempt
from kit.course.progress.standing import by_skill, status_after
from kit.games.today.state import Before, TodayState


class Summary(Struct, frozen=True, omit_defaults=True):
    """The skills of a series, by what can truly be said of each. None is in two lists."""

    answered: int
    gained: tuple[str, ...] = ()  # Secure now, and not before.
    kept: tuple[str, ...] = ()  # Secure before, and still so.
    went_well: tuple[str, ...] = ()  # Right each time, though it is too soon to say more.
    practised: tuple[str, ...] = ()


def attempts_in(state: TodayState, day: date) -> Iterator[Attempt]:
    return (first.attempt(question, day) for question, first in state.tried)


def summary_of(state: TodayState) -> Summary:
    lists: dict[str, tuple[str, ...]] = {}
    tries = by_skill(attempts_in(state, date.min))
    for skill in sorted(tries, key=lambda skill: -len(tries[skill])):
        name = _list_for(state.options.before.get(skill), tries[skill])
        lists[name] = (*lists.get(name, ()), skill)
    return Summary(len(state.tried), **lists)


def _list_for(before: Before | None, tries: list[Attempt]) -> str:
    status = status_after(tries, before.chance, before.weight) if before else status_after(tries)
    if status == "secure" and tries[-1].ok and not (before and before.has_habit):
        return "kept" if before and before.status == "secure" else "gained"
    return "went_well" if all(each.ok for each in tries) else "practised"
