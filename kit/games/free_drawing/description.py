"""What the rest of the kit knows of free drawing."""

from kit.games.description import Description
from kit.games.free_drawing.game import FreeDrawing, FreeDrawingState
from kit.rules.drawing.sketch import SketchView, SlateOptions


class _FreeDrawing(Description[SlateOptions, FreeDrawingState, SketchView]):
    game = FreeDrawing()


GAME = _FreeDrawing()
