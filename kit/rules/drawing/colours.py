"""The colours that an element may have: chalks named in either language, and those of CSS."""

from functools import lru_cache

# These take the place of CSS's own, which are too dark or too harsh for a slate.
CHALKS = {
    ("red", "rouge"): "#ff7a70",
    ("orange", "orange"): "#ffab52",
    ("yellow", "jaune"): "#ffe95c",
    ("green", "vert"): "#6fdc8c",
    ("blue", "bleu"): "#6cb4ff",
    ("purple", "violet"): "#c79bff",
    ("pink", "rose"): "#ffa3d1",
    ("brown", "marron"): "#c99b72",
    ("grey", "gris"): "#a8b3b8",
    ("white", "blanc"): "#f7f5ec",
    ("black", "noir"): "#f7f5ec",  # The usual ink, which on a slate is white.
}
_BY_NAME = {name: code for names, code in CHALKS.items() for name in names}


@lru_cache(maxsize=256)
def colour_code(colour: str) -> str:
    """Return "#rrggbb" for a colour's name or code, or raise `ValueError`."""
    if colour in _BY_NAME:
        return _BY_NAME[colour]
    from webcolors import name_to_hex, normalize_hex

    return str(normalize_hex(colour) if colour.startswith("#") else name_to_hex(colour))
