"""Chooses the skills and the levels of a pupil's day, so that about four in five go right."""

from collections.abc import Iterator
from itertools import chain, cycle, islice
from random import Random
from typing import Literal, NamedTuple

from kit.course.progress.forecast import Forecast
from kit.course.progress.past import Past
from kit.course.progress.second_goes import latest_mistake
from kit.course.progress.standing import LEAST_TRIES, by_skill
from kit.course.skills.catalogue import SKILLS, skills_for
from kit.course.skills.question import LEVELS

Why = Literal["pinned", "wrong", "due", "new", "easy"]

AIM = 0.8  # The share of right first tries.
SECONDS = 570
MOST_QUESTIONS = 30
PINNED = 6  # The questions of a day on pinned skills.
ONE_SKILL = 8  # Those of a series on one skill.

_A_MISS = 15  # Seconds to read the coach and try again.
_LIKE_QUESTIONS = 1.5  # Those that follow a miss, on average.
_MOST_BEHIND = 1.0  # Right answers by which a series may fall short before it gets an easy one.
_OUT_OF_REACH = 0.5  # A skill is not begun if its first level is less likely than this.
_WRONG_SKILLS = 4


class Planned(NamedTuple):
    """A question to make, on which the wrong method `mistake` should show."""

    skill: str
    level: int
    why: Why
    mistake: str = ""


def plan_series(past: Past, random: Random, only: str = "") -> list[Planned]:
    """Plan ten minutes: what is pinned, what went wrong, what is new, and what is due again."""
    day = _Day(past)
    if only:
        for _ in range(ONE_SKILL):
            day.add(only, "pinned")
        return sorted(day.planned, key=lambda planned: planned.level)
    needs = _Needs(past, day.forecast, random)
    easy = cycle(needs.easiest())
    for skill, why in needs.in_order():
        day.add(skill, why)
        if day.lead < -_MOST_BEHIND:
            day.add(next(easy), "easy")
        if day.seconds >= SECONDS or len(day.planned) >= MOST_QUESTIONS:
            break
    # Skills are mixed, and the day opens on its surest question.
    random.shuffle(planned := day.planned)
    planned.insert(0, planned.pop(planned.index(max(planned, key=day.chance))))
    return planned


class _Day:
    """A series being planned. `lead` is how many right answers it is expected to be ahead of AIM."""

    def __init__(self, past: Past) -> None:
        self.planned: list[Planned] = []
        self.lead = self.seconds = 0.0
        self.forecast, self._tries = Forecast(past), by_skill(past.attempts)

    def chance(self, planned: Planned) -> float:
        return self.forecast.chance(planned.skill, planned.level)

    def add(self, skill: str, why: Why) -> None:
        """Add a question, at the level that keeps the series nearest to its aim."""
        aim, mistake = AIM - self.lead / 4, self._to_bring_out(skill)
        if SKILLS[skill].is_by_heart and why in ("new", "wrong"):
            aim = 0.65  # A table's easy facts say nothing of its hard ones.
        choices = (Planned(skill, level, why, mistake) for level in LEVELS)
        self.planned.append(planned := min(choices, key=lambda each: abs(self.chance(each) - aim)))
        chance = self.chance(planned)
        questions = 1 + _LIKE_QUESTIONS * (1 - chance)
        self.lead += questions * (chance - AIM)
        self.seconds += questions * (SKILLS[skill].seconds + _A_MISS * (1 - chance))

    def _to_bring_out(self, skill: str) -> str:
        """Return the mistake just made or, while a skill is new, each of its mistakes in turn."""
        tries = self._tries[skill]
        turn = len(tries) + sum(each.skill == skill for each in self.planned)
        in_turn = () if SKILLS[skill].is_by_heart else SKILLS[skill].mistakes[turn:]
        return latest_mistake(tries) or next(iter(in_turn), "")


class _Needs:
    """The skills that a pupil could be asked, sorted by why."""

    def __init__(self, past: Past, forecast: Forecast, random: Random) -> None:
        self._past, self._forecast, self._tries = past, forecast, by_skill(past.attempts)
        self._standings = {s: each for s, each in forecast.standings.items() if s in SKILLS}
        self._skills = random.sample(list(SKILLS), len(SKILLS))  # So that ties fall by lot.
        self._begun = {skill.code for skill in skills_for(past.age)}

    def in_order(self) -> Iterator[tuple[str, Why]]:
        """Yield a skill for each question, the most pressing first, without end."""
        pins = [skill for skill in self._skills if skill in self._past.pins]
        wrong = [skill for skill in self._wrong() if skill not in pins][:_WRONG_SKILLS]
        doubtful = [skill for skill in wrong if self._standings[skill].status != "needs_help"]
        lists: tuple[tuple[Why, list[str]], ...] = (
            ("pinned", list(islice(cycle(pins), PINNED))),
            (
                "wrong",
                self._twice_if_by_heart([s for s in wrong if s in doubtful or s == wrong[0]]),
            ),
            ("new", self._twice_if_by_heart(self._of_their_age(0))),
            ("wrong", wrong),
            ("new", self._further()[:1]),
            ("new", [s for n in range(1, LEAST_TRIES) for s in self._of_their_age(n)]),
            ("due", [skill for skill in self._due() if skill not in {*pins, *wrong}]),
        )
        for why, skills in chain(lists, cycle([("due", self._nearest_to_the_aim())])):
            yield from ((skill, why) for skill in skills)

    def easiest(self) -> list[str]:
        begun = (skill for skill in self._skills if skill in self._begun)
        return sorted(begun, key=lambda skill: -self._forecast.chance(skill, 1))[:4]

    def _twice_if_by_heart(self, skills: list[str]) -> list[str]:
        return [skill for skill in skills for _ in range(1 + SKILLS[skill].is_by_heart)]

    def _wrong(self) -> list[str]:
        """List the skills with a miss among their last tries, those with most first."""
        misses = {s: sum(not each.ok for each in self._tries[s][-3:]) for s in self._standings}
        return sorted(filter(misses.get, self._skills), key=lambda skill: -misses[skill])

    def _due(self) -> list[str]:
        due = (skill for skill, standing in self._standings.items() if standing.is_due)
        return sorted(due, key=lambda skill: self._standings[skill].last)

    def _of_their_age(self, tries: int) -> list[str]:
        """List the skills of this year or the last that have had so many tries, quickest first."""
        found = [
            skill
            for skill in filter(self._is_in_reach, self._skills)
            if skill in self._begun and SKILLS[skill].ages[1] >= self._past.age - 1
            if len(self._tries[skill]) == tries
        ]
        return sorted(found, key=lambda skill: not SKILLS[skill].is_by_heart)

    def _further(self) -> list[str]:
        """List the skills of a later age, not yet tried, whose earlier steps are all secure."""
        secure = {skill for skill, each in self._standings.items() if each.status == "secure"}
        ahead = (s for s in SKILLS.values() if s.code not in {*self._begun, *self._standings})
        ready = (skill.code for skill in ahead if skill.needs and secure.issuperset(skill.needs))
        return list(filter(self._is_in_reach, ready))

    def _nearest_to_the_aim(self) -> list[str]:
        known = (s for s in self._skills if s in self._begun or s in self._standings)
        skills = list(filter(self._is_in_reach, known)) or self.easiest()
        return sorted(skills, key=lambda skill: abs(self._forecast.chance(skill, 2) - AIM))

    def _is_in_reach(self, skill: str) -> bool:
        return self._forecast.chance(skill, 1) >= _OUT_OF_REACH
