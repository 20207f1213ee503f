"""Many small jobs that fall due at once take turns, so that the event loop is never held long."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from contextvars import copy_context
from functools import partial
from typing import Any

from kit.tables.clock import running_loop
from kit.tables.faults import reporting

_waiting: dict[asyncio.AbstractEventLoop, deque[Callable[[], object]]] = {}


def in_turn(callback: Callable[[], object]) -> None:
    """Call back soon, after all that asked before. The sockets are looked at between any two."""
    loop = asyncio.get_running_loop()
    if loop not in _waiting:
        _waiting[loop] = deque()
        loop.call_soon(_take_turn, loop)
    _waiting[loop].append(partial(copy_context().run, reporting(callback)))


async def next_turn() -> None:
    """Let others go first, if there is an event loop on which they may be waiting."""
    if loop := running_loop():
        turn = loop.create_future()
        in_turn(lambda: None if turn.cancelled() else turn.set_result(None))
        await turn


def start(coroutine: Coroutine[Any, Any, object]) -> None:
    """Run a coroutine at once, as far as it can go, and the rest when what it awaits is ready.

    Unlike a task, it needs no event loop as long as it waits for nothing.
    """
    try:
        awaited = coroutine.send(None)
    except StopIteration:
        return
    awaited.add_done_callback(reporting(lambda _: start(coroutine)))


def _take_turn(loop: asyncio.AbstractEventLoop) -> None:
    callbacks = _waiting[loop]
    callbacks.popleft()()
    if callbacks:
        loop.call_soon(_take_turn, loop)
    else:
        del _waiting[loop]
