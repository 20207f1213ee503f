"""Reads the sittings in the record of a game."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from kit.coach import mistakes
from kit.course.progress.attempt import Attempt
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.question import LEVELS
from kit.files.records import BAD_DATA_ERRORS
from kit.files.sitting import NOBODY, NotedDrawing, Sitting
from kit.games.activity import one_line
from kit.games.album import GuessedDrawing
from kit.games.description import describe, language_of
from kit.rules.codec import encode
from kit.rules.drawing.exhibit import Exhibit
from kit.rules.record import Header, Record

_MOST_HINTS = 99


def sittings_in(record: Record, is_imported: bool = False) -> list[Sitting]:
    """Return a game's sittings. A shared seat's attempts count for nobody, its drawings for all."""
    header, attempts, drawings = record.header, defaultdict(list), defaultdict(list)
    description = describe(header.game)
    with suppress(*BAD_DATA_ERRORS):  # A game from elsewhere may hold anything, or have no date.
        for seat, attempt in description.attempts(record):
            attempts[seat].append(attempt)
    with suppress(*BAD_DATA_ERRORS):
        for guessed in description.guessed_drawings(record):
            if guessed.drawing.count:
                drawings[guessed.seat].append(_noted(guessed, header))
    people = {seat: each.pupils for seat, each in enumerate(header.seats) if not each.computer}
    sittings = []
    for seat, ids in people.items():
        is_alone = len(ids) == 1 or (not ids and len(people) == 1)
        kept = list(usable(attempts[seat])) if is_alone else []
        if kept or drawings[seat]:
            where = header.game, header.id, seat, header.started
            work = len(kept), Raw(encode(kept)), is_imported, tuple(drawings[seat])
            for id_ in ids or (NOBODY.id,):
                sittings.append(Sitting(*where, id_, one_line(header.names.get(id_, "")), *work))
    return sittings


def usable(attempts: Iterable[Attempt]) -> Iterator[Attempt]:
    """Leave out the skills, levels and mistakes that this release lacks, and tidy the lines."""
    for each in attempts:
        if each.skill in SKILLS and each.level in LEVELS:
            mistake = each.mistake if mistakes.is_named(each.mistake) else ""
            hints = min(max(each.hints, 0), _MOST_HINTS)
            yield replace(each, line=one_line(each.line), mistake=mistake, hints=hints)


def _noted(guessed: GuessedDrawing, header: Header[Any]) -> NotedDrawing:
    seat, word, drawing, is_cancelled = guessed
    # The teacher's removals are stored by this key, so the way to make it can never change.
    key = hashlib.sha256(encode((header.id, seat, word.text, drawing.count))).hexdigest()[:16]
    text, language = one_line(word.text), language_of(header) or ""
    encoded = Raw(encode(Exhibit(replace(word, text=text), drawing)))
    return NotedDrawing(key, language, text, drawing.count, encoded, is_cancelled)
