"""A set-up: what a teacher chooses before a game, whoever is to play it. Each game has a type."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from kit.course.progress.past import Past
from kit.games.registry import DEFAULT_GAME, description_module, solo_game
from kit.language import Message
from kit.rules.codec import OpenUnion, decode, encode
from kit.rules.game import require
from kit.rules.record import DeckChoice
from kit.rules.sums.rules import PRESETS, SumRules
from kit.rules.words import Word
from kit.rules.young import is_young_words

AGES = range(6, 15)  # Those for which there are skills.

_BEST_TABLE = 4


class _StoredSetup(OpenUnion):
    """A set-up of any game, as a field's type. It ignores the choices of other games."""

    __slots__ = ()

    @classmethod
    def from_data(cls, data: object) -> object:
        if not isinstance(data, dict):
            raise TypeError("Expected an object")
        return decode(encode(data), setup_type(data.get("game", DEFAULT_GAME)))


class Setup(Struct, _StoredSetup, frozen=True, kw_only=True, omit_defaults=True, tag_field="game"):
    """The base of every set-up. Its tag is its game's name, and its fields are stored."""

    language: str = "en"

    is_random: ClassVar[bool] = False  # Each table gets its own task, unless `same_for_all`.

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)

    def options(self, players: int, one_screen: bool) -> object:
        """Resolve the set-up into the options of one table: fill its bag, make its puzzle."""
        raise NotImplementedError

    def check(self) -> None:
        """Refuse a choice that no form could have given, if `options` would not."""

    @property
    def deck(self) -> DeckChoice | None:
        return None

    @property
    def hints_allowed(self) -> int | None:
        return None

    @property
    def usual_preset(self) -> str | None:
        """The age preset, if the game has one and is played by its rules unchanged."""
        return None

    @property
    def is_daily(self) -> bool:
        """Whether it is done once a day: sent to a class again on that day, it resumes."""
        return False

    def with_preset(self, preset: str) -> Self:
        return self

    def for_age(self, age: int) -> Self:
        """Return the set-up that a form first offers to pupils of that age."""
        return self

    def same_for_all(self) -> Self:
        """Return a set-up that gives every table the same task."""
        return self

    @property
    def player_counts(self) -> tuple[int, ...]:
        """How many people, or teams, can play at one screen."""
        return (1,)

    @property
    def in_pairs(self) -> bool:
        return False

    @property
    def capacity(self) -> int:
        """The most devices at one table of a class."""
        return max(self.player_counts)

    def table_sizes(self, devices: int) -> list[int]:
        """Split a class into tables, as evenly as can be."""
        return spread(devices, max(round(devices / _BEST_TABLE), -(-devices // self.capacity)))

    def fit(self, devices: int) -> tuple["Setup", int]:
        """Return the nearest game that so many can play, and its seats. The last may be shared."""
        return self, devices

    def fit_in_code(self, players: int) -> tuple["Setup", int]:
        """Do as `fit` does, for `new_game`, whose choices a later version may not change."""
        return self.fit(players)


# msgspec would read a field of type `Setup` as the base class, and lose the game's own choices.
if TYPE_CHECKING:
    AnySetup = Setup
else:
    AnySetup = _StoredSetup


class PresetSetup(Setup, frozen=True, kw_only=True):
    """The set-up of a game of tiles, which has an age preset."""

    preset: str = "8-10"

    def check(self) -> None:
        require(self.preset in PRESETS, "game.unknown_preset", presets=tuple(PRESETS))

    @property
    def usual_preset(self) -> str | None:
        return self.preset

    def for_age(self, age: int) -> Self:
        rules = SumRules.for_age(age)
        return self.with_preset(next(name for name in PRESETS if PRESETS[name] == rules))


class SumRulesSetup(PresetSetup, frozen=True, kw_only=True):
    """The set-up of a game of tiles in which the teacher may change what a valid sum is."""

    switches: SumRules | None = None  # None is the preset's own.

    @property
    def rules(self) -> SumRules:
        PresetSetup.check(self)
        return self.switches or PRESETS[self.preset]

    @property
    def usual_preset(self) -> str | None:
        return None if self.switches else self.preset

    def with_preset(self, preset: str) -> Self:
        return replace(self, preset=preset, switches=None)


class DeckSetup(Setup, frozen=True, kw_only=True):
    """The set-up of a game that deals words: ours, a teacher's own, or both."""

    theme: str | None = None
    own_words: tuple[Word, ...] = ()
    word_list: str = ""  # The key of the kept list that they came from.
    mixed: bool = False

    @property
    def deck(self) -> DeckChoice:
        return DeckChoice(self.language, self.theme, self.own_words, self.mixed, self.word_list)


class PersonalSetup(Setup, frozen=True, kw_only=True):
    """The set-up of a task that is made for each pupil. `options` is for nobody in particular."""

    age: int = 8  # For a pupil whose own is not kept.

    @property
    def about(self) -> Message | None:
        """What tells it from the game's usual task, if it is another."""
        return None

    def for_age(self, age: int) -> Self:
        return replace(self, age=age)

    def options_for(self, pupil: str, past: Past) -> object:
        """Resolve the set-up for the pupil with this id, from what they have done before."""
        raise NotImplementedError


def setup_type(game: str) -> type[Setup]:
    kind: type[Setup] | None = description_module(game).GameDescription.setup_type
    require(kind, "game.unknown", name=game)
    assert kind
    return kind


def make_setup(game: str = DEFAULT_GAME, **choices: Any) -> Setup:
    """Make a game's set-up from those of the choices that it has."""
    kind = setup_type(game)
    return kind(**{name: choices[name] for name in kind.__struct_fields__ if name in choices})


def read_setup(data: Mapping[str, object]) -> Setup:
    """Read a set-up that is held as plain data, as in a lesson's round of a game."""
    setup: Setup = decode(encode(data), AnySetup)
    return setup


def solo_setup(setup: Setup) -> Setup:
    """Return the set-up of the game for one that goes with a table game, for the same ages."""
    shared = {
        name: value
        for name, value in asdict(setup).items()
        if name == "preset" or (name == "words" and is_young_words(value))
    }
    return make_setup(solo_game(setup.game), language=setup.language, **shared)


def spread(total: int, tables: int) -> list[int]:
    """Share a number among tables, as evenly as can be."""
    size, larger = divmod(total, tables := max(1, tables))
    return [size + (table < larger) for table in range(tables)]
