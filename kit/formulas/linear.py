"""Writes MathML as one line of plain text, such as "(x + 1)/2", where nothing can be typeset."""

import re
import unicodedata
from xml.etree.ElementTree import Element

from kit.formulas.mathml import TOKENS

_RAISED = str.maketrans("0123456789−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SINGLE = re.compile(r"√?([\d.,]+|[^\W\d_]|□)[²³]?|\([^()]*\)[²³]?")


def linear_text(element: Element) -> str:
    return " ".join(_written(element).split())


def _written(element: Element) -> str:
    if element.tag in TOKENS:
        return _token(element)
    parts = [_written(child) for child in element]
    match element.tag:
        case "mfrac" if element.get("linethickness") == "0":
            return ", ".join(parts)
        case "mfrac":
            return "/".join(map(_bracketed, parts))
        case "msqrt":
            return f"√{_bracketed(''.join(parts))}"
        case "mroot":
            return f"{parts[1].translate(_RAISED)}√{_bracketed(parts[0])}"
        case "msup":
            return parts[0] + _script(parts[1], "^", _RAISED)
        case "msub" | "munder":
            return parts[0] + _script(parts[1], "_", _LOWERED)
        case "msubsup" | "munderover":
            return parts[0] + _script(parts[1], "_", _LOWERED) + _script(parts[2], "^", _RAISED)
        case "mover" if parts[1] == "\u0302" and len(parts[0]) == 3:
            return f"∠{parts[0]}"
        case "mtable":
            return "; ".join(part.strip() for part in parts)
        case "mtr" | "mspace" | "mphantom":
            return " ".join(parts if element.tag == "mtr" else ("", ""))
    return _row(element, parts)


def _token(token: Element) -> str:
    text = (token.text or "").replace("◻", "□")  # The kit's own sign for a gap.
    if token.tag != "mo" or token.get("lspace") == "0":
        return text
    if text in (",", ";"):
        return f"{text} "
    is_spaced = text == ":" or (len(text) == 1 and unicodedata.category(text) == "Sm")
    return f" {text} " if is_spaced and text not in "|√" else text


def _row(row: Element, parts: list[str]) -> str:
    """Join a row. A fraction beside a factor gets brackets, or ½x would read as 1/(2x)."""
    tags = ["mo", *(child.tag for child in row), "mo"]
    written = ""
    for child, part, before, after in zip(row, parts, tags, tags[2:], strict=False):
        if _is_fraction(child) and (before, after) != ("mo", "mo"):
            is_mixed_number = before == "mn" and re.fullmatch(r"\d+/\d+", part)
            written += f" {part} " if is_mixed_number else f"({part})"
        else:
            written += part
    return written


def _is_fraction(element: Element) -> bool:
    is_wrapper = element.tag in ("mrow", "mstyle") and len(element) == 1
    return _is_fraction(element[0]) if is_wrapper else element.tag == "mfrac"


def _script(text: str, sign: str, small: dict[int, int]) -> str:
    if all(ord(char) in small or char in "′″" for char in text):
        return text.translate(small)
    return sign + _bracketed(text)


def _bracketed(text: str) -> str:
    text = text.strip()
    return text if _SINGLE.fullmatch(text) else f"({text})"
