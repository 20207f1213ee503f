"""Chooses the skills and the levels of a pupil's day, so that about four in five go right."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice
from random import Random
from typing import Literal, NamedTuple

from kit.course.progress.attempt import Attempt
from kit.course.progress.forecast import Forecast
from kit.course.progress.past import Past
from kit.course.progress.standing import by_skill
from kit.course.skills.catalogue import SKILLS, skills_for
from kit.course.skills.question import LEVELS

Why = Literal["pinned", "wrong", "due", "new", "easy"]

AIM = 0.8  # The share of right first tries.
SECONDS = 450  # What is left of ten minutes after second goes and the ending.
MOST_QUESTIONS = 24
ONE_SKILL = 8  # The questions of a series on one skill.

_PINNED, _WRONG_SKILLS = 6, 4
_OUT_OF_REACH = 0.4  # A skill is not begun if its first level is less likely than this.
_OUTGROWN = 4  # Years after which a skill is no longer asked for its own sake.


class Planned(NamedTuple):
    """A question to make. It should bring out the `mistake`, if the pupil has made one."""

    skill: str
    level: int
    why: Why
    mistake: str = ""


def plan_series(past: Past, random: Random, only: str = "") -> list[Planned]:
    """Plan ten minutes: what is pinned, what went wrong, what is new, and what is due again."""
    day = _Day(past, random)
    if only:
        for _ in range(ONE_SKILL):
            day.add(only, "pinned")
        return sorted(day.planned, key=lambda planned: planned.level)
    easy = cycle(day.easiest())
    for skill, why in chain(day.wanted(), ((skill, "due") for skill in cycle(day.known()))):
        if day.is_full:
            break
        day.add(skill, why)
        if day.lead < -0.6 and not day.is_full:
            day.add(next(easy), "easy")
    # Skills are mixed, and the day opens on its surest question.
    random.shuffle(planned := day.planned)
    planned.insert(0, planned.pop(planned.index(max(planned, key=day.chance))))
    return planned


class _Day:
    """A series being planned. `lead` is how many right answers it is ahead of the aim."""

    def __init__(self, past: Past, random: Random) -> None:
        self.planned: list[Planned] = []
        self.lead = 0.0
        self._past, self._random, self._forecast = past, random, Forecast(past)
        self._tries = {s: each for s, each in by_skill(past.attempts).items() if s in SKILLS}
        self._begun = [skill.code for skill in skills_for(past.age)]

    @property
    def is_full(self) -> bool:
        seconds = sum(SKILLS[planned.skill].seconds for planned in self.planned)
        return seconds >= SECONDS or len(self.planned) >= MOST_QUESTIONS

    def chance(self, planned: Planned) -> float:
        return self._forecast.chance(planned.skill, planned.level)

    def add(self, skill: str, why: Why) -> None:
        """Add a question, at the level that keeps the series nearest to its aim."""
        mistake = _latest_mistake(self._tries.get(skill, ()))
        aim = AIM - self.lead / 4
        choices = (Planned(skill, level, why, mistake) for level in LEVELS)
        self.planned.append(planned := min(choices, key=lambda each: abs(self.chance(each) - aim)))
        self.lead += self.chance(planned) - AIM

    def wanted(self) -> Iterator[tuple[str, Why]]:
        """Yield a skill for each question, most pressing first."""
        pins = [skill for skill in self._past.pins if skill in SKILLS]
        self._random.shuffle(pins)
        yield from ((skill, "pinned") for skill in islice(cycle(pins), _PINNED))
        wrong = [skill for skill in self._wrong() if skill not in pins][:_WRONG_SKILLS]
        yield from ((skill, "wrong") for skill in wrong * 2)
        unseen, due = self._unseen(), [s for s in self._due() if s not in {*pins, *wrong}]
        yield from ((skill, "new") for skill in unseen)
        yield from ((skill, "new") for skill in self._further()[:1] * 2)
        yield from ((skill, "due") for skill in due)

    def known(self) -> list[str]:
        """List the skills that can fill a series up, those nearest to the aim first."""
        skills = [s for s in dict.fromkeys((*self._begun, *self._tries)) if self._is_in_reach(s)]
        return sorted(
            skills or self.easiest(), key=lambda s: abs(self._forecast.chance(s, 2) - AIM)
        )

    def easiest(self) -> list[str]:
        return sorted(self._begun, key=lambda skill: -self._forecast.chance(skill, 1))[:4]

    def _wrong(self) -> list[str]:
        """List the skills that were missed when they were last asked, the worst first."""
        missed = {s: misses for s, each in self._tries.items() if (misses := _last_misses(each))}
        return sorted(missed, key=lambda skill: -missed[skill])

    def _due(self) -> list[str]:
        standings = self._forecast.standings
        due = (skill for skill in self._tries if standings[skill].is_due)
        return sorted(due, key=lambda skill: standings[skill].last)

    def _unseen(self) -> list[str]:
        """List the skills of the pupil's age of which nothing is known yet."""
        age = self._past.age
        unseen = [
            s for s in self._begun if s not in self._tries and age - SKILLS[s].ages[1] <= _OUTGROWN
        ]
        self._random.shuffle(unseen)
        return list(filter(self._is_in_reach, unseen))

    def _further(self) -> list[str]:
        """List the skills beyond the pupil's age that rest only on skills that they have secured."""
        standings = self._forecast.standings
        secure = {skill for skill, each in standings.items() if each.status == "secure"}
        ahead = (s for s in SKILLS.values() if s.code not in {*self._begun, *standings})
        return [
            s.code
            for s in ahead
            if s.needs and secure.issuperset(s.needs) and self._is_in_reach(s.code)
        ]

    def _is_in_reach(self, skill: str) -> bool:
        return self._forecast.chance(skill, 1) >= _OUT_OF_REACH


def _last_misses(tries: Sequence[Attempt]) -> int:
    return sum(not each.ok for each in tries[-2:])


def _latest_mistake(tries: Sequence[Attempt]) -> str:
    return next((each.mistake for each in reversed(tries[-4:]) if each.mistake), "")
