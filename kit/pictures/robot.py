"""The robot's face, in chalk, with an expression for each of its moods."""

from functools import cache
from typing import Literal

from kit.pictures.palette import SCREEN
from kit.pictures.scene import Disc, Ink, Path, Scene, Spot
from kit.pictures.slate import slate_scene

Mood = Literal["waiting", "puzzled", "guessing", "glad"]

_METAL, _EYE, _MOUTH = (Ink(c, width=4.5) for c in (SCREEN.sky, SCREEN.chalk, SCREEN.yellow))
_PUPIL = Ink(fill=SCREEN.chalk)
_MOUTHS: dict[Mood, tuple[Spot, ...]] = {
    "waiting": ((38, 27), (44, 23), (56, 23), (62, 27)),
    "puzzled": ((34, 22), (42, 27), (50, 22), (58, 27), (66, 22)),
    "guessing": ((42, 29), (58, 29), (58, 20), (42, 20), (42, 29)),
    "glad": ((32, 33), (68, 33), (60, 20), (40, 20), (32, 33)),
}


@cache
def robot_scene(mood: Mood = "glad") -> Scene:
    head = Path(((16, 10), (84, 10), (84, 70), (16, 70)), _METAL, closed=True)
    ears = (Path(((x, 32), (x, 48)), _METAL) for x in (8, 92))
    bulb = Ink(SCREEN.yellow, SCREEN.yellow if mood == "glad" else SCREEN.slate, 4.5)
    aerial = Path(((50, 70), (50, 80)), _METAL), Disc((50, 87), 6, bulb)
    mouth = Path(_MOUTHS[mood], _MOUTH)
    return slate_scene((), over=(head, *ears, *aerial, *_eyes(mood), mouth))


def _eyes(mood: Mood) -> list[Disc | Path]:
    if mood == "glad":
        return [Path(((x - 8, 47), (x, 56), (x + 8, 47)), _EYE) for x in (35, 65)]
    if mood == "puzzled":
        return [Disc((35, 51), 9, _EYE), Disc((65, 51), 4, _PUPIL)]
    return [Disc((x, 51), 8 if mood == "guessing" else 6, _PUPIL) for x in (35, 65)]
