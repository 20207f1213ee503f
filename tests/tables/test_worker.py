import asyncio
import os
from functools import partial

import pytest

from kit.files.records import DamagedRecord, read_record
from kit.tables.job_queue import in_turn
from kit.tables.worker import COACH, LOADER, PAPERWORK
from tests.tables.holding import quiet


def test_a_hint_does_not_wait_for_a_teachers_job_which_can_refuse(tmp_path, monkeypatch):
    monkeypatch.setattr(PAPERWORK, "is_on", True)
    os.mkfifo(pipe := tmp_path / "pipe")

    async def scenario():
        report = asyncio.create_task(PAPERWORK.do(pipe.read_text))
        await quiet()
        try:
            assert await asyncio.wait_for(COACH.do(partial(pow, 2, 5)), 120) == 32
        finally:
            pipe.write_text("ready")
        assert await report == "ready"
        with pytest.raises(DamagedRecord, match="“monday”"):
            await PAPERWORK.do(partial(read_record, b"junk", "monday"))

    asyncio.run(scenario())


def test_a_kernel_starts_no_process_for_a_teachers_job():
    assert asyncio.run(PAPERWORK.do(os.getpid)) == asyncio.run(LOADER.do(os.getpid)) == os.getpid()


def test_the_loop_does_other_things_between_turns_and_one_fault_stops_no_other(own_faults):
    async def scenario():
        done = []

        def turn(name):
            done.append(name)
            asyncio.get_running_loop().call_soon(done.append, "other")

        for callback in (partial(turn, "first"), partial(int, "x"), partial(turn, "second")):
            in_turn(callback)
        await quiet()
        return done

    assert asyncio.run(scenario()) == ["first", "other", "second", "other"]
    assert isinstance(own_faults.pop(), ValueError)
