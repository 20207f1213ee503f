"""Turns drags, taps and keys on a slate into moves."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from math import dist

from msgspec import Struct
from msgspec.structs import astuple

from kit.language import Message, message
from kit.pictures.slate import Frame, round_step
from kit.rules.codec import decode
from kit.rules.drawing.elements import Circle, Element, Line, Number, Point, Shape, exact, shifted
from kit.rules.drawing.points import NamedPoints
from kit.rules.drawing.shapes import SHAPES
from kit.rules.drawing.sketch import Change, Draw, Erase, SketchView
from kit.rules.drawing.strokes.shape_cards import StrokeResult
from kit.rules.game import Move
from kit.screens.slate import handles, tracing
from kit.screens.slate.snapping import Snapper
from kit.ui.panel import Panel
from kit.ui.surface import HISTORY_KEYS, Gesture, Send, Surface

# "freehand", "line", "circle", the name of a shape, "move" or "erase"; "" until one is used.
Tool = str

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, 1), "Down": (0, -1)}


class _InputState(Struct):
    tool: Tool
    has_grid: bool
    selected: Element | None
    anchor: Point | None
    cursor: Point | None


class SlateInput(Surface):
    """The slate's input handling. Whatever can be dragged can also be done by taps or by keys."""

    def __init__(self, panel: Panel, send: Send) -> None:
        super().__init__(panel, send, "slate")
        self.view = SketchView()
        self.given: tuple[Element, ...] = ()  # Not the pupil's, but there to snap to.
        self.dashed: tuple[Element, ...] = ()  # A stroke that follows one of these becomes it.
        self.points: tuple[Point, ...] = ()
        # For a young pupil, the kinds that the task needs. Other tools are then left out.
        self.young_kinds: tuple[str, ...] | None = None
        self.named: NamedPoints = ()  # They are snapped to as well, and shown.
        self.has_grid = False
        self.step: Number = 0  # The grid's; 0 is a twentieth of the slate, rounded.
        self.tool: Tool = ""
        self.selected: Element | None = None
        self.anchor: Point | None = None  # The first of two taps.
        self.cursor: Point | None = None  # The keyboard's.

    @property
    def frame(self) -> Frame:
        return Frame(self.view.slate_options.area)

    @property
    def grid_step(self) -> Number:
        return self.step or exact(Fraction(f"{round_step(5 / self.frame.scale):g}"))

    @property
    def tools(self) -> list[Tool]:
        kinds = self.view.slate_options.kinds
        freehand = ["freehand"] if {"line", "circle"} & set(kinds) else []
        if self.young_kinds is not None:
            return [*freehand, *(self.young_kinds or kinds), "erase"]
        return [*freehand, *kinds, "move", "erase"] if kinds else ["move"]

    def tool_for(self, finger: bool) -> Tool:
        """Return the tool in use. By default a finger draws freehand, and a mouse lines.

        On the grid of a construction or of axes a finger draws lines too, to see where they snap.
        A figure that has named points or equations, though, is there to be moved.
        """
        if self.tool in self.tools:
            return self.tool
        options = self.view.slate_options
        if self.named or (options.equations and self.view.drawing):
            return "move"
        is_aimed = self.has_grid and (options.construction or options.clips)
        exact_tools = [tool for tool in self.tools if tool != "freehand"]
        return self.tools[0] if finger and not is_aimed else exact_tools[0]

    def input_state(self) -> _InputState:
        return _InputState(self.tool, self.has_grid, self.selected, self.anchor, self.cursor)

    def restore(self, json: str) -> None:
        tool, has_grid, selected, *points = astuple(decode(json, _InputState))
        self.anchor, self.cursor = (at and (exact(at[0]), exact(at[1])) for at in points)
        self.tool, self.has_grid, self.selected = tool, has_grid, selected

    def pick(self, tool: Tool) -> None:
        self.tool, self.selected, self.anchor, self.remark = tool, None, None, None

    def snapper(self, without: Element | None = None) -> Snapper:
        drawn = tuple(each for each in self.view.drawing if each != without)
        grid = self.grid_step if self.has_grid else 0
        marked = (*self.points, *dict(self.named).values())
        return Snapper(drawn, self.given, marked, self.view.slate_options, grid)

    def drag(self, gesture: Gesture) -> None:
        points = [self.frame.point(spot) for spot in gesture.spots]
        self.tool, self.anchor, self.cursor = self.tool_for(gesture.finger), None, None
        if self.selected and (handle := self._handle_at(self.selected, points[0])):
            self._change(self.selected, lambda old, m: handles.pulled(old, handle, points[-1], m))
        elif self.tool == "freehand" or self._is_traced(points):
            self._straighten(points)
        elif self.tool == "erase":
            self._erase(points)
        elif self.tool != "move":
            self._draw(points[0], points[-1])
        elif element := self._element_at(points[0]):
            area = self.view.slate_options.area
            # Where the edge does not stop an element, the point that is held stays in view.
            last = area.nearest(points[-1]) if self.view.slate_options.clips else points[-1]
            (x, y), (to_x, to_y) = points[0], last
            self._change(element, lambda old, snapper: snapper.shift(old, to_x - x, to_y - y))

    def tap(self, gesture: Gesture) -> None:
        self.cursor = None
        if (tool := self.tool_for(self.has_finger)) != "freehand":
            self._tap(self.frame.point(gesture.spots[0]), tool)

    def press(self, key: str) -> None:
        tool = self.tool_for(finger=False)
        self.cursor = self.cursor or self.snapper().snap(self.frame.point((53, 53)))
        if (arrow := key.removeprefix("Shift+").removeprefix("Arrow")) in _ARROWS:
            self._nudge(_ARROWS[arrow], is_fine=key.startswith("Shift+"))
        elif key in ("Enter", " "):
            # The cursor keeps to the grid, so it cannot get as close to a crossing as a finger.
            is_drawing = tool in self.view.slate_options.kinds
            aim = self.snapper().nearest(self.cursor) if is_drawing else None
            self._tap(aim or self.cursor, "line" if tool == "freehand" else tool)
        elif key in map(str, range(1, len(self.tools) + 1)):
            self.pick(self.tools[int(key) - 1])
            self.panel.announce(self.tool_name(self.tool))
        elif key in HISTORY_KEYS:
            self.play(HISTORY_KEYS[key])
        elif key == "Escape":
            self.pick(self.tool)
        elif key.lower() == "n" and self.view.drawing:
            elements = self.view.drawing.elements
            index = elements.index(self.selected) + 1 if self.selected in elements else 0
            self.pick("move" if "move" in self.tools else self.tool)
            self._select(elements[index % len(elements)])
        elif self.selected:
            self._adjust(self.selected, key)

    def tool_name(self, tool: Tool) -> str:
        is_shape = tool in SHAPES
        return self.say(f"elements.shape.{tool}" if is_shape else f"slate.tool.{tool}").capitalize()

    def _tap(self, point: Point, tool: Tool) -> None:
        self.tool = tool
        if tool == "erase":
            self._erase([point])
        elif tool == "move":
            self._select(None if self.selected and self.cursor else self._element_at(point))
        elif self.anchor is None:
            self.anchor, self.selected = self.snapper().snap(point), None
            self.remark = message("slate.now_the_end" if tool == "line" else "slate.now_the_rim")
        else:
            anchor, self.anchor = self.anchor, None
            self._draw(anchor, point)

    def _nudge(self, way: tuple[int, int], is_fine: bool) -> None:
        is_fine &= not (self.has_grid and self.selected)
        step = Fraction(self.grid_step) / (5 if is_fine else 1)
        self._slide(way[0] * step, way[1] * step)

    def _slide(self, dx: Number, dy: Number) -> None:
        if self.selected:
            self._change(self.selected, lambda old, snapper: snapper.shift(old, dx, dy))
        elif cursor := self.cursor:
            self.cursor = self.frame.area.nearest(self.snapper().rounded(shifted(cursor, dx, dy)))
            self.panel.announce(handles.describe_point(self.cursor))

    def _adjust(self, element: Element, key: str) -> None:
        if key in ("Delete", "Backspace"):
            self.play(Erase((element,)))
        elif key in ("+", "=", "-"):
            by = -self.grid_step if key == "-" else self.grid_step
            self._change(element, lambda old, snapper: handles.grown(old, by, snapper))
        elif key.lower() == "r":
            self._change(element, handles.turned)

    def _draw(self, start: Point, end: Point) -> None:
        snapper = self.snapper()
        centre = snapper.snap(start)
        element: Element | None = None
        if self.tool == "line":
            element = snapper.line(start, end)
        elif radius := snapper.radius(centre, end):
            is_circle = self.tool == "circle"
            full_size = Circle(centre, radius) if is_circle else Shape(self.tool, centre, radius)
            element = snapper.shrunk(full_size)
        if element:
            # A new shape shows its handle, which is the way to turn it.
            shape = element if isinstance(element, Shape) else None
            self._play(Draw((element,)), shape, snapper.remark)
        else:
            self.refuse(message("slate.no_room"))

    def _is_traced(self, points: Sequence[Point]) -> bool:
        """Tell whether a drag with the line or the circle tool went round a figure instead."""
        if self.tool not in ("line", "circle") or not tracing.goes_round(points):
            return False
        if tracing.is_closed(points) or self._traced_over(points):
            return True
        return any(not isinstance(each, Line) for each in self._read(points).elements)

    def _traced_over(self, points: Sequence[Point]) -> tuple[Element, ...]:
        dashed = filter(self.view.slate_options.takes, self.dashed)
        return tracing.traced_over(points, dashed, 1 / self.frame.scale)

    def _read(self, points: Sequence[Point]) -> StrokeResult:
        shapes = [kind for kind in self.view.slate_options.kinds if kind in SHAPES]
        is_young = self.young_kinds is not None
        return tracing.read_trace(points, shapes, 1 / self.frame.scale, is_young)

    def _straighten(self, points: Sequence[Point]) -> None:
        if followed := self._traced_over(points):
            # Going over a part again must not use up the budget.
            if new := tuple(each for each in followed if each not in self.view.drawing):
                self._play(Draw(new), None, None)
            return
        snapper, (fitted, doubt) = self.snapper(), self._read(points)
        if self._is_radius(fitted):
            self.tool = "circle"
            self._draw(points[0], points[-1])
        elif elements := tuple(filter(None, map(snapper.straightened, fitted))):
            remark = snapper.remark or self._shape_tip("slate.or_shape", doubt)
            self._play(Draw(elements), None, remark)
        elif fitted:
            self.refuse(message("slate.no_room"))
        else:
            self.refuse(self._shape_tip("slate.curve_or_shape", doubt) or message("slate.curve"))

    def _is_radius(self, fitted: Sequence[Element]) -> bool:
        """Tell whether a stroke is one straight line, on a slate that takes only circles."""
        is_line = len(fitted) == 1 and isinstance(fitted[0], Line)
        return is_line and set(self.view.slate_options.kinds) == {"circle"}

    def _shape_tip(self, code: str, shape: str | None) -> Message | None:
        """Return a message that names the button for this shape, if there is one."""
        if not shape:
            return None
        return message(code, shapes=message(f"elements.many.{shape}"), button=self.tool_name(shape))

    def _erase(self, points: Sequence[Point]) -> None:
        touched = (self._element_at(point) for point in points[:: 1 + len(points) // 200])
        if erased := tuple(dict.fromkeys(filter(None, touched))):
            self.play(Erase(erased))

    def _change(self, old: Element, alter: Callable[[Element, Snapper], Element | None]) -> None:
        snapper = self.snapper(old)
        if (new := alter(old, snapper)) and new != old:
            self._play(Change(old, new), new, snapper.remark)
        else:
            self.remark = snapper.remark

    def _play(self, move: Move, selected: Element | None, remark: Message | None) -> None:
        def then() -> None:
            self.panel.play_sound("tap")
            self._select(selected)
            self.remark = remark

        self.play(move, then)

    def _select(self, element: Element | None) -> None:
        self.selected = element
        if element:
            self.panel.announce(self.say(handles.describe_element(element)))

    def _element_at(self, point: Point) -> Element | None:
        return handles.element_at(self.view.drawing, point, 4 / self.frame.scale)

    def _handle_at(self, element: Element, point: Point) -> Point | None:
        handle = min(handles.handles_of(element, self.frame.area), key=partial(dist, point))
        return handle if dist(handle, point) <= 5 / self.frame.scale else None
