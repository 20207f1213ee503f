"""The language in which an author's texts and keys are read.

An exercise is made before `add` hands it to its workbook, so it cannot ask that workbook. It goes
by the last one that was made instead, which in a notebook is the one in the cell above.
"""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from kit.language import current_language, speaking

Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")

_language: str | None = None


def write_in(language: str | None) -> None:
    """Read what authors write from now on in this language, or with None, in the current one."""
    global _language
    _language = language


def in_authors_language(make: Callable[Arguments, Made]) -> Callable[Arguments, Made]:
    """Decorate a function that makes a step or a picture of a lesson."""

    @wraps(make)
    def made(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Made:
        with speaking(_language or current_language()):
            return make(*args, **kwargs)

    return made
