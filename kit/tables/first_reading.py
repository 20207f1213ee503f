"""Reads the saved games that the history lacks, which after a restore may be a whole year's."""

from collections.abc import Callable

from kit.tables.job_queue import next_turn
from kit.tables.worker import BULK

_SECONDS_AT_ONCE = 1


async def read_new_saves(tell: Callable[[int], object] = lambda _: None) -> None:
    """Read them a little at a time, and `tell` how many are left for as long as any is."""
    while left := await BULK.do(_read_some):
        tell(left)
        await next_turn()  # In a browser the job ran here, and the screen has yet to be drawn.


def _read_some() -> int:
    from kit.files.history_sources import read_some_saves  # It loads the skills.

    return read_some_saves(_SECONDS_AT_ONCE)
