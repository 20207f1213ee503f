"""The screen of each game, by the game's name."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from kit.rules.game import TEACHER
from kit.tables.seats import Seat
from kit.ui.panel import Panel
from kit.ui.screen import Screen

if TYPE_CHECKING:
    from kit.tables.table import Table

# Each is loaded on first use, so that a pupil's kernel holds only what it shows.
FOR_A_SEAT = {
    "lines_and_circles": "kit.screens.lines_and_circles.screen:DrawingScreen",
    "crossed_sums": "kit.screens.crossed_sums.screen:SumsScreen",
    "puzzle": "kit.screens.puzzle.screen:PuzzleScreen",
    "challenge": "kit.screens.challenge.screen:ChallengeScreen",
    "lesson": "kit.screens.lesson.screen:LessonScreen",
    "gallery": "kit.screens.gallery.screen:GalleryScreen",
    "show": "kit.screens.show.screen:ShowScreen",
    "big_hand": "kit.screens.big_hand.screen:BigHandScreen",
}

# Where one screen is not simply that of the first seat.
_FOR_A_TABLE = {
    "lines_and_circles": "kit.screens.lines_and_circles.shared_device:SharedDevice",
    "crossed_sums": "kit.screens.crossed_sums.side_by_side:SideBySide",
}
_LED_BY_THE_TEACHER = ("show", "big_hand")


def has_screen(game: str) -> bool:
    return game in FOR_A_SEAT


def screen_for(panel: Panel, seat: Seat) -> Screen[Any]:
    screen: Screen[Any] = resolve_name(FOR_A_SEAT[seat.snapshot.game])(panel, seat)
    return screen


def one_screen_for(panel: Panel, table: "Table") -> Screen[Any]:
    """Return the screen at which a whole table plays."""
    from kit.tables.local_seat import LocalSeat

    game = table.header.game
    if game in _FOR_A_TABLE:
        screen: Screen[Any] = resolve_name(_FOR_A_TABLE[game])(panel, table)
        return screen
    return screen_for(panel, LocalSeat(table, TEACHER if game in _LED_BY_THE_TEACHER else 0))
