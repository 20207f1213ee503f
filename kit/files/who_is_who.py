"""Tells whose a sitting is: a name that was typed may be that of a pupil on a class list."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from kit.files.pupil_ids import is_from_a_list, may_be
from kit.language import Translator
from kit.language.catalogue import LANGUAGES
from kit.rules.animals import ANIMALS
from kit.rules.names import name_key, name_letters, pupil_named
from kit.rules.record import Pupil


class Register:
    """The `listed` pupils of all classes. Namesakes who were ever `together` stay apart."""

    def __init__(self, listed: Iterable[Pupil], together: Iterable[Sequence[Pupil]]) -> None:
        self.listed = {pupil.id: pupil for pupil in listed}
        self._doubled = {key for pupils in together for key in _namesakes_among(pupils)}
        self._people: dict[tuple[str, str], str] = {}

    def person(self, id_: str, name: str) -> str:
        """Return a key that is equal for all that one child did: a listed pupil's is their id."""
        if (id_, name) not in self._people:
            self._people[id_, name] = self._person(Pupil(id_, name))
        return self._people[id_, name]

    def candidates(self, pupil: Pupil) -> list[Pupil]:
        """Return the listed pupils whom a typed name fits: "Léo" also fits "Léo P." and "Léo 2"."""
        letters, listed = name_letters(pupil.name), self.listed.values()
        begun = (each for each in listed if name_letters(each.name).startswith(letters))
        return [each for each in begun if may_be(pupil.name, each)] if self._is_typed(pupil) else []

    def _person(self, pupil: Pupil) -> str:
        if not self._is_typed(pupil) or (key := name_key(pupil.name)) in self._doubled:
            return pupil.id
        match self.candidates(pupil):
            case [only] if name_key(only.name) == key:
                return only.id
        return f"typed {key}"

    def _is_typed(self, pupil: Pupil) -> bool:
        """Tell whether only a name says who this is. A made-up one is another child's next week."""
        if not pupil.name or pupil.id in self.listed or is_from_a_list(pupil.id):
            return False
        return pupil.name not in _made_up_names() or pupil == pupil_named(pupil.name)


def _namesakes_among(pupils: Sequence[Pupil]) -> list[str]:
    ids = defaultdict(set)
    for pupil in pupils:
        ids[name_key(pupil.name)].add(pupil.id)
    return [key for key, found in ids.items() if len(found) > 1]


@cache
def _made_up_names() -> frozenset[str]:
    translators = map(Translator, LANGUAGES)
    return frozenset(say(f"animals.name.{animal}") for say in translators for animal in ANIMALS)
