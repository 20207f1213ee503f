"""One first try at a skill, which is all that progress is worked out from."""

from datetime import date

from msgspec import Struct


class Attempt(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """A pupil's first try at a question, or a sum that they laid. The fields' order is stored."""

    day: date
    skill: str
    level: int
    ok: bool
    line: str = ""  # What they wrote, with the question: "7×8=54".
    mistake: str = ""  # The code of the wrong method that gives it, if one does.
    hints: int = 0  # Those taken before it.
    is_chosen: bool = False  # The pupil chose the sum, as in a game, so it says less.
    game: str = ""  # Where it was made, unless that is the pupil's own series.
