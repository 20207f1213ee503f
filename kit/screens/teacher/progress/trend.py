"""The chart of a pupil's chance of a right first try, day by day."""

from collections.abc import Iterator, Sequence
from datetime import date

from kit.course.progress.standing import SECURE
from kit.language import Translator
from kit.pictures.palette import SCREEN
from kit.pictures.scene import Box, Disc, Ink, Part, Path, Scene, Text
from kit.reports.periods import written
from kit.ui.nodes import Node, node, picture

Trend = Sequence[tuple[date, float]]

_WIDTH, _HEIGHT = 360, 170
_LEFT, _RIGHT, _TOP, _BOTTOM = 68, 342, 14, 142
_TEXT = 12
_MOST_DOTS = 30


def trend_figure(trend: Trend, say: Translator) -> Node:
    (start, first), (end, last) = trend[0], trend[-1]
    told = say(
        "progress.trend_told",
        first=say("reports.percent", n=round(100 * first)),
        last=say("reports.percent", n=round(100 * last)),
        start=written(start, say.language),
        end=written(end, say.language),
    )
    chart = picture(Scene(_WIDTH, _HEIGHT, tuple(_parts(trend, say))), told)
    return node("figure", "trend", chart, node("figcaption", "label", say("progress.trend")))


def _parts(trend: Trend, say: Translator) -> Iterator[Part]:
    yield Box((0, 0), _WIDTH, _HEIGHT, Ink(fill=SCREEN.slate), 10)
    labels = {n: say("reports.percent", n=round(100 * n)) for n in (0, 0.5, 1)}
    for chance, label in (labels | {SECURE: say("progress.status.secure")}).items():
        ink = Ink(SCREEN.true, dashed=True) if chance == SECURE else Ink(SCREEN.grid)
        yield Path(((_LEFT - 8, _height(chance)), (_WIDTH - 8, _height(chance))), ink)
        yield Text((_LEFT - 14, _height(chance)), label, _TEXT, SCREEN.faint, "end")
    start, end = trend[0][0], trend[-1][0]
    step = (_RIGHT - _LEFT) / max((end - start).days, 1)
    spots = tuple((_RIGHT - step * (end - day).days, _height(chance)) for day, chance in trend)
    yield Path(spots, Ink(SCREEN.yellow, width=2.5))
    for spot in spots if len(spots) <= _MOST_DOTS else spots[-1:]:
        yield Disc(spot, 4, Ink(fill=SCREEN.yellow))
    below = (_BOTTOM + _HEIGHT) / 2
    yield Text((_WIDTH - 8, below), written(end, say.language), _TEXT, SCREEN.chalk, "end")
    if start != end:
        yield Text((_LEFT, below), written(start, say.language), _TEXT, SCREEN.chalk)


def _height(chance: float) -> float:
    return _BOTTOM - chance * (_BOTTOM - _TOP)
