"""The form in which a game is picked and set up, at the menu or at the desk."""

from collections.abc import Callable

from msgspec.structs import asdict, replace

from kit.files.practice_settings import last_class_age
from kit.games.registry import DEFAULT_GAME
from kit.games.setup import Setup, make_setup
from kit.language import Translator
from kit.screens.fields import Fields
from kit.screens.registry import screens_of
from kit.ui.nodes import Child, node

_SHARED = ("preset", "drawings")

ClassAge = Callable[[], int | None]


def first_setup(game: str = DEFAULT_GAME, class_age: ClassAge = last_class_age) -> Setup:
    """Return a game's default set-up, for the class's age if that is known."""
    setup, age = make_setup(game), class_age()
    return setup.for_age(age) if age else setup


class SetupForm(Fields[Setup]):
    """The form of one game's set-up. It remembers those of the games that it showed before."""

    def __init__(
        self, setup: Setup, earlier: tuple[Setup, ...] = (), class_age: ClassAge = last_class_age
    ) -> None:
        super().__init__(setup, Translator(setup.language))
        self.earlier = earlier  # Those of the other games, the latest last.
        self._class_age = class_age

    def fields(self, say: Translator) -> Fields[Setup]:
        self.say = say
        return self

    def in_language(self, say: Translator) -> Setup:
        return replace(self.setup, language=say.language)

    def open(self, setup: Setup) -> None:
        """Show a set-up exactly as it is given."""
        self.earlier = tuple(
            each for each in (*self.earlier, self.setup) if each.game != setup.game
        )
        self.setup = setup

    def turn_to(self, game: str) -> None:
        """Show another game's form. The pupils' ages and the number of drawings go with it."""
        if game != self.setup.game:
            shown = (*self.earlier, self.setup)
            latest = {name: value for each in shown for name, value in asdict(each).items()}
            last = next((each for each in shown if each.game == game), None)
            self.open(last or first_setup(game, self._class_age))
            for name, value in asdict(self.setup).items():
                if name in _SHARED and (shared := latest.get(name, value)) != value:
                    self.set(name, shared)
                    if name == "preset":  # Drop what was for other ages.
                        self.setup = self.setup.with_preset(str(shared))
            is_untouched = self.setup == make_setup(game)
            if is_untouched and latest.get("preset") == "6-7" and "words" in asdict(self.setup):
                self.set("words", "green")  # Only these have pictures.

    def main(self, say: Translator) -> Child:
        return screens_of(self.setup.game).main_options(self.fields(say)), self.warnings(say)

    def more(self, say: Translator) -> Child:
        return screens_of(self.setup.game).more_options(self.fields(say))

    def warnings(self, say: Translator) -> Child:
        warnings = screens_of(self.setup.game).warnings(self.setup, say.language)
        return [node("p", "note", say(each), role="status") for each in warnings]
