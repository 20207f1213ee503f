"""The manual's JupyterHub on loopback, with a dummy login and no system users."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
from certipy import Certipy
from playwright.sync_api import expect

from tests.browser.lab import NO_NBGRADER, PATIENCE, PROJECT, wait_for
from tests.browser.playing import Surface, press

EXAMPLE = PROJECT / "docs" / "jupyterhub_config.py"
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

SWAPS = """
load_subconfig({example!r})
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.allow_all = True
c.DummyAuthenticator.password = {password!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args.append("--allow-root")
c.JupyterHub.tornado_settings = {{"slow_spawn_timeout": 0}}  # Or each would wait for the last.
c.Spawner.env_keep = ["JUPYTER_CONFIG_PATH", "PATH", "SSL_CERT_FILE"]

c.JupyterHub.bind_url = "https://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
"""


def why_no_hub():
    if os.name != "posix":
        return "JupyterHub does not run on Windows."
    if not shutil.which("configurable-http-proxy", path=PATH):
        return "JupyterHub needs its proxy: run `npm install --global configurable-http-proxy`."
    return ""


def _free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in held]


class Hub:
    def __init__(self, home):
        self.home, self.password, ports = Path(home), secrets.token_hex(16), _free_ports(3)
        self.url, self.log = f"https://127.0.0.1:{ports[0]}/", self.home / "hub.log"
        authority = self._certify()
        self._env = os.environ | NO_NBGRADER | {"PATH": PATH, "SSL_CERT_FILE": authority}
        values = {"example": str(EXAMPLE), "homes": str(self.home / "{username}")}
        swaps = SWAPS.format(ports=ports, password=self.password, **values)
        (self.home / "swapped.py").write_text(swaps, encoding="utf-8")
        self._started, self._starts = set(), 0

    def _certify(self):
        maker = Certipy(store_dir=str(self.home / "certificates"))
        authority = maker.create_ca("school")["files"]
        files = maker.create_signed_pair("hub", "school", alt_names=["IP:127.0.0.1"])["files"]
        shutil.copy(files["cert"], self.home / "fullchain.pem")
        shutil.copy(files["key"], self.home / "privkey.pem")
        return authority["cert"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._note_processes()
        for process in self._started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()

    def _note_processes(self):
        """Servers outlive the Hub that started them, and are then no longer its children."""
        for process in list(self._started):
            with suppress(psutil.NoSuchProcess):
                self._started.update(process.children(recursive=True))

    def start(self):
        command = [sys.executable, "-m", "jupyterhub", "--config=swapped.py"]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command, cwd=self.home, env=self._env, stdout=log, stderr=log
            )
        self._started.add(psutil.Process(self.process.pid))
        self._starts += 1
        wait_for(self._is_up, "the Hub")
        self._note_processes()

    def _is_up(self):
        log = self.log.read_text(encoding="utf-8", errors="replace")
        assert self.process.poll() is None, log
        return log.count("JupyterHub is now running") == self._starts

    def stop(self):
        self._note_processes()
        self.process.terminate()
        self.process.wait(PATIENCE)

    def sign_in(self, browser, name, place=""):
        """Return a page on which this person has followed a link of the Hub's and signed in."""
        page = browser.new_context(ignore_https_errors=True, locale="en-GB").new_page()
        page.set_default_timeout(2 * PATIENCE * 1000)
        page.goto(self.url + (place and f"hub/user-redirect/{place}"))
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill(self.password)
        page.get_by_role("button", name="Sign in").click(no_wait_after=True)
        return page


def shown(page):
    return page.locator(".ardoise")


def invitation(teacher):
    """Wait until the desk has heard the Hub's public address from the browser."""
    field = shown(teacher).get_by_role("textbox", name="Invitation")
    expect(field).to_have_value(re.compile("^https:"), timeout=2 * PATIENCE * 1000)
    return field.input_value()


def join(pupil, link, name):
    for label, text in (("Invitation", link), ("First name", name)):
        shown(pupil).get_by_role("textbox", name=label).fill(text)
        pupil.keyboard.press("Enter")
    expect(shown(pupil)).to_contain_text("You are in!")


def start_crossed_sums(teacher, pupil):
    press(teacher, "Lines and Circles", "Crossed Sums", "Done")
    expect(shown(teacher).get_by_role("dialog")).to_have_count(0)
    press(teacher, "Start")
    press(pupil, "Turn the")
    Surface(pupil)
