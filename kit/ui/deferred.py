"""A value on a screen that a worker computes in the background."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from kit.tables.worker import Worker, search
from kit.ui.panel import Panel

Value = TypeVar("Value")


class Deferred(Generic[Value]):
    """Wraps a slow function for `render` to call: it returns the last result, then refreshes.

    It runs one job at a time, so however fast the arguments change, no queue grows.
    """

    def __init__(
        self, panel: Panel, worker: Worker, function: Callable[..., Value], default: Value
    ) -> None:
        self._panel, self._worker, self._function = panel, worker, function
        self._value = self._default = default
        self._arguments: tuple[object, ...] | None = None
        self._is_waiting = self._is_outdated = False

    def __call__(self, *arguments: object) -> Value:
        self._is_outdated = self._is_waiting and arguments != self._arguments
        if arguments != self._arguments and not self._is_waiting:
            job = partial(self._function, *arguments)
            if self._worker.is_inline:
                self._value = job()
            else:
                self._is_waiting = True
                search(job, self._take, self._worker)
            self._arguments = arguments
        return self._value

    def _take(self, value: Value | None) -> None:
        before, self._value = self._value, self._default if value is None else value
        self._is_waiting = False
        if self._is_outdated or self._value != before:
            self._panel.refresh()
