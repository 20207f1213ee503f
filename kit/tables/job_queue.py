"""A queue that runs small jobs one at a time, so that the event loop is never blocked for long."""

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
    """Queue a callback. The event loop reads its sockets between any two."""
    loop = asyncio.get_running_loop()
    if loop not in _waiting:
        _waiting[loop] = deque()
        loop.call_soon(_take_turn, loop)
    _waiting[loop].append(partial(copy_context().run, reporting(callback)))


async def next_turn() -> None:
    """Wait for the callbacks already queued, if an event loop is running."""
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
