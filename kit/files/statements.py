"""A notebook's code as statements, each with the names that it binds, changes and uses."""

import ast
import symtable
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any


@dataclass(eq=False)
class Statement:
    """A top-level statement of a code cell. IPython's magics are calls of `get_ipython()`."""

    node: ast.stmt
    python: str  # All the code of its cell.
    cell: Any

    @cached_property
    def text(self) -> str:
        if getattr(self.node, "decorator_list", None):  # A segment would leave them out.
            return ast.unparse(self.node)
        return ast.get_source_segment(self.python, self.node) or ""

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
        code = ast.unparse(self.node)
        try:
            return symtable.symtable(code, "<cell>", "exec")
        except SyntaxError:  # A notebook may `await` outside a function, unlike a script.
            return symtable.symtable(code.replace("await ", ""), "<cell>", "exec")


def split_statements(python: str, cell: Any = None) -> list[Statement]:
    """Split a cell's code, which has no magics left in it, or raise `SyntaxError`."""
    compile(python, "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)  # Stricter than `parse`.
    return [Statement(node, python, cell) for node in ast.parse(python).body]


def defining(name: str, statements: Sequence[Statement]) -> list[Statement]:
    """Keep, in order, the statements that define a name or anything that it uses."""
    if not any(name in each.binds for each in statements):
        return []
    modules = set[str]().union(*(each.binds for each in statements if each.is_import))
    kept = {each for each in statements if each.is_import and not each.binds}  # `import *`
    names = [name]
    for wanted in names:
        for each in statements:
            if wanted in each.binds or (wanted in each.changes and wanted not in modules):
                kept.add(each)
                names += each.uses.difference(names)
    return [each for each in statements if each in kept]


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def root_name(node: ast.expr) -> str:
    """Return the `a` of `a.b[0].c()`, or "" if the expression does not start with a name."""
    match node:
        case ast.Attribute(inner) | ast.Subscript(inner) | ast.Call(inner):
            return root_name(inner)
    return node.id if isinstance(node, ast.Name) else ""


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    is_top = table.get_type() == "module"
    for each in table.get_symbols():
        if each.is_referenced() if is_top else each.is_global():
            yield each.get_name()
    for child in table.get_children():
        yield from _globals_read(child)
