"""What each person costs a JupyterHub, in a game of Crossed Sums. docs/jupyterhub.md adds it up."""

from tempfile import TemporaryDirectory

import psutil

from kit.server import APP_ROUTE, DESK_PAGE
from tests.benchmarks.figures import Figure
from tests.browser.hub import Hub, invitation, join, start_crossed_sums, why_no_hub
from tests.browser.lab import chromium

MIB = 2**20


def cost(processes):
    memory = [process.memory_full_info() for process in processes]
    alone, private = (sum(getattr(each, kind) for each in memory) / MIB for kind in ("rss", "uss"))
    seconds = sum(sum(process.cpu_times()[:2]) for process in processes)
    return f"{alone:.0f} MiB RSS, {private:.0f} MiB private, {seconds:.1f} s of processor so far"


def run():
    if reason := why_no_hub():
        yield Figure("A JupyterHub", reason)
        return
    with TemporaryDirectory() as home, Hub(home) as hub, chromium() as browser:
        hub.start()
        core = psutil.Process(hub.process.pid)
        (proxy,) = core.children()
        teacher = hub.sign_in(browser, "teacher", DESK_PAGE)
        pupil = hub.sign_in(browser, "pupil", f"{APP_ROUTE}join")
        join(pupil, invitation(teacher), "Ana")
        start_crossed_sums(teacher, pupil)
        yield Figure("The Hub and its proxy", cost([core, proxy]))
        for server in set(core.children()) - {proxy}:
            whose = server.environ()["JUPYTERHUB_USER"]
            whole = cost([server, *server.children(recursive=True)])
            yield Figure(f"A {whose}'s server and page", whole, f"the server: {cost([server])}")
