"""`python -m tools.reference` writes docs/reference.md from the public names' docstrings."""

import inspect
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from traitlets import HasTraits, TraitType

from kit.rules import SumRules

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"

# Each public module, with the classes that its functions return but that it does not export.
MODULES = {
    "kit": (),
    "kit.rules": ("rules.sums.verdicts:BoardVerdict",),
    "kit.coach": ("coach.solver.hands:Solution", "coach.geometry.facts:DrawingFacts"),
    "kit.games": (
        "games.code_game:CodeGame",
        "games.crossed_sums.overview:SumsSeatView",
        "games.lines_and_circles.overview:DrawingSeatView",
        "games.crossed_sums.league:League",
        "games.crossed_sums.league:Match",
    ),
    "kit.files": ("files.played_games:PlayedGame", "files.played_games:PlayedLesson"),
    "kit.exercises": (
        "exercises.kinds:Extras",
        "course.lesson:Exercise",
        "course.tasks.task:Result",
        "exercises.exercise_widget:ExerciseWidget",
    ),
}
# The methods and properties that are promised. A widget's own traits always are.
MEMBERS = {
    "Board": "from_text to_text to_sympy",
    "BoardVerdict": "ok message x solutions",
    "Circle": "equation to_sympy",
    "CodeGame": "view play waiting_for outcome show",
    "Drawing": "count to_sympy",
    "DrawingFacts": "of",
    "DrawingSeatView": "phase word drawing drawer guess",
    "Exercise": "check",
    "ExerciseWidget": "exercise",
    "League": "replay",
    "Line": "equation to_sympy",
    "Match": "reason replay",
    "PlayedGame": "to_dict",
    "Shape": "to_sympy",
    "SumRules": "for_age",
    "SumsSeatView": "rack board owed pool can_call can_claim",
    "Verdict": "ok message steps values x solutions to_sympy",
    "Workbook": "add show play pages hand_in sign score out_of from_packed",
}
_OPENING = """# Reference

Every public name, from its docstring, as `help()` gives it. A class that is shown with no
parameters is one that you are given, and never make. A code such as S3 is a
[rule of the games](games.md)."""


def page() -> str:
    parts = [_OPENING, " · ".join(f"[`{name}`](#{name.replace('.', '')})" for name in MODULES)]
    for name, results in MODULES.items():
        module = import_module(name)
        parts.append(f"## `{name}`")
        for each in sorted(module.__all__, key=str.lower):
            thing = getattr(module, each)
            parts += (f"### `{each}`", f"`{each}{_signature(thing)}`", *_described(thing))
        for thing in (resolve_name(f"kit.{each}") for each in results):
            parts += (f"### `{thing.__name__}`", *_described(thing))
    return "\n\n".join(parts) + "\n"


def _described(thing: Any) -> Iterator[str]:
    yield re.sub(r"(?ms)^>>> .*?(?=\n\n|\Z)", "```pycon\n\\g<0>\n\n```", _docstring(thing))
    if members := "\n".join(_members(thing)):
        yield members


def _members(thing: Any) -> Iterator[str]:
    if inspect.isclass(thing) and issubclass(thing, HasTraits):
        ours = (each for each in thing.__mro__[::-1] if each.__module__.startswith("kit."))
        for name, trait in {k: v for each in ours for k, v in vars(each).items()}.items():
            if isinstance(trait, TraitType) and not name.startswith("_"):
                yield f"- `.{name}`{' (read-only)' * trait.read_only}: {_one_line(trait.help)}"
    for name in MEMBERS.get(thing.__name__, "").split():
        member = getattr(thing, name)
        call = _signature(member) if callable(member) else ""
        yield f"- `.{name}{call}`: {_one_line(_docstring(member))}"


def _docstring(thing: Any) -> str:
    if not thing.__doc__:
        raise ValueError(f"{getattr(thing, 'fget', thing)} is public, and has no docstring.")
    return inspect.cleandoc(thing.__doc__)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _signature(thing: Any) -> str:
    """Write the parameters without their annotations, which would bury them."""
    # A widget's class hides its own parameters behind those of traitlets.
    found = inspect.signature(thing.__init__ if hasattr(thing, "observe") else thing)
    bare = [
        each.replace(annotation=each.empty, default=_shortened(each.default))
        for each in found.parameters.values()
        if each.name != "self"
    ]
    return str(inspect.Signature(bare)).replace("'…'", "…")


def _shortened(default: object) -> object:
    return "…" if isinstance(default, SumRules) or len(repr(default)) > 30 else default


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
