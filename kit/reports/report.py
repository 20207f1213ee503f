"""Add any number of records up into one report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from kit.games.activity import Activity, HandIn
from kit.games.description import describe
from kit.language import Translator
from kit.reports.lessons import MarkBook, completed, mark_books
from kit.reports.people import names_by_id
from kit.reports.periods import Unit, unit_for
from kit.reports.reteaching import Point, points_in, recent
from kit.reports.seat_activity import SeatActivity, activity_in
from kit.reports.totals import Work, work_of
from kit.rules.record import Header, Record

# With fewer lines than these, true and false together, to find no mistake means little.
ENOUGH_FOR_A_CLASS = 30
ENOUGH_FOR_A_PUPIL = 10


class PupilReport(Struct, frozen=True):
    """One pupil's own work, apart from that done at a seat shared with `partners` (C4).

    `copies` are hand-ins of one lesson under this name. They may be two pupils', so none is added.
    """

    name: str
    alone: Work | None
    shared: Work | None
    partners: tuple[str, ...]
    copies: tuple[Work, ...]


class Report(Struct, frozen=True, kw_only=True):
    """Plain data. It holds no pupil's id, and no name if names are left out."""

    language: str
    first_day: date | None
    last_day: date | None
    unit: Unit
    reteach: tuple[Point, ...]
    reteach_since: date | None
    whole_class: Work  # Each seat counts once, shared or not, named or not.
    pupils: tuple[PupilReport, ...]
    lessons: tuple[MarkBook, ...]
    warnings: tuple[str, ...] = ()  # Of games that are missing from it, whole or in part.

    @property
    def is_too_little(self) -> bool:
        return self.whole_class.lines < ENOUGH_FOR_A_CLASS


class _Read(NamedTuple):
    header: Header[Any]
    length: tuple[int, int]  # Its moves, then its entries, which include pauses and notes.
    stints: list[SeatActivity]


def make_report(
    records: Iterable[Record], language: str | None = None, with_names: bool = True
) -> Report:
    """Report on games in any order. They are read one at a time, and none is kept."""
    say, games = Translator(language), _each_once(records)
    names = names_by_id([game.header for game in games], say, with_names)
    stints = _with_every_exercise([_named(s, names) for game in games for s in game.stints])
    stints = _with_copies_numbered(stints)
    days = {stint.day for stint in stints if stint.day}
    unit, latest = unit_for(days), recent(stints)
    by_pupil = defaultdict(list)
    for stint in stints:
        for name in stint.who:
            by_pupil[name].append(stint)
    whole_class, pupils = work_of(stints, unit), list(dict.fromkeys(names.values()))
    return Report(
        language=say.language,
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        unit=unit,
        reteach=points_in(latest),
        reteach_since=latest[0].day if latest else None,
        whole_class=whole_class,
        pupils=tuple(_pupil(name, by_pupil[name], unit) for name in pupils),
        lessons=mark_books(whole_class.hand_ins, pupils),
    )


def _each_once(records: Iterable[Record]) -> list[_Read]:
    """Read the longest record of each game that was played, and put the oldest game first.

    A hand-in gives way only to a later copy of the same work, whatever name is on it.
    """
    games: dict[str, _Read] = {}
    lessons: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        id_, description = record.header.id, describe(record.header.game)
        if description.is_hand_in:
            replaces = description.replaces
            if not any(replaces(other, record) for other in lessons[id_]):
                lessons[id_] = [*(o for o in lessons[id_] if not replaces(record, o)), record]
        elif id_ not in games or _moves(record) > games[id_].length:
            games[id_] = _read(record)
    read = (*games.values(), *(_read(each) for copies in lessons.values() for each in copies))
    return sorted(
        (game for game in read if game.stints),
        key=lambda g: (g.stints[0].day or date.min, g.header.started, g.header.id, g.length),
    )


def _read(record: Record) -> _Read:
    return _Read(record.header, _moves(record), activity_in(record))


def _moves(record: Record) -> tuple[int, int]:
    return sum(bool(entry.events) for entry in record.entries), len(record.entries)


def _named(stint: SeatActivity, names: dict[str, str]) -> SeatActivity:
    who = tuple(dict.fromkeys(names[id_] for id_ in stint.who if id_ in names))
    deeds = tuple(replace(deed, day=stint.day, who=who) for deed in stint.deeds)
    return replace(stint, who=who, deeds=deeds)


def _with_every_exercise(stints: Sequence[SeatActivity]) -> list[SeatActivity]:
    hand_ins = (deed for stint in stints for deed in stint.deeds if isinstance(deed, HandIn))
    versions = list({(each.lesson, each.questions): each for each in hand_ins}.values())

    def whole(deed: Activity) -> Activity:
        return completed(deed, versions) if isinstance(deed, HandIn) else deed

    return [replace(stint, deeds=tuple(map(whole, stint.deeds))) for stint in stints]


def _with_copies_numbered(stints: Sequence[SeatActivity]) -> list[SeatActivity]:
    """Give numbers to the hand-ins of one lesson that have the same name, the oldest first."""
    places = defaultdict(list)
    for place, stint in enumerate(stints):
        if len(stint.who) == 1 and stint.hand_in:
            places[stint.who, stint.hand_in.lesson].append(place)
    numbered = list(stints)
    for copies in (each for each in places.values() if len(each) > 1):
        for copy, place in enumerate(copies, 1):
            old = stints[place]
            deeds = (replace(d, copy=copy) if d is old.hand_in else d for d in old.deeds)
            numbered[place] = replace(old, deeds=tuple(deeds))
    return numbered


def _pupil(name: str, stints: Sequence[SeatActivity], unit: Unit) -> PupilReport:
    copies = [stint for stint in stints if stint.hand_in and stint.hand_in.copy]
    alone = [stint for stint in stints if len(stint.who) == 1 and stint not in copies]
    shared = [stint for stint in stints if len(stint.who) > 1]
    partners = Counter(other for stint in shared for other in stint.who if other != name)
    return PupilReport(
        name,
        work_of(alone, unit) if alone else None,
        work_of(shared, unit) if shared else None,
        tuple(other for other, _ in partners.most_common()),
        tuple(work_of([stint], unit) for stint in copies),
    )
