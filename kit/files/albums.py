"""Each class's album: for each word, the drawing that got it guessed with the fewest elements."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from kit.files.history_index import Indexed
from kit.files.history_sources import sources
from kit.files.kept_lists import CLASS_LISTS, ClassList
from kit.files.removed_drawings import removed_drawings
from kit.files.seen_drawings import seen_drawings
from kit.files.sitting import NOBODY, NotedDrawing, Sitting
from kit.files.who_is_who import Register
from kit.games.album import NO_LIST, PLAYERS_CLASS, Album, class_album
from kit.rules.drawing.exhibit import Exhibit
from kit.rules.record import Pupil
from kit.rules.words import spelling


class AlbumEntry(NamedTuple):
    """A drawing, with the start of its game. Its `drawers` have the ids that the register gives."""

    noted: NotedDrawing
    started: str
    drawers: tuple[Pupil, ...]


class Albums:
    """Every guessed drawing that still counts, by album and language, the best first."""

    def __init__(
        self, found: list[Indexed], classes: list[ClassList], removed: frozenset[str]
    ) -> None:
        self.made_from = found, classes, removed
        sittings = [sitting for source in found for sitting in source.sittings]
        self._album_of = {p.id: class_album(kept.title) for kept in classes for p in kept.pupils}
        self._register = Register((p for kept in classes for p in kept.pupils), sittings)
        self._entries: dict[tuple[str, str], list[AlbumEntry]] = defaultdict(list)
        # Of two drawings with as many elements, the earlier keeps its place.
        entries = self._each_once(sittings, removed)
        for entry in sorted(entries, key=lambda e: (e.noted.count, e.started, e.noted.key)):
            for key in {self._album_of.get(each.id, NO_LIST) for each in entry.drawers}:
                self._entries[key, entry.noted.language].append(entry)

    def best(self, key: str, language: str) -> list[AlbumEntry]:
        """Return an album's drawing of each word."""
        return list(_first_of_each_word(self._entries.get((key, language), ())).values())

    def for_game(self, key: str, language: str, players: Sequence[Pupil]) -> Album:
        """Return what a new game may read in an album. The players' class is that of most."""
        people = [self._register.person(p.id, p.name) for p in players or [NOBODY]]
        if key == PLAYERS_CLASS:
            keys = [self._album_of.get(person, NO_LIST) for person in people]
            key = max(keys, key=keys.count)
        entries = self._entries.get((key, language), [])
        own = [entry for entry in entries if any(p.id in people for p in entry.drawers)]
        return Album(
            partial(_seen_exhibits, entries),
            _counts(own),
            _counts(entries) if len(own) < len(entries) else {},
        )

    def _each_once(self, sittings: list[Sitting], removed: frozenset[str]) -> Iterator[AlbumEntry]:
        """Merge the copies of each drawing. One that any copy cancels is left out."""
        copies: dict[str, list[tuple[NotedDrawing, Sitting]]] = defaultdict(list)
        for sitting in sittings:
            for noted in sitting.drawings:
                copies[noted.key].append((noted, sitting))
        for key, each in copies.items():
            if key in removed or any(noted.is_cancelled for noted, _ in each):
                continue
            if drawers := self._drawers([sitting for _, sitting in each]):
                yield AlbumEntry(each[0][0], each[0][1].started, drawers)

    def _drawers(self, copies: list[Sitting]) -> tuple[Pupil, ...]:
        """Return who had a seat, by the copies that say most. A deleted list's pupils are gone."""
        listed: dict[str, Pupil] = {}
        named: dict[str, Pupil] = {}
        unnamed: dict[str, Pupil] = {}
        for sitting in copies:
            person = self._register.person(sitting.pupil, sitting.name)
            if person in self._register.listed:
                listed[person] = self._register.listed[person]
            elif not self._register.is_off_the_lists(sitting.pupil):
                (named if sitting.name else unnamed)[person] = Pupil(person, sitting.name)
        return tuple((listed or named or unnamed).values())


_latest: Albums | None = None


def albums() -> Albums:
    """Return the albums as they are now. This reads the data folder, so it is a worker's job."""
    global _latest
    now, known = (sources(), CLASS_LISTS.browse()[0], removed_drawings()), _latest
    if not known or known.made_from != now:
        known = _latest = Albums(*now)
    return known


def _first_of_each_word(entries: Iterable[AlbumEntry]) -> dict[str, AlbumEntry]:
    firsts: dict[str, AlbumEntry] = {}
    for entry in entries:
        firsts.setdefault(spelling(entry.noted.word), entry)
    return firsts


def _counts(entries: Iterable[AlbumEntry]) -> dict[str, int]:
    return {word: entry.noted.count for word, entry in _first_of_each_word(entries).items()}


def _seen_exhibits(entries: Iterable[AlbumEntry]) -> list[Exhibit]:
    """Give only what the teacher has seen, since the robot takes a rude drawing like any other."""
    seen = seen_drawings()
    best = _first_of_each_word(entry for entry in entries if entry.noted.key in seen)
    return [entry.noted.exhibit for entry in best.values()]
