"""Rewrites a notebook's code for pupils.

Each workbook opens from a packed lesson that has no keys, and each `add` becomes a `show`.
Whatever served to make an exercise goes, and so does whatever cannot run without that.
"""

import ast
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from textwrap import indent

from kit.course.tasks.task import Program
from kit.exercises.copies.dependencies import Dependencies, key_option_in, statements_of
from kit.exercises.copies.tags import PUPIL, TEACHER, has_tag
from kit.exercises.copies.trial_run import TrialRun, first_line
from kit.exercises.packing import pack
from kit.files.statements import Statement, names_in, root_name
from kit.language import ArdoiseError, Message, message

_REPEATS = (ast.For, ast.While, ast.If, ast.IfExp, ast.Try, ast.comprehension, ast.Lambda)


class RewrittenCode:
    """`texts` has the pupils' code for each statement, and `notes` what to tell the teacher."""

    def __init__(self, statements: Sequence[Statement], trial: TrialRun) -> None:
        self._statements, self._trial = statements, trial
        self._dependencies = Dependencies(statements, trial.widgets)
        self.notes: list[Message] = []
        self.starters: set[Statement] = set()  # They define a function that an exercise checks.
        self.texts: dict[Statement, str] = {}
        self._removed = self._secrets()
        for statement in statements:
            if text := self._rewritten(statement):
                self.texts[statement] = text
            else:
                self._removed.add(statement)
        self._tell_of_keywords()
        self._empty_solutions()
        self._prune_imports()

    def _secrets(self) -> set[Statement]:
        """Find what holds an answer or leads to one, short of what the pupils' own cells need."""
        trial, needed_by = self._trial, self._dependencies.needed_by
        secrets: set[Statement] = set()
        for each in self._statements:
            if calls := self._add_calls(each):
                secrets |= needed_by(each, set().union(*(names_in(_exercise(c)) for c in calls)))
            elif each in trial.opened or each in trial.added or self._is_teachers_own(each):
                secrets |= {each, *needed_by(each)}
        secrets |= self._spares(secrets)
        shown = {
            s for s in self._statements if has_tag(s.cell, PUPIL) and not self._holds_answer(s)
        }
        shown = shown.union(*(needed_by(each, for_pupils=True) for each in shown))
        spared = {each for each in shown if not self._holds_answer(each)} | trial.made_symbols
        return {each for each in secrets - spared if not each.is_import} - trial.added.keys()

    def _spares(self, secrets: set[Statement]) -> set[Statement]:
        """Find the exercises that pupils are not given, and whatever serves those alone."""
        needed_by = self._dependencies.needed_by
        unused = [s for s in self._statements if s not in secrets and s not in self._trial.added]
        spares = set(filter(self._may_be_exercise, unused))
        parts = set().union(*map(needed_by, spares))
        others = (s for s in unused if s not in spares | parts and not has_tag(s.cell, TEACHER))
        return spares | parts.difference(*filter(spares.isdisjoint, map(needed_by, others)))

    def _holds_answer(self, statement: Statement) -> bool:
        is_exercise = statement in self._trial.added or self._may_be_exercise(statement)
        return is_exercise or self._is_teachers_own(statement)

    def _may_be_exercise(self, statement: Statement) -> bool:
        has_key = key_option_in(statement) and not has_tag(statement.cell, PUPIL)
        return bool(has_key) or statement in self._trial.made_exercise

    def _is_teachers_own(self, statement: Statement) -> bool:
        """Tell whether it makes a note, or is the teacher's own try at an exercise."""
        widgets = self._trial.widgets
        for each in ast.walk(statement.node):
            match each:
                case ast.Call(ast.Name("teacher") | ast.Attribute(attr="teacher")):
                    return True
                case ast.Attribute(attr="value") if root_name(each) in widgets:
                    if isinstance(each.ctx, ast.Store) or isinstance(statement.node, ast.Assert):
                        return True
                case ast.Call(ast.Attribute(attr="check"), [given]) if root_name(each) in widgets:
                    if root_name(given) not in widgets:
                        return True
        return False

    def _tell_of_keywords(self) -> None:
        """Tell of code that serves no exercise, and went only for the name of an argument."""
        ours = self._trial.made_exercise | self._trial.added.keys() | self._trial.opened.keys()
        ours = ours.union(*map(self._dependencies.needed_by, ours))
        for each in filter(self._may_be_exercise, self._statements):
            if (name := key_option_in(each)) and not (each in ours or has_tag(each.cell, TEACHER)):
                self.notes.append(message("copies.keyword", code=first_line(each.text), name=name))

    def _rewritten(self, statement: Statement) -> str:
        if statement in self._trial.opened:
            self._removed.discard(statement)
            return self._opening(statement)
        if has_tag(statement.cell, TEACHER) or statement in self._removed:
            return ""
        if statement in self._trial.added:
            return self._showing(statement)
        if missing := self._missing(statement, statement.uses):
            if self._trial.made_exercise.isdisjoint(self._dependencies.sources(missing, statement)):
                start = first_line(statement.text)
                self.notes.append(message("copies.left_out", code=start, name=missing))
            return ""
        return statement.text

    def _missing(self, user: Statement, names: set[str]) -> str:
        """Return one of these names that has no value in the pupil's copy, if there is one."""
        for name in sorted(names):
            if self._removed.intersection(self._dependencies.sources(name, user, for_pupils=True)):
                return name
        return ""

    def _opening(self, statement: Statement) -> str:
        name, book = self._trial.opened[statement]
        match statement.node:
            case ast.Assign(value=ast.Call(ast.Attribute(ast.Name(module), "Workbook"))) if (
                not self._missing(statement, {module})
            ):
                start = f"{name} = {module}.Workbook"
            case _:
                start = f"from kit.exercises import Workbook\n\n{name} = Workbook"
        return f'{start}.from_packed(\n    """\n{indent(pack(book._finished), "    ")}    """\n)'

    def _add_calls(self, statement: Statement) -> list[ast.Call]:
        """Return its calls of `add`, if each runs just once and says which exercise it adds."""
        nodes, added = list(ast.walk(statement.node)), self._trial.added.get(statement, [])
        calls = [
            each
            for each in nodes
            if isinstance(each, ast.Call)
            and isinstance(each.func, ast.Attribute)
            and (each.func.attr, root_name(each)) in (("add", book) for book, _ in added)
            and len(each.args) == 2
        ]
        outside = set(nodes).difference(*(ast.walk(_exercise(each)) for each in calls))
        is_named = len(calls) == 1 or all(isinstance(c.args[0], ast.Constant) for c in calls)
        is_plain = not any(isinstance(each, _REPEATS) for each in outside)
        return calls if len(calls) == len(added) and is_named and is_plain else []

    def _showing(self, statement: Statement) -> str:
        """Show its exercises where it added them, or failing that, one below the other."""
        added, text = self._trial.added[statement], statement.text
        calls = self._add_calls(statement)
        (parsed,) = statements_of(statement.cell, text)
        for call in calls:
            name = str(ast.literal_eval(call.args[0])) if len(calls) > 1 else added[0][1]
            shown = _show(root_name(call), name, *map(ast.unparse, call.keywords))
            twin = next(n for n in ast.walk(parsed.node) if ast.dump(n) == ast.dump(call))
            text = text.replace(ast.get_source_segment(parsed.text, twin) or "", shown)
        (parsed,) = statements_of(statement.cell, text)
        if calls and not (self._holds_answer(parsed) or self._missing(statement, parsed.uses)):
            return text
        self._removed.add(statement)  # The names that it bound are gone.
        shows = (f"display({_show(*each)})" for each in added)
        return "\n".join(("from IPython.display import display\n", *shows))

    def _empty_solutions(self) -> None:
        """Find the functions that pupils must write, and empty any that is already right."""
        for _, book in self._trial.opened.values():
            for exercise in book.lesson.exercises.values():
                if not isinstance(form := exercise.task.form, Program):
                    continue
                defining = [s for s in self._statements if form.name in s.binds]
                self.starters.update(defining)
                if not defining or has_tag(defining[-1].cell, TEACHER):
                    continue
                last, is_right = defining[-1], False
                with suppress(ArdoiseError):
                    is_right = exercise.check(self._trial.names.get(form.name)).ok
                if is_right:
                    self.texts[last] = _without_body(last, form.name)
                    self.notes.append(message("copies.emptied", name=form.name))

    def _prune_imports(self) -> None:
        """Drop what was imported only to make the exercises."""
        before = {s: s.uses for s in self._statements if not has_tag(s.cell, TEACHER)}
        after = {
            each: set().union(*(part.uses for part in statements_of(each.cell, text)))
            for each, text in self.texts.items()
        }
        for statement in list(self.texts):
            node = copy(statement.node)
            if not isinstance(node, ast.Import | ast.ImportFrom) or has_tag(statement.cell, PUPIL):
                continue
            if unused := self._taken_from(statement, before) - self._taken_from(statement, after):
                node.names = list(_still_used(node.names, unused))
                self.texts[statement] = ast.unparse(node) if node.names else ""

    def _taken_from(self, source: Statement, uses: dict[Statement, set[str]]) -> set[str]:
        """Return the names of an import that are used. A function may use one from further down."""
        return {
            name
            for user, names in uses.items()
            for name in names & source.binds
            if source in (self._dependencies.sources(name, user, for_pupils=True) or [source])
        }


def _exercise(add: ast.Call) -> ast.expr:
    return add.args[1]


def _show(book: str, name: str, *options: str) -> str:
    return f"{book}.show({', '.join((json.dumps(name, ensure_ascii=False), *options))})"


def _without_body(statement: Statement, name: str) -> str:
    if isinstance(node := statement.node, ast.FunctionDef):
        return f"def {name}({ast.unparse(node.args)}):\n    ..."
    return f"{name} = ..."


def _still_used(aliases: list[ast.alias], unused: set[str]) -> Iterator[ast.alias]:
    return (each for each in aliases if (each.asname or each.name).partition(".")[0] not in unused)
