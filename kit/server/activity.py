"""Tells Binder and JupyterHub that a server with no kernel is in use, or they would stop it."""

from datetime import UTC, datetime
from typing import Any


def note_activity(settings: dict[str, Any]) -> None:
    """Record activity now. Never call it for a heartbeat, or an open tab keeps a server up."""
    settings.setdefault("last_activity_times", {})["ardoise"] = datetime.now(UTC)
