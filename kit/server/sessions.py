"""The sessions of a server's pages: those that are connected, and those that may come back."""

import time
from collections.abc import Callable

from kit.rooms import limits
from kit.server.session import Session


class Sessions:
    """Holds sessions by name, and closes those whose pages have been away longest."""

    def __init__(self) -> None:
        self._sessions: dict[str, Session] = {}

    def open(self, name: str, make: Callable[[], Session]) -> Session:
        """Return the session of that name, or a new one if there is none or it has failed."""
        self.sweep()
        if (old := self._sessions.get(name)) and old.has_failed and not old.connection:
            self.close(old)
        self._sessions[name] = session = self._sessions.pop(name, None) or make()
        return session

    def close(self, session: Session) -> None:
        self._sessions.pop(session.name, None)
        session.close()

    def devices(self) -> set[str]:
        return {each.device for each in self._sessions.values() if each.connection}

    def sweep(self) -> None:
        away = [each for each in self._sessions.values() if not each.connection]
        for index, session in enumerate(away):
            is_old = time.monotonic() - session.left_at > limits.AWAY_SECONDS
            if is_old or len(away) - index > limits.MAX_AWAY:
                self.close(session)
