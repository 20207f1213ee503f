"""Picks, from a notebook's cells, only the statements that one function needs."""

import ast
import re
import symtable
from collections.abc import Iterable, Iterator

_DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
_MAGIC = re.compile(r"(?m)^[%!].*")


def statements_in(cells: Iterable[str]) -> list[ast.stmt]:
    """List the statements of every cell that Python can read."""
    found = []
    for cell in cells:
        try:
            statements = ast.parse(source := _MAGIC.sub("", cell)).body
            symtable.symtable(source, "<cell>", "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
        found += statements
    return found


def needed_by(name: str, statements: list[ast.stmt]) -> list[ast.stmt]:
    """Keep, in order, the statements that define a name or anything that it uses."""
    names, kept = [name, "*"], set[int]()
    sets = [set(_names_set(statement)) for statement in statements]
    for each in names:
        for place, statement in enumerate(statements):
            if each in sets[place] and place not in kept:
                kept.add(place)
                table = symtable.symtable(ast.unparse(statement), "<cell>", "exec")
                names += sorted(set(_globals_used(table)) - set(names))
    is_defined = any(name in each for each in sets)
    return [statements[place] for place in sorted(kept)] if is_defined else []


def _names_set(node: ast.AST) -> Iterator[str]:
    """Yield the global names that a statement binds, or changes as `a[0] = 1` or `a.add(1)` do."""
    match node:
        case _ if isinstance(node, _DEFINITIONS):
            yield node.name
        case ast.alias(name, other_name):
            yield other_name or name.partition(".")[0]
        case (
            ast.Name(name, ast.Store())
            | ast.Subscript(ast.Name(name), _, ast.Store())
            | ast.Attribute(ast.Name(name), _, ast.Store())
            | ast.Expr(ast.Call(ast.Attribute(ast.Name(name))))
        ):
            yield name
        case ast.comprehension():
            return
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _names_set(child)


def _globals_used(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (each.get_name() for each in table.get_symbols() if each.is_global())
    for inner in table.get_children():
        yield from _globals_used(inner)
