"""Game time, in seconds. It stops while the game is paused or closed."""

import asyncio
import time
from collections.abc import Callable

from kit.tables.faults import reporting


class Clock:
    """A stopwatch with one alarm. The alarm only rings where an event loop is running."""

    def __init__(self, start: float = 0, source: Callable[[], float] = time.monotonic) -> None:
        self._source = source
        self._elapsed = start
        self._since: float | None = source()
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def now(self) -> float:
        running = 0 if self._since is None else self._source() - self._since
        return round(self._elapsed + running, 3)

    @property
    def paused(self) -> bool:
        return self._since is None

    def pause(self, paused: bool) -> None:
        self._elapsed, self._since = self.now, None if paused else self._source()

    def set_alarm(self, due: float | None, ring: Callable[[], None]) -> None:
        """Set the alarm for a game time, in place of any other."""
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if due is not None and not self.paused and (loop := running_loop()):
            self._alarm = loop.call_later(max(0, due - self.now) + 0.002, reporting(ring))


def running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
