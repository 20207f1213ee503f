"""Reads the sittings in the record of a game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec import Raw
from msgspec.structs import replace

from kit.coach import mistakes
from kit.course.progress.attempt import Attempt
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.question import LEVELS
from kit.files.records import BAD_DATA_ERRORS
from kit.files.sitting import NOBODY, Sitting
from kit.games.activity import one_line
from kit.games.description import describe
from kit.rules.codec import encode
from kit.rules.record import Record

_MOST_HINTS = 99


def sittings_in(record: Record, is_imported: bool = False) -> list[Sitting]:
    """Return a game's sittings. A seat that pupils share counts for none of them."""
    header, by_seat = record.header, defaultdict(list)
    with suppress(*BAD_DATA_ERRORS):  # A game from elsewhere may hold anything, or have no date.
        for seat, attempt in describe(header.game).attempts(record):
            by_seat[seat].append(attempt)
    people = {seat: each.pupils for seat, each in enumerate(header.seats) if not each.computer}
    sittings = []
    for seat, ids in people.items():
        is_alone = len(ids) == 1 or (not ids and len(people) == 1)
        if is_alone and (kept := list(usable(by_seat[seat]))):
            id_ = ids[0] if ids else NOBODY.id
            where = header.game, header.id, seat, header.started
            name = one_line(header.names.get(id_, ""))
            sittings.append(Sitting(*where, id_, name, len(kept), Raw(encode(kept)), is_imported))
    return sittings


def usable(attempts: Iterable[Attempt]) -> Iterator[Attempt]:
    """Leave out the skills, levels and mistakes that this release lacks, and tidy the lines."""
    for each in attempts:
        if each.skill in SKILLS and each.level in LEVELS:
            mistake = each.mistake if mistakes.is_named(each.mistake) else ""
            hints = min(max(each.hints, 0), _MOST_HINTS)
            yield replace(each, line=one_line(each.line), mistake=mistake, hints=hints)
