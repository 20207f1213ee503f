"""Sorts the skills that a pupil could be asked by how pressing each is."""

from collections.abc import Iterable, Iterator
from itertools import chain, cycle, filterfalse, islice, zip_longest
from random import Random
from typing import Literal, TypeVar

from kit.course.progress.forecast import Forecast
from kit.course.progress.past import Past
from kit.course.progress.second_goes import latest_mistake
from kit.course.progress.standing import LEAST_TRIES
from kit.course.skills.catalogue import SKILLS, skills_for

Why = Literal["pinned", "wrong", "due", "new", "easy"]
Need = tuple[str, Why]
Item = TypeVar("Item")

PINNED = 6  # The questions of a day on pinned skills.

_DOUBTS = 4
_IN_REACH = 0.2  # A skill is not begun if its first level is less likely than this.
_READY = 0.75  # The same, for a skill of next year, which may not have been taught.


class Needs:
    """What a pupil needs today. Skills that are equally pressing come by lot."""

    def __init__(self, past: Past, forecast: Forecast, random: Random) -> None:
        self._past, self._forecast, self._tries = past, forecast, forecast.tries
        self._standings = {s: each for s, each in forecast.standings.items() if s in SKILLS}
        self._skills = random.sample(list(SKILLS), len(SKILLS))
        self._begun = {skill.code for skill in skills_for(past.age)}

    def in_order(self, is_survey: bool) -> Iterator[Need]:
        """Yield a need for each question, without end. A survey puts what is unknown first."""
        pins = [skill for skill in self._skills if skill in self._past.pins]
        wrong = [skill for skill in self._wrong() if skill not in pins]
        doubtful = sorted(filter(self._is_in_doubt, wrong), key=_is_by_heart)[:_DOUBTS]
        unseen = self._of_their_age(0)
        barely_tried = [s for tries in range(1, LEAST_TRIES) for s in self._of_their_age(tries)]
        yield from _as("pinned", islice(cycle(pins), PINNED))
        if is_survey:
            yield from _as("wrong", _facts_twice(doubtful or wrong[:1]))
            facts, others = filter(_is_by_heart, unseen), filterfalse(_is_by_heart, unseen)
            yield from _as("new", _facts_twice(_in_turn(facts, others)))
            yield from _as("due", barely_tried)
        due = (skill for skill in (*barely_tried, *self._due()) if skill not in {*pins, *wrong})
        new = self._further()[:1] if is_survey else [*unseen, *self._further()[:1]]
        # In turn, so that a long list of one kind leaves room for the others.
        yield from _in_turn(_as("wrong", wrong), _as("new", new), _as("due", dict.fromkeys(due)))
        yield from _as("due", cycle(self._known()))

    def easiest(self) -> list[str]:
        begun = (skill for skill in self._skills if skill in self._begun)
        return sorted(begun, key=lambda skill: -self._forecast.chance(skill, 1))[:4]

    def _wrong(self) -> list[str]:
        """List the skills of their age with a recent miss, the longest unasked first."""
        misses = {s: sum(not each.ok for each in self._tries[s][-4:]) for s in self._standings}
        missed = (skill for skill in self._skills if skill in self._begun and misses.get(skill))
        return sorted(missed, key=lambda skill: (self._standings[skill].last, -misses[skill]))

    def _is_in_doubt(self, skill: str) -> bool:
        """Tell whether a few more questions could settle what a skill's misses mean."""
        standing = self._standings[skill]
        if _is_by_heart(skill):
            return standing.status != "needs_help"
        return bool(latest_mistake(self._tries[skill])) and not standing.habit

    def _of_their_age(self, tries: int) -> list[str]:
        """List the skills that have had so many tries: tables, this year's, then last year's."""
        years_past = {skill: self._past.age - SKILLS[skill].ages[1] for skill in self._begun}
        found = (
            skill
            for skill in filter(self._is_in_reach, self._skills)
            if skill in years_past and years_past[skill] <= 1 and len(self._tries[skill]) == tries
        )
        return sorted(found, key=lambda skill: (not _is_by_heart(skill), years_past[skill] > 0))

    def _further(self) -> list[str]:
        """List the skills of next year, not yet tried, for which the pupil looks ready."""
        secure = {skill for skill, each in self._standings.items() if each.status == "secure"}
        ahead = (s for s in SKILLS.values() if s.code not in {*self._begun, *self._standings})
        ready = (s for s in ahead if s.ages[0] == self._past.age + 1 and secure.issuperset(s.needs))
        areas = {SKILLS[skill].area for skill in self._begun}  # A new one needs a teacher first.
        near = (skill.code for skill in ready if skill.area in areas)
        return [skill for skill in near if self._forecast.chance(skill, 1) >= _READY]

    def _due(self) -> list[str]:
        due = (skill for skill, standing in self._standings.items() if standing.is_due)
        due = (s for s in due if s in self._begun or self._forecast.chance(s, 1) >= _READY)
        return sorted(due, key=lambda skill: self._standings[skill].last)

    def _known(self) -> list[str]:
        """List the skills that can fill a day up, the least sure first."""
        known = (skill for skill in self._skills if skill in self._begun)
        skills = list(filter(self._is_in_reach, known)) or self.easiest()
        return sorted(skills, key=lambda skill: self._forecast.chance(skill, 2))

    def _is_in_reach(self, skill: str) -> bool:
        return self._forecast.chance(skill, 1) >= _IN_REACH


def _is_by_heart(skill: str) -> bool:
    return SKILLS[skill].is_by_heart


def _as(why: Why, skills: Iterable[str]) -> Iterator[Need]:
    return ((skill, why) for skill in skills)


def _in_turn(*lists: Iterable[Item]) -> Iterator[Item]:
    return filter(None, chain.from_iterable(zip_longest(*lists)))


def _facts_twice(skills: Iterable[str]) -> list[str]:
    """Repeat each table: one fact says little, and takes little time."""
    return [skill for skill in skills for _ in range(1 + _is_by_heart(skill))]
