"""`kit.DrawingCanvas`: a slate on its own."""

from collections.abc import Iterable, Sequence
from types import SimpleNamespace
from typing import Any

from msgspec.structs import replace

from kit.coach.geometry.exactness import as_fraction
from kit.games.free_drawing.game import FreeDrawing, FreeDrawingState
from kit.language import ArdoiseError
from kit.pictures.palette import SCREEN
from kit.pictures.scene import Ink, Part, Scene
from kit.pictures.slate import Frame, axes_parts, part_of, slate_scene
from kit.rules.drawing.elements import MAX_ELEMENTS, SLATE, Bounds, Drawing, Element, Number, exact
from kit.rules.drawing.shapes import SHAPES
from kit.rules.drawing.sketch import Redraw, SketchView, SlateOptions
from kit.rules.record import Record
from kit.screens.slate.geometry import Geometry, facts_list, geometry_of
from kit.screens.slate.slate import Slate
from kit.screens.slate.snapping import ends_and_centres
from kit.tables.new_records import record_for
from kit.ui.nodes import Node
from kit.widgets.value_widget import GameTrait, ValueWidgetBase

_MOST_GRID_LINES = 100


class DrawingCanvas(ValueWidgetBase):
    """A slate for straight lines and whole circles. `value` is its `Drawing`, and can be observed.

    `budget` is the most elements that may be drawn. `tools` are those allowed: "line", "circle"
    and the names of shapes. `axes` is True, or (left, right, bottom, top). `grid` is True, or the
    step to snap to. `model` is a drawing to trace. A `read_only` slate only shows its value.
    `marks` shows the drawing's geometry as a textbook does, with the facts in words.
    """

    budget = GameTrait()
    tools = GameTrait()
    axes = GameTrait()
    grid = GameTrait()
    model = GameTrait()
    read_only = GameTrait()
    marks = GameTrait()

    def __init__(
        self,
        value: Iterable[Element] = (),
        *,
        budget: int | None = None,
        tools: Sequence[str] = ("line", "circle"),
        axes: bool | Sequence[Number] = False,
        grid: bool | Number = False,
        model: Iterable[Element] = (),
        read_only: bool = False,
        marks: bool = False,
        **kwargs: Any,
    ) -> None:
        options = {"budget": budget, "tools": tools, "axes": axes, "grid": grid}
        options |= {"model": model, "read_only": read_only, "marks": marks}
        super().__init__(value, options, **kwargs)

    def _record_for(self, options: SimpleNamespace) -> Record:
        slate = SlateOptions(_kinds(options.tools), _area(options.axes), _budget(options.budget))
        _step(options.grid, slate.area)
        options.model = _drawing(options.model)
        return record_for(FreeDrawing.name, slate)

    def _carry_over(self, old: FreeDrawingState, new: FreeDrawingState) -> FreeDrawingState:
        return replace(new, sketch=old.sketch)

    def _set_up(self, options: SimpleNamespace) -> None:
        area, faint = _area(options.axes), Ink(SCREEN.faint, width=0.7, dashed=True)
        self._under: list[Part] = [part_of(element, faint) for element in options.model]
        self._under += axes_parts(area) if options.axes else ()
        self._slate = slate = Slate(self.panel, self._seat.send)
        slate.has_grid, slate.step = bool(options.grid), _step(options.grid, area)
        slate.read_only, slate.points = options.read_only, tuple(ends_and_centres(options.model))

    def _content(self) -> Node:
        view = self._seat.snapshot.view
        facts = bool(self.marks) and facts_list(self._geometry(), self.panel.say)
        return self._slate.render(view, facts, under=self._under, over=self._marks())

    def _traits_in(self, view: SketchView) -> dict[str, object]:
        return {"value": view.drawing}

    def _move_to(self, value: Any) -> Redraw:
        return Redraw(_drawing(value))

    def _static_scene(self) -> Scene:
        area = self._seat.snapshot.view.slate_options.area
        return slate_scene(self.value, area, under=self._under, over=self._marks())

    def _marks(self) -> tuple[Part, ...]:
        return self._geometry().marks if self.marks else ()

    def _geometry(self) -> Geometry:
        view = self._seat.snapshot.view
        return geometry_of(view.drawing, self.panel.say.language, view.slate_options.area)


def _drawing(elements: Any) -> Drawing:
    return elements if isinstance(elements, Drawing) else Drawing(elements)


def _kinds(tools: Sequence[str]) -> tuple[str, ...]:
    known = ("line", "circle", *SHAPES)
    kinds = tuple(tools) if isinstance(tools, list | tuple) else (tools,)
    if not kinds or not all(kind in known for kind in kinds):
        raise ArdoiseError("slate.bad_tools", tools=known)
    return tuple(dict.fromkeys(map(str, kinds)))


def _area(axes: bool | Sequence[Number]) -> Bounds:
    if not axes or axes is True:
        return SLATE
    if isinstance(axes, list | tuple) and len(axes) == 4:
        left, right, bottom, top = map(exact, axes)
        if min(right - left, top - bottom) >= max(right - left, top - bottom, 0.01) / 10:
            return Bounds(left, bottom, right, top)
    raise ArdoiseError("slate.bad_axes")


def _budget(budget: int | None) -> int | None:
    if budget is not None and not (type(budget) is int and 1 <= budget <= MAX_ELEMENTS):
        raise ArdoiseError("slate.bad_budget", limit=MAX_ELEMENTS)
    return budget


def _step(grid: bool | Number, area: Bounds) -> Number:
    if isinstance(grid, bool) or grid is None:
        return 0
    if not 100 / _MOST_GRID_LINES <= exact(grid) * Frame(area).scale <= 100:
        raise ArdoiseError("slate.bad_grid", limit=_MOST_GRID_LINES)
    return as_fraction(exact(grid))  # What snaps to a grid of 0.5 is as exact as to one of 1/2.
