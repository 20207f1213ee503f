"""Cut the time that a report covers into days, weeks, months or years."""

from collections.abc import Callable, Collection
from datetime import date, timedelta
from typing import Literal

Unit = Literal["day", "week", "month", "year"]

MOST_PERIODS = 16  # More would not be legible across a page.

START_OF: dict[Unit, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
    "year": lambda day: day.replace(month=1, day=1),
}


def unit_for(days: Collection[date]) -> Unit:
    """Choose the shortest period that gives few enough bars. One with no play has no bar."""
    for unit, start_of in START_OF.items():
        if len(set(map(start_of, days))) <= MOST_PERIODS:
            return unit
    return "year"


def written(day: date | None, language: str, skeleton: str = "MMMd") -> str:
    """Write the parts of a date that a CLDR skeleton names, the day before the month."""
    from babel.dates import format_skeleton

    locale = "en_GB" if language == "en" else language
    return format_skeleton(skeleton, day, locale=locale) if day else ""
