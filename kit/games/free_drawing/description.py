"""What the rest of the kit knows of free drawing."""

from kit.games.description import Description
from kit.games.free_drawing.game import FigureView, FreeDrawing, FreeDrawingState
from kit.rules.drawing.sketch import SlateOptions


class GameDescription(Description[SlateOptions, FreeDrawingState, FigureView]):
    """Free drawing is started by its widget, and reports nothing."""

    game = FreeDrawing()
