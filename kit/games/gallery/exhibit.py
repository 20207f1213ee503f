"""A drawing of the gallery."""

from typing import Literal

from msgspec import Struct

from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.words import Word

Task = Literal["guess", "draw"]  # What a pupil does with one.


class Exhibit(Struct, frozen=True):
    """A model-made drawing and its word. The vague elements come first, the telling ones last."""

    word: Word
    drawing: Drawing
