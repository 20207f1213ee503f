"""The language in which an author's texts and keys are read.

An exercise is made before `add` hands it to its workbook, so it cannot ask that workbook. It goes
by the last one that was made instead, which in a notebook is the one in the cell above.
"""

from kit.language import current_language

_language: str | None = None


def write_in(language: str | None) -> None:
    """Read what authors write from now on in this language, or with None, in the current one."""
    global _language
    _language = language


def authors_language() -> str:
    return _language or current_language()
