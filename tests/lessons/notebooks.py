"""Runs a notebook's cells in this process, which is much quicker than a kernel."""

import ast

from IPython.core.inputtransformer2 import TransformerManager


def run_cells(notebook, *, untagged=False):
    """Return its variables, and what its cells show. Magics, and maybe tagged cells, are left."""
    shown = []
    names = {"display": shown.append}
    for cell in notebook.cells:
        if cell.cell_type != "code" or (untagged and cell.metadata.get("tags")):
            continue
        for node in ast.parse(TransformerManager().transform_cell(cell.source)).body:
            source = ast.unparse(node)
            if source.startswith(("get_ipython()", "from IPython.display")):
                continue
            if isinstance(node, ast.Expr):
                shown.append(eval(source, names))
            else:
                exec(source, names)
    return names, shown
