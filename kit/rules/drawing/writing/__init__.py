"""Detects letters and digits in a drawing (D7). It can only warn, as a circle is also an O."""

from kit.rules.drawing.elements import Drawing, Element

_SPECK = 1e-6  # Anything smaller is lost in the rounding of floats.


def find_writing(drawing: Drawing) -> tuple[tuple[Element, ...], ...]:
    """Return the groups of elements that read as two or more letters or digits in a row."""
    # These load numpy, which importing the rules must not.
    from kit.rules.drawing.writing.arrows import without_arrows
    from kit.rules.drawing.writing.reading import WordFinder

    checked = Drawing(drawing)  # type: ignore[arg-type]
    elements = without_arrows([element for element in checked if not _is_speck(element)])
    if len(elements) < 2:
        return ()
    return tuple(tuple(elements[i] for i in sorted(word)) for word in WordFinder(elements).words())


def _is_speck(element: Element) -> bool:
    box = element.bounds
    return max(box.right - box.left, box.top - box.bottom) < _SPECK
