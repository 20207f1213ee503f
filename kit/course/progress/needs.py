"""Sorts the skills that a pupil could be asked by how pressing each is."""

from collections.abc import Iterable, Iterator
from itertools import cycle, filterfalse, islice
from random import Random
from typing import Literal

from kit.course.progress.forecast import Forecast
from kit.course.progress.interleaving import interleave
from kit.course.progress.like_questions import FRESH_TRIES, latest_mistake
from kit.course.progress.past import Past
from kit.course.progress.standing import LEAST_TRIES
from kit.course.skills.catalogue import SKILLS, is_by_heart, skills_for

Why = Literal["pinned", "wrong", "due", "new", "easy"]
Need = tuple[str, Why]

PINNED = 6  # The questions of a day on pinned skills.

_DOUBTS = 4  # The most skills in doubt that a survey asks about.
_EASIEST = 4  # The skills from which easy questions are drawn.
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
        doubtful = sorted(filter(self._is_in_doubt, wrong), key=is_by_heart)[:_DOUBTS]
        unseen = self._of_their_age(0)
        barely_tried = [s for tries in range(1, LEAST_TRIES) for s in self._of_their_age(tries)]
        yield from _because("pinned", islice(cycle(pins), PINNED))
        if is_survey:
            yield from _because("wrong", _facts_twice(doubtful or wrong[:1]))
            facts, others = filter(is_by_heart, unseen), filterfalse(is_by_heart, unseen)
            yield from _because("new", _facts_twice(interleave(facts, others)))
            yield from _because("due", barely_tried)
        due = (skill for skill in (*barely_tried, *self._due()) if skill not in {*pins, *wrong})
        new = self._further()[:1] if is_survey else [*unseen, *self._further()[:1]]
        # In turn, so that a long list of one kind leaves room for the others.
        yield from interleave(
            _because("wrong", wrong), _because("new", new), _because("due", dict.fromkeys(due))
        )
        yield from _because("due", cycle(self._known()))

    def easiest(self) -> list[str]:
        """List the few skills of their age at which they are likeliest to succeed."""
        begun = (skill for skill in self._skills if skill in self._begun)
        return sorted(begun, key=lambda skill: -self._forecast.chance(skill, 1))[:_EASIEST]

    def _wrong(self) -> list[str]:
        """List the skills of their age with a recent miss, the longest unasked first."""
        fresh = {skill: self._tries[skill][-FRESH_TRIES:] for skill in self._standings}
        misses = {skill: sum(not each.ok for each in tries) for skill, tries in fresh.items()}
        missed = (skill for skill in self._skills if skill in self._begun and misses.get(skill))
        return sorted(missed, key=lambda skill: (self._standings[skill].last, -misses[skill]))

    def _is_in_doubt(self, skill: str) -> bool:
        """Tell whether a few more questions could settle what a skill's misses mean."""
        standing = self._standings[skill]
        if is_by_heart(skill):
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
        return sorted(found, key=lambda skill: (not is_by_heart(skill), years_past[skill] > 0))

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


def _because(why: Why, skills: Iterable[str]) -> Iterator[Need]:
    return ((skill, why) for skill in skills)


def _facts_twice(skills: Iterable[str]) -> list[str]:
    """Repeat each table: one fact says little, and takes little time."""
    return [skill for skill in skills for _ in range(1 + is_by_heart(skill))]
