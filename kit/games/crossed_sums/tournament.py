"""`tournament`: pupils' functions and computer players, each against each."""

import random
import sys
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import combinations
from typing import Any, NamedTuple

from msgspec.structs import replace

from kit.course.limited_calls import Allowance, TooLong
from kit.games.computer_levels import LEVELS, level_of
from kit.games.crossed_sums.function_player import OPTIONS, Function, FunctionPlayer
from kit.games.crossed_sums.game import CrossedSums
from kit.games.crossed_sums.league import League, Match
from kit.games.crossed_sums.simulation import Entrant, play_game
from kit.games.recordings import Recording
from kit.language import ArdoiseError, Translator, message
from kit.rules.arguments import checked
from kit.rules.game import require
from kit.rules.sums.referee import check_equation

MOST_PLAYERS = 100
MOST_GAMES = 20_000  # In all.

_USUAL_GAMES = 10  # For each pair, unless that would make more than this many in all:
_USUAL_TOTAL = 500
_PACE = replace(LEVELS[0], seconds=30)  # All have as many turns, so only skill counts.
_GAME_ALLOWANCE = 5, 5_000_000  # Seconds, and steps.
# A function that has been stopped twice gets this for each call, so that its loop holds nobody up.
_CALL_ALLOWANCE = 0.25, 50_000
_FEWEST_FOR_PROGRESS = 40
_BAR = 30


@checked
def tournament(
    players: Mapping[str, Function | str],
    games: int | None = None,
    seed: int = 0,
    *,
    language: str | None = None,
) -> League:
    """Play Crossed Sums between every two of the `players`, and return the league table.

    `players` gives each name a function, or a computer player's level: "easy", "medium" or "hard".
    Each pair plays `games` games: by default 10, falling to 1 for a whole class. They change
    seats after each game, and the deal after every two. One `seed` repeats it all.

    A function has one parameter. It is some tiles as text, of which the last is the one to cross
    once there is a grid. It is also the whole view, with `rack`, `board` and the rest: see
    `new_game`. The function returns a sum as text, a `Board` to be its grid, or None to pass; its
    tiles are then taken and its calls made for it. Or it returns all the moves of its turn.

    A function that raises, cheats or runs too long loses that game, and the table says why.
    The table and the replays are in the `language` given, "en" or "fr", or else in the current one.
    """
    say = Translator(language)
    require(isinstance(players, Mapping), "code_games.not_players")
    require(2 <= len(players) <= MOST_PLAYERS, "code_games.few_players", most=MOST_PLAYERS)
    contestants = [_Contestant(name, player) for name, player in players.items()]
    fixtures = _fixtures(sorted(contestants, key=lambda each: each.name), games, seed)
    check_equation("1+1=2")  # It loads sympy, which must not count against a function.
    with closing(_with_progress(fixtures, say)) as announced:
        return League(list(players), [_play(each, language) for each in announced], language)


class _Contestant:
    """A named function or level, through a whole tournament."""

    def __init__(self, name: str, player: Function | str) -> None:
        require(isinstance(name, str) and name.strip(), "code_games.not_players")
        levels = tuple(level.name for level in LEVELS)
        is_known = callable(player) or (isinstance(player, str) and player in levels)
        require(is_known, "code_games.not_a_player", name=name[:40], levels=levels)
        self.name, self._player, self._times_stopped = name, player, 0

    def entrant(self) -> Entrant:
        """Seat it for one game."""
        if isinstance(self._player, str):
            return Entrant(replace(level_of(self._player), seconds=_PACE.seconds))
        for_game = Allowance(*_GAME_ALLOWANCE)

        def call(function: Callable[..., Any], *arguments: object) -> Any:
            allowance = for_game if self._times_stopped < 2 else Allowance(*_CALL_ALLOWANCE)
            try:
                return allowance.call(function, *arguments)
            except TooLong:
                self._times_stopped += 1
                raise ArdoiseError("code_games.too_long") from None

        return Entrant(_PACE, FunctionPlayer(self._player, call, is_strict=True), can_forfeit=True)


class _Fixture(NamedTuple):
    seats: tuple[_Contestant, ...]
    seed: int


def _fixtures(contestants: Sequence[_Contestant], games: int | None, seed: int) -> list[_Fixture]:
    """List the games. A pair's deals depend on its names alone, whoever else is playing."""
    pairs = list(combinations(enumerate(contestants), 2))
    if games is None:
        games = max(1, min(_USUAL_GAMES, _USUAL_TOTAL // len(pairs) // 2 * 2))
    most = MOST_GAMES // len(pairs)
    require(type(games) is int and 1 <= games <= most, "exercises.python.games", limit=most)
    return [
        _Fixture(
            # With an odd number of games, each has the first seat against half of the others.
            (one, other) if (game + i + j) % 2 else (other, one),
            random.Random(ascii((seed, one.name, other.name, game // 2))).getrandbits(64),
        )
        for (i, one), (j, other) in pairs
        for game in range(games)
    ]


def _play(fixture: _Fixture, language: str | None) -> Match:
    with _seeded(fixture.seed):
        played = play_game(OPTIONS, [each.entrant() for each in fixture.seats], fixture.seed)
    names, outcome = tuple(each.name for each in fixture.seats), played.outcome
    winner = names[outcome.winners[0]] if len(outcome.winners) == 1 else None
    result = message("screen.wins", names=(winner,), n=1) if winner else message("screen.tie")
    (first, second), (n, m) = names, outcome.scores
    title = message("code_games.match", first=first, second=second, n=n, m=m, result=result)
    start = CrossedSums().start(OPTIONS, len(names))
    recording = Recording(
        CrossedSums.name, names, start, played.events, title, played.fault, language
    )
    return Match(names, outcome.scores, winner, recording)


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """Make a function that uses the module `random` repeat too."""
    before = random.getstate()
    random.seed(f"functions {seed}")
    try:
        yield
    finally:
        random.setstate(before)


def _with_progress(
    fixtures: Sequence[_Fixture], say: Translator
) -> Generator[_Fixture, None, None]:
    """Yield the games under a bar, which is wiped at the end, if somebody is there to watch."""
    total, line = len(fixtures), ""
    is_shown = total >= _FEWEST_FOR_PROGRESS and ("ipykernel" in sys.modules or sys.stdout.isatty())
    try:
        for done, fixture in enumerate(fixtures):
            if is_shown and done % -(-total // 200) == 0:
                bar = ("█" * (_BAR * done // total)).ljust(_BAR, "░")
                line = f"{bar} {say('code_games.progress', n=done + 1, of=total)}"
                print(f"\r{line}", end="", flush=True)
            yield fixture
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", flush=True)
