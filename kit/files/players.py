"""`load_players`: pupils' functions, from their hand-ins or notebooks, for a tournament."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.util import decode_source
from pathlib import PurePosixPath
from typing import Any

import msgspec
from msgspec import Struct

from kit.course.limited_calls import call_limited
from kit.course.tasks.programs import Call
from kit.files.gathering import Gathered, Place, gather
from kit.files.played_games import PlayedLesson, records_in, results_of
from kit.files.statements import Statement, defining, split_statements
from kit.games.crossed_sums.function_player import Function
from kit.games.crossed_sums.true_lines import true_lines
from kit.games.exercise_moves import Submitted
from kit.language import ArdoiseError, Translator, message
from kit.rules.arguments import checked, warn
from kit.rules.codec import decode
from kit.rules.game import require
from kit.rules.names import clean_name, name_key, told_apart
from kit.rules.record import Record

_USUAL_NAMES = "player", "joueur"
_CODE_SUFFIXES = ".ipynb", ".py"
_MAGIC = re.compile(r"(?m)^[%!].*")


class _Cell(Struct):
    cell_type: str
    source: str | list[str]


class _Notebook(Struct):
    cells: list[_Cell]


@checked
def load_players(path: Place, function: str | None = None) -> dict[str, Function]:
    """Run the pupils' code at a `path`, and return each pupil's function, for a `tournament`.

    **This runs their code on your computer, with your rights.** Use it on work that you trust.

    The `path` is a file, a folder or a zip file of hand-ins, notebooks or Python files. A hand-in
    holds the code as it was last checked, under the pupil's name. Any other file gives its own
    name, or its folder's. The `function` is by default the one called `player` or `joueur`, and
    only the statements that it needs are run. A pupil who has none is named in a warning.
    """
    wanted = (function,) if function else _USUAL_NAMES
    players: list[tuple[str, Function]] = []
    for name, cells in _code_by_pupil(path):
        try:
            players.append((name, _function_in(cells, wanted)))
        except ArdoiseError as error:
            warn(message("hand_ins.left_out", name=name, why=error.reason))
    require(players, "hand_ins.no_players", name=wanted[0])
    names, functions = zip(*players, strict=True)
    return dict(zip(told_apart(names, Translator()), functions, strict=True))


def _code_by_pupil(path: Place) -> list[tuple[str, list[str]]]:
    """List each pupil's cells: from a hand-in, or else from a file of code, or else none."""
    sources: list[tuple[PurePosixPath, list[str]]] = []
    results = results_of(records_in(_without_code(gather(path), sources)))
    lessons = [(p.names[0], _handed_in(r)) for p, r in results if isinstance(p, PlayedLesson)]
    labels = _labels([file for file, _ in sources])
    files = [(label, cells) for label, (_, cells) in zip(labels, sources, strict=True)]
    found = [(name, cells) for name, cells in lessons if cells]
    for others in (files, list(dict(lessons).items())):
        known = {name_key(name) for name, _ in found}
        found += [(name, cells) for name, cells in others if name_key(name) not in known]
    return found


def _without_code(
    files: Iterator[Gathered], sources: list[tuple[PurePosixPath, list[str]]]
) -> Iterator[Gathered]:
    """Yield the files that may be hand-ins, and add the cells of the others to `sources`."""
    for file in files:
        if file.path.suffix.lower() not in _CODE_SUFFIXES:
            yield file
            continue
        try:
            sources.append((file.path, _cells_in(file)))
        except ArdoiseError as error:
            file.give_up(error)


def _cells_in(file: Gathered) -> list[str]:
    data = file.read()
    try:
        text = decode_source(data)
        if file.path.suffix.lower() == ".py":
            return [text]
        cells = decode(text, _Notebook).cells
    except (SyntaxError, ValueError):
        raise ArdoiseError("hand_ins.not_code", name=str(file.path)) from None
    return ["".join(cell.source) for cell in cells if cell.cell_type == "code"]


def _handed_in(record: Record) -> list[str]:
    """Return the code of each exercise as it was last checked, the latest last."""
    sources: dict[str, str] = {}
    for event in (event for entry in record.entries for event in entry.events):
        if isinstance(event, Submitted):
            with suppress(msgspec.DecodeError, IndexError):  # It is not a Python exercise.
                source = decode(event.text, list[Call])[0].source
                sources.pop(event.exercise, None)
                sources[event.exercise] = source
    return list(filter(None, sources.values()))


def _labels(paths: Sequence[PurePosixPath]) -> list[str]:
    """Name each file by its stem; or by its folder, where a class has kept the lesson's name."""
    stems = Counter(path.stem for path in paths)
    return [
        clean_name((stems[path.stem] > 1 and path.parent.name.removesuffix(".zip")) or path.stem)
        for path in paths
    ]


def _function_in(cells: Sequence[str], wanted: Sequence[str]) -> Function:
    statements: list[Statement] = []
    for cell in cells:
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            statements += split_statements(_MAGIC.sub("", cell))
    for name in wanted:
        found: Function = call_limited(_value_of, name, statements)
        if callable(found):
            return found
    raise ArdoiseError("hand_ins.no_function", name=wanted[0])


def _value_of(name: str, statements: Sequence[Statement]) -> Any:
    names: dict[str, Any] = {"__name__": "pupil", "true_lines": true_lines}
    needed = ast.Module([each.node for each in defining(name, statements)], [])
    exec(compile(needed, "<pupil>", "exec"), names)
    return names.get(name)
