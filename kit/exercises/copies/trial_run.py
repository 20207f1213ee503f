"""Runs a teacher's notebook, to learn which workbooks it makes and what it adds to them."""

import ast
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, redirect_stdout
from dataclasses import dataclass, field
from inspect import getmodule, ismodule
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from kit.course.lesson import Exercise, Lesson
from kit.exercises import kinds
from kit.exercises.authors_language import write_in
from kit.exercises.copies.dependencies import Dependencies, key_option_in
from kit.exercises.copies.tags import PUPIL, has_tag
from kit.exercises.exercise_widget import ExerciseWidget
from kit.exercises.workbook import Workbook
from kit.files.statements import Statement
from kit.language import ArdoiseError, current_language, set_language


@dataclass
class TrialRun:
    """What each statement did. Workbooks go by the names of their variables."""

    names: dict[str, Any]  # The notebook's variables at the end.
    opened: dict[Statement, tuple[str, Workbook]] = field(default_factory=dict)
    added: dict[Statement, list[tuple[str, str]]] = field(default_factory=dict)
    made_exercise: set[Statement] = field(default_factory=set)  # Or a whole lesson.
    made_symbols: set[Statement] = field(default_factory=set)  # Those of sympy, and nothing else.
    widgets: set[str] = field(default_factory=set)  # The workbooks, and their exercises' widgets.


def run(statements: Sequence[Statement], folder: Path) -> TrialRun:
    """Run the code in this process. Magics are skipped."""
    trial = TrialRun({"__name__": "__main__", "display": lambda *shown, **options: None})
    books: dict[Workbook, str] = {}
    worth_running = set(_worth_running(statements))
    with _apart(folder):
        for statement in statements:
            # A spare exercise may be in a list, or below the last one added, where nothing is run.
            is_for_pupils = has_tag(statement.cell, PUPIL) and not key_option_in(statement)
            if not is_for_pupils and _names_a_kind(statement, trial.names):
                trial.made_exercise.add(statement)
            if statement not in worth_running:
                continue
            before = {book: book.panel.contents.lesson.exercises for book in books}
            _execute(statement, trial.names)
            values = [trial.names.get(name) for name in statement.binds]
            if values and all(getattr(each, "is_Symbol", None) is True for each in values):
                trial.made_symbols.add(statement)
            for name in statement.binds:
                value = trial.names.get(name)
                if isinstance(value, Workbook) and value not in books:
                    books[value], trial.opened[statement] = name, (name, value)
                if isinstance(value, Workbook | ExerciseWidget):
                    trial.widgets.add(name)
                if isinstance(value, Exercise | Lesson):
                    trial.made_exercise.add(statement)
            for book, old in before.items():
                for name, exercise in book.panel.contents.lesson.exercises.items():
                    if exercise is not old.get(name):
                        trial.added.setdefault(statement, []).append((books[book], name))
    return trial


def cell_error(code: str, cell: Any, **values: str) -> ArdoiseError:
    return ArdoiseError(code, cell=first_line(cell.source), **values)


def first_line(source: str) -> str:
    """Return the start of some code, by which a teacher can find it."""
    line = " ".join(source.split())
    return line if len(line) <= 50 else f"{line[:49]}…"


def _worth_running(statements: Sequence[Statement]) -> Iterator[Statement]:
    """Skip the pupils' cells, and what follows the last exercise, unless a workbook needs them."""
    dependencies = Dependencies(statements)
    needs = {each: {each, *dependencies.needed_by(each)} for each in statements}

    def leading_to(*names: str) -> list[Statement]:
        naming = {each for each in statements if _mentions(each, *names)}
        return [each for each in statements if needs[each] & naming]

    last = max(map(statements.index, leading_to("add")), default=-1)
    wanted = [each for each in statements[: last + 1] if not has_tag(each.cell, PUPIL)]
    needed = set().union(*(needs[each] for each in wanted + leading_to("Workbook", "open_lesson")))
    for each in statements:
        is_quick = each.is_import or isinstance(each.node, ast.FunctionDef)
        if (each in needed or is_quick) and not each.is_magic:
            yield each


def _mentions(statement: Statement, *names: str) -> bool:
    attributes = {getattr(each, "attr", "") for each in ast.walk(statement.node)}
    return not (statement.uses | attributes).isdisjoint(names)


def _names_a_kind(statement: Statement, names: dict[str, Any]) -> bool:
    """Tell whether it calls for a kind of exercise, as `solve(…)` and `ex.solve(…)` do."""
    called = []
    for each in ast.walk(statement.node):
        match each:
            case ast.Call(ast.Name(name)):
                called.append(names.get(name))
            case ast.Call(ast.Attribute(ast.Name(module), name)) if ismodule(names.get(module)):
                called.append(getattr(names[module], name, None))
    return any(getmodule(each) is kinds for each in called)


def _execute(statement: Statement, names: dict[str, Any]) -> None:
    try:
        exec(compile(ast.Module([statement.node], []), "<cell>", "exec"), names)
    except (Exception, SystemExit) as error:
        may_fail = has_tag(statement.cell, PUPIL) or has_tag(statement.cell, "raises-exception")
        if _mentions(statement, "add") or not may_fail:
            fault = f"{type(error).__name__}: {error}"[:400]
            raise cell_error("copies.cell_fails", statement.cell, fault=fault) from error


@contextmanager
def _apart(folder: Path) -> Iterator[None]:
    """Run code beside its notebook, with no window, no output and none of the user's saved work."""
    language = current_language()
    with (
        TemporaryDirectory() as data,
        patch.dict(os.environ, ARDOISE_DATA=data, MPLBACKEND="agg"),
        patch.multiple(sys, path=[str(folder), *sys.path], stdin=StringIO()),
        redirect_stdout(StringIO()),
        chdir(folder),
    ):
        write_in(None)
        try:
            yield
        finally:
            write_in(None)
            set_language(language)
