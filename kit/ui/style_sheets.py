"""The style sheets, joined for a host to send to the browser."""

from functools import cache
from pathlib import Path

from kit.formulas.styles import formula_styles

_STYLES = Path(__file__).parent / "styles"


@cache
def styles() -> str:
    """Join the style sheets. The number in each one's name gives its place in the cascade."""
    sheets = (path.read_text(encoding="utf-8") for path in sorted(_STYLES.glob("*.css")))
    return "\n".join((*sheets, formula_styles()))
