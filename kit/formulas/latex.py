"""Makes a `Formula` from LaTeX."""

import re
from functools import lru_cache

from kit.formulas.formula import Formula
from kit.formulas.linear import linear_text
from kit.formulas.mathml import BadLatex, tree_of
from kit.language import Message


@lru_cache(maxsize=2048)  # A screen is drawn again at each gesture.
def read_latex(latex: str) -> Formula | Message:
    """Return the formula, or the reason why it cannot be typeset."""
    latex = re.sub(r"(?<=\d),(?=\d)", "{,}", latex)  # LaTeX would put a space after the comma.
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)  # In a question it is never a comment.
    try:
        return Formula(" ".join(latex.split()), linear_text(tree_of(latex)))
    except BadLatex as error:
        return error.reason
