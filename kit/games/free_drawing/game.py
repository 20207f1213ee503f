"""The rules of free drawing, the game that runs behind a `DrawingCanvas` widget."""

from msgspec import Struct
from msgspec.structs import replace

from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.points import MovePoint, NamedPoints, with_point_moved
from kit.rules.drawing.sketch import (
    ALL_KINDS,
    Change,
    Edit,
    Redraw,
    Sketched,
    SketchView,
    SlateOptions,
    edited,
    kind_of,
    spliced,
)
from kit.rules.game import Event, GameState, Move, Viewer
from kit.rules.history import ChangeKind, History, Redo, Undo
from kit.rules.solo_game import SoloGame


class Figure(Struct, frozen=True):
    """A drawing and its named points, which are undone together."""

    drawing: Drawing = Drawing()
    points: NamedPoints = ()


class SetFigure(Move, frozen=True):
    """Replace the figure from code. A change that `amends` the last one is undone with it."""

    figure: Figure
    amends: bool = False


class Redrawn(Event, frozen=True, tag="Redrawn"):
    """The figure became this one."""

    figure: Figure
    how: ChangeKind = "edit"
    amends: bool = False


class FreeDrawingState(GameState, frozen=True):
    """The slate's options, and the figure with its undo history."""

    options: SlateOptions
    history: History[Figure] = History(Figure())


class FigureView(SketchView, frozen=True):
    """A sketch with its named points."""

    points: NamedPoints = ()


class FreeDrawing(SoloGame[SlateOptions, FreeDrawingState, FigureView]):
    """A game for one seat that only edits a drawing, with no goal or score."""

    name = "free_drawing"
    options_type = SlateOptions
    move_type = Edit | MovePoint | SetFigure
    event_type = Redrawn | Sketched  # Earlier releases stored the second.
    view_type = FigureView

    def begin(self, options: SlateOptions) -> FreeDrawingState:
        return FreeDrawingState(options)

    def judge(self, state: FreeDrawingState, move: Edit | MovePoint | SetFigure) -> list[Event]:
        now, options = state.history.now, state.options
        # The tools limit what a pupil adds, not what is moved, nor code that sets the drawing.
        any_kind = replace(options, kinds=ALL_KINDS)
        match move:
            case Undo() | Redo():
                return [Redrawn(*state.history.target_of(move))]
            case SetFigure(figure, amends):
                edited(now.drawing, Redraw(figure.drawing), any_kind)
                return [Redrawn(figure, amends=amends)]
            case MovePoint():
                drawing, points = with_point_moved(now.drawing, now.points, move)
                return [Redrawn(Figure(edited(now.drawing, Redraw(drawing), any_kind), points))]
        keeps_kind = isinstance(move, Change) and kind_of(move.old) == kind_of(move.new)
        allowed = any_kind if keeps_kind or isinstance(move, Redraw) else options
        return [Redrawn(replace(now, drawing=edited(now.drawing, move, allowed)))]

    def apply(self, state: FreeDrawingState, event: Redrawn | Sketched) -> FreeDrawingState:
        if isinstance(event, Sketched):
            event = Redrawn(Figure(spliced(state.history.now.drawing, event)), event.how)
        if event.amends:
            return replace(state, history=replace(state.history, now=event.figure))
        return replace(state, history=state.history.after(event.figure, event.how))

    def view(self, state: FreeDrawingState, viewer: Viewer) -> FigureView:
        history = state.history
        can_undo, can_redo = bool(history.past), bool(history.future)
        return FigureView(
            history.now.drawing, state.options, can_undo, can_redo, history.now.points
        )
