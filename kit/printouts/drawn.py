"""A scene as a part of reportlab's layout, by way of its SVG."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from io import BytesIO
from itertools import groupby
from typing import Any

from reportlab.lib.units import mm
from reportlab.platypus import Flowable
from svglib.fonts import FontMap
from svglib.svglib import svg2rlg

from kit.pictures.scene import Disc, Part, Path, Scene, extent, moved
from kit.pictures.svg import svg_of
from kit.printouts.blocks import Picture
from kit.printouts.letters import font

_SIDE = 100  # Any size would do: svglib does not clip a scene to its edges.
_REACH = 30_000  # A form is clipped, this far from its origin.


class _OurFont(FontMap):  # type: ignore[misc]
    """Whatever font a picture asks for, it gets ours, and the system's are never searched."""

    def find_font(self, font_name: str, weight: str = "normal", style: str = "") -> Any:
        return font(weight == "bold").fontName, True


class Drawn(Flowable):  # type: ignore[misc]
    """A picture, as large as its place allows."""

    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self.picture, self.hAlign = picture, "CENTER"

    def wrap(self, room: float, _height: float) -> tuple[float, float]:
        picture, scene = self.picture, self.picture.scene
        scale = min(min(picture.width * mm, room) / scene.width, picture.height * mm / scene.height)
        self.width, self.height = scene.width * scale, scene.height * scale
        return self.width, self.height

    def draw(self) -> None:
        canvas, scene = self.canv, self.picture.scene
        canvas.scale(self.width / scene.width, self.height / scene.height)
        for motif in _motifs(scene.parts):
            x, y, _, _ = extent(motif[0])
            form = _form(canvas, Scene(_SIDE, _SIDE, tuple(moved(part, -x, -y) for part in motif)))
            canvas.saveState()
            canvas.translate(x, scene.height - y)
            canvas.doForm(form)
            canvas.restoreState()


def _motifs(parts: Iterable[Part]) -> Iterator[list[Part]]:
    """Cut a scene into what is likely to come again: a box, a text, or a run of strokes."""
    for is_stroke, run in groupby(parts, lambda part: isinstance(part, Path | Disc)):
        together = list(run)
        yield from [together] if is_stroke else ([part] for part in together)


def _form(canvas: Any, scene: Scene) -> str:
    """Name a PDF form that paints a scene downwards from (0, 0).

    svglib is slow, and a class's sheets repeat a few tiles thousands of times, so each is
    converted and stored once.
    """
    svg = svg_of(scene).encode()
    name = blake2b(svg, digest_size=8).hexdigest()
    if not canvas.hasForm(name):
        drawing = svg2rlg(BytesIO(svg), font_map=_OurFont())
        canvas.beginForm(name, -_REACH, -_REACH, _REACH, _REACH)
        canvas.scale(_SIDE / drawing.width, _SIDE / drawing.height)
        drawing.drawOn(canvas, 0, -drawing.height)
        canvas.endForm()
    return name
