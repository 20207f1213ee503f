"""The style sheet of formulas, and their font, for screens and for reports."""

from base64 import b64encode
from pathlib import Path

FONT = Path(__file__).with_name("font") / "maths.woff"  # Written by tools/build_hook.py.


def formula_styles() -> str:
    """Return the style sheet, which looks for the font beside itself."""
    return Path(__file__).with_name("formulas.css").read_text(encoding="utf-8")


def with_font(sheet: str) -> str:
    """Put the font inside a style sheet that has no address, as in a notebook or a report."""
    return sheet.replace(
        FONT.name, f"data:font/woff;base64,{b64encode(FONT.read_bytes()).decode()}"
    )
