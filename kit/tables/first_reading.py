"""Reads the saved games that the history lacks, which after a restore may be a whole year's."""

import asyncio
from collections.abc import Callable

from kit.tables.clock import running_loop
from kit.tables.worker import BULK

_SECONDS_AT_ONCE = 1
_PAUSE_SECONDS = 0.2  # In a browser, a screen goes out only once the new files are stored.


async def read_new_saves(tell: Callable[[int], object] = lambda _: None) -> None:
    """Read them a little at a time, and `tell` how many are left for as long as any is."""
    while left := await BULK.do(_read_some):
        tell(left)
        if BULK.is_inline and running_loop():
            await asyncio.sleep(_PAUSE_SECONDS)


def _read_some() -> int:
    from kit.files.history_sources import read_some_saves  # It loads the skills.

    return read_some_saves(_SECONDS_AT_ONCE)
