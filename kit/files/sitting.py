"""A sitting: one pupil's attempts in one game, which is all that the history keeps of it."""

from msgspec import Raw, Struct

from kit.course.progress.attempt import Attempt
from kit.rules.codec import decode
from kit.rules.record import Pupil

NOBODY = Pupil("", "")  # Whoever plays alone with no name, as at home.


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

    @property
    def attempts(self) -> list[Attempt]:
        found: list[Attempt] = decode(self.encoded, list[Attempt])
        return found
