"""What the rest of the kit knows of free drawing."""

from kit.games.description import Description
from kit.games.free_drawing.game import FreeDrawing, FreeDrawingState
from kit.rules.drawing.sketch import SketchView, SlateOptions


class GameDescription(Description[SlateOptions, FreeDrawingState, SketchView]):
    """Free drawing is started by its widget, and reports nothing."""

    game = FreeDrawing()
