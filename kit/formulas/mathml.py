"""Turns LaTeX into MathML that holds mathematics and nothing else, for screens and for paper."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate
from xml.etree.ElementTree import Element

from kit.language import ArdoiseError

MAX_LATEX = 500  # Characters.
MAX_DEPTH = 24  # Of MathML's elements; a fraction within a fraction adds two.

# Python reads the \t of "\times" as a tab, and the \f of "\frac" as a form feed.
LOST_BACKSLASH = re.compile(r"[\a\b\f\v]|\t(an|ext|frac|heta|imes|o\b)|\right|\neq?\b(?! ?[=^])")

TOKENS = {"mi", "mn", "mo", "mtext"}
ROWS = {"math", "mrow", "mstyle", "msqrt", "mtd", "menclose", "mpadded", "mphantom"}
_PAIRS = ("mfrac", "mroot", "msub", "msup", "munder", "mover")
_CHILDREN = dict.fromkeys(_PAIRS, 2) | {"msubsup": 3, "munderover": 3}
_TAGS = {*TOKENS, *ROWS, *_CHILDREN, "mtable", "mtr", "mspace"}

_SHORT_LENGTH = r"0|[0-4]?(\.\d{1,4})?(em|ex|cm)|\d\d?(mm|pt|px)"
# Any other attribute is dropped, and so is one of these with any other value.
_ATTRIBUTES = {
    **dict.fromkeys(("accent", "accentunder", "displaystyle", "fence"), "true|false"),
    **dict.fromkeys(("largeop", "movablelimits", "stretchy"), "true|false"),
    **dict.fromkeys(("linethickness", "maxsize", "minsize", "width"), _SHORT_LENGTH),
    "columnalign": "left|center|right",
    "form": "prefix|infix|postfix",
    "mathvariant": "[a-z-]+",
    "notation": "box|(up|down)diagonalstrike",
    "scriptlevel": "[012]",
}
# Macros can grow without end. The others bring links, colours, styles or any character at all.
_REFUSED = re.compile(
    r"\\((re)?new(command|environment)|[gex]?def|let|Declare[A-Za-z]*|href|url|style|class|cssId"
    r"|[a-z]*color(box)?|bbox|require|unicode|rule|verb)(?![A-Za-z])"
)
_CHARACTER_CODE = re.compile("&#x([0-9A-Fa-f]{1,5});")
_CLOSING = {*")]}|⟩⌋⌉!′%°"}
# Left to themselves, browsers and ziamath differ on these.
_SPACES = dict.fromkeys("×÷:∪∩", "0.222em") | dict.fromkeys("⊥⟂⊂∈", "0.278em")
_WIDE_HAT = "\u0302"  # The font has no longer forms of ^.
_ORDINARY = {*"∞∅◻"}  # Unicode lists them with the operators.


class BadLatex(ArdoiseError):
    """A formula that cannot be typeset."""


def tree_of(latex: str) -> Element:
    """Return a new `math` element, or raise `BadLatex`."""
    from latex2mathml.converter import convert_to_element

    _check(latex)
    try:
        converted = convert_to_element(_for_converter(latex))
    except Exception as error:  # It has a dozen errors with no common base, and raises Python's.
        raise BadLatex("formulas.malformed") from error
    tree = _cleaned(converted, MAX_DEPTH)
    if not "".join(tree.itertext()).strip():
        raise BadLatex("formulas.malformed")
    tree.set("displaystyle", "true")  # A fraction's digits stay large enough for a classroom.
    return tree


def _check(latex: str) -> None:
    if len(latex) > MAX_LATEX:
        raise BadLatex("formulas.too_long", limit=MAX_LATEX)
    if LOST_BACKSLASH.search(latex):
        raise BadLatex("formulas.not_raw")
    if refused := _REFUSED.search(latex):
        raise BadLatex("formulas.refused", command=refused[0])
    signs = re.findall(r"\\.|[{}]", latex, re.DOTALL)
    depths = [0, *accumulate((sign == "{") - (sign == "}") for sign in signs)]
    if min(depths) or depths[-1]:
        raise BadLatex("formulas.braces")


def _for_converter(latex: str) -> str:
    """Rewrite what MathJax reads and latex2mathml does not."""
    latex = re.sub(r"(\\begin|\\end)\{(aligned|align|eqnarray\*?)\}", r"\1{align*}", latex)
    latex = re.sub(r"\\(begin|end)\{equation\*?\}", "", latex)
    if r"\\" in latex and r"\begin" not in latex:
        latex = rf"\begin{{matrix}}{latex}\end{{matrix}}"
    latex = re.sub(r"\\not\s*=", "≠", re.sub(r"\\not\s*\\in\b", "∉", latex))
    latex = re.sub(r"(\\math[a-z]+)\s+([A-Za-z])", r"\1{\2}", latex)
    return re.sub(r"\^(\\circ(?![a-z])|\{\\circ\})", "°", latex)


def _cleaned(element: Element, depth: int) -> Element:
    """Copy an element, with only the tags and the attributes that are known to be harmless."""
    if not depth:
        raise BadLatex("formulas.too_deep")
    if element.tag not in _TAGS or len(element) != _CHILDREN.get(element.tag, len(element)):
        raise BadLatex("formulas.malformed")
    copy = Element(element.tag)
    for name, value in element.items():
        if name in _ATTRIBUTES and re.fullmatch(_ATTRIBUTES[name], value):
            copy.set(name, value)
    if copy.tag == "mstyle" and not copy.attrib:  # ziamath would lose what is in it.
        copy.tag = "mrow"
    if element.tag in TOKENS:
        return _token(copy, "".join(element.itertext()))
    children = [_cleaned(child, depth - 1) for child in element]
    copy.extend(_spaced(_with_whole_numbers(children)) if element.tag in ROWS else children)
    return _with_mark(copy) if copy.tag in ("mover", "msup") else copy


def _with_mark(element: Element) -> Element:
    """Write a hat, an arrow, a bar or a prime in the way that every browser sets well."""
    base, mark = element
    if element.tag == "msup" and mark.text in ("′", "″", "′′"):  # The font has raised it already.
        element.tag, mark.tag = "mrow", "mi"
        mark.set("mathvariant", "normal")
    elif element.tag == "mover" and mark.text == "―":
        element = Element("menclose", notation="top")
        element.append(base)
    elif element.tag == "mover" and mark.text in ("^", "→", "¯"):
        element.set("accent", "true")
        if mark.text == "^" and len(base) > 1:
            mark.text = _WIDE_HAT
            mark.set("stretchy", "true")
    return element


def _token(token: Element, text: str) -> Element:
    text = _CHARACTER_CODE.sub(lambda code: chr(int(code[1], 16)), text)
    if token.tag == "mtext":
        text = re.sub(r"\\([%$&#_ \xa0])", r"\1", text)
    if unknown := re.search(r"\\([A-Za-z]+(\{\w+\})?|.)", text):
        raise BadLatex("formulas.unknown", command=unknown[0][:40])
    if any(unicodedata.category(char).startswith("C") for char in text):
        raise BadLatex("formulas.malformed")
    if text in _ORDINARY:
        token.tag = "mi"
    elif token.tag == "mi" and len(text) == 1 and _is_operator(text):
        token.tag = "mo"
    token.text = text
    return token


def _is_operator(char: str) -> bool:
    return char in ":;" or unicodedata.category(char) == "Sm"


def _with_whole_numbers(row: list[Element]) -> list[Element]:
    """Join the parts of 3{,}5, so that it is spaced and spoken as one number."""
    joined: list[Element] = []
    for element in row:
        if element.tag == "mn" and len(joined) > 1 and joined[-2].tag == "mn":
            comma = joined[-1]
            if comma.tag == "mrow" and [each.text for each in comma] == [","]:
                joined.pop()
                joined[-1].text = f"{joined[-1].text},{element.text}"
                continue
        joined.append(element)
    return joined


def _spaced(row: list[Element]) -> Iterator[Element]:
    """Set a sign close to its number, as in x = −2, and the name of a function apart."""
    expects_term = True
    for element, following in zip(row, [*row[1:], None], strict=False):
        text = element.text or ""
        if element.tag == "mo" and ((expects_term and text in ("+", "−", "±")) or text == "/"):
            element.attrib |= {"lspace": "0", "rspace": "0"}
        elif element.tag == "mo" and text in _SPACES:
            element.attrib |= dict.fromkeys(("lspace", "rspace"), _SPACES[text])
        yield element
        is_function = element.tag == "mi" and len(text) > 1 and text.isalpha()
        if is_function and following is not None and following.tag in ("mi", "mn"):
            yield Element("mspace", width="0.167em")
        if element.tag != "mspace":  # A French interval may open with ].
            expects_term = element.tag == "mo" and (expects_term or text not in _CLOSING)
