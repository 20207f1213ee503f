"""The kit's colours: one palette for screens, light or dark, and one for black-and-white paper."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache

from msgspec import Struct


class Palette(Struct, frozen=True, cache_hash=True):
    """A set of named colours. Those of lines and text have WCAG AA contrast with their ground."""

    slate: str = "#213238"
    edge: str = "#213238"
    tray: str = "#16242a"
    grid: str = "#3a4f57"
    faint: str = "#9db2ba"
    chalk: str = "#f7f5ec"
    yellow: str = "#ffd166"
    sky: str = "#8fd3ff"
    true: str = "#7fe0a3"
    false: str = "#ff9b8f"
    white_tile: str = "#fffdf4"
    white_figure: str = "#16242a"
    blue_tile: str = "#2563c9"
    blue_figure: str = "#ffffff"
    tile_edge: str = "#a9c4ee"  # No blue contrasts with both the slate and a white figure.


SCREEN = Palette()
PAPER = Palette(
    slate="#ffffff",
    edge="#000000",
    tray="#ffffff",
    grid="#cccccc",
    faint="#666666",
    chalk="#000000",
    yellow="#000000",
    sky="#444444",
    true="#000000",
    false="#000000",
    white_tile="#ffffff",
    white_figure="#000000",
    blue_tile="#d9d9d9",
    blue_figure="#000000",
    tile_edge="#000000",
)


_LEAST_CONTRAST = 4.5
_SHADES = 20


@lru_cache(maxsize=256)
def readable(colour: str, ground: str) -> str:
    """Lighten or darken a colour just enough to have WCAG AA contrast with its ground."""
    hue, lightness, saturation = rgb_to_hls(*(value / 255 for value in bytes.fromhex(colour[1:])))
    behind = _luminance(bytes.fromhex(ground[1:]))
    goal = 1 if behind < 0.18 else 0
    for step in range(_SHADES + 1):
        shares = hls_to_rgb(hue, lightness + (goal - lightness) * step / _SHADES, saturation)
        shade = bytes(round(share * 255) for share in shares)
        dark, light = sorted((_luminance(shade), behind))
        if (light + 0.05) / (dark + 0.05) >= _LEAST_CONTRAST:
            break
    return f"#{shade.hex()}"


def _luminance(colour: bytes) -> float:
    shares = (value / 255 for value in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
