"""Every game, by the name that its records carry."""

from collections.abc import Iterator, Mapping
from functools import cache
from pkgutil import resolve_name

from kit.language import ArdoiseError
from kit.rules.game import AnyGame

# Each is loaded on first use, so that a pupil's kernel holds only what it plays.
_HOMES = {
    "lines_and_circles": "kit.games.lines_and_circles.game:LinesAndCircles",
    "crossed_sums": "kit.games.crossed_sums.game:CrossedSums",
    "free_drawing": "kit.games.free_drawing.game:FreeDrawing",
    "free_sums": "kit.games.free_sums.game:FreeSums",
    "challenge": "kit.games.challenge.game:ChallengeGame",
    "puzzle": "kit.games.puzzle.game:PuzzleGame",
    "big_hand": "kit.games.big_hand.game:BigHand",
    "lesson": "kit.games.lesson.game:LessonGame",
    "show": "kit.games.show.game:Show",
    "gallery": "kit.games.gallery.game:Gallery",
}


class _Games(Mapping[str, AnyGame]):
    def __getitem__(self, name: str) -> AnyGame:
        return _load(_HOMES[name])

    def __iter__(self) -> Iterator[str]:
        return iter(_HOMES)

    def __len__(self) -> int:
        return len(_HOMES)


GAMES: Mapping[str, AnyGame] = _Games()


def game_named(name: str) -> AnyGame:
    if name not in _HOMES:
        raise ArdoiseError("game.unknown", name=str(name)[:40])
    return GAMES[name]


@cache
def _load(home: str) -> AnyGame:
    game: AnyGame = resolve_name(home)()
    return game
