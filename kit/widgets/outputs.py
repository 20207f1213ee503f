"""Keeps the outputs that show our widgets up to date, so that a saved notebook holds the work.

An output has a still beside the live view. When the still changes, the kernel sends the new one
as `update_display_data`. Who applies it depends on the front end:

- JupyterLab would build the live view again, so there no output has the update's display id.
  Our extension (saved.js) keeps the update, and writes it in the file when the notebook is saved.
- With no browser, as under nbconvert, the outputs are given that id, and nbclient applies it.
"""

import os
from dataclasses import dataclass
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from IPython.core.getipython import get_ipython
from ipywidgets import Box, Output, Widget

from kit.files.notebooks import WIDGET_VIEW
from kit.tables import faults
from kit.widgets.stills import HasStill, WidgetStill, ours_in, widget_still

Bundle = tuple[dict[str, Any], dict[str, Any]]  # An output's data, and its metadata.

# With no id, nbconvert shows the still, and not a view that it would fetch from the internet.
_NO_VIEW = {WIDGET_VIEW: {"version_major": 2, "version_minor": 0, "model_id": ""}}


@dataclass
class _Shown:
    """The still that the front end has of a widget, or None if it may be out of date."""

    still: WidgetStill | None
    has_changed: bool = False  # Since the widget was first shown.


_shown: WeakKeyDictionary[Widget, _Shown] = WeakKeyDictionary()


def with_still(widget: Widget, view: dict[str, Any] | Bundle) -> Bundle:
    """Add a still to the output of a widget that is ours, or a box of them, and follow it."""
    data, metadata = view if isinstance(view, tuple) else (view, {})
    still = widget_still(widget)
    _shown[widget] = _Shown(None, has_changed=True) if widget in _shown else _Shown(still)
    if (updater := _updater()) and widget.comm:
        updater.identify_result(widget)
    return (data | still.data, metadata | still.metadata) if still else (data, metadata)


def update_soon() -> None:
    """Send the stills that have changed, once the kernel has answered the browser."""
    if updater := _updater():
        updater.update_soon()


def resend(ours: HasStill) -> None:
    """Send a widget's still again, and those of its boxes: a page that was reloaded has none."""
    for widget, shown in _shown.items():
        if shown.has_changed and ours in ours_in(widget):
            shown.still = None
    update_soon()


def _display_id(widget: Widget) -> dict[str, str]:
    return {"display_id": f"ardoise-{widget.model_id}"}


class _Updater:
    """Sends the updates of one kernel, after each cell and each message from a widget."""

    def __init__(self, shell: Any) -> None:
        self._kernel, self._displayhook = shell.kernel, shell.displayhook
        self._is_due = self._is_headless = False
        self._update = faults.reporting(self._send_updates)
        shell.events.register("post_execute", self.update_soon)
        shell.events.register("post_run_cell", lambda _: self._update())
        for kind in (Box, Output):
            shell.display_formatter.mimebundle_formatter.for_type(
                kind, lambda box: with_still(box, box._repr_mimebundle_())
            )
        if hasattr(shell.display_pub, "register_hook"):  # It has none under %%capture.
            shell.display_pub.register_hook(self._identify_display)

    def update_soon(self) -> None:
        # nbclient hears only what is sent while a cell runs.
        if not (self._is_due or self._is_headless):
            self._is_due = True
            self._kernel.io_loop.add_callback(self._update)

    def _send_updates(self) -> None:
        self._is_due = False
        for widget, shown in list(_shown.items()):
            still = widget_still(widget) if widget.comm else None
            if still and still != shown.still:
                shown.still, shown.has_changed = still, True
                content = {"data": still.data | _NO_VIEW, "metadata": still.metadata}
                # Not through `display`, which %%capture would take for an output.
                self._kernel.session.send(
                    self._kernel.iopub_socket,
                    "update_display_data",
                    content | {"transient": _display_id(widget)},
                    parent=self._kernel.get_parent("shell"),
                )

    def identify_result(self, widget: Widget) -> None:
        """Identify a cell's result, if that is being written: ipykernel 6 has no hook for it."""
        if message := getattr(self._displayhook, "msg", None):
            self._identify(message["content"], widget)

    def _identify_display(self, message: dict[str, Any]) -> dict[str, Any]:
        model_id = message["content"].get("data", {}).get(WIDGET_VIEW, {}).get("model_id")
        for widget in _shown:
            if widget.comm and widget.model_id == model_id:
                self._identify(message["content"], widget)
        return message

    def _identify(self, output: dict[str, Any], widget: Widget) -> None:
        """Give an output its widget's display id, if nobody is there to see the live view."""
        has_user = self._kernel.get_parent("shell").get("content", {}).get("allow_stdin", True)
        is_for_voila = os.environ.get("SERVER_SOFTWARE", "").startswith("voila")
        if not (has_user or is_for_voila or output.get("transient")):
            output["transient"] = _display_id(widget)
            _shown[widget].still, self._is_headless = None, True


@cache
def _updater() -> _Updater | None:
    shell = get_ipython()
    has_kernel = hasattr(getattr(shell, "kernel", None), "iopub_socket")
    return _Updater(shell) if has_kernel else None
