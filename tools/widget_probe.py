"""Runs in a notebook's kernel, and does to its widgets what nbval does not: look, and press."""

import asyncio
import gc
import logging
import re
from collections import defaultdict
from hashlib import sha256
from io import StringIO

from ipycanvas.canvas import Canvas, _CanvasManager
from IPython.utils.capture import capture_output
from ipywidgets import Button, Widget
from jupyter_client.session import json_packer

from kit.ui.panel import Panel
from kit.widgets.panel_widget import PanelWidget

MOST_PRESSES = 60

_log = StringIO()
_widgets = []
_painted = defaultdict(list)


def watch() -> None:
    """From now on, remember each new widget, all that is painted, and each logged error."""

    def send(manager: Widget, content: object, buffers: list[bytes] | None = None) -> None:
        _painted[manager] += map(bytes, buffers or [])
        Widget.send(manager, content, buffers)

    errors = logging.StreamHandler(_log)
    errors.setLevel(logging.ERROR)
    logging.getLogger().addHandler(errors)
    Widget.on_widget_constructed(_widgets.append)
    _CanvasManager.send = send


async def report() -> None:
    """Print a digest of each canvas, then press the buttons. Nothing may have logged an error."""
    await _settle()
    Widget._send = _write_only
    for widget in _open(PanelWidget):
        _lay_out(widget)
    for canvas in _open(Canvas):
        picture = await _picture(canvas)
        print(f"canvas {canvas.width}×{canvas.height}: {picture}")
    with capture_output(stderr=False):
        for button in _open(Button):
            if not button.disabled:
                button.click()
                await _settle()
        for widget in _open(PanelWidget):
            await _explore(widget.panel)
    # asyncio tells of a task that failed only when it is collected.
    gc.collect()
    assert not _log.getvalue(), _log.getvalue()


def _write_only(widget: Widget, message: object, buffers: object = None) -> None:
    """Encode a message, and drop it: nbval would spend seconds on reading what it ignores."""
    json_packer(message)


def _lay_out(widget: PanelWidget) -> None:
    """Do as a browser does: a panel paints nothing until it is told its canvases' sizes."""
    size = {"width": 640, "height": 360, "ratio": 1}
    widget._handle_custom_msg({"kind": "hello"}, [])
    for key in [node.key for node in widget.panel.tree.walk() if node.measure]:
        widget._handle_custom_msg({"kind": "measure", "key": key, "value": size}, [])
    assert widget.panel.tree


async def _explore(panel: Panel) -> None:
    """Press buttons, each once, and follow them to the screens that they open."""
    pressed = set()
    while len(pressed) < MOST_PRESSES:
        buttons = [node.key for node in panel.tree.walk() if node.tag == "button"]
        keys = [key for key in buttons if key not in pressed and key in panel._actions()]
        if not keys:
            return
        pressed.add(keys[0])
        panel.act(keys[0])
        await _settle()


def _open(kind: type[Widget]) -> list[Widget]:
    return [widget for widget in _widgets if isinstance(widget, kind) and widget.comm]


async def _settle() -> None:
    """Give tasks that are ready, and those that they wake, their turns."""
    for _ in range(50):
        await asyncio.sleep(0)


async def _picture(canvas: Canvas) -> str:
    """Digest what the canvas paints for a new page or, if it paints only once, what it painted."""
    before = _painted.pop(canvas._canvas_manager, [])
    canvas._handle_custom_msg({"event": "client_ready"}, [])
    await _settle()
    commands = b"".join(_painted[canvas._canvas_manager] or before)
    commands = re.sub(rb"IPY_MODEL_\w+", b"", commands)
    # The last digits of a sine differ from one processor to another.
    commands = re.sub(rb"-?\d+\.\d+(e-?\d+)?", lambda n: b"%d" % round(float(n[0]) * 99), commands)
    return sha256(commands).hexdigest()[:12]
