"""A notebook's code as a list of statements, and which of them depend on which."""

import ast
import symtable
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from kit.exercises.copies.tags import TEACHER, has_tag


@dataclass(eq=False)
class Statement:
    """A top-level statement of a code cell. IPython's magics are calls of `get_ipython()`."""

    cell: Any
    node: ast.stmt
    text: str

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def is_magic(self) -> bool:
        return "get_ipython" in self.uses

    @cached_property
    def binds(self) -> set[str]:
        symbols = self._symbols.get_symbols()
        return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}

    @cached_property
    def changes(self) -> set[str]:
        """The names whose values it may change in place: `row.append(1)`, `row[0] = 1`."""
        changed: list[ast.expr] = []
        for each in ast.walk(self.node):
            match each:
                case ast.Expr(ast.Call(ast.Attribute() as method)):
                    changed.append(method)
                case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                    changed.append(each)
        return self.uses & set(map(root_name, changed))

    @cached_property
    def uses(self) -> set[str]:
        """The global names that it reads, there and then or in a function that it defines."""
        names = set(_globals_read(self._symbols))
        for each in ast.walk(self.node):
            match each:
                case ast.AugAssign(ast.Name(name)) | ast.Delete([ast.Name(name), *_]):
                    names |= {name} & self.binds
                case ast.For(target):
                    names -= names_in(target) & self.binds
        return names

    @cached_property
    def _symbols(self) -> symtable.SymbolTable:
        try:
            return symtable.symtable(self.text, "<cell>", "exec")
        except SyntaxError:  # A notebook may `await` outside a function, unlike a script.
            return symtable.symtable(self.text.replace("await ", ""), "<cell>", "exec")


def statements_of(cell: Any, source: str | None = None) -> list[Statement]:
    """Split a cell's code, or other code for that cell, or raise `SyntaxError`."""
    python = TransformerManager().transform_cell(cell.source if source is None else source)
    compile(python, "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)  # Stricter than `parse`.
    return [Statement(cell, node, _text_of(node, python)) for node in ast.parse(python).body]


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def root_name(node: ast.expr) -> str:
    """Return the `a` of `a.b[0].c()`, or "" if the expression does not start with a name."""
    match node:
        case ast.Attribute(inner) | ast.Subscript(inner) | ast.Call(inner):
            return root_name(inner)
    return node.id if isinstance(node, ast.Name) else ""


def _text_of(node: ast.stmt, python: str) -> str:
    is_decorated = getattr(node, "decorator_list", None)  # A segment would leave them out.
    return ast.unparse(node) if is_decorated else ast.get_source_segment(python, node) or ""


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    is_top = table.get_type() == "module"
    for each in table.get_symbols():
        if each.is_referenced() and (is_top or each.is_global()):
            yield each.get_name()
    for child in table.get_children():
        yield from _globals_read(child)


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
