"""Normalises the characters that a keyboard or a paste may give, such as look-alike signs."""

import unicodedata

RAISED, LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"

# Look-alikes that Unicode's own normalisation leaves apart.
_ALIKE = {
    "+": "➕",
    "-": "−➖˗⁃",
    "×": "*∗✕✖⨯·⋅∙•",
    "÷": ":∶➗",
    "/": "⁄∕",
    "=": "🟰",
    "≤": "⩽≦",
    "≥": "⩾≧",
    "√": "⎷",
    "^": "ˆ\N{COMBINING CIRCUMFLEX ACCENT}",
    "(": "[",
    ")": "]",
    "'": "’\N{ARABIC THOUSANDS SEPARATOR}",
    ".": "。\N{ARABIC DECIMAL SEPARATOR}",
    ",": "、\N{ARABIC COMMA}",
    "x": "\N{CYRILLIC SMALL LETTER HA}\N{GREEK SMALL LETTER CHI}",
    "%": "\N{ARABIC PERCENT SIGN}",
    "": "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}",
}
_PLAIN = {char: plain for plain, chars in _ALIKE.items() for char in chars}


def plain(char: str) -> str:
    """Return a character's plain spelling: "" if it is invisible, and "¹/₂" for "½"."""
    if char in RAISED + LOWERED + "⁻":  # Normalised, 2³ would be 23.
        return char
    if char.isspace():
        return " "
    if char.isdecimal():
        return str(int(char))
    if (category := unicodedata.category(char)) in ("Cf", "Pd"):
        return "-" if category == "Pd" else ""
    spelt = "".join(_PLAIN.get(c, c) for c in unicodedata.normalize("NFKC", char).lower())
    top, _, bottom = spelt.partition("/")
    if top.isdecimal() and bottom.isdecimal():
        return "".join([*(RAISED[int(d)] for d in top), "/", *(LOWERED[int(d)] for d in bottom)])
    return spelt
