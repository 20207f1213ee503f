"""Measures whether the server is busy, in which case it puts off whatever can wait."""

import time
from collections.abc import Callable

_BUSY_SHARE = 0.5  # Of a core.
_WINDOW_SECONDS = 1


class Load:
    """Tracks the share of a core that this process has lately used."""

    def __init__(
        self,
        now: Callable[[], float] = time.monotonic,
        worked: Callable[[], float] = time.process_time,
    ) -> None:
        self._now, self._worked = now, worked
        self._since, self._worked_then, self._is_high = now(), worked(), False

    def is_high(self) -> bool:
        if (passed := (now := self._now()) - self._since) >= _WINDOW_SECONDS:
            worked = self._worked()
            self._is_high = worked - self._worked_then > _BUSY_SHARE * passed
            self._since, self._worked_then = now, worked
        return self._is_high


is_busy = Load().is_high
