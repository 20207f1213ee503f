"""Reports our own bugs: an exception in a callback would otherwise appear nowhere."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import ParamSpec

Arguments = ParamSpec("Arguments")
Listener = Callable[[Exception], None]

# Displayed widgets listen, and so do the tests, which fail on any fault.
listeners: list[Listener] = []

# In a server, the one page whose work is being done. A timer or a task inherits it.
_page: ContextVar[Listener | None] = ContextVar("page", default=None)


@contextmanager
def shown_to(page: Listener | None) -> Iterator[None]:
    """Report the exceptions of this block, and of all that it starts, to one page or to none."""
    token = _page.set(page)
    try:
        yield
    except Exception as error:
        report(error)
    finally:
        _page.reset(token)


def summary(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"[:200]


def report(error: Exception) -> None:
    logging.getLogger("ardoise").error("Ardoise met a fault of its own.", exc_info=error)
    for listener in filter(None, [*listeners, _page.get()]):
        listener(error)


def reporting(callback: Callable[Arguments, object]) -> Callable[Arguments, None]:
    """Wrap a callback so that its exceptions are reported, not raised."""

    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        try:
            callback(*args, **kwargs)
        except Exception as error:
            report(error)

    return guarded
