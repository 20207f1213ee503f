"""Tells whose a sitting is: work that bears only a name may be that of a pupil on a class list."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from kit.files.pupil_ids import is_from_a_list, may_be
from kit.files.sitting import Sitting
from kit.language import Translator
from kit.language.catalogue import LANGUAGES
from kit.rules.animals import ANIMALS
from kit.rules.names import name_key, name_letters, pupil_named
from kit.rules.record import Pupil


class Register:
    """Matches the pupils of all sittings with each other, and with those `listed` in any class."""

    def __init__(self, listed: Iterable[Pupil], sittings: Sequence[Sitting]) -> None:
        self.listed = {pupil.id: pupil for pupil in listed}
        self._people: dict[tuple[str, str], str] = {}
        self._doubled: set[str] = set()  # The keys of the names that two pupils have had at once.
        # A list that is not kept here is a family's, unless it was used here or by a whole class.
        self._visitors = {each.pupil for each in sittings if each.is_imported}
        self._visitors -= {each.pupil for each in sittings if not each.is_imported}
        for names in _played_together(sittings):
            self._doubled |= {k for k, n in Counter(map(name_key, names.values())).items() if n > 1}
            self._visitors -= names.keys()

    def person(self, id_: str, name: str) -> str:
        """Return a key that is equal for all that one child did: a listed pupil's is their id."""
        if (id_, name) not in self._people:
            self._people[id_, name] = self._person(Pupil(id_, name))
        return self._people[id_, name]

    def is_off_the_lists(self, id_: str) -> bool:
        """Tell whether a pupil has been taken off a class list, or it has been deleted."""
        return is_from_a_list(id_) and id_ not in self.listed and id_ not in self._visitors

    def candidates(self, pupil: Pupil) -> list[Pupil]:
        """Return the listed pupils whom a name fits: "Léo" also fits "Léo P." and "Léo 2"."""
        if not self._goes_by_name(pupil):
            return []
        letters, listed = name_letters(pupil.name), self.listed.values()
        begun = (each for each in listed if name_letters(each.name).startswith(letters))
        return [each for each in begun if may_be(pupil.name, each)]

    def _person(self, pupil: Pupil) -> str:
        if not self._goes_by_name(pupil) or (key := name_key(pupil.name)) in self._doubled:
            return pupil.id
        match self.candidates(pupil):
            case [only] if name_key(only.name) == key:
                return only.id
        return pupil.id if is_from_a_list(pupil.id) else f"typed {key}"

    def _goes_by_name(self, pupil: Pupil) -> bool:
        """Tell whether only a name says who this is. A made-up one is another child's next week."""
        if not pupil.name or pupil.id in self.listed:
            return False
        if is_from_a_list(pupil.id):
            return pupil.id in self._visitors
        return pupil.name not in _made_up_names() or pupil == pupil_named(pupil.name)


def _played_together(sittings: Iterable[Sitting]) -> list[dict[str, str]]:
    """Return the names, by id, in each set of games that started at once, as a class's do."""
    groups: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for sitting in sittings:
        groups[sitting.game, sitting.started][sitting.pupil] = sitting.name
    return [names for names in groups.values() if len(names) > 1]


@cache
def _made_up_names() -> frozenset[str]:
    translators = map(Translator, LANGUAGES)
    return frozenset(say(f"animals.name.{animal}") for say in translators for animal in ANIMALS)
