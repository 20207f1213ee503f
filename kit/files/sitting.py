"""A sitting: one pupil's attempts and guessed drawings in one game: all that the index keeps."""

from msgspec import Raw, Struct

from kit.course.progress.attempt import Attempt
from kit.rules.codec import decode
from kit.rules.drawing.exhibit import Exhibit
from kit.rules.record import Pupil

NOBODY = Pupil("", "")  # Whoever plays alone with no name, as at home.


class NotedDrawing(Struct, frozen=True, array_like=True, gc=False):
    """A guessed drawing of `count` elements. Its `key` is the same in every copy of its game."""

    key: str
    language: str
    word: str
    count: int
    encoded: Raw
    is_cancelled: bool = False

    @property
    def exhibit(self) -> Exhibit:
        found: Exhibit = decode(self.encoded, Exhibit)
        return found


class Sitting(Struct, frozen=True, array_like=True, gc=False):
    """A seat of a game. Its attempts stay `encoded`, since a reader needs only a few pupils'."""

    game: str
    game_id: str
    seat: int
    started: str
    pupil: str
    name: str
    count: int
    encoded: Raw
    is_imported: bool = False  # Its game's file came from another device.
    drawings: tuple[NotedDrawing, ...] = ()

    @property
    def attempts(self) -> list[Attempt]:
        found: list[Attempt] = decode(self.encoded, list[Attempt])
        return found
