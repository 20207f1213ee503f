"""The form in which a game is picked and set up, at the menu or at the desk."""

from typing import Any

from msgspec.structs import asdict, replace

from kit.games.setup import PresetSetup, Setup, make_setup
from kit.language import Translator
from kit.screens.fields import Fields
from kit.screens.registry import screens_of
from kit.ui.nodes import (
    Child,
    node,
)

_SHARED = ("preset", "drawings")


class SetupForm:
    """Holds the set-up so far, and remembers that of each game while another is looked at."""

    def __init__(self, setup: Setup) -> None:
        self._fields = Fields(setup, Translator(setup.language))
        self._others: dict[str, Fields[Setup]] = {}
        self._shared: dict[str, Any] = {}

    @property
    def setup(self) -> Setup:
        return self._fields.setup

    def fields(self, say: Translator) -> Fields[Any]:
        self._fields.say = say
        return self._fields

    def in_language(self, say: Translator) -> Setup:
        return replace(self.setup, language=say.language)

    def turn_to(self, game: str) -> None:
        """Show another game's form. The pupils' ages and the number of drawings go with it."""
        self._others[self.setup.game] = self._fields
        self._shared |= {name: v for name, v in asdict(self.setup).items() if name in _SHARED}
        self._fields = self._others.get(game) or Fields(make_setup(game), self._fields.say)
        for name, value in asdict(self.setup).items():
            if self._shared.get(name, value) != value:
                self._fields.set(name, self._shared[name])
                if isinstance(self.setup, PresetSetup):  # Drop what was for other ages.
                    self._fields.setup = self.setup.with_preset(self.setup.preset)

    def main(self, say: Translator) -> Child:
        return screens_of(self.setup.game).main_options(self.fields(say)), self.warnings(say)

    def more(self, say: Translator) -> Child:
        return screens_of(self.setup.game).more_options(self.fields(say))

    def warnings(self, say: Translator) -> Child:
        warnings = screens_of(self.setup.game).warnings(self.setup, say.language)
        return [node("p", "note", say(each), role="status") for each in warnings]
