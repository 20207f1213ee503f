"""Chooses the questions of a pupil's day, so that about four in five go right."""

from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from kit.course.progress.forecast import Forecast
from kit.course.progress.like_questions import latest_mistake
from kit.course.progress.needs import Needs, Why
from kit.course.progress.past import Past
from kit.course.skills.catalogue import SKILLS, is_by_heart
from kit.course.skills.question import LEVELS

AIM = 0.82  # The share of right first tries.
SECONDS = 570
MOST_QUESTIONS = 30
ONE_SKILL = 8  # The questions of a series on one skill.

_SURVEY_DAYS = 3  # On a pupil's first days, each skill of their age is tried, however hard.
_A_MISS = 15  # Seconds to read the coach and try again.
_LIKE_QUESTIONS, _LIKE_FACTS = 0.7, 2.5  # Those that follow a miss, on average.
_MIXING = 8  # Places by which a question may move.


class Planned(NamedTuple):
    """A question to make, on which the wrong method `mistake` should show."""

    skill: str
    level: int
    why: Why
    mistake: str = ""


class _Day:
    """A series being planned. `lead` is how many right answers it should be ahead of the aim."""

    def __init__(self, past: Past) -> None:
        self.planned: list[Planned] = []
        self.lead = self.seconds = 0.0
        self.forecast = Forecast(past)
        self._days = len({each.day for each in past.attempts if not each.is_chosen})
        self.is_survey = self._days < _SURVEY_DAYS

    @property
    def is_full(self) -> bool:
        return self.seconds >= SECONDS or len(self.planned) >= MOST_QUESTIONS

    def chance(self, planned: Planned) -> float:
        return self.forecast.chance(planned.skill, planned.level)

    def has_room_for(self, skill: str, why: Why) -> bool:
        """Tell whether a question leaves the day easy enough. The first of a kind does."""
        if why == "pinned" or all(each.why != why for each in self.planned):
            return True
        is_surveyed = self._days < _SURVEY_DAYS - bool(self.forecast.tries[skill])
        return is_surveyed or self.lead >= 0 or self.forecast.chance(skill, 1) >= AIM

    def add(self, skill: str, why: Why) -> None:
        """Add a question, at the level that keeps the series nearest to its aim."""
        is_fact, aim = is_by_heart(skill), AIM - self.lead / 4
        levels: Sequence[int] = LEVELS
        if is_fact and self.is_survey and why != "easy" and self.forecast.chance(skill, 2) > 1 / 3:
            levels = LEVELS[1:]  # A table's easy facts say nothing of its hard ones.
        elif not self.forecast.tries[skill]:
            aim = max(aim, 0.9)  # A wrong method shows best where little else goes wrong.
        level = min(levels, key=lambda level: abs(self.forecast.chance(skill, level) - aim))
        self.planned.append(planned := Planned(skill, level, why, self._to_bring_out(skill)))
        miss = 1 - self.chance(planned)
        questions = 1 + miss * (_LIKE_FACTS if is_fact else _LIKE_QUESTIONS)
        self.lead += questions * (1 - miss - AIM)
        self.seconds += questions * (SKILLS[skill].seconds + miss * _A_MISS)

    def _to_bring_out(self, skill: str) -> str:
        """Return the mistake just made or, while a skill is new, each of its mistakes in turn."""
        tries = self.forecast.tries[skill]
        turn = len(tries) + sum(each.skill == skill for each in self.planned)
        # The rarer mistakes may show only at a harder level.
        is_ready = not turn or self.forecast.chance(skill, 2) > 0.6
        untried = SKILLS[skill].mistakes[turn:] if is_ready and not is_by_heart(skill) else ()
        return latest_mistake(tries) or next(iter(untried), "")


def plan_series(past: Past, random: Random, only: str = "") -> list[Planned]:
    """Plan ten minutes: what is pinned, what went wrong, what is new, and what is due again."""
    day = _Day(past)
    if only:
        for _ in range(ONE_SKILL):
            day.add(only, "pinned")
        return sorted(day.planned, key=lambda planned: planned.level)
    needs = Needs(past, day.forecast, random)
    easy = cycle(needs.easiest())
    for skill, why in needs.in_order(day.is_survey):
        if day.is_full:
            break
        if day.has_room_for(skill, why):
            day.add(skill, why)
        elif why == "due":
            day.add(next(easy), "easy")
    return _mixed(day, random)


def _mixed(day: _Day, random: Random) -> list[Planned]:
    """Open on a sure, quick question. Mix the rest only a little, since time may run out."""
    rest = list(day.planned)
    first = min(rest, key=lambda each: (1 - day.chance(each)) * SKILLS[each.skill].seconds)
    rest.remove(first)
    places = [place + random.uniform(0, _MIXING) for place in range(len(rest))]
    return [
        first._replace(mistake=""),
        *(planned for _, planned in sorted(zip(places, rest, strict=True))),
    ]
