"""Reads the statements of a teacher's cells, and finds which of them depend on which."""

import ast
from collections.abc import Iterable, Sequence
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from kit.exercises.copies.tags import TEACHER, has_tag
from kit.files.statements import Statement, split_statements

KEY_OPTIONS = ("answer", "also", "wrong", "expect")


def statements_of(cell: Any, source: str | None = None) -> list[Statement]:
    """Split a cell's code, or other code for that cell, or raise `SyntaxError`."""
    code = cell.source if source is None else source
    return split_statements(TransformerManager().transform_cell(code), cell)


def key_option_in(statement: Statement) -> str | None:
    """Return the name of an argument in it that may be an answer."""
    keywords = (each.arg for each in ast.walk(statement.node) if isinstance(each, ast.keyword))
    return next((name for name in keywords if name in KEY_OPTIONS), None)


class Dependencies:
    """Finds the statements that gave a name its value, in a notebook that is run from the top.

    A change in place to a module, or to one of the `shared` names, makes no dependency.
    """

    def __init__(self, statements: Sequence[Statement], shared: Iterable[str] = ()) -> None:
        self._statements = statements
        self._shared = set(shared).union(*(s.binds for s in statements if s.is_import))

    def sources(self, name: str, user: Statement, *, for_pupils: bool = False) -> list[Statement]:
        """Return the last statement above `user` that surely binds a name, and any that change it.

        `for_pupils` prefers one that is not in a teacher's cell, as a starter is to its solution.
        """
        above = self._statements[: self._statements.index(user)]
        pupils = [each for each in above if not has_tag(each.cell, TEACHER)]
        if for_pupils and any(name in each.binds for each in pupils):
            above = pupils
        found = []
        for each in reversed(above):
            if name in each.binds or (name in each.changes and name not in self._shared):
                found.append(each)
            if name in each.binds and not isinstance(each.node, ast.If | ast.Try | ast.Match):
                break
        return found

    def needed_by(
        self, user: Statement, names: Iterable[str] | None = None, *, for_pupils: bool = False
    ) -> set[Statement]:
        """Return all that a statement depends on, or all that these names in it do."""
        found: set[Statement] = set()
        waiting = [(name, user) for name in (user.uses if names is None else names)]
        while waiting:
            name, reader = waiting.pop()
            for each in set(self.sources(name, reader, for_pupils=for_pupils)) - found:
                found.add(each)
                if name not in self._shared:
                    # A function reads its globals when it is called.
                    place = reader if isinstance(each.node, ast.FunctionDef) else each
                    waiting += [(used, place) for used in each.uses]
        return found
