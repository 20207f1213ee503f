"""The animal of somebody who plays alone, which they can change as they play."""

from functools import partial

from kit.files.kept_animals import keep_animals, kept_animals
from kit.games.seat_animals import animals_by_key
from kit.language import Translator
from kit.tables.table import Table
from kit.ui.animal_picker import AnimalPicker, Owner
from kit.ui.nodes import Child


class OwnAnimal:
    """Shows the animal of a table's only person, if it has just one, as they last picked it."""

    def __init__(self, table: Table, say: Translator) -> None:
        self._table, self._say, self._picker = table, say, AnimalPicker()
        people = sum(not holder.computer for holder in table.header.seats)
        self._is_alone = people == 1 and table.description.has_players
        if self._is_alone:
            table.show_animals(kept_animals())

    def button(self) -> Child:
        return self._is_alone and self._picker.button(self._owners(), self._say)

    def dialog(self) -> Child:
        return self._picker.dialog(self._owners(), self._say)

    def _owners(self) -> list[Owner]:
        header = self._table.header
        return [
            Owner(header.names.get(key, ""), animal, partial(self._pick, key))
            for key, animal in animals_by_key(header).items()
        ]

    def _pick(self, key: str, animal: str) -> None:
        keep_animals({key: animal})
        self._table.show_animals({key: animal})
