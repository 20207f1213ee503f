"""A canvas to touch. The browser follows the finger, Python decides, and ipycanvas paints."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from kit.language import Message
from kit.pictures.scene import Scene, Spot
from kit.rules.game import Move
from kit.rules.history import Redo, Undo
from kit.tables.seats import Reply
from kit.ui.nodes import Node, button, node
from kit.ui.panel import Panel
from kit.widgets.painter import Painter

Send = Callable[[Move, Reply], None]
Rectangle = tuple[float, float, float, float]  # Left, top, width and height.

_Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
_Length = Annotated[float, Meta(ge=20, le=8000)]
_MOST_PIXELS = 4096  # On a side: a tablet refuses a larger canvas.


class Grip(Struct, frozen=True, omit_defaults=True):
    """What the browser shows while a finger drags, if it went down on `path` or in `box`."""

    follow: Literal["ink", "rub", "line", "circle", "shape", "slide", "carry", "marquee"]
    path: str = ""  # SVG path data.
    box: Rectangle | None = None
    reach: float = 0
    anchor: Spot | None = None  # Where a line or a circle grows from, if not from the finger.
    outline: tuple[Spot, ...] = ()  # A shape's, in a circle of radius 1.
    carried: tuple[Rectangle, ...] = ()  # The pieces of the canvas that move, if not just `box`.
    finger: Literal["", "only"] = ""  # "only" leaves a mouse to the next grip.


class _Size(Struct):
    width: _Length
    height: _Length
    ratio: Annotated[float, Meta(ge=0.2, le=8)]
    finger: bool = False


class Gesture(Struct):
    """A finished drag, a tap (one spot) or a key, on the picture numbered `frame`."""

    id: str = ""
    frame: int = -1
    last_frame: int = -1  # Another picture may have come by the end of a drag.
    spots: Annotated[list[tuple[_Coordinate, _Coordinate]], Meta(max_length=5000)] = []
    finger: bool = False
    key: str = ""


class Surface:
    """What a slate and a mat have in common: a painter, a size, and moves on their way."""

    def __init__(self, panel: Panel, send: Send, name: str) -> None:
        self.panel, self.say, self.name = panel, panel.say, name
        self.size: Spot = (640, 360)
        self.has_finger = False
        self.remark: Message | None = None  # A refusal, or a kind word.
        self._send = send
        self._ratio = 0.0  # Until the browser has measured, there is nowhere to paint.
        self._painter = Painter()
        self._gesture = ""
        self._settled: deque[str] = deque(maxlen=8)

    def drag(self, gesture: Gesture) -> None:
        raise NotImplementedError

    def tap(self, spot: Spot, frame: int = -1) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def play(self, move: Move, then: Callable[[], None] | None = None) -> None:
        """Send a move. The browser keeps its ink until the reply, however late that is."""
        gesture, self._gesture = self._gesture, ""

        def reply(refusal: Message | None) -> None:
            self._settled.append(gesture)
            self.remark = refusal
            if then and not refusal:
                then()
            self.panel.refresh()

        self._send(move, reply)

    def history_buttons(self, can_undo: bool, can_redo: bool) -> list[Node]:
        return [
            self.tool_button("undo", partial(self.play, Undo()) if can_undo else None),
            self.tool_button("redo", partial(self.play, Redo()) if can_redo else None),
        ]

    def tool_button(self, symbol: str, action: Callable[[], object] | None) -> Node:
        label = self.say(f"panel.tool.{symbol}")
        return button(label, action, "tool", key=f"{self.name}: {symbol}", symbol=symbol)

    def close(self) -> None:
        self._painter.close()

    def show(
        self, scene: Scene, label: str, grips: Sequence[Grip], style: str, **preview: Any
    ) -> Node:
        """Paint a scene, and return the node that holds it."""
        if self._ratio:
            fit = min(self.size[0] / scene.width, self.size[1] / scene.height)
            most = _MOST_PIXELS / max(scene.width, scene.height)
            self._painter.paint(scene, min(fit * self._ratio, most))
        data = {
            "canvas": self._painter.canvas.model_id,
            "size": [scene.width, scene.height],
            "grips": msgspec.to_builtins(grips),
            "settled": list(self._settled),
        }
        made = node(
            "div",
            f"surface {style}",
            key=self.name,
            surface=data | preview,
            tabindex=0,
            role="application",
            aria_label=label,
            focus=True,
        )
        made.action, made.measure = self._on_gesture, self._on_size
        return made

    def _on_size(self, value: object) -> None:
        if size := _read(value, _Size):
            self.size, self._ratio = (size.width, size.height), size.ratio
            self.has_finger = size.finger
            self._painter.forget()

    def _on_gesture(self, value: object) -> None:
        if not (gesture := _read(value, Gesture)):
            return
        self._gesture, self.remark = gesture.id[:40], None
        try:
            if gesture.key:
                self.press(gesture.key)
            elif len(gesture.spots) == 1:
                self.tap(gesture.spots[0], gesture.frame)
            elif gesture.spots:
                self.drag(gesture)
        finally:
            if self._gesture:
                self._settled.append(self._gesture)
                self._gesture = ""


def _read(value: object, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return None
