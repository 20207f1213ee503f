"""The rules of free drawing, the game that runs behind a `DrawingCanvas` widget."""

from msgspec.structs import replace

from kit.rules.drawing import sketch
from kit.rules.drawing.shapes import SHAPES
from kit.rules.drawing.sketch import BLANK, Edit, Redraw, Sketch, Sketched, SketchView, SlateOptions
from kit.rules.game import (
    Actor,
    Context,
    End,
    Ended,
    Event,
    Game,
    GameState,
    Move,
    Outcome,
    Refusal,
    Tick,
    Viewer,
    require,
)


class FreeDrawingState(GameState, frozen=True):
    """The slate's options, and the drawing with its undo history."""

    options: SlateOptions
    sketch: Sketch = BLANK


class FreeDrawing(Game[SlateOptions, FreeDrawingState, SketchView]):
    """A game for one seat that only edits a drawing, with no goal or score."""

    name = "free_drawing"
    options_type = SlateOptions
    move_type = Edit | Tick | End
    event_type = Sketched | Ended
    view_type = SketchView

    def start(self, options: SlateOptions, players: int) -> FreeDrawingState:
        require(players == 1, "game.players", least=1, most=1)
        return FreeDrawingState(options)

    def decide(
        self, state: FreeDrawingState, actor: Actor, move: Move, context: Context
    ) -> list[Event]:
        if actor != 0 or not isinstance(move, Edit):
            raise Refusal("game.not_yours")
        options = state.options
        if isinstance(move, Redraw):  # The tools limit the pupil, not code that sets the drawing.
            options = replace(options, kinds=("line", "circle", *SHAPES))
        return [sketch.edit(state.sketch, 0, move, options)]

    def stop(self, state: FreeDrawingState, how: str, context: Context) -> list[Event]:
        return [Ended(Outcome((), (0,), how))]

    def apply(self, state: FreeDrawingState, event: Event) -> FreeDrawingState:
        if isinstance(event, Sketched):
            return replace(state, sketch=sketch.after(state.sketch, event))
        raise TypeError(event)

    def view(self, state: FreeDrawingState, viewer: Viewer) -> SketchView:
        return sketch.view_of(state.sketch, state.options)
