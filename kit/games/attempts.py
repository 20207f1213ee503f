"""What games share to say which skills were tried in a record."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from kit.course.progress.attempt import Attempt
from kit.rules.record import Header

Attempts = Iterable[tuple[int, Attempt]]  # Pairs of a seat, and an attempt at that seat.


def day_of(header: Header[Any]) -> date:
    """Return the day on which a game started. Raise a `ValueError` if it has none."""
    return date.fromisoformat(header.started[:10])
