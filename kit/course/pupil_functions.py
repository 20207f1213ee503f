"""Tries a pupil's function on an exercise's calls."""

import json
import re
from collections.abc import Callable, Mapping
from inspect import cleandoc
from textwrap import dedent
from typing import Any

from kit.course.limited_calls import call_limited
from kit.course.tasks.programs import Call
from kit.course.tasks.task import Program
from kit.language import ArdoiseError
from kit.rules.codec import encode
from kit.rules.game import require

_LONGEST_VALUE = 300

Caller = Callable[..., object]  # Calls a function on some arguments, within some limit.


def try_program(program: Program, names: Mapping[str, Any], call: Caller = call_limited) -> str:
    """Make an exercise's calls to the function that has its name, and return the answer's text."""
    require(callable(names.get(program.name)), "exercises.python.missing", name=program.name)
    calls = []
    for arguments in program.calls:
        try:
            calls.append(Call(call(_result, names[program.name], json.loads(arguments))))
        except ArdoiseError as error:
            calls.append(Call(fault=error.reason))
            break
    return encode(calls).decode()


def try_answer(program: Program, given: object, call: Caller = call_limited) -> str:
    """Try a function, or the source that defines it, which the caller of `check` has written."""
    if callable(given):
        return try_program(program, {program.name: given}, call)
    require(isinstance(given, str), "authors.not_source")
    names: dict[str, Any] = {"__name__": "answer"}
    call(exec, _compiled(str(given)), names)
    require(callable(names.get(program.name)), "authors.not_defined", name=program.name)
    return try_program(program, names, call)


def tidy_source(source: str) -> str:
    """Take the margin off a source. `cleandoc` alone would flatten one that opens with def."""
    tidied = cleandoc(source)
    is_flattened = re.match(r".*: *\n+\S", tidied) and not source.startswith("\n")
    return dedent(source).rstrip() if is_flattened else tidied


def _compiled(source: str) -> Any:
    try:
        return compile(tidy_source(source), "<answer>", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise ArdoiseError("authors.not_python", fault=str(error)[:200]) from None


def _result(function: Callable[..., object], arguments: list[object]) -> object:
    """Call a function, and turn its result into short, plain data."""
    text = json.dumps(function(*arguments), default=_as_json, skipkeys=True)
    is_plain = len(text) <= _LONGEST_VALUE and "\\ud" not in text
    return json.loads(text) if is_plain else text[:_LONGEST_VALUE]


def _as_json(value: Any) -> object:
    if hasattr(value, "__float__"):
        return float(value)
    return sorted(value, key=str) if isinstance(value, set | frozenset) else repr(value)
