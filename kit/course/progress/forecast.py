"""Forecasts how a pupil will do at any question, even in a skill that they have never tried."""

from math import log

from kit.course.progress.past import Past
from kit.course.progress.standing import DIFFICULTY, FIRST_RATING, by_skill, chance_of, standing_in
from kit.course.skills.catalogue import SKILLS

_A_YEAR = 0.5  # How much easier a skill is, in log-odds, for each year since it is usually learnt.
_LATEST = 100  # The attempts from which a pupil's ease in all skills is judged.
_TRUSTED = 3  # With so many tries, a skill's own rating counts as much as that ease.


class Forecast:
    """Blends a pupil's rating in a skill with what their age and their other skills suggest."""

    def __init__(self, past: Past) -> None:
        self.age = past.age
        self.tries = by_skill(past.attempts)
        self.standings = {
            skill: standing_in(each, past.today) for skill, each in self.tries.items()
        }
        self._ease = 0.0
        asked = [each for each in past.attempts if each.skill in SKILLS and not each.is_chosen]
        for count, attempt in enumerate(asked[-_LATEST:]):
            expected = chance_of(self._usual(attempt.skill) - DIFFICULTY.get(attempt.level, 0))
            self._ease += (attempt.ok - expected) / (1 + count / 8)

    def chance(self, skill: str, level: int) -> float:
        """Return the chance of a right first try."""
        rating = self._usual(skill)
        if standing := self.standings.get(skill):
            own = log(standing.chance / (1 - standing.chance))
            rating += (own - rating) * standing.weight / (standing.weight + _TRUSTED)
        return chance_of(rating - DIFFICULTY[level])

    def _usual(self, skill: str) -> float:
        years = self.age - sum(SKILLS[skill].ages) / 2
        return FIRST_RATING + _A_YEAR * min(years, 3) + self._ease
