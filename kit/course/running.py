"""Calls a pupil's function, and stops it if it runs too long."""

import inspect
import json
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from types import FrameType
from typing import Any

from kit.course.tasks.programs import Call
from kit.course.tasks.task import Program
from kit.language import ArdoiseError
from kit.rules.codec import encode
from kit.rules.game import require

SECONDS = 5
_LONGEST_VALUE = 300


class _TimeUp(BaseException):
    """Stops a function whose time is up. `except Exception` misses it; a bare `except` does not."""

    def __init__(self, when_dropped: Callable[[FrameType], None]) -> None:
        self._when_dropped = when_dropped

    def __del__(self) -> None:
        if (here := inspect.currentframe()) and here.f_back:
            self._when_dropped(here.f_back)


class _NullOutput(StringIO):
    def write(self, text: str) -> int:
        return len(text)


def call_limited(function: Callable[..., object], *arguments: object) -> object:
    """Return a function's result, or raise an `ArdoiseError` that says what went wrong in it."""
    deadline, before = time.monotonic() + SECONDS, sys.gettrace()
    is_running = True

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if str(frame.f_globals.get("__name__")).startswith("kit."):
            return None  # The kit's own loops all end, and run faster untraced.
        if time.monotonic() > deadline:
            raise _TimeUp(restore_trace)
        frame.f_trace_opcodes = True  # `while True: pass` never reaches another line.
        return trace

    def restore_trace(frame: FrameType) -> None:
        """Trace again after a swallowed `_TimeUp`: Python drops a trace function that raises."""
        if is_running and frame.f_globals is not globals():
            frame.f_trace = trace
            sys.settrace(trace)

    try:
        with redirect_stdout(_NullOutput()):  # A print in an endless loop would flood the page.
            sys.settrace(trace)
            try:
                return function(*arguments)
            finally:
                is_running = False
                sys.settrace(before)
    except _TimeUp:
        raise ArdoiseError("exercises.python.endless", n=SECONDS) from None
    except (Exception, SystemExit) as error:
        fault = f"{type(error).__name__}: {error}"[:200]
        raise ArdoiseError("exercises.python.raised", fault=fault) from None


@contextmanager
def untraced() -> Iterator[None]:
    """Run the kit's own code at full speed, even when a pupil's function has called it."""
    trace = sys.gettrace()
    sys.settrace(None)
    try:
        yield
    finally:
        sys.settrace(trace)


def try_program(program: Program, names: Mapping[str, Any]) -> str:
    """Make an exercise's calls to the function that has its name, and return the answer's text."""
    require(callable(names.get(program.name)), "exercises.python.missing", name=program.name)
    calls = []
    for arguments in program.calls:
        try:
            calls.append(Call(call_limited(_result, names[program.name], json.loads(arguments))))
        except ArdoiseError as error:
            calls.append(Call(fault=error.reason))
            break
    return encode(calls).decode()


def _result(function: Callable[..., object], arguments: list[object]) -> object:
    """Call a function, and turn its result into short, plain data."""
    text = json.dumps(function(*arguments), default=_as_json, skipkeys=True)
    is_plain = len(text) <= _LONGEST_VALUE and "\\ud" not in text
    return json.loads(text) if is_plain else text[:_LONGEST_VALUE]


def _as_json(value: Any) -> object:
    if hasattr(value, "__float__"):
        return float(value)
    return sorted(value, key=str) if isinstance(value, set | frozenset) else repr(value)
