"""Finds what is worth teaching again, and to whom."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice

from msgspec import Struct

from kit.course.progress.attempt import Attempt
from kit.course.progress.interleaving import interleave
from kit.course.progress.standing import Standing

EXAMPLES = 4


class ToReteach(Struct, frozen=True):
    """A skill, and the ids of the pupils who share one `mistake` in it or, with none, are weak."""

    skill: str
    mistake: str
    pupils: tuple[str, ...]
    examples: tuple[Attempt, ...]


def to_reteach(
    attempts: Mapping[str, Sequence[Attempt]], standings: Mapping[str, Mapping[str, Standing]]
) -> list[ToReteach]:
    """Group the pupils who need help. The largest group comes first, then named mistakes."""
    groups = defaultdict(list)
    for pupil, skills in standings.items():
        for skill, standing in skills.items():
            if standing.status == "needs_help":
                groups[skill, standing.habit].append(pupil)
    found = (
        ToReteach(
            skill, mistake, tuple(pupils), _examples([attempts[p] for p in pupils], skill, mistake)
        )
        for (skill, mistake), pupils in groups.items()
    )
    return sorted(found, key=lambda each: (-len(each.pupils), not each.mistake, each.skill))


def _examples(
    histories: Sequence[Sequence[Attempt]], skill: str, mistake: str
) -> tuple[Attempt, ...]:
    """Take the latest misses, one from each pupil before a second from any."""
    misses = (
        (a for a in reversed(each) if a.skill == skill and not a.ok and mistake in ("", a.mistake))
        for each in histories
    )
    return tuple(islice(interleave(*misses), EXAMPLES))
