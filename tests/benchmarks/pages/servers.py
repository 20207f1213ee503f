"""A server of either commit, seen from outside."""

import json
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil

from tests.browser.lab import wait_for


@contextmanager
def held_class(checkout, game="lines_and_circles", pupils=0):
    """Give the `url` and `pid` of its server, and the addresses of its `invitation` and `desk`."""
    with checkout.start(Path(__file__).with_name("hold_class.py"), game, pupils) as process:
        yield SimpleNamespace(**json.loads(process.stdout.readline()))
    assert process.returncode == 0


def over_family(pid, measure):
    """Add up a measure of a process and of all that it has started."""
    parent, total = psutil.Process(pid), 0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += measure(process)
    return total


def wait_for_rest(pid):
    """Wait until a server, and any kernels or workers, have finished warming up."""

    def work():
        return over_family(pid, lambda process: sum(process.cpu_times()[:2]))

    def is_resting():
        before = work()
        time.sleep(1)
        return abs(work() - before) < 0.05

    wait_for(is_resting, "a server at rest")
