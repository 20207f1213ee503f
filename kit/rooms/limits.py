"""How much a room takes. The manual states each of these."""

import time
from collections.abc import Callable

MAX_ROOMS = 20  # Open at once.
MAX_DEVICES = 40
MAX_NAMES = 1000  # That a room has known, those who have left included.
MAX_DEPARTED = 120  # Devices whose pupils have left, and whose work waits for them.
MAX_SHARING = 4  # Pupils at one device.
MAX_VISITORS = 120  # Devices at a room's door.
MAX_CONNECTIONS = 2000
MAX_TABS = 3  # Connections to one seat.
MAX_MESSAGE = 64_000  # Bytes, from a pupil.
MAX_ORDER = 5_000_000  # Bytes, from the desk, which may send a word list.
MAX_MOVED_MEGABYTES = 20  # Of a class that goes on from its file.
MAX_UNANSWERED = 50  # Fewer than a burst, so that all can be sent again after a cut.
BURST, RATE = 60, 15  # Messages at once, and then a second.
WRONG_CODES, WRONG_CODE_RATE = 120, 1  # From one address, which a whole school may share.
OPEN_HOURS = 12
HEARTBEAT_SECONDS = 5
SILENT_SECONDS = 20


class Allowance:
    """A burst, which fills again at so much a second."""

    def __init__(self, burst: int, rate: float, now: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._rate, self._now = burst, rate, now
        self._left, self._counted = float(burst), now()

    @property
    def left(self) -> float:
        return min(self._burst, self._left + (self._now() - self._counted) * self._rate)

    def take(self) -> bool:
        if (left := self.left) < 1:
            return False
        self._left, self._counted = left - 1, self._now()
        return True
