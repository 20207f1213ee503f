"""A panel's slow jobs, on a server."""

import asyncio
from functools import partial

import pytest

from kit.language import known_language
from kit.tables.worker import LOADER
from kit.ui.deferred import Deferred
from kit.ui.nodes import box, button
from kit.ui.panel import BrowserRequest, Panel
from tests.tables.holding import HeldJobs


class Asking(Panel):
    def __init__(self, job):
        super().__init__()
        self.job, self.found, self.step = job, [], "first"

    def render(self):
        ask = button("Ask", partial(self.work, self.job, self.found.append))
        return box("", ask, button("Go", partial(setattr, self, "step", "second")), scope=self.step)

    def press(self, key):
        self.receive(BrowserRequest("act", key, self.tree.attributes["scope"]))

    @property
    def busy(self):
        return [node.key for node in self.tree.walk() if node.attributes.get("aria-busy")]


@pytest.fixture
def jobs(monkeypatch):
    return HeldJobs(monkeypatch)


def pressed(jobs, job, *keys):
    """Return the panel once its jobs are done, and the buttons that were busy until then."""

    async def scenario():
        panel = Asking(job)
        for key in keys:
            panel.press(key)
        busy = panel.busy
        await jobs.finish()
        return panel, busy

    return asyncio.run(scenario())


def test_a_button_is_busy_and_deaf_until_its_job_is_done(jobs):
    panel, busy = pressed(jobs, lambda: 7, "Ask", "Ask")
    assert (busy, panel.busy, panel.found) == (["Ask"], [], [7])


def test_a_result_is_dropped_once_the_screen_has_moved_on(jobs):
    panel, busy = pressed(jobs, lambda: 7, "Ask", "Go")
    assert (busy, panel.found) == ([], [])


def test_bad_input_becomes_a_notice(jobs):
    panel, _ = pressed(jobs, partial(known_language, "Klingon"), "Ask")
    assert "Klingon" in panel.tree.text
    assert not panel.busy


def test_a_fault_is_reported_and_frees_the_button(jobs, own_faults):
    panel, _ = pressed(jobs, lambda: 1 / 0, "Ask")
    assert isinstance(own_faults.pop(), ZeroDivisionError)
    assert not panel.busy


def test_a_later_value_skips_the_arguments_that_came_while_it_was_worked_out(jobs):
    async def scenario():
        doubled = Deferred(Asking(None), LOADER, lambda n: 2 * n, 0)
        assert [doubled(n) for n in (1, 2, 3)] == [0, 0, 0]
        assert len(jobs) == 1
        await jobs.finish()
        assert doubled(3) == 2
        await jobs.finish()
        assert doubled(3) == 6
        assert not jobs

    asyncio.run(scenario())
