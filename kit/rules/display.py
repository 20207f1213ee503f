"""Lets boards, drawings, verdicts and games show themselves in a notebook.

These lazy imports are the only ones that go upwards.
"""

from typing import Any


def markup(thing: object) -> str:
    """Return SVG for a board or a drawing, and Markdown for a verdict."""
    from kit.pictures import notebook

    return notebook.markup(thing)


def replay_widget(recordings: Any, at_end: bool = False) -> Any:
    """Return the widget that replays games that were played from code."""
    from kit.widgets.replay import replay

    return replay(recordings, at_end)
