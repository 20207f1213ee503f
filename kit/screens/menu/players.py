"""Who plays at this screen: how many, under which names, and against which computer players."""

from collections.abc import Sequence
from functools import partial

from kit.games.computer_levels import LEVELS
from kit.language import Translator
from kit.rules.game import require
from kit.rules.names import clean_name, find_pupil, name_key, pupil_named
from kit.rules.record import MAX_NAME, Pupil
from kit.rules.sums.bag import MAX_PLAYERS
from kit.screens.teacher.list_pickers import ClassPicker
from kit.tables.headers import TEAM_GAMES
from kit.tables.new_records import Choices, Sitter
from kit.ui.nodes import Child, box, choice, drop_down, text_field


class Players:
    """Names are optional. They are kept from one game to the next."""

    def __init__(self) -> None:
        self._counts: dict[tuple[int, ...], int] = {}
        self._names: dict[int, str] = {}
        self._robots = 0
        self._level = 1
        self._picker = ClassPicker()

    def sitters(self, choices: Choices) -> list[Sitter]:
        """Return who takes each seat, or refuse a name that is given twice."""
        people = [self._pupils(seat) for seat in range(self._count(choices))]
        _check_names(people, choices)
        robots = self._robots if choices.game == "crossed_sums" else 0
        return [*people, *[self._level] * min(robots, MAX_PLAYERS - len(people))]

    def render(self, choices: Choices, say: Translator) -> Child:
        counts, count = counts_for(choices), self._count(choices)
        in_teams = choices.game in TEAM_GAMES
        label = say("menu.teams" if in_teams else "menu.players")
        pick = partial(self._counts.__setitem__, counts)
        fields = (
            text_field(
                say("game.team" if in_teams else "game.player", n=seat + 1),
                self._names.get(seat, ""),
                partial(self._names.__setitem__, seat),
                limit=max(MAX_NAME, len(self._names.get(seat, ""))),
            )
            for seat in range(count)
        )
        in_pairs = choices.game == "lines_and_circles" and choices.mode == "teams"
        names = box("names-of-players" + " in-pairs" * in_pairs, fields)
        return (
            len(counts) > 1 and choice(label, {n: str(n) for n in counts}, count, pick),
            box("pair with-picker", names, self._picker.button(say)),
            choices.game == "crossed_sums" and self._robot_settings(say, MAX_PLAYERS - count),
        )

    def dialog(self, choices: Choices, say: Translator) -> Child:
        return self._picker.render(say, partial(self._seat, choices))

    def _seat(self, choices: Choices, pupils: Sequence[Pupil]) -> None:
        """Deal pupils round the seats, of which there are enough if the game allows."""
        counts = counts_for(choices)
        if choices.game not in TEAM_GAMES:
            self._counts[counts] = next((n for n in counts if n >= len(pupils)), counts[-1])
        count = self._count(choices)
        self._names = {n: ", ".join(p.name for p in pupils[n::count]) for n in range(count)}

    def _robot_settings(self, say: Translator, most: int) -> Child:
        counts = {n: str(n) if n else say("options.none") for n in range(most + 1)}
        levels = {number: say(level.title) for number, level in enumerate(LEVELS, 1)}
        robots = min(self._robots, most)
        return box(
            "pair",
            drop_down(say("menu.robots"), counts, robots, partial(setattr, self, "_robots")),
            robots
            and drop_down(say("menu.level"), levels, self._level, partial(setattr, self, "_level")),
        )

    def _count(self, choices: Choices) -> int:
        counts = counts_for(choices)
        return self._counts.get(counts, counts[0])

    def _pupils(self, seat: int) -> tuple[Pupil, ...]:
        """Read a seat's field. Commas part the names of pupils who share it (C4)."""
        names = filter(None, map(clean_name, self._names.get(seat, "").split(",")))
        return tuple(find_pupil(name, self._picker.picked) or pupil_named(name) for name in names)


def _check_names(seats: Sequence[Sequence[Pupil]], choices: Choices) -> None:
    """Refuse two of one name. An empty seat has one too, such as "Player 2"."""
    say, kind = Translator(choices.language), "team" if choices.game in TEAM_GAMES else "player"
    taken = set()
    for number, pupils in enumerate(seats, 1):
        for name in [pupil.name for pupil in pupils] or [say(f"game.{kind}", n=number)]:
            require(name_key(name) not in taken, "menu.same_name", name=name)
            taken.add(name_key(name))


def counts_for(choices: Choices) -> tuple[int, ...]:
    """Return how many people can play at one screen."""
    if choices.game == "lines_and_circles":
        return {"ring": (3, 4, 5, 6), "teams": (4, 6, 8, 10), "together": (2,)}[choices.mode]
    return {"crossed_sums": (1, 2), "big_hand": (2, 3, 4, 5, 6), "show": (2, 3, 4, 5, 6)}.get(
        choices.game, (1,)
    )
