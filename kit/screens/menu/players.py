"""Who plays at this screen: how many, under which names, and against which computer players."""

from collections.abc import Sequence
from functools import partial

from kit.games.description import describe
from kit.games.setup import Setup
from kit.language import Translator
from kit.rules.animals import ROBOT
from kit.rules.game import require
from kit.rules.names import clean_name, find_pupil, name_key, pupil_named
from kit.rules.record import MAX_NAME, Pupil
from kit.screens.fields import computer_fields
from kit.screens.menu.class_picker import ClassPicker
from kit.screens.menu.player_animals import PlayerAnimals, Seats, animals_at, keep_newcomers
from kit.tables.new_records import Occupant
from kit.ui.faces import face
from kit.ui.nodes import Child, box, button, choice, switch, text_field


class PlayersForm:
    """The players' fields on a set-up page. Names are optional, and kept from game to game."""

    def __init__(self) -> None:
        self._counts: dict[tuple[int, ...], int] = {}
        self._names: dict[int, str] = {}
        self._computers = 0
        self._level = 1
        self._picker, self._animals = ClassPicker(), PlayerAnimals()
        self.shows_ranking = False

    def sitters(self, setup: Setup) -> list[Occupant]:
        """Return who takes each seat, or refuse a name that is given twice."""
        people = self._people(setup)
        _check_names(people, setup)
        keep_newcomers(setup.game, people)
        computers = self._computers if describe(setup.game).computer else 0
        return [*people, *[self._level] * min(computers, setup.capacity - len(people))]

    def animals(self, setup: Setup) -> dict[str, str]:
        return animals_at(setup.game, self._people(setup))

    def render(self, setup: Setup, say: Translator) -> Child:
        if not describe(setup.game).has_players:
            return None
        counts, count = setup.player_counts, self._count(setup)
        in_teams = _in_teams(setup)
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
        animals = self._animals.buttons(setup.game, self._people(setup), say)
        players = (box("player", pair) for pair in zip(animals, fields, strict=True))
        names = box("names-of-players" + " in-pairs" * setup.in_pairs, players)
        return (
            len(counts) > 1 and choice(label, {n: str(n) for n in counts}, count, pick),
            box("pair with-picker", names, self._picker.button(say)),
            bool(describe(setup.game).computer)
            and self._computer_fields(say, setup.capacity - count),
        )

    def ranking_switch(self, setup: Setup, say: Translator) -> Child:
        turn = partial(setattr, self, "shows_ranking")
        return setup.capacity > 1 and switch(say("options.ranking"), self.shows_ranking, turn)

    def dialog(self, setup: Setup, say: Translator) -> Child:
        grids = self._animals.dialogs(setup.game, self._people(setup), say)
        return self._picker.render(say, partial(self._seat, setup)), grids

    def _seat(self, setup: Setup, pupils: Sequence[Pupil]) -> None:
        """Share pupils among the seats, adding seats as far as the game allows."""
        counts = setup.player_counts
        if not _in_teams(setup):
            self._counts[counts] = next((n for n in counts if n >= len(pupils)), counts[-1])
        count = self._count(setup)
        self._names = {n: ", ".join(p.name for p in pupils[n::count]) for n in range(count)}

    def _computer_fields(self, say: Translator, most: int) -> Child:
        def pick(count: int, level: int) -> None:
            self._computers, self._level = count, level

        count, label = min(self._computers, most), say("menu.against_robot")
        turn = partial(pick, 0 if count else 1, self._level)
        robot = button(label, turn, "tool robot", pressed=bool(count), content=face(ROBOT, say))
        return box("pair robots", robot, computer_fields(say, most, count, self._level, pick))

    def _count(self, setup: Setup) -> int:
        counts = setup.player_counts
        return self._counts.get(counts, counts[0])

    def _people(self, setup: Setup) -> Seats:
        if not describe(setup.game).has_players:
            return [()]
        return [self._pupils(seat) for seat in range(self._count(setup))]

    def _pupils(self, seat: int) -> tuple[Pupil, ...]:
        """Read the pupils in a seat's field. Commas separate those who share the seat (C4)."""
        names = filter(None, map(clean_name, self._names.get(seat, "").split(",")))
        return tuple(find_pupil(name, self._picker.picked) or pupil_named(name) for name in names)


def _check_names(seats: Sequence[Sequence[Pupil]], setup: Setup) -> None:
    """Refuse a name that is used twice, counting default names such as "Player 2"."""
    say, kind = Translator(setup.language), "team" if _in_teams(setup) else "player"
    taken = set()
    for number, pupils in enumerate(seats, 1):
        for name in [pupil.name for pupil in pupils] or [say(f"game.{kind}", n=number)]:
            require(name_key(name) not in taken, "menu.same_name", name=name)
            taken.add(name_key(name))


def _in_teams(setup: Setup) -> bool:
    return describe(setup.game).use == "projector"
