"""`new_game`: a game that is played from code, with no screen, no real clock and no saving."""

import secrets
from collections.abc import Mapping
from random import Random
from typing import Any

import msgspec

from kit.games.description import AnyDescription, describe
from kit.games.given_moves import read_move
from kit.games.recordings import Recording, seat_numbers
from kit.games.registry import GAMES
from kit.games.setup import Setup, setup_type
from kit.language import ArdoiseError, current_language, known_language
from kit.pictures.overview import as_html, as_text
from kit.rules import display
from kit.rules.arguments import checked
from kit.rules.codec import decode, encode
from kit.rules.game import (
    CLOCK,
    TEACHER,
    Actor,
    Context,
    Event,
    Move,
    Outcome,
    Tick,
    require,
)
from kit.rules.words import Word

_SCREEN_CHOICES = ("hints", "word_list")  # With no screen, these mean nothing.


@checked
def new_game(
    game: str, players: int = 2, seed: int | str | None = None, **choices: Any
) -> "CodeGame":
    """Deal a game of "crossed_sums" or "lines_and_circles", to be played from code.

    The seats are numbered from 0. With one `seed`, the same moves always make the same game.
    Nothing is saved, and each move counts as one second of the game's time.

    The `choices` are those of the game's set-up. Both games have `language` and `minutes`.
    Crossed Sums has `preset` ("6-7", "8-10" or "11+"), `switches` (a `SumRules`), `contest`,
    `gentle` and `full_bag`. Lines and Circles has `mode` ("ring", "teams", "together", or
    "robot", in which everyone draws and the robot guesses at once), `rounds`, `words` ("die",
    "green" or "red"), `theme`, `own_words`, `mixed`, `count_first`, `shape_cards` and `favourite`.
    """
    if not (isinstance(game, str) and game in GAMES and describe(game).seat_view):
        known = tuple(name for name in GAMES if describe(name).seat_view)
        raise ArdoiseError("code_games.unknown_game", name=str(game)[:40], known=known)
    require(type(players) is int and 0 < players < 100, "code_games.players")
    setup = _setup_for(game, choices)
    fitted, seats = setup.fit_in_code(players)
    if (fitted.game, seats) == (game, players):
        # Two can only draw "together", for instance; but a mode that was chosen is not overruled.
        is_kept = all(getattr(fitted, name) == getattr(setup, name) for name in choices)
        setup = fitted if is_kept else setup
    return CodeGame(setup, players, secrets.randbits(64) if seed is None else seed)


def _setup_for(game: str, choices: Mapping[str, Any]) -> Setup:
    kind = setup_type(game)
    known = tuple(name for name in kind.__struct_fields__ if name not in _SCREEN_CHOICES)
    given = {"language": current_language(), **choices}
    given["language"] = known_language(given["language"])
    for name, value in choices.items():
        require(name in known, "exercises.bad.option", name=name[:40], known=known)
        if name == "own_words" and isinstance(value, list | tuple):
            given[name] = [Word(word) if isinstance(word, str) else word for word in value]
        try:
            decode(encode({name: given[name]}), kind)
        except (msgspec.MsgspecError, NotImplementedError, TypeError):
            raise ArdoiseError("code_games.bad_choice", name=name, value=repr(value)[:40]) from None
    setup: Setup = decode(encode(given), kind)
    setup.check()
    return setup


class CodeGame:
    """A game that is played from code. `new_game` makes one."""

    def __init__(self, setup: Setup, players: int, seed: int | str) -> None:
        self._description: AnyDescription = describe(setup.game)
        self._game, self._players, self._seed = self._description.game, players, seed
        options = setup.options(players, False)
        self._start = self._state = self._game.start(options, players)
        choice = setup.deck
        self._deck = self._description.deck(choice, options, players, str(seed)) if choice else ()
        self._events: list[Event] = []
        self._now: float = 0
        for move in self._description.opening_moves:
            self._play(TEACHER, move, 0)
        self._catch_up()

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over; then its `winners` (seats), `scores`, and `how` it ended."""
        outcome: Outcome | None = self._state.outcome
        return outcome

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that have a move to make. In Crossed Sums, which is a race, that is all."""
        if self.outcome:
            return ()
        still_in = self._description.still_in(self._state, self._players)
        awaited = self._description.waiting_for(self._state, self._players)
        return tuple(seat for seat in awaited if seat in still_in)

    @checked
    def view(self, seat: int) -> Any:
        """Return what the player at a seat knows now. It shows itself, and cannot be changed.

        In Crossed Sums it has `rack`, `board`, `owed`, `pool`, `can_call`, `can_claim`, `rules`
        and `outcome`. In Lines and Circles it has `phase`, `word`, `drawing`, `drawer`, `guess`,
        `scores` and `outcome`.
        """
        self._check(seat)
        return decode(encode(self._game.view(self._state, seat)), self._description.seat_view)

    @checked
    def play(self, seat: int, move: object) -> None:
        """Make a move for a seat. A refused one raises `ArdoiseError`, and changes nothing."""
        self._check(seat)
        self._play(seat, read_move(move, self._game.move_type), self._now + 1)
        self._catch_up()

    def show(self) -> Any:
        """Return a widget that shows the table as it is now, and can go back through the moves."""
        return display.replay_widget([self._recording], at_end=True)

    def __repr__(self) -> str:
        return as_text(self._description.replay_steps(self._recording)[-1])

    def _repr_html_(self) -> str:
        return as_html(self._description.replay_steps(self._recording)[-1])

    @property
    def _recording(self) -> Recording:
        names = seat_numbers(self._players)
        return Recording(self._game.name, names, self._start, tuple(self._events))

    def _check(self, seat: object) -> None:
        is_seat = type(seat) is int and 0 <= seat < self._players
        require(is_seat, "code_games.no_seat", last=self._players - 1)

    def _play(self, actor: Actor, move: Move, now: float) -> None:
        # Each move has chance of its own, so one that is refused has used up none.
        context = Context(Random(f"{self._seed} {len(self._events)}"), now, self._deck)
        self._state, events = self._game.play(self._state, actor, move, context)
        self._events += events
        self._now = now

    def _catch_up(self) -> None:
        """Do what has fallen due. While no seat has a move to make, time runs on by itself."""
        while (due := self._game.deadline(self._state)) is not None:
            if due > self._now and self.waiting_for:
                return
            self._play(CLOCK, Tick(), max(due, self._now))
