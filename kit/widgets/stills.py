"""The still of a widget: one of ours, or a box of ipywidgets that holds some."""

import re
from collections.abc import Iterator
from html import escape, unescape
from typing import Any

import ipywidgets
from ipywidgets import Widget

from kit.files.notebooks import WIDGET_VIEW
from kit.ui.still import Still


class HasStill:
    """A widget that says what a saved notebook shows of it."""

    def _still(self) -> dict[str, str]:
        """Return its still by media type, with at least HTML and plain text."""
        raise NotImplementedError

    def _keeps_work(self) -> bool:
        """Return False if the still is only a sentence that stands for a game."""
        raise NotImplementedError


def ours_in(widget: Widget) -> list[HasStill]:
    return [part for part in _parts(widget) if isinstance(part, HasStill)]


def bundle_of(widget: Widget) -> dict[str, str]:
    """Return a widget's still by media type, or nothing if it holds no widget of ours."""
    if isinstance(widget, HasStill):
        return widget._still()
    if not ours_in(widget):
        return {}
    stills = (_still_of(part) for part in _parts(widget))
    html, text = Still.joined((each.within("div") for each in stills if each.html), "\n")
    return {"text/html": html, "text/plain": text}


def _parts(widget: object) -> Iterator[object]:
    """Yield in order the widgets in a box, and the outputs in an `Output`, but none hidden."""
    layout = getattr(widget, "layout", None)
    if layout and (layout.display == "none" or layout.visibility == "hidden"):
        return
    if isinstance(widget, ipywidgets.Box):
        for child in widget.children:
            yield from _parts(child)
    elif isinstance(widget, ipywidgets.Output):
        for output in widget.outputs:
            view = output.get("data", {}).get(WIDGET_VIEW)
            yield from _parts(_widget_with_id(view["model_id"])) if view else [output]
    else:
        yield widget


def _widget_with_id(model_id: str) -> object:
    return ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model_id}", None)


def _still_of(part: Any) -> Still:
    """Show what gives our widgets their meaning. What was typed or uploaded may be a secret."""
    match part:
        case HasStill():
            return Still(part._still()["text/html"], part._still()["text/plain"])
        case ipywidgets.HTML() | ipywidgets.HTMLMath():
            return Still(part.value, unescape(re.sub("<[^>]*>", "", part.value)))
        case ipywidgets.Label():
            return Still(escape(part.value), part.value)
        case (
            ipywidgets.ValueWidget(label=str(value))
            | ipywidgets.ValueWidget(value=int(value) | float(value))
        ):
            name = getattr(part, "description", "")
            return Still.from_text(f"{name} = {value}" if name else str(value))
        case {"text": text}:
            return Still.from_text(text.rstrip()).within("pre")
        case {"data": data}:
            return Still(_html_of(data), data.get("text/plain", ""))
    return Still("", "")


def _html_of(data: dict[str, Any]) -> str:
    if "text/html" in data:
        return str(data["text/html"])
    if "image/png" in data:
        return f'<img src="data:image/png;base64,{escape(data["image/png"].strip())}" alt="">'
    if "text/latex" in data:
        return escape(data["text/latex"])
    return Still.from_text(data.get("text/plain", "")).html
