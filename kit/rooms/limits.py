"""The limits on rooms, connections and messages. The manual states each of them."""

import os
import time
from collections.abc import Callable

MAX_ROOMS = 20  # Open at once.
MAX_DEVICES = 40
MAX_NAMES = 1000  # Of all the pupils of a room, those who have left included.
MAX_DEPARTED = 120  # Devices whose pupils have left, and whose work waits for them.
MAX_SHARING = 4  # Pupils at one device.
MAX_VISITORS = 120  # Devices that are connected to a room, but have not joined it.
MAX_CONNECTIONS = 2000
MAX_TABS = 3  # Connections to one seat.
MAX_MESSAGE = 64_000  # Bytes, from a pupil.
MAX_COMMAND = 5_000_000  # Bytes, from the desk, which may send a word list.
MAX_QUESTION = 100_000  # Bytes. Each pupil's record has a copy.
MAX_UPLOAD = 2_000_000  # Bytes, from a teacher's page, which sends a file in pieces.
MAX_MOVED_MEGABYTES = 20  # Of a class that is opened from its file.
MAX_UNANSWERED = 50  # Fewer than a burst, so that all can be sent again after a cut.
BURST, RATE = 60, 15  # Messages at once, and then a second.
PAGE_RATE = 20  # Messages a second that are read from a page, after its burst.
MESSAGE_SECONDS = 0.005  # Of processor time. A page's message that takes more counts as several.
WRONG_CODES, WRONG_CODE_RATE = 120, 1  # From one address, which a whole school may share.
OPEN_HOURS = 12
NIGHT_SECONDS = 3600  # With no change to a room, before the next date counts as another day.
HEARTBEAT_SECONDS = 5
SILENT_SECONDS = 20
AWAY_SECONDS, MAX_AWAY = 600, 400  # The screens that are kept for pages whose link is cut.
CAP_VARIABLE = "ARDOISE_MAX_DEVICES"


def most_devices() -> int:
    """Return how many devices may have a pupil's page at once. The variable can only lower it."""
    chosen, most = os.environ.get(CAP_VARIABLE, "").strip(), MAX_ROOMS * MAX_DEVICES
    return min(int(chosen), most) if chosen.isdecimal() and len(chosen) < 9 else most


class Allowance:
    """A rate limit, as a token bucket: `burst` tokens, which refill at `rate` a second."""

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

    def spend(self, cost: float) -> float:
        """Take tokens, on credit if need be, and return the seconds until they are paid back."""
        self._left, self._counted = self.left - cost, self._now()
        return max(0, -self._left / self._rate)
