"""Makes a pupil's notebook from a teacher's, cell by cell."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from kit.course.start_button import is_start_cell, mark_as_starter, start_cell
from kit.exercises.copies.dependencies import KEY_OPTIONS, statements_of
from kit.exercises.copies.pictures import embed_pictures
from kit.exercises.copies.rewriting import RewrittenCode
from kit.exercises.copies.tags import PUPIL, TEACHER, has_tag
from kit.exercises.copies.trial_run import TrialRun, cell_error, run
from kit.exercises.packing import pack
from kit.exercises.workbook import Workbook
from kit.files.statements import Statement
from kit.formulas.markdown import markdown_of
from kit.language import Message
from kit.rules.game import require

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_LOCKED = {"deletable": False, "editable": False}
# JupyterLab reads the first, and nbconvert the second.
_FOLDED = {"jupyter": {"source_hidden": True}, "transient": {"remove_source": True}}
# For code that `ast` cannot see into, which is copied as it stands or not at all.
_MAY_HOLD_ANSWER = re.compile(rf"\.add\(|[(,]\s*({'|'.join(KEY_OPTIONS)})\s*=")
# A comment in a text cell is a note to oneself, unless it is shown as code.
_CODE_OR_COMMENT = re.compile(r"((`+)[^`].*?\2)|<!--.*?(?:-->|\Z)", re.DOTALL)


class PupilCopy(NamedTuple):
    """A pupil's notebook, its language, and what the teacher should know of how it was made."""

    notebook: Any
    language: str
    notes: list[Message]


def is_pupils_copy(notebook: Any) -> bool:
    """Tell whether a notebook was made by `pupil_copy`."""
    return any(c.cell_type == "code" and ".from_packed(" in c.source for c in notebook.cells)


def pupil_copy(teachers: Any, folder: Path) -> PupilCopy:
    """Run a teacher's notebook, which is in `folder`, and return the pupils' one."""
    require(not is_pupils_copy(teachers), "copies.already")
    cells = [deepcopy(cell) for cell in teachers.cells if not is_start_cell(cell)]
    by_cell = [_readable_code(cell) for cell in cells]
    statements = [statement for each in by_cell for statement in each]
    trial = run(statements, folder)
    books = [book for _, book in trial.opened.values()]
    is_written_out = any(not book.lesson.number for book in books) or trial.added
    require(is_written_out and any(book.lesson.exercises for book in books), "copies.no_exercise")
    for statement in trial.added:
        if has_tag(statement.cell, TEACHER):
            raise cell_error("copies.tagged_exercise", statement.cell)
    code = RewrittenCode(statements, trial)
    notes, questions = code.notes, dict(_questions(trial))
    copies: list[Any] = []
    for cell, own in zip(cells, by_cell, strict=True):
        if own:
            outputs = [questions[shown] for each in own for shown in trial.added.get(each, ())]
            copies += _code_cell(cell, own, code, outputs)
        elif cell.source.strip() or has_tag(cell, PUPIL):
            copies += _other_cell(cell, folder, notes)
    language = books[0].lesson.language
    if copies[0].cell_type != "markdown":
        title = markdown_of([books[0].lesson.title])
        copies.insert(0, new_markdown_cell(f"# {title}", metadata=dict(_LOCKED)))
    copies.insert(1, start_cell(language, for_pupils=True))
    kernel = teachers.metadata.get("kernelspec", KERNEL)
    return PupilCopy(numbered(copies, kernel), language, notes)


def numbered(cells: Sequence[Any], kernel: object = KERNEL) -> Any:
    """Gather cells into a notebook, with ids that are the same each time."""
    for number, cell in enumerate(cells, 1):
        cell.id = f"cell-{number}"
    return new_notebook(cells=cells, metadata={"kernelspec": kernel})


def _questions(trial: TrialRun) -> Iterator[tuple[tuple[str, str], Any]]:
    """Give an output for each exercise, which shows its question until the notebook is run."""
    for variable, book in trial.opened.values():
        pupils = Workbook.from_packed(pack(book._finished))
        for name in pupils.lesson.exercises:
            yield (variable, name), new_output("display_data", pupils.show(name)._still().data)


def _readable_code(cell: Any) -> list[Statement]:
    """Return a cell's statements. Pupils may be given broken code to mend, which has none."""
    if cell.cell_type != "code":
        return []
    try:
        statements = statements_of(cell)
    except (SyntaxError, ValueError) as error:
        if has_tag(cell, PUPIL) and not _MAY_HOLD_ANSWER.search(cell.source):
            return []
        fault = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise cell_error("copies.cell_fails", cell, fault=fault) from None
    is_hidden = any(each.is_magic and _MAY_HOLD_ANSWER.search(each.text) for each in statements)
    if is_hidden and not has_tag(cell, TEACHER):
        raise cell_error("copies.magic", cell)
    return statements


def _other_cell(cell: Any, folder: Path, notes: list[Message]) -> Iterator[Any]:
    """Copy a cell with no code to run. One that holds only comments is the teacher's."""
    if has_tag(cell, TEACHER):
        return
    if cell.cell_type != "code":
        cell.source = _CODE_OR_COMMENT.sub(r"\1", cell.source)
        notes += embed_pictures(cell, folder)
        cell.metadata = _kept_metadata(cell) | _LOCKED
        yield cell
    elif has_tag(cell, PUPIL):
        yield _starter(cell, cell.source)


def _code_cell(
    cell: Any, own: list[Statement], code: RewrittenCode, outputs: list[Any]
) -> Iterator[Any]:
    kept = {each: text for each in own if (text := code.texts.get(each))}
    if not kept:
        return
    is_whole = all(kept.get(each) == each.text for each in own)
    is_shown = has_tag(cell, PUPIL) or not code.starters.isdisjoint(own)
    if is_shown and not has_tag(cell, TEACHER):
        yield _starter(cell, cell.source if is_whole else _joined(kept))
    else:  # Joining the statements again leaves out the teacher's comments.
        source = cell.source if is_whole and cell.source.startswith("%%") else _joined(kept)
        folded = _kept_metadata(cell) | _LOCKED | deepcopy(_FOLDED)
        yield new_code_cell(source, metadata=folded, outputs=outputs)


def _starter(cell: Any, source: str) -> Any:
    starter = new_code_cell(source, metadata=_kept_metadata(cell))
    mark_as_starter(starter)
    return starter


def _joined(texts: dict[Statement, str]) -> str:
    gaps = ("\n\n" if a.is_import and not b.is_import else "\n" for a, b in pairwise(texts))
    return "".join(gap + text for gap, text in zip(("", *gaps), texts.values(), strict=True))


def _kept_metadata(cell: Any) -> dict[str, Any]:
    kept = ("format", "raw_mimetype", "slideshow", *(() if has_tag(cell, TEACHER) else ("tags",)))
    return {key: cell.metadata[key] for key in kept if cell.metadata.get(key)}
