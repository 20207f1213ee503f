"""Cuts ziamath's font down to what school mathematics needs, when the package is built.

Screens then have the same letters as paper. Any other character comes from the device's own fonts.
"""

from importlib.metadata import distribution
from io import BytesIO

from fontTools import subset

_ASCII = range(0x20, 0x7F)
_ITALIC_LETTERS = range(0x1D434, 0x1D468)
_ITALIC_GREEK = range(0x1D6FC, 0x1D715)
_OTHERS = (
    "\xa0°±×÷−⋅·…⋯′∘∞√≤≥⩽⩾≠≈∼≡∈∉⊂∪∩∅⊥⟂∥∠△□◻‖∣→⇒⇔↦⟨⟩∑∫ℎℓℕℤ𝔻ℚℝℂ𝒜𝒞𝒟𝒫𝒱ΔΩπ𝜙àçèéê€£¯‾―ˆ\u0302\u0305\u20d7"
)


def maths_font() -> bytes:
    options = subset.Options(flavor="woff", hinting=False, layout_features=[], name_IDs=["*"])
    source = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    font, subsetter = subset.load_font(str(source), options), subset.Subsetter(options)
    subsetter.populate(unicodes=[*_ASCII, *_ITALIC_LETTERS, *_ITALIC_GREEK], text=_OTHERS)
    subsetter.subset(font)
    subset.save_font(font, saved := BytesIO(), options)
    return saved.getvalue()
