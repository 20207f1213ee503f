"""The style sheet of formulas, with their font inside it, for screens and for reports."""

from base64 import b64encode
from functools import cache
from pathlib import Path

FONT = Path(__file__).with_name("font") / "maths.woff2"  # Made by tools/maths_font.py.


@cache
def formula_styles() -> str:
    sheet = Path(__file__).with_name("formulas.css").read_text(encoding="utf-8")
    return sheet.replace(
        FONT.name, f"data:font/woff2;base64,{b64encode(FONT.read_bytes()).decode()}"
    )
