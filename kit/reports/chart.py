"""The report's bar chart of progress, with a bar for each period."""

from collections.abc import Iterator, Sequence

from kit.language import Translator
from kit.pictures.palette import SCREEN
from kit.pictures.scene import Box, Ink, Part, Path, Scene, Text
from kit.reports.totals import Share

WIDTH = 700
_WIDEST_BAR = 44
_TEXT = 10
_MARGIN = 18
_GOOD = Ink(SCREEN.blue_tile, SCREEN.blue_tile)
_BAD = Ink("#a8421f", "#ffd9c9")  # Pale and outlined, so that it differs in black and white too.


def chart_scene(bars: Sequence[tuple[str, Share]], height: float, say: Translator) -> Scene:
    """Stack each period's misses on its successes, with the share of successes above."""
    floor, step = height - _MARGIN, WIDTH / len(bars)
    scale = (floor - _MARGIN) / max(share.total for _, share in bars)
    width = min(_WIDEST_BAR, step * 0.7)

    def parts() -> Iterator[Part]:
        for place, (label, share) in enumerate(bars):
            x, good, total = step * (place + 0.5), share.good * scale, share.total * scale
            yield Box((x - width / 2, floor - total), width, total - good, _BAD)
            yield Box((x - width / 2, floor - good), width, good, _GOOD)
            yield Text((x, floor - total - _MARGIN / 2), _figure(share, say), _TEXT, SCREEN.slate)
            yield Text((x, floor + _MARGIN * 0.6), label, min(_TEXT, step / 5.2), SCREEN.grid)
        yield Path(((0, floor), (WIDTH, floor)), Ink(SCREEN.faint))

    return Scene(WIDTH, height, tuple(parts()))


def _figure(share: Share, say: Translator) -> str:
    """Label a bar with a percentage, or with a fraction if the counts are small."""
    if share.total < 20:
        return f"{share.good}/{share.total}"
    return say("reports.percent", n=100 * share.good // share.total)
