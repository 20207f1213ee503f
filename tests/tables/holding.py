"""Workers that are on, as on a server, and that do a job only when a test lets them."""

import asyncio
import pickle
from concurrent.futures import Future

from kit.tables import worker


class HeldJobs(list):
    """The jobs that wait. One that is for a process is pickled, and so is its result."""

    def __init__(self, monkeypatch):
        super().__init__()

        def submit(by, job):
            self.append((isinstance(by, worker.ProcessWorker), job, future := Future()))
            return future

        monkeypatch.setattr(worker.Worker, "submit", submit)
        for each in (worker.LOADER, worker.BULK, worker.PAPERWORK, worker.REMARKS):
            monkeypatch.setattr(each, "is_on", True)

    async def finish_one(self):
        is_far, job, future = self.pop(0)
        carry = (lambda thing: pickle.loads(pickle.dumps(thing))) if is_far else lambda thing: thing
        try:
            future.set_result(carry(carry(job)()))
        except Exception as error:
            future.set_exception(carry(error))
        await quiet()

    async def finish(self):
        await quiet()
        while self:
            await self.finish_one()


async def quiet():
    """Let all that is ready on the event loop run."""
    for _ in range(100):
        await asyncio.sleep(0)
