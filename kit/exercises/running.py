"""Call a pupil's function, and stop it if it goes on too long."""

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


class _Stopped(BaseException):
    """Not an `Exception`, which the pupil's own code might catch. A bare `except:` still does."""

    def __init__(self, when_dropped: Callable[[FrameType], None]) -> None:
        self._when_dropped = when_dropped

    def __del__(self) -> None:
        if (here := inspect.currentframe()) and here.f_back:
            self._when_dropped(here.f_back)


class _Nowhere(StringIO):
    def write(self, text: str) -> int:
        return len(text)


def call_limited(function: Callable[..., object], *arguments: object) -> object:
    """Return a function's result, or raise an `ArdoiseError` that says what went wrong in it."""
    deadline, before = time.monotonic() + SECONDS, sys.gettrace()
    is_running = True

    def watch(frame: FrameType, event: str, argument: object) -> Any:
        if str(frame.f_globals.get("__name__")).startswith("kit."):
            return None  # The kit's own loops all end, and run faster unwatched.
        if time.monotonic() > deadline:
            raise _Stopped(watch_again)
        frame.f_trace_opcodes = True  # `while True: pass` never reaches another line.
        return watch

    def watch_again(frame: FrameType) -> None:
        """Python drops a trace function that raises, so a stop that is swallowed puts it back."""
        if is_running and frame.f_globals is not globals():
            frame.f_trace = watch
            sys.settrace(watch)

    try:
        with redirect_stdout(_Nowhere()):  # A print in an endless loop would flood the page.
            sys.settrace(watch)
            try:
                return function(*arguments)
            finally:
                is_running = False
                sys.settrace(before)
    except _Stopped:
        raise ArdoiseError("exercises.python.endless", n=SECONDS) from None
    except (Exception, SystemExit) as error:
        fault = f"{type(error).__name__}: {error}"[:200]
        raise ArdoiseError("exercises.python.raised", fault=fault) from None


@contextmanager
def unwatched() -> Iterator[None]:
    """Run the kit's own code at full speed, even when a pupil's function has called it."""
    watch = sys.gettrace()
    sys.settrace(None)
    try:
        yield
    finally:
        sys.settrace(watch)


def try_program(program: Program, names: Mapping[str, Any]) -> str:
    """Make an exercise's calls to the function that has its name, and return the answer's text."""
    require(callable(names.get(program.name)), "exercises.python.missing", name=program.name)
    calls = []
    for arguments in program.calls:
        try:
            calls.append(Call(call_limited(_plainly, names[program.name], json.loads(arguments))))
        except ArdoiseError as error:
            calls.append(Call(fault=error.reason))
            break
    return encode(calls).decode()


def _plainly(function: Callable[..., object], arguments: list[object]) -> object:
    """Call a function, and turn its result into short, plain data."""
    text = json.dumps(function(*arguments), default=_stand_in, skipkeys=True)
    is_plain = len(text) <= _LONGEST_VALUE and "\\ud" not in text
    return json.loads(text) if is_plain else text[:_LONGEST_VALUE]


def _stand_in(value: Any) -> object:
    if hasattr(value, "__float__"):
        return float(value)
    return sorted(value, key=str) if isinstance(value, set | frozenset) else repr(value)
