"""Workers: the threads and processes that do slow jobs, so that no screen or server waits.

With no event loop to come back to, as in a script, a job runs in its caller. So it does in a
browser, which has neither threads nor processes, unless the host lends an executor.
"""

import asyncio
import atexit
import gc
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from kit.tables.clock import running_loop
from kit.tables.faults import report
from kit.tables.job_queue import next_turn, start
from kit.tables.server_load import is_busy

Found = TypeVar("Found")

_HAS_PROCESSES = sys.platform != "emscripten"
_SWITCH_SECONDS = 0.0005
_COLLECT_AFTER = 10_000, 1, 200
_REST_SECONDS = 0.1  # Before each job that can wait, on a busy server.


class Worker:
    """A thread that does one job at a time, in the order in which they come."""

    def __init__(self, *, is_on: bool = False) -> None:
        self.is_on = is_on
        self._thread = ThreadPoolExecutor(1, "ardoise")

    @property
    def is_inline(self) -> bool:
        return not (self.is_on and running_loop())

    async def do(self, job: Callable[[], Found]) -> Found:
        """Return what a job returns, or raise what it raises."""
        if self.is_inline:
            return job()
        found = await asyncio.wrap_future(self.submit(job))
        await next_turn()
        return found

    def submit(self, job: Callable[[], Found]) -> Future[Found]:
        return self._thread.submit(self._run, job)

    def _run(self, job: Callable[[], Found]) -> Found:
        return job()


class ProcessWorker(Worker):
    """A worker that runs each job, pickled, in a process, which ends when it has long been idle."""

    def __init__(
        self, idle_seconds: int, *, is_on: bool = False, low_priority: bool = False
    ) -> None:
        super().__init__(is_on=is_on)
        self._idle_seconds, self._low_priority = idle_seconds, low_priority
        self._process: Executor | None = None
        self._lent: Executor | None = None
        atexit.register(self._forget)  # While loky can still tidy up after it.

    def use(self, executor: Executor) -> None:
        """Send every job to a host's own executor, with no thread or process here."""
        self.is_on, self._lent = True, executor

    def submit(self, job: Callable[[], Found]) -> Future[Found]:
        return self._lent.submit(job) if self._lent else super().submit(job)

    def _forget(self) -> None:
        self._process = None

    def _run(self, job: Callable[[], Found]) -> Found:
        from loky import ProcessPoolExecutor

        if self._low_priority and is_busy():
            time.sleep(_REST_SECONDS)
        first = partial(os.nice, 10) if self._low_priority and hasattr(os, "nice") else None
        self._process = self._process or ProcessPoolExecutor(
            1, timeout=self._idle_seconds, initializer=first
        )
        try:
            return self._process.submit(job).result()
        except BrokenExecutor:
            self._forget()
            raise


# Each has a queue of its own, so that a teacher's report holds up no pupil's hint.
COACH = ProcessWorker(120, is_on=_HAS_PROCESSES)  # What a player waits for: hints, computers.
REMARKS = ProcessWorker(60, low_priority=True)  # The coach's unprompted remarks on a drawing.
PAPERWORK = ProcessWorker(30, low_priority=True)  # Reports, printouts and the reading of lists.
LOADER = Worker()  # What must end up in this process: modules, records, files of the data folder.
BULK = Worker()  # The same, for work on all the saved games: backups, and their first reading.


def turn_on_workers() -> None:
    """Turn every worker on, as a server must. In a kernel, a slow job holds up only its user."""
    REMARKS.is_on = PAPERWORK.is_on = LOADER.is_on = BULK.is_on = True
    # The loop lets go of the interpreter at each read and write, and by default would wait 5 ms
    # to have it back from a thread.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # A screen is a thousand objects that last a second. By default they would each go through two
    # collections and bring on the full one, which is a stall.
    gc.set_threshold(*_COLLECT_AFTER)


def search(
    job: Callable[[], Found], then: Callable[[Found | None], object], worker: Worker = COACH
) -> None:
    """Run a job on a worker and pass on its result, or report its fault and pass on None."""

    async def searching() -> None:
        try:
            found = await worker.do(job)
        except Exception as error:
            report(error)
            found = None
        then(found)

    start(searching())


def freeze_garbage_collection() -> None:
    """Exclude all existing objects from garbage collection: scanning sympy stalls the server."""
    gc.freeze()
