"""Each pupil's attempts, from all the games that they have played, here or elsewhere."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from kit.course.progress.attempt import Attempt
from kit.course.progress.past import Past
from kit.course.skills.catalogue import SKILLS
from kit.files.history_index import Indexed
from kit.files.history_sources import sources
from kit.files.kept_lists import CLASS_LISTS
from kit.files.practice_settings import practice_settings
from kit.files.sitting import Sitting
from kit.files.who_is_who import Register
from kit.language import Message, message
from kit.rules.record import Pupil

USUAL_AGE = 8


class History:
    """Every sitting that has attempts, once, by the child whose it is, oldest first."""

    def __init__(self, found: list[Indexed], listed: list[Pupil]) -> None:
        self.made_from = found, listed
        sittings = [sitting for source in found for sitting in source.sittings if sitting.count]
        self.register = Register(listed, sittings)
        self._by_person: dict[str, list[Sitting]] = defaultdict(list)
        for sitting in sorted(self._each_once(sittings), key=lambda s: (s.started, s.game_id)):
            self._by_person[self._person(sitting)].append(sitting)

    def sittings_of(self, pupils: Sequence[Pupil]) -> dict[str, list[Sitting]]:
        """Return each pupil's sittings, by id. Of namesakes among them, only the ids tell."""
        people = {pupil.id: self.register.person(pupil.id, pupil.name) for pupil in pupils}
        times = Counter(people.values())
        return {
            id_: [
                s for s in self._by_person.get(person, ()) if times[person] == 1 or s.pupil == id_
            ]
            for id_, person in people.items()
        }

    def attempts_of(self, pupils: Sequence[Pupil]) -> dict[str, list[Attempt]]:
        return {id_: _attempts_in(each) for id_, each in self.sittings_of(pupils).items()}

    def ids(self) -> set[str]:
        return {sitting.pupil for each in self._by_person.values() for sitting in each}

    def unlisted(self) -> list[Pupil]:
        others = self._by_person.keys() - self.register.listed.keys()
        firsts = (self._by_person[person][0] for person in sorted(others))
        return [Pupil(each.pupil, each.name) for each in firsts if each.name]

    def troubles(self, pupils: Sequence[Pupil]) -> list[Message]:
        """Say which files cannot be read, and which names might be one of these pupils'."""
        found = [source.trouble for source in self.made_from[0] if source.trouble]
        unclear = (p for p in self.unlisted() if set(self.register.candidates(p)) & set(pupils))
        if names := tuple(dict.fromkeys(pupil.name for pupil in unclear)):
            found.append(message("history.whose", names=names))
        return list({repr(each): each for each in found}.values())

    def _person(self, sitting: Sitting) -> str:
        return self.register.person(sitting.pupil, sitting.name)

    def _each_once(self, sittings: Iterable[Sitting]) -> list[Sitting]:
        """Keep the fullest copy of each seat, and any that another child went on with."""
        seats: dict[tuple[str, int], list[Sitting]] = defaultdict(list)
        for sitting in sorted(sittings, key=self._worth, reverse=True):
            kept = seats[sitting.game_id, sitting.seat]
            if not (kept and any(self._replaces(other, sitting) for other in kept)):
                kept.append(sitting)
        return [sitting for kept in seats.values() for sitting in kept]

    def _worth(self, copy: Sitting) -> tuple[int, bool, bool]:
        """Rank a copy. Work may be signed once it is done, and again to say whose it is."""
        return copy.count, self._person(copy) in self.register.listed, bool(copy.name)

    def _replaces(self, fuller: Sitting, other: Sitting) -> bool:
        is_same_child = self._person(fuller) == self._person(other)
        return is_same_child or fuller.attempts[: other.count] == other.attempts


_latest: History | None = None


def history() -> History:
    """Return the history as it is now. This reads the data folder, so it is a worker's job."""
    global _latest
    listed = [pupil for kept in CLASS_LISTS.browse()[0] for pupil in kept.pupils]
    now, known = (sources(), listed), _latest
    if not known or known.made_from != now:
        known = _latest = History(*now)
    return known


def attempts_of(pupils: Sequence[Pupil]) -> dict[str, list[Attempt]]:
    """Return the attempts of each pupil, by id, oldest first."""
    return history().attempts_of(pupils)


def unlisted_pupils() -> list[Pupil]:
    """Return those who have attempts and are on no class list, as each was first named."""
    return history().unlisted()


def past_of(pupil: Pupil, age: int | None = None) -> Past:
    """Return what a pupil's series is made from. `age` serves if none is kept for them."""
    known, kept = history(), practice_settings()
    sittings = known.sittings_of([pupil])[pupil.id]
    # A child who types their name has the settings of any id that is theirs.
    ids = known.register.person(pupil.id, pupil.name), pupil.id, *(s.pupil for s in sittings[:1])
    age = next((kept.ages[id_] for id_ in ids if id_ in kept.ages), age or USUAL_AGE)
    pins = dict.fromkeys(pin for id_ in ids for pin in kept.pins.get(id_, ()) if pin in SKILLS)
    return Past(date.today(), age, _attempts_in(sittings), tuple(pins))


def _attempts_in(sittings: Iterable[Sitting]) -> list[Attempt]:
    attempts = []
    for sitting in sittings:
        attempts += sitting.attempts
    return attempts
