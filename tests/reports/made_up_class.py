"""A class whose first tries are written out, as a grid or as the file of its history."""

from datetime import date, timedelta

from kit.course.progress.attempt import Attempt
from kit.files.history_format import ClassHistory, GameHistory, PupilHistory
from kit.reports.grid import make_grid
from kit.rules.codec import encode
from kit.rules.record import Pupil

TODAY = date.today()


def tries(skill, *lines, ok=False, mistake="", hints=0):
    """One try a day, up to today."""
    days = (TODAY - timedelta(n) for n in reversed(range(len(lines))))
    return [
        Attempt(day, skill, 2, ok, line, mistake, hints)
        for day, line in zip(days, lines, strict=True)
    ]


BORROWS = tries("borrowing", "62-28=46", "51-18=47", "72-36=44", mistake="smaller_from_larger")
SUBTRACTS = tries("borrowing", *["62-28=34"] * 8, ok=True)
GUESSES = tries("table_7", "7×8=50", "7×6=40", "7×9=60", "7×7=45", hints=1)
CLASS = {
    "Ana": BORROWS + GUESSES,
    "Bo": BORROWS + tries("table_7", "7×2=14", ok=True),
    "Cléo": SUBTRACTS + GUESSES,
    "Dan": GUESSES,
    "Eve": [],
}


def grid_of(attempts):
    pupils = [Pupil(f"id-{n}", name) for n, name in enumerate(attempts)]
    return make_grid(pupils, {pupil.id: attempts[pupil.name] for pupil in pupils}, TODAY)


def history_of(attempts=CLASS, title="CE2"):
    """A pupil's id is the class's title and their name, as in "CE2 Ana"."""

    def pupil(name, own):
        game = GameHistory("today", f"{title} {name}", 0, f"{TODAY}T09:00:00+00:00", own)
        return PupilHistory(f"{title} {name}", name, games=(game,) if own else ())

    pupils = tuple(pupil(*each) for each in attempts.items())
    return encode(ClassHistory(title=title, salt=title, pupils=pupils))
