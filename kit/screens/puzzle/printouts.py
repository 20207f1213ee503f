"""The printouts of puzzles, as the teacher's page offers them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from kit import printouts
from kit.coach.puzzles import puzzle_from_code
from kit.coach.puzzles.puzzle import Puzzle
from kit.games.puzzle.description import PuzzleSetup
from kit.printouts import Paper, Printout
from kit.screens.fields import Fields
from kit.screens.print_settings import Job, PrintoutKind, PrintSettings, new_seed
from kit.screens.puzzle.form import puzzle_fields
from kit.ui.nodes import Child, box


def _fields(settings: PrintSettings, form: Fields[PuzzleSetup]) -> Child:
    if form.setup.code.strip():
        return puzzle_fields(form), settings.pupils(), settings.switch("key")
    each = settings.drop_down("each", {n: str(n) for n in (2, 4, 6, 8, 12)}, 4)
    return (
        puzzle_fields(form),
        box("pair", settings.pupils(), each),
        box("pair", settings.switch("different"), settings.switch("key")),
    )


def _job(settings: PrintSettings, setup: PuzzleSetup, paper: Paper) -> Job:
    return partial(_sheets, setup, dict(settings.picked), settings.names(), paper)


def _sheets(setup: PuzzleSetup, picked: dict[str, Any], names: list[str], paper: Paper) -> Printout:
    if setup.code.strip():
        sets: Sequence[Sequence[Puzzle]] = [[puzzle_from_code(setup.code)]]
    else:
        sort = setup.puzzle, setup.preset, setup.grade, new_seed(), setup.topic
        count = len(names) if picked["different"] else 1
        sets = printouts.puzzle_sets(*sort, sets=count, each=picked["each"])
    return printouts.puzzle_sheets(sets, names, key=picked["key"], paper=paper)


KINDS = (PrintoutKind("puzzles", _fields, _job),)
