"""A slate whose named points can be moved, by a drag, by two taps or by keys."""

from collections.abc import Iterator
from functools import partial
from math import dist

from kit.language import message
from kit.pictures.palette import SCREEN
from kit.pictures.scene import Disc, Ink, Part
from kit.rules.drawing.elements import Number, Point, shifted
from kit.rules.drawing.points import MovePoint
from kit.screens.slate.handles import describe_point
from kit.screens.slate.input import Tool
from kit.screens.slate.slate import Slate
from kit.screens.slate.snapping import Snapper
from kit.ui.surface import Gesture, Grip

_REACH = 5  # In hundredths of the slate's side.


class SlateWithPoints(Slate):
    """With the tool that moves, a named point comes before whatever lies under it."""

    held = ""  # The name of the selected point.

    def pick(self, tool: Tool) -> None:
        super().pick(tool)
        self.held = ""

    def drag(self, gesture: Gesture) -> None:
        self.held = ""
        if name := self._name_at(self.frame.point(gesture.spots[0])):
            self.pick("move")
            self._drop(name, self.frame.point(gesture.spots[-1]))
        else:
            super().drag(gesture)

    def press(self, key: str) -> None:
        """N goes through the points, and then through the elements."""
        names, elements = list(dict(self.named)), self.view.drawing.elements
        if key.lower() == "n" and self.held in names[:-1]:
            self._hold(names[names.index(self.held) + 1])
        elif key.lower() == "n" and names and self.selected in (None, *elements[-1:]):
            if self.held and elements:
                super().press(key)
            else:
                self._hold(names[0])
        else:
            super().press(key)

    def _tap(self, point: Point, tool: Tool) -> None:
        held, self.held = self.held, ""
        if held in dict(self.named):
            if not self.cursor and self._name_at(point) != held:  # Enter only lets go.
                self._drop(held, point)
        elif name := self._name_at(point):
            self._hold(name)
        else:
            super()._tap(point, tool)

    def _slide(self, dx: Number, dy: Number) -> None:
        if point := dict(self.named).get(self.held):
            self._move(self.held, shifted(point, dx, dy))
        else:
            super()._slide(dx, dy)

    def _hold(self, name: str) -> None:
        self.pick("move")
        self.held, self.remark = name, message("slate.now_the_place", name=name)
        self._announce(name, dict(self.named)[name])

    def _drop(self, name: str, point: Point) -> None:
        """Snap to the grid, or to what stays where it is. Another point would hide this one."""
        view, taken = self.view, dict(self.named).values()
        snapper = Snapper((), self.given, self.points, view.slate_options, self.snapper().grid)
        if (to := snapper.snap(view.slate_options.area.nearest(point))) not in taken:
            self._move(name, to)

    def _move(self, name: str, to: Point) -> None:
        to = self.view.slate_options.area.nearest(to)
        self.play(MovePoint(name, to), partial(self._announce, name, to))

    def _announce(self, name: str, point: Point) -> None:
        self.panel.announce(f"{name} {describe_point(point)}")

    def _name_at(self, point: Point) -> str:
        distances = {name: dist(at, point) * self.frame.scale for name, at in self.named}
        name = min(distances, key=distances.__getitem__, default="")
        is_moving = self.tool_for(self.has_finger) == "move"
        return name if name and is_moving and distances[name] <= _REACH else ""

    def _selection_parts(self) -> Iterator[Part]:
        if point := dict(self.named).get(self.held):
            ring = Ink(SCREEN.yellow, width=0.6)
            yield Disc((float(point[0]), float(point[1])), 2.6 / self.frame.scale, ring)
        else:
            yield from super()._selection_parts()

    def _grips(self) -> Iterator[Grip]:
        if self.tool_for(finger=False) == "move":
            for _, point in self.named:
                x, y = self.frame.spot(point)
                yield Grip("slide", f"M{x - 1} {y}a1 1 0 1 0 2 0a1 1 0 1 0 -2 0", reach=_REACH - 1)
        yield from super()._grips()
