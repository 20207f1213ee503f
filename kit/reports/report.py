"""Makes a report: of a class's grid, or of any number of records added up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from kit.course.progress.attempt import Attempt
from kit.games.activity import Activity, HandedIn, completed, one_line
from kit.games.description import describe
from kit.language import Translator
from kit.reports.grid import Grid, Untaught, make_grid
from kit.reports.lessons import MarkBook, mark_books
from kit.reports.people import names_by_id, numbers_by_id
from kit.reports.periods import Unit, unit_for
from kit.reports.seat_activity import SeatActivity, activity_in
from kit.reports.totals import WorkTotals, total_work
from kit.rules.names import told_apart
from kit.rules.record import Header, Pupil, Record


class PupilReport(Struct, frozen=True):
    """One pupil's own work, apart from that done at a seat shared with `partners` (C4).

    `copies` are hand-ins of one lesson under this name. They may be two pupils', so none is added.
    """

    name: str
    alone: WorkTotals | None
    shared: WorkTotals | None
    partners: tuple[str, ...]
    copies: tuple[WorkTotals, ...]


class Report(Struct, frozen=True, kw_only=True):
    """A class's report, as plain data. It has no pupil's id, and no name if names are left out."""

    language: str
    first_day: date | None
    last_day: date | None
    unit: Unit
    grid: Grid  # Its pupils go by their names.
    whole_class: WorkTotals  # Each seat counts once, shared or not, named or not.
    pupils: tuple[PupilReport, ...]
    lessons: tuple[MarkBook, ...]
    title: str = ""  # That of its class, if it is a report of the grid alone.
    warnings: tuple[str, ...] = ()  # Of games that are missing from it, whole or in part.

    @property
    def has_games(self) -> bool:
        return bool(self.whole_class.games or self.whole_class.hand_ins)


class _Read(NamedTuple):
    header: Header[Any]
    length: tuple[int, int]  # Its moves, then its entries, which include pauses and notes.
    seats: list[SeatActivity]


def make_report(
    records: Iterable[Record],
    language: str | None = None,
    with_names: bool = True,
    untaught: Untaught | None = None,
) -> Report:
    """Report on games in any order. They are read one at a time, and none is kept."""
    say, games = Translator(language), _each_once(records)
    names = names_by_id([game.header for game in games], say, with_names)
    seats = [_named(seat, names) for game in games for seat in game.seats]
    seats = _with_hand_ins_completed(seats, say)
    days = {seat.day for seat in seats if seat.day}
    unit = unit_for(days)
    by_pupil = defaultdict(list)
    for seat in seats:
        for name in seat.who:
            by_pupil[name].append(seat)
    whole_class, pupils = total_work(seats, unit), list(dict.fromkeys(names.values()))
    attempts = {name: [a for s in _alone(by_pupil[name]) for a in s.attempts] for name in pupils}
    return Report(
        language=say.language,
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        unit=unit,
        grid=_grid_by_name(attempts, max(days, default=date.today()), names, untaught or {}),
        whole_class=whole_class,
        pupils=tuple(_pupil(name, by_pupil[name], unit) for name in pupils),
        lessons=mark_books(whole_class.hand_ins, pupils),
    )


def report_of_grid(
    grid: Grid, title: str, language: str | None = None, with_names: bool = True
) -> Report:
    """Report what the screen shows of a class. No game is read."""
    say = Translator(language)
    if with_names:
        shown = told_apart([one_line(name) for name in grid.names.values()], say)
        names = dict(zip(grid.names, shown, strict=True))
    else:
        names = numbers_by_id(grid.names, grid.day, say)
    days = [own[0].day for own in grid.attempts.values() if own]
    attempts = {name: grid.attempts[id_] for id_, name in names.items()}
    return Report(
        language=say.language,
        first_day=min(days, default=grid.day),
        last_day=grid.day,
        unit="day",
        grid=_grid_by_name(attempts, grid.day, names, grid.untaught),
        whole_class=total_work([], "day"),
        pupils=tuple(_pupil(name, [], "day") for name in names.values()),
        lessons=(),
        title=one_line(title) if with_names else "",
    )


def _grid_by_name(
    attempts: Mapping[str, Sequence[Attempt]],
    day: date,
    names: Mapping[str, str],
    untaught: Untaught,
) -> Grid:
    """Make a grid from attempts by name. The `names` and what is `untaught` go by id."""
    by_name = {name: untaught[id_] for id_, name in names.items() if id_ in untaught}
    return make_grid([Pupil(name, name) for name in attempts], attempts, day, by_name)


def _each_once(records: Iterable[Record]) -> list[_Read]:
    """Read the longest record of each game that was played, oldest game first.

    A hand-in is replaced only by a later copy of the same work, whatever name is on it.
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
        (game for game in read if game.seats),
        key=lambda g: (g.seats[0].day or date.min, g.header.started, g.header.id, g.length),
    )


def _read(record: Record) -> _Read:
    return _Read(record.header, _moves(record), activity_in(record))


def _moves(record: Record) -> tuple[int, int]:
    return sum(bool(entry.events) for entry in record.entries), len(record.entries)


def _named(seat: SeatActivity, names: dict[str, str]) -> SeatActivity:
    who = tuple(dict.fromkeys(names[id_] for id_ in seat.who if id_ in names))
    activities = tuple(replace(activity, day=seat.day, who=who) for activity in seat.activities)
    return replace(seat, who=who, activities=activities)


def _with_hand_ins_completed(seats: Sequence[SeatActivity], say: Translator) -> list[SeatActivity]:
    """Give each hand-in all of its lesson's exercises, and a number if its pupil has several.

    A lesson that was corrected between two hand-ins has its version in its title.
    """
    hand_ins = [seat.hand_in for seat in seats if seat.hand_in]
    versions = list({(each.lesson, each.questions): each for each in hand_ins}.values())
    copies = Counter[object]((each.who, each.lesson) for each in hand_ins if len(each.who) == 1)
    seen, titles = Counter[object](), _titles([completed(each, versions) for each in versions], say)

    def complete(each: Activity) -> Activity:
        if not isinstance(each, HandedIn):
            return each
        seen[key := (each.who, each.lesson)] += 1
        whole = completed(each, versions)
        title = titles[whole.lesson, whole.questions]
        return replace(whole, lesson=title, copy=seen[key] if copies[key] > 1 else 0)

    return [replace(seat, activities=tuple(map(complete, seat.activities))) for seat in seats]


def _titles(hand_ins: Sequence[HandedIn], say: Translator) -> dict[object, str]:
    """Title each lesson, by its title and questions. Its versions are numbered, if it has two."""
    versions = dict.fromkeys((each.lesson, each.questions) for each in hand_ins)
    total, seen = Counter(lesson for lesson, _ in versions), Counter[str]()
    titles: dict[object, str] = {}
    for lesson, questions in versions:
        seen[lesson] += 1
        numbered = say("reports.version_of", lesson=lesson, n=seen[lesson])
        titles[lesson, questions] = numbered if total[lesson] > 1 else lesson
    return titles


def _is_copy(seat: SeatActivity) -> bool:
    return bool(seat.hand_in and seat.hand_in.copy)


def _alone(seats: Sequence[SeatActivity]) -> list[SeatActivity]:
    return [seat for seat in seats if len(seat.who) == 1 and not _is_copy(seat)]


def _pupil(name: str, seats: Sequence[SeatActivity], unit: Unit) -> PupilReport:
    copies, alone = filter(_is_copy, seats), _alone(seats)
    shared = [seat for seat in seats if len(seat.who) > 1]
    partners = Counter(other for seat in shared for other in seat.who if other != name)
    return PupilReport(
        name,
        total_work(alone, unit) if alone else None,
        total_work(shared, unit) if shared else None,
        tuple(other for other, _ in partners.most_common()),
        tuple(total_work([seat], unit) for seat in copies),
    )
