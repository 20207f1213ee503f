"""The pictures by which a child who cannot read knows each game, and each lesson of the course."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from kit.pictures.emblems import BIKE, grids
from kit.pictures.palette import SCREEN
from kit.pictures.scene import Disc, Ink, Part, Path, Scene, Spot, Text
from kit.pictures.slate import part_of, slate_scene

_WHITE, _YELLOW, _SKY, _GREEN, _PINK = (
    Ink(colour, width=4.5)
    for colour in (SCREEN.chalk, SCREEN.yellow, SCREEN.sky, SCREEN.true, SCREEN.false)
)


def _drawn(*parts: Part) -> Scene:
    """Draw on a slate, whose y is upwards."""
    return slate_scene((), over=parts)


def _line(ink: Ink, *spots: Spot) -> Path:
    return Path(spots, ink)


def _tiles(text: str) -> Scene:
    return grids(text)[0]


def _bike(ink: Ink, elements: slice) -> Iterable[Part]:
    return (part_of(element, ink) for element in BIKE[elements])


def bicycle() -> Scene:
    sun, ground = Disc((16, 84), 9, _YELLOW), _line(_GREEN, (3, 14), (97, 14))
    return _drawn(sun, ground, *_bike(_SKY, slice(2)), *_bike(_WHITE, slice(2, None)))


def half_a_bicycle() -> Scene:
    return _drawn(*_bike(_SKY, slice(2)), Text((50, 76), "?", 52, SCREEN.yellow, bold=True))


def framed_boat() -> Scene:
    frame = Path(((6, 10), (94, 10), (94, 90), (6, 90)), _YELLOW, closed=True)
    hull = Path(((22, 40), (78, 40), (66, 25), (34, 25)), _SKY, closed=True)
    return _drawn(frame, hull, _line(_WHITE, (46, 40), (46, 77), (70, 51), (46, 51)))


def two_circles() -> Scene:
    circles = Disc((35, 50), 30, _SKY), Disc((65, 50), 30, _SKY)
    return _drawn(*circles, Path(((35, 50), (65, 50), (50, 76)), _YELLOW, closed=True))


def sunrise() -> Scene:
    rays = ((12, 42), (24, 46)), ((24, 78), (33, 69)), ((50, 90), (50, 78))
    mirrored = (tuple((100 - x, y) for x, y in ray) for ray in rays[:2])
    shine = (_line(_YELLOW, *ray) for ray in (*rays, *mirrored))
    hills = _line(_GREEN, (8, 14), (30, 24), (52, 14), (74, 24), (92, 14))
    return _drawn(Disc((50, 51), 18, _YELLOW), *shine, hills)


def slate_held_up() -> Scene:
    frame = Path(((14, 40), (86, 40), (86, 88), (14, 88)), _YELLOW, closed=True)
    arms = (_line(_SKY, (50 + side * 26, 38), (50 + side * 20, 12)) for side in (-1, 1))
    answer = Text((50, 64), "56", 34, SCREEN.chalk, bold=True)
    return _drawn(*arms, Disc((50, 22), 10, _SKY), frame, answer)


def open_book() -> Scene:
    left = Path(((50, 16), (6, 24), (6, 86), (50, 78)), _WHITE, closed=True)
    right = Path(((50, 16), (94, 24), (94, 86), (50, 78)), _WHITE, closed=True)
    lollipop = Disc((28, 60), 10, _PINK), _line(_GREEN, (28, 48), (28, 32))
    return _drawn(left, right, *lollipop, Text((72, 51), "1+2", 15, SCREEN.yellow, bold=True))


crossword = partial(_tiles, "..1..\n..+..\n3+4=7\n..=..\n..5..")
hand_of_tiles = partial(_tiles, "72+\n=53\n8×4")


def sum_with_a_gap() -> Scene:
    scene = _tiles("2+.\n.=5")
    size = scene.height / 3
    asked = Text(
        (scene.width - size * 0.92, size * 0.92), "?", size * 1.1, SCREEN.yellow, bold=True
    )
    return Scene(scene.width, scene.height, (*scene.parts, asked))


def _lollipop() -> Scene:
    return _drawn(Disc((50, 66), 24, _PINK), _line(_WHITE, (50, 42), (50, 8)))


def _balance() -> Scene:
    stand = Path(((50, 42), (36, 14), (64, 14)), _WHITE, closed=True)
    weights = Disc((22, 61), 13, _SKY), Disc((78, 61), 13, _PINK)
    return _drawn(stand, _line(_YELLOW, (6, 44), (94, 44)), *weights)


def _butterfly() -> Scene:
    wings = (
        Disc((50 + side * reach, y), radius, ink)
        for side in (-1, 1)
        for reach, y, radius, ink in ((24, 64, 20, _PINK), (17, 28, 13, _SKY))
    )
    return _drawn(*wings, _line(_YELLOW, (50, 6), (50, 94)))


def _rows_of_counters() -> Scene:
    counter = Ink(fill=SCREEN.yellow)
    return _drawn(*(Disc((x, y), 9, counter) for x in (14, 38, 62, 86) for y in (26, 50, 74)))


def _graph() -> Scene:
    axes = _line(_WHITE, (6, 30), (94, 30)), _line(_WHITE, (30, 6), (30, 94))
    return _drawn(*axes, _line(_YELLOW, (10, 14), (88, 86)))


_LESSONS: dict[object, Callable[[], Scene]] = {
    1: _lollipop,
    2: partial(_tiles, "4+3\n.=7"),
    3: _balance,
    4: _butterfly,
    5: _rows_of_counters,
    6: partial(_tiles, "2+3\n.×4"),
    7: two_circles,
    8: partial(_tiles, "?+2\n.=5"),
    9: _graph,
}


@cache
def lesson_poster(number: int | None) -> Scene:
    """Return the picture of a lesson of the course, or a book for any other."""
    return _LESSONS.get(number, open_book)()
