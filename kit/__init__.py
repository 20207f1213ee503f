"""Ardoise: two table games for the classroom, as Jupyter widgets."""

from typing import TYPE_CHECKING

from kit.lazy import lazy_names

if TYPE_CHECKING:
    from kit.language import set_language
    from kit.widgets.board import SumsBoard
    from kit.widgets.canvas import DrawingCanvas
    from kit.widgets.games import host, join, play

__all__ = ["DrawingCanvas", "SumsBoard", "host", "join", "play", "set_language"]

# Loaded on first use, so that importing the rules never imports the widgets.
__getattr__, __dir__ = lazy_names(
    __name__,
    DrawingCanvas=".widgets.canvas",
    SumsBoard=".widgets.board",
    host=".widgets.games",
    join=".widgets.games",
    play=".widgets.games",
    set_language=".language",
)
