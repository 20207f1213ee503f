"""The set-up of Lines and Circles, and how a class is seated for it."""

from typing import Self

from msgspec.structs import replace

from kit.games.lines_and_circles.cards import Picking
from kit.games.lines_and_circles.state import DrawingOptions, Mode
from kit.games.lines_and_circles.turns import PLAYERS
from kit.games.setup import DeckSetup, Setup, solo_setup, spread
from kit.rules.young import is_young_age

_BEST_PAIRS = 3
_IN_TWOS = ("teams", "together")


class LinesAndCirclesSetup(DeckSetup, frozen=True, kw_only=True, tag="lines_and_circles"):
    """The teacher's choices for Lines and Circles."""

    mode: Mode = "ring"
    words: Picking = "die"
    count_first: bool = False
    shape_cards: bool = False
    favourite: bool = False
    rounds: int | None = None
    minutes: int | None = None

    def options(self, players: int, one_screen: bool) -> DrawingOptions:
        return DrawingOptions(
            language=self.language,
            mode=self.mode,
            words=self.words,
            one_screen=one_screen,
            count_first=self.count_first,
            shape_cards=self.shape_cards,
            favourite=self.favourite and self.mode == "ring",
            rounds=self.rounds,
            minutes=self.minutes,
            has_own_words=bool(self.own_words),
        )

    def for_age(self, age: int) -> Self:
        return replace(self, words="green") if is_young_age(age) else self

    @property
    def player_counts(self) -> tuple[int, ...]:
        least, most = PLAYERS[self.mode]
        return tuple(range(least, most + 1, 2 if self.in_pairs else 1))

    @property
    def in_pairs(self) -> bool:
        return self.mode == "teams"

    @property
    def capacity(self) -> int:
        """Where players come in twos, one more device can share a seat."""
        return PLAYERS[self.mode][1] + (self.mode in _IN_TWOS)

    def table_sizes(self, devices: int) -> list[int]:
        if self.mode not in _IN_TWOS:
            return super().table_sizes(devices)
        pairs, odd = divmod(devices, 2)
        tables = round(pairs / _BEST_PAIRS) if self.in_pairs else pairs
        *sizes, last = (2 * size for size in spread(pairs, tables))
        return [*sizes, last + odd]

    def fit(self, devices: int) -> tuple[Setup, int]:
        if devices == 1:
            return solo_setup(self), 1
        if self.mode == "robot":
            return self, devices
        if devices == 2:
            # Rivals stay rivals, unless the teacher chose words that the robot may not know.
            are_rivals = self.mode == "ring" and not (self.own_words or self.theme)
            return replace(self, mode="robot" if are_rivals else "together"), 2
        if devices < PLAYERS[self.mode][0] or self.mode == "ring":
            return replace(self, mode="ring"), devices
        return self, devices - devices % 2

    def fit_in_code(self, players: int) -> tuple[Setup, int]:
        return (replace(self, mode="together"), 2) if players == 2 else self.fit(players)
