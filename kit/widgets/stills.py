"""The still of a widget: one of ours, or a box of ipywidgets that holds some."""

import re
from collections.abc import Iterator
from html import escape, unescape
from typing import Any, NamedTuple

import ipywidgets
from ipywidgets import Widget

from kit.files.notebooks import OUTPUT_MARK, WIDGET_VIEW
from kit.ui.still import Still


class WidgetStill(NamedTuple):
    """What a saved notebook shows in a widget's place."""

    content: Still
    keeps_work: bool  # False if it is only a sentence that stands for a game.
    svg: str = ""
    advice: str = ""  # For a front end that shows only plain text.

    @property
    def data(self) -> dict[str, str]:
        text = "\n".join(filter(None, [self.content.text, self.advice]))
        data = {"text/html": self.content.html, "text/plain": text}
        return data | {"image/svg+xml": self.svg} if self.svg else data

    @property
    def metadata(self) -> dict[str, Any]:
        return {OUTPUT_MARK: {"keeps_work": self.keeps_work}}


class HasStill:
    """A widget that makes its own still."""

    def _still(self) -> WidgetStill:
        raise NotImplementedError


def ours_in(widget: Widget) -> list[HasStill]:
    return [part for part in _parts(widget) if isinstance(part, HasStill)]


def widget_still(widget: Widget) -> WidgetStill | None:
    """Return a widget's still, unless it is not ours and holds none of ours."""
    if isinstance(widget, HasStill):
        return widget._still()
    if not (ours := ours_in(widget)):
        return None
    stills = (_still_of(part) for part in _parts(widget))
    content = Still.joined((each.within("div") for each in stills if each.html), "\n")
    return WidgetStill(content, any(each._still().keeps_work for each in ours))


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
            return part._still().content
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
