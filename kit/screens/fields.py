"""The fields of a game's set-up form. The menu, the desk and the printouts all show them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec.structs import asdict, replace

from kit.games.computer_levels import LEVELS
from kit.games.setup import Setup
from kit.language import Translator
from kit.rules.sums.rules import PRESETS
from kit.ui.nodes import Child, Node, Picked, choice, drop_down, switch

Chosen = TypeVar("Chosen", bound=Setup)

_MINUTES = (3, 5, 10, 15, 20, 30, 45)


@dataclass
class Fields(Generic[Chosen]):
    """Makes the fields that edit a set-up. Each method takes the name of the option to set."""

    setup: Chosen
    say: Translator
    open_tab: Callable[[str], object] | None = None  # Opens a tab of the teacher's, from the menu.

    def set(self, name: str, value: object, **others: object) -> None:
        self.setup = replace(self.setup, **{name: value}, **others)

    def choice(self, name: str, values: Iterable[str], **symbols: str) -> Node:
        """Make a row of buttons, one for each value, with a symbol for those that are named."""
        labels = {value: self.say(f"options.is.{value}") for value in values}
        return choice(self.say(f"options.{name}"), labels, *self._bound(name), symbols)

    def number(self, name: str, usual: Iterable[int]) -> Node:
        value, pick = self._bound(name)
        labels = {n: str(n) for n in with_chosen(usual, value)}
        return choice(self.say(f"options.{name}"), labels, value, pick)

    def drop_down(self, name: str, labels: Mapping[Picked, str], **resets: object) -> Node:
        return drop_down(self.say(f"options.{name}"), labels, *self._bound(name, **resets))

    def switch(self, name: str) -> Node:
        return switch(self.say(f"options.{name}"), *self._bound(name))

    def time_limit(self) -> Node:
        minutes = with_chosen(_MINUTES, self._bound("minutes")[0])
        labels = {n: self.say("options.n_minutes", n=n) for n in minutes}
        return self.drop_down("minutes", {None: self.say("options.no_limit")} | labels)

    def preset(self) -> Node:
        def pick(preset: str) -> None:
            self.setup = self.setup.with_preset(preset)

        label, presets = self.say("options.preset"), preset_labels(self.say)
        return choice(label, presets, self._bound("preset")[0], pick)

    def contest(self) -> Node:
        def pick(on: bool) -> None:
            # A hint would tell a contestant whether their grid is right.
            self.set("contest", on, hints=0 if on else None)

        labels = {False: self.say("options.is.coach"), True: self.say("options.is.contest")}
        return choice(self.say("options.contest"), labels, self._bound("contest")[0], pick)

    def hints(self) -> Node:
        labels = _count_labels(self.say, with_chosen((0, 3, 5, 10, 20), self.setup.hints_allowed))
        return self.drop_down("hints", {None: self.say("options.no_limit")} | labels)

    def _bound(self, name: str, **resets: object) -> tuple[Any, Callable[[Any], None]]:
        return asdict(self.setup)[name], partial(self.set, name, **resets)


def computer_fields(
    say: Translator, most: int, count: int, level: int, pick: Callable[[int, int], object]
) -> Child:
    """Make the fields for the number of computer players and their level. `pick` gets both."""
    counts = _count_labels(say, range(most + 1))
    levels = {number: say(each.title) for number, each in enumerate(LEVELS, 1)}
    return (
        drop_down(say("menu.robots"), counts, count, lambda picked: pick(picked, level)),
        count and drop_down(say("menu.level"), levels, level, partial(pick, count)),
    )


def _count_labels(say: Translator, counts: Iterable[int]) -> dict[int, str]:
    return {n: str(n) if n else say("options.none") for n in counts}


def preset_labels(say: Translator) -> dict[str, str]:
    return {preset: say(f"options.presets.{index}") for index, preset in enumerate(PRESETS)}


def with_chosen(usual: Iterable[int], chosen: int | None) -> list[int]:
    """Return the usual numbers and the chosen one, since a link or a lesson may hold any."""
    return sorted({*usual} if chosen is None else {*usual, chosen})
