"""The rules of free drawing, the game that runs behind a `DrawingCanvas` widget."""

from msgspec.structs import replace

from kit.rules.drawing import sketch
from kit.rules.drawing.shapes import SHAPES
from kit.rules.drawing.sketch import BLANK, Edit, Redraw, Sketch, Sketched, SketchView, SlateOptions
from kit.rules.game import Event, GameState, Viewer
from kit.rules.solo_game import SoloGame


class FreeDrawingState(GameState, frozen=True):
    """The slate's options, and the drawing with its undo history."""

    options: SlateOptions
    sketch: Sketch = BLANK


class FreeDrawing(SoloGame[SlateOptions, FreeDrawingState, SketchView]):
    """A game for one seat that only edits a drawing, with no goal or score."""

    name = "free_drawing"
    options_type = SlateOptions
    move_type = Edit
    event_type = Sketched
    view_type = SketchView

    def begin(self, options: SlateOptions) -> FreeDrawingState:
        return FreeDrawingState(options)

    def judge(self, state: FreeDrawingState, move: Edit) -> list[Event]:
        options = state.options
        if isinstance(move, Redraw):  # The tools limit the pupil, not code that sets the drawing.
            options = replace(options, kinds=("line", "circle", *SHAPES))
        return [sketch.edit(state.sketch, 0, move, options)]

    def apply(self, state: FreeDrawingState, event: Sketched) -> FreeDrawingState:
        return replace(state, sketch=sketch.after(state.sketch, event))

    def view(self, state: FreeDrawingState, viewer: Viewer) -> SketchView:
        return sketch.view_of(state.sketch, state.options)
