"""A hand on a slate: it turns drags, taps and keys into moves."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import dist
from typing import Any

from msgspec import Struct

from kit.language import Message, message
from kit.pictures.scene import Spot
from kit.pictures.slate import Frame, round_step
from kit.rules.drawing.elements import Circle, Element, Number, Point, Shape, exact
from kit.rules.drawing.shapes import SHAPES
from kit.rules.drawing.sketch import Change, Draw, Erase, SketchView
from kit.rules.drawing.strokes.cards import read_stroke
from kit.rules.game import Move
from kit.rules.history import Redo, Undo
from kit.screens.slate import handles
from kit.screens.slate.snapping import Magnets
from kit.ui.panel import Panel
from kit.ui.surface import Gesture, Send, Surface

# "freehand", "line", "circle", the name of a shape, "move" or "erase"; "" until one is used.
Tool = str

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, 1), "Down": (0, -1)}


class _State(Struct):
    tool: Tool
    has_grid: bool
    selected: Element | None
    anchor: Point | None
    cursor: Point | None


class SlateInput(Surface):
    """Everything that can be dragged can also be done by taps, and so by the keyboard."""

    State = _State

    def __init__(self, panel: Panel, send: Send, name: str = "slate") -> None:
        super().__init__(panel, send, name)
        self.view = SketchView()
        self.given: tuple[Element, ...] = ()  # Not the pupil's, but there to snap to.
        self.points: tuple[Point, ...] = ()
        self.has_grid = False
        self.step: Number = 0  # The grid's; 0 is a twentieth of the slate, rounded.
        self.tool: Tool = ""
        self.selected: Element | None = None
        self.anchor: Point | None = None  # The first of two taps.
        self.cursor: Point | None = None  # The keyboard's.

    @property
    def frame(self) -> Frame:
        return Frame(self.view.easel.area)

    @property
    def grid_step(self) -> Number:
        return self.step or exact(Fraction(f"{round_step(5 / self.frame.scale):g}"))

    @property
    def tools(self) -> list[Tool]:
        kinds = self.view.easel.kinds
        freehand = ["freehand"] if {"line", "circle"} & set(kinds) else []
        return [*freehand, *kinds, "move", "erase"]

    def tool_for(self, finger: bool) -> Tool:
        """Until a tool is picked a finger draws freehand, and a mouse, or a construction, lines."""
        if self.tool in self.tools:
            return self.tool
        exact_tools = [tool for tool in self.tools if tool != "freehand"]
        return self.tools[0] if finger and not self.has_grid else exact_tools[0]

    def restore(self, state: _State) -> None:
        anchor, cursor = (
            at and (exact(at[0]), exact(at[1])) for at in (state.anchor, state.cursor)
        )
        super().restore(_State(state.tool, state.has_grid, state.selected, anchor, cursor))

    def pick(self, tool: Tool) -> None:
        self.tool, self.selected, self.anchor, self.remark = tool, None, None, None

    def magnets(self, without: Element | None = None) -> Magnets:
        drawn = tuple(each for each in self.view.drawing if each != without)
        grid = self.grid_step if self.has_grid else 0
        return Magnets(drawn, self.given, self.points, self.view.easel, grid)

    def drag(self, gesture: Gesture) -> None:
        points = [self.frame.point(spot) for spot in gesture.spots]
        self.tool, self.anchor, self.cursor = self.tool_for(gesture.finger), None, None
        if self.selected and (handle := self._handle_at(self.selected, points[0])):
            self._change(self.selected, lambda old, m: handles.pulled(old, handle, points[-1], m))
        elif self.tool == "freehand":
            self._straighten(points)
        elif self.tool == "erase":
            self._erase(points)
        elif self.tool != "move":
            self._draw(points[0], points[-1])
        elif element := self._element_at(points[0]):
            (x, y), (to_x, to_y) = points[0], points[-1]
            self._change(element, lambda old, magnets: magnets.shift(old, to_x - x, to_y - y))

    def tap(self, spot: Spot, frame: Any = None) -> None:
        self.cursor = None
        if self.tool_for(self.has_finger) != "freehand":
            self._tap(self.frame.point(spot), self.tool_for(self.has_finger))

    def press(self, key: str) -> None:
        tool = self.tool_for(finger=False)
        self.cursor = self.cursor or self.magnets().snap(self.frame.point((53, 53)))
        if (arrow := key.removeprefix("Shift+").removeprefix("Arrow")) in _ARROWS:
            self._nudge(self.cursor, _ARROWS[arrow], is_fine=key.startswith("Shift+"))
        elif key in ("Enter", " "):
            # The cursor keeps to the grid, so it cannot get as close to a crossing as a finger.
            aim = self.magnets().nearest(self.cursor) if tool in self.view.easel.kinds else None
            self._tap(aim or self.cursor, "line" if tool == "freehand" else tool)
        elif key in map(str, range(1, len(self.tools) + 1)):
            self.pick(self.tools[int(key) - 1])
            self.panel.announce(self.tool_name(self.tool))
        elif key in ("Ctrl+z", "Ctrl+y", "Ctrl+Shift+z"):
            self.play(Undo() if key == "Ctrl+z" else Redo())
        elif key == "Escape":
            self.pick(self.tool)
        elif key.lower() == "n" and self.view.drawing:
            elements = self.view.drawing.elements
            index = elements.index(self.selected) + 1 if self.selected in elements else 0
            self.pick("move")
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
            self.anchor, self.selected = self.magnets().snap(point), None
            self.remark = message("slate.now_the_end" if tool == "line" else "slate.now_the_rim")
        else:
            anchor, self.anchor = self.anchor, None
            self._draw(anchor, point)

    def _nudge(self, cursor: Point, way: tuple[int, int], is_fine: bool) -> None:
        is_fine &= not (self.has_grid and self.selected)
        step = Fraction(self.grid_step) / (5 if is_fine else 1)
        dx, dy = way[0] * step, way[1] * step
        if self.selected:
            self._change(self.selected, lambda old, magnets: magnets.shift(old, dx, dy))
        else:
            self.cursor = self.magnets().rounded((cursor[0] + dx, cursor[1] + dy))
            self.panel.announce(handles.spoken(self.cursor))

    def _adjust(self, element: Element, key: str) -> None:
        if key in ("Delete", "Backspace"):
            self.play(Erase((element,)))
        elif key in ("+", "=", "-"):
            by = -self.grid_step if key == "-" else self.grid_step
            self._change(element, lambda old, magnets: handles.grown(old, by, magnets))
        elif key.lower() == "r":
            self._change(element, handles.turned)

    def _draw(self, start: Point, end: Point) -> None:
        magnets = self.magnets()
        centre = magnets.snap(start)
        element: Element | None = None
        if self.tool == "line":
            element = magnets.line(start, end)
        elif radius := magnets.radius(centre, end):
            is_circle = self.tool == "circle"
            element = magnets.shrunk(
                Circle(centre, radius) if is_circle else Shape(self.tool, centre, radius)
            )
        if element:
            # A new shape shows its handle, which is the way to turn it.
            shape = element if isinstance(element, Shape) else None
            self._play(Draw((element,)), shape, magnets.remark)
        else:
            self.remark = message("slate.no_room")

    def _straighten(self, points: Sequence[Point]) -> None:
        shapes = [kind for kind in self.view.easel.kinds if kind in SHAPES]
        magnets, (fitted, doubt) = self.magnets(), read_stroke(points, shapes)
        if elements := magnets.straightened(fitted):
            self._play(
                Draw(elements), None, magnets.remark or self._pointer("slate.or_shape", doubt)
            )
        elif fitted:
            self.remark = message("slate.no_room")
        else:
            self.remark = self._pointer("slate.curve_or_shape", doubt) or message("slate.curve")

    def _pointer(self, code: str, shape: str | None) -> Message | None:
        """Point to a shape's button."""
        if not shape:
            return None
        return message(code, shapes=message(f"elements.many.{shape}"), button=self.tool_name(shape))

    def _erase(self, points: Sequence[Point]) -> None:
        touched = (self._element_at(point) for point in points[:: 1 + len(points) // 200])
        if rubbed := tuple(dict.fromkeys(filter(None, touched))):
            self.play(Erase(rubbed))

    def _change(self, old: Element, alter: Callable[[Element, Magnets], Element | None]) -> None:
        magnets = self.magnets(old)
        if (new := alter(old, magnets)) and new != old:
            self._play(Change(old, new), new, magnets.remark)
        else:
            self.remark = magnets.remark

    def _play(self, move: Move, selected: Element | None, remark: Message | None) -> None:
        def then() -> None:
            self._select(selected)
            self.remark = remark

        self.play(move, then)

    def _select(self, element: Element | None) -> None:
        self.selected = element
        if element:
            self.panel.announce(self.say(handles.told(element)))

    def _element_at(self, point: Point) -> Element | None:
        return handles.element_at(self.view.drawing, point, 4 / self.frame.scale)

    def _handle_at(self, element: Element, point: Point) -> Point | None:
        handle = min(
            handles.handles_of(element, self.view.easel.area),
            key=lambda handle: dist(handle, point),
        )
        return handle if dist(handle, point) <= 5 / self.frame.scale else None
