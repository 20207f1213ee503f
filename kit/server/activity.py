"""Binder and a Hub stop a server that they take for idle, and count only kernels and their API."""

from datetime import UTC, datetime
from typing import Any


def note_activity(settings: dict[str, Any]) -> None:
    """Count real play as work. A heartbeat must not, or an open tab would keep a server up."""
    settings.setdefault("last_activity_times", {})["ardoise"] = datetime.now(UTC)
