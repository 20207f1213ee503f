"""Paint scenes on an ipycanvas. All use of its private API is in this file.

Python only tells the browser which canvas to draw on when that changes, so after a page reload
the browser has none, and one error stops every canvas on the same manager. Hence a manager for
each canvas, which is told its canvas afresh with every frame.
"""

from collections.abc import Iterator
from math import ceil, floor, isfinite, pi
from typing import Any

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS, _CanvasManager

from kit.pictures.scene import BASELINE, DASH, FONT, Box, Disc, Part, Path, Scene, Text, extent

Command = list[Any]
Extent = tuple[float, float, float, float]

_MOST_PATCHES = 48  # With more changes than this, painting everything is as quick.


class Painter:
    """Owns one canvas, and repaints in one message only what differs from the last scene."""

    def __init__(self) -> None:
        self._manager = _CanvasManager(caching=True)
        self.canvas = Canvas(width=1, height=1, _canvas_manager=self._manager)
        self._painted: Scene | None = None

    def forget(self) -> None:
        """Paint the next scene whole: the page is new, and its canvas is blank."""
        self._painted = None

    def paint(self, scene: Scene, scale: float) -> None:
        """Paint a scene. `scale` is the number of device pixels in one of its units."""
        size = max(1, round(scene.width * scale)), max(1, round(scene.height * scale))
        if size != (self.canvas.width, self.canvas.height):
            with self.canvas.hold_sync():
                self.canvas.width, self.canvas.height = size
            self.forget()
        if scene == self._painted:
            return
        patches = _patches(self._painted, scene)
        self._painted, self._manager._current_canvas = scene, None
        for command in _frame(scene, patches, scale):
            self._manager.send_command(self.canvas, command)
        self._manager.flush()

    def close(self) -> None:
        for widget in (self.canvas, self.canvas.layout, self._manager):
            widget.close()


def _patches(old: Scene | None, new: Scene) -> list[Extent]:
    whole = [(0.0, 0.0, new.width, new.height)]
    if old is None or (old.width, old.height) != (new.width, new.height):
        return whole
    changed = set(old.parts).symmetric_difference(new.parts)
    return list(map(extent, changed)) if 0 < len(changed) <= _MOST_PATCHES else whole


def _frame(scene: Scene, patches: list[Extent], scale: float) -> Iterator[Command]:
    yield from (_do("save"), _do("beginPath"))
    # Whole pixels, or the edge of a patch would show as a seam.
    pixels = [
        (floor(left * scale) - 2, floor(top * scale) - 2, ceil(r * scale) + 2, ceil(b * scale) + 2)
        for left, top, r, b in patches
    ]
    yield from (_do("rect", left, top, r - left, b - top) for left, top, r, b in pixels)
    yield from (_do("clip"), _do("scale", scale, scale))
    yield _do("clearRect", -1, -1, scene.width + 2, scene.height + 2)
    yield from (_set("line_cap", "round"), _set("line_join", "round"))
    pen: dict[str, object] = {}
    reach = [tuple(edge / scale for edge in patch) for patch in pixels]
    for part in scene.parts:
        left, top, right, bottom = extent(part)
        # A NaN or a negative radius would stop the canvas for good.
        is_sound = isfinite(left + top + right + bottom) and getattr(part, "radius", 0) >= 0
        if is_sound and any(
            left <= r and right >= x and top <= b and bottom >= y for x, y, r, b in reach
        ):
            yield from _part(part, pen)
    yield _do("restore")


def _part(part: Part, pen: dict[str, object]) -> Iterator[Command]:
    if isinstance(part, Text):
        font = f"{'bold ' * part.bold}{part.size:.2f}px {FONT}"
        align = "center" if part.align == "middle" else part.align
        yield from _use(pen, font=font, text_align=align, fill_style=part.colour, global_alpha=1)
        yield _do("fillText", part.text, part.spot[0], part.spot[1] + part.size * BASELINE)
        return
    ink = part.ink
    yield from _use(pen, global_alpha=ink.opacity)
    yield _do("beginPath")
    yield from _outline(part)
    if ink.fill:
        yield from _use(pen, fill_style=ink.fill)
        yield _do("fill", "nonzero")
    if ink.stroke:
        dash = [length * ink.width for length in DASH] if ink.dashed else []
        yield from _use(pen, stroke_style=ink.stroke, line_width=ink.width, dash=dash)
        yield _do("stroke")


def _outline(part: Path | Disc | Box) -> Iterator[Command]:
    if isinstance(part, Disc):
        yield _do("arc", *part.centre, part.radius, 0, 2 * pi, False)
    elif isinstance(part, Path):
        yield from (_do("lineTo", *spot) for spot in part.spots)
        if part.closed:
            yield _do("closePath")
    else:
        (left, top), corner = part.spot, max(0, part.corner)
        right, bottom = left + part.width, top + part.height
        yield _do("moveTo", left + corner, top)
        yield _do("arcTo", right, top, right, bottom, corner)
        yield _do("arcTo", right, bottom, left, bottom, corner)
        yield _do("arcTo", left, bottom, left, top, corner)
        yield _do("arcTo", left, top, right, top, corner)


def _use(pen: dict[str, object], **settings: object) -> Iterator[Command]:
    for name, value in settings.items():
        if pen.get(name) != value:
            pen[name] = value
            yield _do("setLineDash", value) if name == "dash" else _set(name, value)


def _set(name: str, value: object) -> Command:
    return _do("set", Canvas.ATTRS[name], value)


def _do(name: str, *arguments: object) -> Command:
    return [COMMANDS[name], arguments]
