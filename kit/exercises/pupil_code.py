"""The code that pupils write in a workbook's notebook: whose it is, and what Check may judge."""

import sys
from functools import cache
from typing import Any

import comm
from IPython.core.getipython import get_ipython
from msgspec.structs import replace

from kit.course.lesson import Lesson
from kit.course.pupil_functions import try_program
from kit.course.tasks.programs import Call
from kit.course.tasks.task import Program
from kit.exercises.definitions import Definitions
from kit.exercises.while_loops import LoopLimiter
from kit.language import message
from kit.rules.codec import decode, encode
from kit.rules.game import require
from kit.rules.names import name_key, pupil_named
from kit.rules.record import Pupil

# The lab extension's pupil-cells.js listens here, and puts that pupil's code in the cells.
COMM_TARGET = "ardoise.pupil"
_LONGEST_SOURCE = 20_000


class _Kernel:
    """Follows the cells that this kernel runs, for all of its workbooks."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self.definitions = Definitions(shell.user_ns if shell else _main())
        self.language = "en"
        self.has_programs = False
        if shell:
            shell.events.register("post_run_cell", self._note_run)
            shell.ast_transformers.append(LoopLimiter(self._pupils_language))

    def _note_run(self, result: Any) -> None:
        if result:
            error = result.error_before_exec or result.error_in_exec
            self.definitions.note_run(result.info.cell_id, result.info.raw_cell, error)

    def _pupils_language(self) -> str | None:
        """Return the lesson's language, if the cell that is about to run is a pupil's."""
        # JupyterLab sends a cell's metadata along with its code.
        metadata = getattr(self._shell, "parent_header", {}).get("metadata", {})
        is_pupils = self.has_programs or "starter" in metadata.get("ardoise", {})
        return self.language if is_pupils else None


_kernel_of = cache(_Kernel)


class PupilCode:
    """The functions that a workbook's Python exercises check."""

    def __init__(self) -> None:
        self._kernel = _kernel_of(get_ipython())
        self._pupil: str | None = None
        self._left_behind: dict[str, tuple[object, str]] = {}  # By name: a function, and whose.

    def follow(self, lesson: Lesson, pupil: Pupil | None) -> None:
        """Take note of the lesson as it now stands, and of who is signed in."""
        forms = (exercise.task.form for exercise in lesson.exercises.values())
        names = [form.name for form in forms if isinstance(form, Program)]
        self._kernel.language = lesson.language
        self._kernel.has_programs |= bool(names)
        # The same however the name is typed, on any computer that the notebook is taken to.
        arriving = pupil_named(name_key(pupil.name)).id if pupil else None
        if arriving == self._pupil:
            return
        for name in names:
            if self._pupil and name in _main() and not self._is_anothers(name):
                self._left_behind[name] = _main()[name], self._pupil
        self._pupil = arriving
        comm.create_comm(target_name=COMM_TARGET, data={"pupil": arriving}).close()

    def try_program(self, program: Program) -> str:
        """Call the pupil's function as its cell now has it, and return the answer's text."""
        definitions, name = self._kernel.definitions, program.name
        require(not definitions.of(name).is_removed, "exercises.python.missing", name=name)
        require(not self._is_anothers(name), "running.not_yours", name=name)
        if broken := [each for each in definitions.used_by(name) if definitions.of(each).error]:
            fault = definitions.of(broken[0]).error
            calls = [Call(fault=message("running.broken_cell", name=broken[0], fault=fault))]
        else:
            calls = decode(try_program(program, _main()), list[Call])
        source = definitions.source_of(name)[-_LONGEST_SOURCE:].encode(errors="replace").decode()
        return encode([*(replace(call, source=source) for call in calls[:1]), *calls[1:]]).decode()

    def _is_anothers(self, name: str) -> bool:
        function, pupil = self._left_behind.get(name, (None, self._pupil))
        return pupil != self._pupil and function is _main().get(name)


def _main() -> dict[str, Any]:
    return vars(sys.modules["__main__"])
