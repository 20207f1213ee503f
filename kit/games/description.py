"""A game's description: all that tables, rooms, files and reports need to know of it."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal

from kit.games.activity import Found
from kit.games.album import Album, GuessedDrawing
from kit.games.attempts import Attempts
from kit.games.coaching import Adviser
from kit.games.computer_levels import ComputerPlayer
from kit.games.decks import deck_to_deal
from kit.games.recordings import Recording
from kit.games.registry import GAMES, description_module
from kit.games.setup import Setup
from kit.language import Message
from kit.pictures.overview import Overview
from kit.rules.drawing.wall import WallEntry
from kit.rules.game import Event, Game, Move, Options, State, View
from kit.rules.record import DeckChoice, Header, Record, goes_on_from, replay
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.rules.words import Word

if TYPE_CHECKING:  # Most games need no lesson's types.
    from kit.games.asking import Asking

# Where a game is played besides one screen: at a class's tables, as a task that the desk sends
# to each pupil, or by teams at the projector, where the teacher makes the moves. One that is "led"
# follows the desk, and is played nowhere else.
Use = Literal["tables", "task", "projector", "led", "one_screen"]


class Description(Generic[Options, State, View]):
    """Describes a game. Each subclasses it as `GameDescription`, and the defaults suit most."""

    game: Game[Options, State, View]
    setup_type: ClassVar[type[Setup] | None] = None  # With none, only a widget starts it.
    use: ClassVar[Use] = "one_screen"
    is_hand_in: ClassVar[bool] = False  # A pupil's marked work, which waits for their return.
    has_report_columns: ClassVar[bool] = False  # They count its `TaskResult`s, tried and solved.
    has_players: ClassVar[bool] = True  # Without any, nobody is named or has an animal.
    has_pool: ClassVar[bool] = False  # The tiles of a pupil who leaves go back to it.
    printed_rules: ClassVar[Sequence[tuple[str, int]]] = ()  # Each part, and its number of steps.
    adviser: Adviser[Options, Any] | None = None
    computer: ComputerPlayer[State, View] | None = None

    def replay(self, record: Record) -> State:
        state: State = replay(self.game, record.header, record.entries)
        return state

    # Starting a game

    def next_options(self, options: Options) -> Options:
        """Return the options of the game after this one. Those that hold a task get a new one."""
        return options

    def setup_of(self, header: Header[Options], language: str) -> Setup | None:
        """Return a set-up for more games like this one, or None if a class cannot go on with it."""
        return self.setup_type(language=language) if self.setup_type else None

    def deck(self, choice: DeckChoice, options: Options, players: int, seed: str) -> Sequence[Word]:
        """Return the words that one table deals from. The same seed gives the same words."""
        return deck_to_deal(choice, 0, None, seed)

    def album_wanted(self, options: Options) -> str | None:
        """Return the key of the album that a new game reads, such as `PLAYERS_CLASS`, if any."""
        return None

    @property
    def reads_album(self) -> bool:
        """Whether a new game may want one, which is slow."""
        return type(self).album_wanted is not Description.album_wanted

    def with_album(self, options: Options, album: Album) -> Options:
        """Complete the options of a new game from that album, in the game's language."""
        return options

    # From code

    seat_view: ClassVar[type | None] = None  # The public view. With none, code cannot play it.
    opening_moves: ClassVar[Sequence[Move]] = ()  # Those that deal it, if the clock does not.

    def replay_steps(self, recording: Recording) -> Sequence[Overview]:
        """Show each step of a game, with no secret that is still in play."""
        return ()

    # In a room

    def check_for_class(self, options: Options) -> None:
        """Refuse a task that cannot be done on a pupil's page."""

    def still_in(self, state: State, players: int) -> Collection[int]:
        return range(players)

    def waiting_for(self, state: State, players: int) -> Collection[int]:
        """Return the seats whose move it is."""
        return range(players)

    def is_stuck(self, state: State, seat: int) -> bool:
        return False

    def move_to_follow(
        self, state: State, asking: "Asking | None", held_page: int | None
    ) -> Move | None:
        """Return the teacher's move that brings a table to the class's question or page."""
        return None

    def desk_view(self, state: State, view: View) -> View:
        """Add to the teacher's view what only the desk needs."""
        return view

    def tally(self, view: View) -> tuple[int, int] | None:
        """Return how many parts of a task are solved, and out of how many, if it has parts."""
        return None

    # In saved games and reports

    def title(self, options: Options) -> str:
        return ""

    def task_name(self, options: Options) -> Message | None:
        """Return what tells a task with no title from the others of its sheet."""
        return None

    def language(self, options: Options) -> str | None:
        """Return the language of the game's words, for a header that gives none."""
        return None

    def replaces(self, later: Record, earlier: Record) -> bool:
        """Tell whether one copy of a game holds all the work of another."""
        return goes_on_from(later, earlier)

    def in_playback(self, state: State, events: Sequence[Event]) -> State:
        """Return the state to show for the move that had these events."""
        return state

    def sum_rules(self, options: Options) -> SumRules:
        return DEFAULT_RULES

    def activity(self, record: Record) -> Found:
        """Give what a report lists, seat by seat. It reads hints and mistakes by itself."""
        return ()

    def attempts(self, record: Record) -> Attempts:
        """Give the first tries at skills, seat by seat, in the order in which they were made."""
        return ()

    def guessed_drawings(self, record: Record) -> Iterable[GuessedDrawing]:
        """Give the drawings that may enter the class's album."""
        return ()

    @property
    def is_in_history(self) -> bool:
        """Whether its records are worth reading for attempts or for drawings."""
        own = type(self).attempts, type(self).guessed_drawings
        return own != (Description.attempts, Description.guessed_drawings)

    def wall(self, record: Record) -> Iterable[WallEntry]:
        """Give the drawings to print on the class's wall."""
        return ()


AnyDescription = Description[Any, Any, Any]


@cache
def describe(game: str) -> AnyDescription:
    """Return a game's description, or refuse a name that is not listed."""
    description: AnyDescription = description_module(game).GameDescription()
    return description


def games_for(use: Use) -> tuple[str, ...]:
    return tuple(game for game in GAMES if describe(game).use == use)


def language_of(header: Header[Any]) -> str | None:
    """Return the language of a game. An older file gives it only for a game that has words."""
    return header.language or describe(header.game).language(header.options)
