"""Cuts ziamath's font down to what school mathematics needs: `python -m tools.maths_font`.

Screens then have the same letters as paper. It needs `fonttools[woff]`. Any other character comes
from the device's own fonts.
"""

from importlib.resources import files

from fontTools import subset

from kit.formulas.styles import FONT

_ASCII = range(0x20, 0x7F)
_ITALIC_LETTERS = range(0x1D434, 0x1D468)
_ITALIC_GREEK = range(0x1D6FC, 0x1D715)
_OTHERS = (
    "\xa0°±×÷−⋅·…⋯′∘∞√≤≥⩽⩾≠≈∼≡∈∉⊂∪∩∅⊥⟂∥∠△□◻‖∣→⇒⇔↦⟨⟩∑∫ℎℓℕℤ𝔻ℚℝℂ𝒜𝒞𝒟𝒫𝒱ΔΩπ𝜙àçèéê€£¯‾―ˆ\u0302\u0305\u20d7"
)


def main() -> None:
    options = subset.Options(flavor="woff2", hinting=False, layout_features=[], name_IDs=["*"])
    source = files("ziamath.fonts") / "STIXTwoMath-Regular.ttf"
    font, subsetter = subset.load_font(str(source), options), subset.Subsetter(options)
    subsetter.populate(unicodes=[*_ASCII, *_ITALIC_LETTERS, *_ITALIC_GREEK], text=_OTHERS)
    subsetter.subset(font)
    subset.save_font(font, FONT, options)


if __name__ == "__main__":
    main()
