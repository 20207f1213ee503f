"""Writes a formula as markup for a browser."""

from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

from kit.formulas.mathml import tree_of

_LONGEST_UNBROKEN = 14  # Characters. A phone's line holds that many in the largest type.
_SHORTEST_PART = 5
_BREAKS_AFTER = {*"+−=<>≤≥⩽⩾≠≈⇒⇔⟹⟺"}


@lru_cache(maxsize=2048)
def mathml_of(latex: str) -> str:
    """Return MathML for a `span.formula`, or raise `BadLatex`.

    No browser wraps a `math` element, so a long formula is written as several.
    """
    tree = tree_of(latex)
    for enclosure in tree.iter("menclose"):
        enclosure.tag = "mrow"  # Chrome lacks it, so the style sheet draws it in every browser.
    maths = _parts(tree) if _length(tree) > _LONGEST_UNBROKEN else [tree]
    return "".join(tostring(math, encoding="unicode", short_empty_elements=False) for math in maths)


def _parts(tree: Element) -> Iterator[Element]:
    """Cut after the signs that are outside all brackets."""
    part, depth = Element("math", tree.attrib), 0
    for element in tree[0]:
        part.append(element)
        sign = element.text if element.tag == "mo" and element.get("lspace") != "0" else None
        depth += (sign == "(") - (sign == ")")
        if not depth and sign in _BREAKS_AFTER and _length(part) >= _SHORTEST_PART:
            part.append(Element("mspace"))  # Or the sign, being last, would lose its spaces.
            element.set("form", "infix")
            yield part
            part = Element("math", tree.attrib)
    if len(part):
        yield part


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))
