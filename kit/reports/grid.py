"""A class's grid of pupils by skills, and what to reteach. Screen and downloads share it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from msgspec import Struct

from kit.course.progress.attempt import Attempt
from kit.course.progress.reteaching import ToReteach, to_reteach
from kit.course.progress.standing import Standing, Status, standings
from kit.course.skills.catalogue import SKILLS
from kit.rules.record import Pupil

MOST_POINTS = 3
STATUSES: tuple[Status, ...] = ("needs_help", "learning", "secure", "too_little")


class Grid(Struct, frozen=True, kw_only=True):
    """How each pupil stands in each skill on one day. Its dictionaries go by pupil id."""

    day: date
    names: dict[str, str]  # In the order of the rows.
    skills: tuple[str, ...]  # Those that somebody has tried, in teaching order.
    attempts: dict[str, list[Attempt]]
    standings: dict[str, dict[str, Standing]]
    reteach: tuple[ToReteach, ...]

    def column(self, skill: str) -> dict[str, Standing]:
        """Return the standing of each pupil who has tried a skill."""
        return {id_: own[skill] for id_, own in self.standings.items() if skill in own}

    def row(self, pupil: str) -> dict[str, Standing]:
        """Return a pupil's standings, those that need the teacher first."""
        own = self.standings[pupil]
        skills = (skill for skill in self.skills if skill in own)
        return {s: own[s] for s in sorted(skills, key=lambda s: STATUSES.index(own[s].status))}

    def lines(self, pupil: str, skill: str) -> list[Attempt]:
        """Return a pupil's first tries at a skill, the latest first."""
        return [each for each in reversed(self.attempts[pupil]) if each.skill == skill]

    def habits(self, pupil: str) -> dict[str, list[Attempt]]:
        """Return each recurring mistake's code, with the tries that show it, latest first."""
        found = {(skill, each.habit) for skill, each in self.standings[pupil].items() if each.habit}
        habits = defaultdict(list)
        for attempt in reversed(self.attempts[pupil]):
            if (attempt.skill, attempt.mistake) in found:
                habits[attempt.mistake].append(attempt)
        return dict(habits)

    def names_of(self, pupils: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.names[pupil] for pupil in pupils)


def make_grid(
    pupils: Sequence[Pupil], attempts: Mapping[str, Sequence[Attempt]], today: date
) -> Grid:
    """Make the grid from each pupil's attempts, oldest first."""
    # A history from a later release may hold skills that this one lacks.
    known = {p.id: [a for a in attempts.get(p.id, ()) if a.skill in SKILLS] for p in pupils}
    rows = {id_: standings(own, today) for id_, own in known.items()}
    tried = {skill for row in rows.values() for skill in row}
    return Grid(
        day=today,
        names={pupil.id: pupil.name for pupil in pupils},
        skills=tuple(skill for skill in SKILLS if skill in tried),
        attempts=known,
        standings=rows,
        reteach=tuple(to_reteach(known, rows)[:MOST_POINTS]),
    )
