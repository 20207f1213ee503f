"""The made-up class in the manual's pictures: its days of practice, and its slates."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from kit.course.progress.attempt import Attempt
from kit.course.skills.question import Question
from kit.course.typed_question import TypedQuestion, exercise_of
from kit.files.history_file import bring_history
from kit.files.practice_settings import set_age
from kit.games.exercise_moves import Submit
from kit.rooms import messages as m
from kit.screens.menu.home import Menu
from tests.benchmarks.simulated_days import practise
from tests.benchmarks.simulated_pupils import (
    SimulatedPupil,
    ordinary_pupil,
    pupil_with_method,
    sound_pupil,
)
from tests.reports.made_up_class import history_of
from tests.rooms.serving import Server, done, move, open_room, seat, until
from tests.screens.today.practising import answer, state
from tests.ui.pressing import press

PUPIL = "Cléo"

_NAMES = "Ana", "Bo", PUPIL, "Dmitri", "Eve", "Fatou", "Gus", "Hana", "Ilyès", "Jo", "Kofi", "Lena"
_METHODS = dict.fromkeys(("Bo", "Eve", "Gus", "Kofi"), "smaller_from_larger") | dict.fromkeys(
    ("Ana", "Hana", "Jo"), "carry_forgotten"
)
_AGE, _DAYS = 8, 12
_SUM, _SLATES = "62-28", {"34": 15, "46": 6, "44": 4, "33": 1}


def keep_history() -> None:
    """Keep the class, with what simulated pupils did on the school days before today."""
    random = Random(0)
    attempts = {name: _practice_of(_simulated(name, random)) for name in _NAMES}
    kept = bring_history(history_of(attempts, "Year 4"), "history")
    set_age([pupil.id for pupil in kept.pupils], _AGE)


def practise_to_the_ending() -> None:
    """Leave one pupil's series with every question right, and only its ending to do."""
    menu, random = Menu(), Random(0)
    with patch("kit.games.today.description.Random", lambda: random):
        press(menu, "Today", PUPIL)
        while not state(menu).is_at_ending:
            answer(menu)
    menu.close()


def hold_slates_up(server: Server) -> None:
    """Open a live class in which everyone has answered, and no slate is turned over."""

    async def ask() -> None:
        desk = await open_room(server.url, server.key)
        written = [text for text, count in _SLATES.items() for _ in range(count)]
        pupils = [await seat(server.url, desk, f"Pupil {n}") for n in range(len(written))]
        await done(desk, m.Switch("locked", True))  # The projector then shows no invitation.
        await done(desk, m.Ask(Question(exercise_of(TypedQuestion(_SUM), "en")), "en"))
        await until(lambda: all(each.seat.snapshot.game == "slates" for each in pupils))
        for pupil, text in zip(pupils, written, strict=True):
            await done(pupil, move(pupil, Submit("1", text)))

    with ThreadPoolExecutor(1) as thread:  # Playwright's event loop runs in this one.
        thread.submit(asyncio.run, ask()).result()


def _simulated(name: str, random: Random) -> SimulatedPupil:
    if name in _METHODS:
        pupil = pupil_with_method(_METHODS[name], random)
        pupil.age = _AGE
        return pupil
    return sound_pupil(_AGE, random) if name == PUPIL else ordinary_pupil(_AGE, "middling", random)


def _practice_of(pupil: SimulatedPupil) -> list[Attempt]:
    *_, (last_day, attempts) = practise(pupil, _DAYS, pupil.random)
    later = date.today() - timedelta(1) - last_day
    return [replace(each, day=each.day + later) for each in attempts]
