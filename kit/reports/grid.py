"""A class's grid of pupils by skills, and what to reteach. Screen and downloads share it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from msgspec import Struct, msgpack
from msgspec.structs import replace

from kit.course.progress.attempt import Attempt
from kit.course.progress.reteaching import ToReteach, to_reteach
from kit.course.progress.standing import Standing, Status, standings
from kit.course.skills.catalogue import SKILLS, by_area
from kit.rules.record import Pupil

MOST_POINTS = 3
STATUSES: tuple[Status, ...] = ("needs_help", "learning", "secure", "too_little")
_SHARE_OF_CLASS = 0.2

Untaught = Mapping[str, frozenset[str]]  # By pupil, the skills that are too soon to reteach.


class Grid(Struct, frozen=True, kw_only=True):
    """How each pupil stands in each skill on one day. Its dictionaries go by pupil id."""

    day: date
    names: dict[str, str]  # In the order of the rows.
    skills: tuple[str, ...]  # Those that matter to this class, area by area.
    attempts: dict[str, list[Attempt]]
    rated: dict[str, dict[str, Standing]]  # Whatever has been taught.
    standings: dict[str, dict[str, Standing]] = {}
    untaught: dict[str, frozenset[str]] = {}
    reteach: tuple[ToReteach, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle it as bytes: to pickle a year's attempts one by one would hold up the server."""
        return _unpacked, (msgpack.encode(self),)

    def with_untaught(self, untaught: Untaught) -> "Grid":
        """Choose what to reteach. Nobody needs help in a skill that they have not been taught."""
        own = {id_: untaught.get(id_, frozenset()) for id_ in self.names}
        rows = {
            id_: {
                skill: _excused(each) if skill in own[id_] else each for skill, each in row.items()
            }
            for id_, row in self.rated.items()
        }
        reteach = _most_urgent(to_reteach(self.attempts, rows))
        return replace(self, untaught=own, standings=rows, reteach=reteach)

    def column(self, skill: str) -> dict[str, Standing]:
        """Return the standing of each pupil who has tried a skill."""
        return {id_: own[skill] for id_, own in self.standings.items() if skill in own}

    def needing_help(self, skill: str) -> list[str]:
        return [id_ for id_, each in self.column(skill).items() if each.status == "needs_help"]

    def row(self, pupil: str) -> dict[str, Standing]:
        """Return a pupil's standings, those that need the teacher first."""
        own = self.standings[pupil]
        skills = in_columns(own)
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
    pupils: Sequence[Pupil],
    attempts: Mapping[str, Sequence[Attempt]],
    today: date,
    untaught: Untaught | None = None,
) -> Grid:
    """Make the grid from each pupil's attempts, oldest first."""
    # A history from a later release may hold skills that this one lacks.
    known = {p.id: [a for a in attempts.get(p.id, ()) if a.skill in SKILLS] for p in pupils}
    rows = {id_: standings(own, today) for id_, own in known.items()}
    return Grid(
        day=today,
        names={pupil.id: pupil.name for pupil in pupils},
        skills=_skills_that_matter(rows.values()),
        attempts=known,
        rated=rows,
    ).with_untaught(untaught or {})


def in_columns(skills: Collection[str]) -> tuple[str, ...]:
    """Put skills in the order of the grid's columns."""
    return tuple(skill.code for area in by_area(skills) for skill in area)


def _excused(standing: Standing) -> Standing:
    is_weak = standing.status == "needs_help"
    return replace(standing, status="learning", habit="") if is_weak else standing


def _unpacked(data: bytes) -> Grid:
    return msgpack.decode(data, type=Grid)


def _skills_that_matter(rows: Collection[Mapping[str, Standing]]) -> tuple[str, ...]:
    """Leave out a skill that only a few have touched, unless it tells something of one of them."""
    least = _SHARE_OF_CLASS * sum(map(bool, rows))

    def matters(skill: str) -> bool:
        statuses = [row[skill].status for row in rows if skill in row]
        return len(statuses) > least or any(status != "too_little" for status in statuses)

    return in_columns(set(filter(matters, SKILLS)))


def _most_urgent(points: Sequence[ToReteach]) -> tuple[ToReteach, ...]:
    """Give all places but one to wrong methods that pupils share: larger groups are merely weak."""
    order = list(SKILLS)
    once: dict[str | tuple[str], ToReteach] = {}
    # A wrong method is shown once: where most pupils have it, else in the skill taught first.
    for point in sorted(
        points, key=lambda p: (-len(p.pupils), not p.mistake, order.index(p.skill))
    ):
        once.setdefault(point.mistake or (point.skill,), point)
    shared = [point for point in once.values() if point.mistake and len(point.pupils) > 1]
    return tuple(dict.fromkeys((*shared[: MOST_POINTS - 1], *once.values())))[:MOST_POINTS]
