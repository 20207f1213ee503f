"""Loads modules and data in the background, so that no first press holds up the server."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache, partial
from importlib import import_module
from pkgutil import iter_modules

from kit.language import LANGUAGES, Translator
from kit.tables import worker
from kit.tables.first_reading import read_new_saves
from kit.tables.job_queue import start

_PANELS = ("kit.screens.menu.home", "kit.screens.desk.desk", "kit.screens.pupil.tablet")
# Those that only a worker's process uses are left out.
_MODULES = (
    "segno",
    "kit.coach.mistakes.naming",
    "numpy.linalg",
    "latex2mathml.converter",
    "kit.files.history",
    "kit.files.albums",
    "kit.screens.menu.class_page",
    "kit.screens.menu.personal_game",
)


@cache
def warm_up() -> None:
    """Start loading, and return at once. A second call does nothing."""
    start(_load())


async def panels_loaded() -> None:
    """Warm up, and return as soon as a page can be given its first screen."""
    warm_up()
    if not _load_panels.cache_info().currsize:
        await worker.LOADER.do(_load_panels)


async def _load() -> None:
    worker.freeze_garbage_collection()
    for step in _steps():  # One job each, so that what somebody is waiting for goes in between.
        await worker.LOADER.do(step)
        worker.freeze_garbage_collection()
    await read_new_saves()


@cache
def _load_panels() -> None:
    for name in _PANELS:
        import_module(name)
    for language in LANGUAGES:  # The first plural reads Babel's data, which is slow.
        Translator(language)("desk.pupils", n=2)


def _steps() -> Iterator[Callable[[], object]]:
    yield _load_panels
    # These come with the panels. At the top of this file, they would slow the server's start.
    from kit.course.catalogue import course
    from kit.games.decks import load_deck
    from kit.games.description import describe
    from kit.games.registry import GAMES
    from kit.language.catalogue import load_catalogue
    from kit.rules.sums.referee import load_referee
    from kit.screens.registry import SCREENS
    from kit.screens.slate.loading import load_robot
    from kit.screens.teacher_page import date_and_time

    yield from (partial(load_catalogue, language) for language in LANGUAGES)
    yield from (partial(import_module, name) for name in _MODULES)
    yield load_robot
    yield load_referee
    yield from (partial(describe, game) for game in GAMES)
    for folder in (listing.folder for listing in SCREENS.values()):
        modules = iter_modules(import_module(folder).__path__, f"{folder}.")
        yield from (partial(import_module, module.name) for module in modules)
    for language in LANGUAGES:
        yield from (partial(load, language) for load in (load_deck, course))
        yield partial(date_and_time, datetime.now(), "MMMd", language)
