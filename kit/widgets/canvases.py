"""The ipycanvas under each surface of a widget."""

from typing import Any

from kit.ui.nodes import Node
from kit.ui.surface import SurfaceSize, converted
from kit.widgets.painter import Painter

_MOST_PIXELS = 4096  # On a side: a tablet refuses a larger canvas.


class Canvases:
    """Keeps one canvas for each surface on show, and closes it when the surface goes."""

    def __init__(self) -> None:
        self._painters: dict[str, Painter] = {}  # By a surface's id.
        self._ids: dict[str, str] = {}  # By its key.
        self._sizes: dict[Painter, SurfaceSize] = {}

    def paint(self, tree: Node) -> list[Any]:
        """Paint a tree's scenes, and return the tree with each scene's canvas in its place."""
        self._ids = {}
        plain = tree.plain(self._paint)
        for id_ in self._painters.keys() - self._ids.values():
            self._drop(id_)
        return plain

    def measure(self, key: str, value: object) -> None:
        """Record a surface's size, and repaint it whole: a new or resized canvas is blank."""
        if key in self._ids and (size := converted(value, SurfaceSize)):
            painter = self._painters[self._ids[key]]
            self._sizes[painter] = size
            painter.forget()

    def close(self) -> None:
        for id_ in list(self._painters):
            self._drop(id_)
        self._ids = {}

    def _paint(self, attributes: dict[str, Any]) -> dict[str, Any]:
        data = dict(attributes["surface"])
        scene, id_ = data.pop("scene"), data["id"]
        self._ids[attributes.get("key", "")] = id_
        painter = self._painters[id_] = self._painters.get(id_) or Painter()
        if size := self._sizes.get(painter):
            fit = min(size.width / scene.width, size.height / scene.height)
            most = _MOST_PIXELS / max(scene.width, scene.height)
            painter.paint(scene, min(fit * size.ratio, most))
        return attributes | {"surface": data | {"canvas": painter.canvas.model_id}}

    def _drop(self, id_: str) -> None:
        painter = self._painters.pop(id_)
        self._sizes.pop(painter, None)
        painter.close()
