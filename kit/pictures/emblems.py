"""Small pictures of slates and grids, which illustrate the games and their rules."""

from kit.pictures.palette import SCREEN
from kit.pictures.scene import Ink, Scene, Text
from kit.pictures.slate import part_of, slate_scene
from kit.pictures.tiles import board_scene
from kit.rules.drawing.elements import Circle, Element, Line
from kit.rules.sums.board import Board

BIKE = (
    Circle((24, 36), 17),
    Circle((76, 36), 17),
    Line((24, 36), (42, 66)),
    Line((34, 66), (68, 66)),
    Line((76, 36), (64, 76)),
)
SUN = (Circle((62, 62), 22), Line((14, 14), (56, 28)))


def chalked(elements: tuple[Element, ...] = (), text: str = "") -> Scene:
    """Draw thickly, as the picture is shown small."""
    parts = [part_of(element, Ink(SCREEN.chalk, width=4.5)) for element in elements]
    caption = [Text((50, 50), text, 52, SCREEN.yellow, bold=True)] if text else []
    return slate_scene((), over=(*parts, *caption))


def grids(*texts: str) -> tuple[Scene, ...]:
    return tuple(board_scene(Board.from_text(text)) for text in texts)
