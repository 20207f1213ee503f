"""Each pupil's attempts, from all the games that they have played."""

from collections.abc import Iterable, Sequence
from datetime import date

from kit.course.progress.attempt import Attempt
from kit.course.progress.past import Past
from kit.files.practice_settings import age_of, pins_of
from kit.files.saved_games import saved_games
from kit.games.description import describe
from kit.rules.record import Pupil, Record

USUAL_AGE = 8


def attempts_of(pupils: Sequence[Pupil]) -> dict[str, list[Attempt]]:
    """Return the attempts of each pupil, by id, oldest first."""
    found: dict[str, list[Attempt]] = {pupil.id: [] for pupil in pupils}
    for saved in reversed(saved_games()[0]):
        if record := saved.sound_part()[0]:
            for seat, attempt in describe(record.header.game).attempts(record):
                match record.header.seats[seat].pupils:
                    case [id_] if id_ in found:
                        found[id_].append(attempt)
    return found


def past_of(pupil: Pupil, age: int | None = None) -> Past:
    """Return what a pupil's series is made from. `age` serves if none is kept for them."""
    attempts = attempts_of([pupil])[pupil.id]
    return Past(date.today(), age_of(pupil.id) or age or USUAL_AGE, attempts, pins_of(pupil.id))


def note_records(records: Iterable[Record]) -> None:
    """Add to the history the games of a room, which have no file."""
