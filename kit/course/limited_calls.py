"""Calls a pupil's function, and stops it if it runs too long, asks for input or tries to exit.

This guards against mistakes and pranks. It is no sandbox: the function can do all that Python can.
"""

import builtins
import inspect
import signal
import sys
import sysconfig
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from io import StringIO
from math import inf
from types import FrameType
from typing import Any, NoReturn, TypeVar

from kit.language import ArdoiseError

Result = TypeVar("Result")

SECONDS = 5
_PATIENCE = 2  # A function that waits, and so uses no processor, gets this many times as long.
_REPEAT_SECONDS = 0.1


class TooLong(ArdoiseError):
    """Raised for a function that has used up its allowance."""


class Allowance:
    """The work that a function may do, in one call or over several.

    `steps` are instructions of its own code, which count the same on a busy machine. `seconds`
    are the processor's, and catch a loop whose time goes into libraries.
    """

    def __init__(self, seconds: float, steps: float = inf) -> None:
        self.seconds, self.steps = seconds, steps
        self.real_seconds = _PATIENCE * seconds

    def call(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Return a function's result, or raise an `ArdoiseError` that says what went wrong."""
        call = _Call(self)
        try:
            result = call.run(function, arguments)
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not call.has_faked_a_stop:
                raise
            call.fault = call.fault or ArdoiseError("exercises.python.raised", fault=_brief(error))
        if call.fault:  # Even if the function caught what was raised in it, and returned.
            raise call.fault from None
        return result


def call_limited(function: Callable[..., Result], *arguments: object) -> Result:
    """Return a function's result, or raise an `ArdoiseError` that says what went wrong in it."""
    return Allowance(SECONDS).call(function, *arguments)


@contextmanager
def untraced() -> Iterator[None]:
    """Run the kit's own code at full speed, even when a pupil's function has called it."""
    trace = sys.gettrace()
    sys.settrace(None)
    try:
        yield
    finally:
        if trace:  # Otherwise a `_Stop` may have just turned it on.
            sys.settrace(trace)


class _Stop(BaseException):
    """Stops a function. `except Exception` misses it; a bare `except` does not."""

    def __init__(self, when_dropped: Callable[[FrameType], None]) -> None:
        self._when_dropped = when_dropped

    def __del__(self) -> None:
        if (here := inspect.currentframe()) and here.f_back:
            self._when_dropped(here.f_back)


class _NullOutput(StringIO):
    def write(self, text: str) -> int:
        return len(text)


class _Call:
    """One call of a function, traced instruction by instruction. `fault` is why it was stopped."""

    def __init__(self, allowance: Allowance) -> None:
        self.fault: BaseException | None = None
        self.has_faked_a_stop = False  # The function itself raised KeyboardInterrupt.
        self._allowance, self._is_running, self._hears_stop = allowance, False, False
        self._began, self._processor_began = time.monotonic(), time.process_time()

    def run(self, function: Callable[..., Result], arguments: tuple[object, ...]) -> Result:
        with ExitStack() as undo:
            undo.callback(self._charge)
            # A print in an endless loop would flood the page.
            undo.enter_context(redirect_stdout(_NullOutput()))
            undo.enter_context(redirect_stderr(_NullOutput()))
            self._replace_builtins(undo)
            if threading.current_thread() is threading.main_thread():
                self._catch_signals(undo)
            before = sys.gettrace()
            sys._getframe().f_trace_opcodes = True  # Python 3.12 wants to know before it traces.
            try:
                self._is_running = True
                sys.settrace(self._on_call)
                return function(*arguments)
            except KeyboardInterrupt:
                self.has_faked_a_stop = self._hears_stop  # A real one would have come as a `_Stop`.
                raise
            finally:
                self._is_running = False
                sys.settrace(before)

    def _charge(self) -> None:
        self._allowance.seconds -= time.process_time() - self._processor_began
        self._allowance.real_seconds -= time.monotonic() - self._began

    def _replace_builtins(self, undo: ExitStack) -> None:
        def refuse_input(*arguments: object) -> NoReturn:
            self._stop(ArdoiseError("code_games.asks"))

        def refuse_exit(*arguments: object, **keywords: object) -> NoReturn:
            self._stop(ArdoiseError("code_games.exits"))

        # A notebook has an `exit` of its own, which would shut the kernel down.
        for names in (vars(builtins), vars(sys.modules["__main__"])):
            for name in ("exit", "quit", "input", "breakpoint"):
                if names is vars(builtins) or "IPython" in type(names.get(name)).__module__:
                    undo.callback(names.__setitem__, name, names.get(name, sys.exit))
                    names[name] = refuse_exit if name in ("exit", "quit") else refuse_input

    def _catch_signals(self, undo: ExitStack) -> None:
        """Get the stop button past a bare `except`, and end a long wait, which no trace sees."""

        def handle(number: int, fault: Callable[[], BaseException]) -> None:
            before = signal.signal(number, lambda *_: self._signalled(fault()))
            undo.callback(signal.signal, number, before or signal.SIG_DFL)

        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            handle(signal.SIGINT, KeyboardInterrupt)
            self._hears_stop = True
        if hasattr(signal, "setitimer"):  # Windows has none.
            undo.callback(self._restore_timer, *signal.setitimer(signal.ITIMER_REAL, 0))
            handle(signal.SIGALRM, _too_long)
            delay = max(self._allowance.real_seconds, _REPEAT_SECONDS)
            signal.setitimer(signal.ITIMER_REAL, delay, _REPEAT_SECONDS)
            undo.callback(signal.setitimer, signal.ITIMER_REAL, 0)

    def _restore_timer(self, delay: float, interval: float) -> None:
        if delay:
            left = max(delay - (time.monotonic() - self._began), _REPEAT_SECONDS)
            signal.setitimer(signal.ITIMER_REAL, left, interval)

    def _signalled(self, fault: BaseException) -> None:
        if isinstance(fault, KeyboardInterrupt):
            self.fault = fault
        if self._is_running:
            self._stop(fault)

    def _stop(self, fault: BaseException) -> NoReturn:
        self.fault = self.fault or fault
        raise _Stop(self._trace_again)

    def _trace_again(self, frame: FrameType) -> None:
        """Trace again after a swallowed `_Stop`: Python drops a trace function that raises."""
        if self._is_running and frame.f_globals is not globals():
            frame.f_trace = self._on_step
            sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        if str(frame.f_globals.get("__name__")).startswith("kit."):
            return None  # The kit's own loops all end, and run faster untraced.
        if _is_library(frame.f_code.co_filename):
            self._check_time()  # Its steps depend on what it has cached, so they do not count.
            return None
        frame.f_trace = self._on_step
        frame.f_trace_opcodes = True  # `while True: pass` never reaches another line.
        return self._on_step

    def _on_step(self, frame: FrameType, event: str, argument: object) -> Any:
        self._allowance.steps -= 1
        if self.fault or self._allowance.steps < 0:
            self._stop(_too_long())
        self._check_time()
        return self._on_step

    def _check_time(self) -> None:
        allowance, waited = self._allowance, time.monotonic() - self._began
        if waited > allowance.seconds and (  # The processor's clock is slower to read.
            waited > allowance.real_seconds
            or time.process_time() - self._processor_began > allowance.seconds
        ):
            self._stop(_too_long())


@cache
def _is_library(file: str) -> bool:
    folders = tuple(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib"))
    return file.startswith((*folders, "<frozen")) or "site-packages" in file


def _too_long() -> TooLong:
    return TooLong("exercises.python.endless", n=SECONDS)


def _brief(error: BaseException) -> str:
    """Name an error and give its text, even if its own `__str__` fails."""
    summary = traceback.TracebackException(type(error), error, None, compact=True)
    return f"{type(error).__name__}: {summary}"[:200]
