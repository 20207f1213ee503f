"""The base of the slate and the mat: a canvas whose gestures become moves."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from secrets import token_hex
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from kit.language import Message
from kit.pictures.scene import Scene, Spot
from kit.rules.codec import encode
from kit.rules.game import Move
from kit.rules.history import Redo, Undo
from kit.tables.seats import Reply
from kit.ui.nodes import Child, Node, icon, node, picture
from kit.ui.panel import Panel
from kit.ui.tools import tool_button

Sent = TypeVar("Sent")
Send = Callable[[Move, Reply], None]
Rectangle = tuple[float, float, float, float]  # Left, top, width and height.

HISTORY_KEYS: dict[str, Move] = {"Ctrl+z": Undo(), "Ctrl+y": Redo(), "Ctrl+Shift+z": Redo()}

_Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
_Length = Annotated[float, Meta(ge=20, le=8000)]


class Grip(Struct, frozen=True, omit_defaults=True):
    """An area where a drag can start (`path` or `box`), and what the browser draws as it goes."""

    follow: Literal["ink", "rub", "line", "circle", "shape", "slide", "carry", "marquee", "pan"]
    path: str = ""  # SVG path data.
    box: Rectangle | None = None
    reach: float = 0
    anchor: Spot | None = None  # Where a line or a circle grows from, if not from the finger.
    outline: tuple[Spot, ...] = ()  # A shape's, in a circle of radius 1.
    carried: tuple[Rectangle, ...] = ()  # The squares of the tiles that move, if not just `box`.
    finger: Literal["", "only"] = ""  # "only" leaves a mouse to the next grip.
    traces: bool = False  # Whether a drag that goes round is read as a freehand stroke instead.


class SurfaceSize(Struct):
    """A surface's size on the page, and the device's pixel ratio."""

    width: _Length
    height: _Length
    ratio: Annotated[float, Meta(ge=0.2, le=8)]
    finger: bool = False


class Gesture(Struct):
    """A finished drag, a tap (one spot) or a key, on the picture laid out as `frame` says."""

    id: str = ""
    frame: Any = None
    last_frame: Any = None  # Another picture may have come by the end of a drag.
    spots: Annotated[list[tuple[_Coordinate, _Coordinate]], Meta(max_length=2000)] = []
    finger: bool = False
    key: str = ""
    pan: bool = False  # A pinch or a pan, which has left the picture as `last_frame` says.


class Surface:
    """A canvas to touch. It passes gestures to `drag`, `tap` and `press`, and sends their moves."""

    shows_how = False  # Whether it has the ghost hand, as it does where a pupil has a task.
    takes_focus = True

    def __init__(self, panel: Panel, send: Send, name: str) -> None:
        self.panel, self.say, self.name = panel, panel.say, name
        self.size: Spot = (640, 360)
        self.has_finger = False
        self.remark: Message | None = None  # A refusal or a tip, shown beside the canvas.
        self._send = send
        self._id = token_hex(4)  # A new surface keeps no pixel of the one that had its key.
        self._gesture = ""
        self._settled: deque[str] = deque(maxlen=8)

    def drag(self, gesture: Gesture) -> None:
        raise NotImplementedError

    def tap(self, gesture: Gesture) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def pan(self, gesture: Gesture) -> None:
        """Show another part of the picture, if there is more."""

    def resized(self) -> None:
        """React to the browser's news of the size, which also says that it shows the surface."""

    def input_state(self) -> Struct:
        """Return what the next gesture depends on, such as the selection, for the panel's memo."""
        raise NotImplementedError

    def restore(self, json: str) -> None:
        """Restore an `input_state` that a browser has sent back."""
        raise NotImplementedError

    def still(self, scene: Scene) -> Child:
        """Return what a saved notebook shows in place of this scene: the work, not the selection.

        It must not depend on the size of the window, or opening a notebook would change it.
        """
        return picture(scene)

    def play(self, move: Move, then: Callable[[], None] | None = None) -> None:
        """Send a move. The browser keeps its ink until the reply, however late that is."""
        gesture, self._gesture = self._gesture, ""

        def reply(refusal: Message | None) -> None:
            self._settled.append(gesture)
            self.remark = None
            if refusal:
                self.refuse(refusal)
            elif then:
                then()
            self.panel.refresh()

        self._send(move, reply)

    def refuse(self, reason: Message) -> None:
        self.remark = reason
        self.panel.play_sound("wrong")

    def history_buttons(self, can_undo: bool, can_redo: bool) -> list[Node]:
        return [
            self.tool_button("undo", partial(self.play, Undo()) if can_undo else None),
            self.tool_button("redo", partial(self.play, Redo()) if can_redo else None),
        ]

    def tool_button(self, symbol: str, action: Callable[[], object] | None) -> Node:
        label = self.say(f"panel.tool.{symbol}")
        word, key = self.say(f"tools.{symbol}"), f"{self.name}: {symbol}"
        return tool_button(label, word, icon(symbol), action, key)

    def show(
        self, scene: Scene, label: str, grips: Sequence[Grip], style: str, **preview: object
    ) -> Node:
        """Return the node that holds a scene, for the host to paint."""
        data = {
            "id": self._id,
            "scene": scene,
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
            focus=self.takes_focus or None,
        )
        made.action, made.measure = self._on_gesture, self._on_size
        made.still = partial(self.still, scene)
        # With its id, a surface is still itself after a restart, and keeps the stroke under way.
        made.remember = lambda: f"{self._id} {encode(self.input_state()).decode()}"
        return made

    def _on_size(self, value: object) -> None:
        if size := converted(value, SurfaceSize):
            self.size, self.has_finger = (size.width, size.height), size.finger
            self.resized()

    def _on_gesture(self, value: object) -> None:
        if isinstance(value, str):
            with suppress(msgspec.DecodeError):
                name, _, state = value.partition(" ")
                self.restore(state)
                self._id = name[:8]
        if not (gesture := converted(value, Gesture)):
            return
        self._gesture, self.remark = gesture.id[:40], self.remark if gesture.pan else None
        try:
            if gesture.pan:
                self.pan(gesture)
            elif gesture.key:
                self.press(gesture.key)
            elif len(gesture.spots) == 1:
                self.tap(gesture)
            elif gesture.spots:
                self.drag(gesture)
        finally:
            if self._gesture:
                self._settled.append(self._gesture)
                self._gesture = ""


def converted(value: object, kind: type[Sent]) -> Sent | None:
    """Return what a browser sent as a value of this type, or None if it is not one."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return None
