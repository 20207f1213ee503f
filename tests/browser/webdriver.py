"""Debian's Firefox and WebKitGTK, driven by WebDriver: Playwright drives only its own builds.

WebKit takes the commands over HTTP. Firefox takes the same ones over Marionette, its own
protocol, which spares us geckodriver: Debian does not have it.
"""

import base64
import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from tests.browser.lab import PATIENCE, end, wait_for

ENTER = "\ue007"
# Marionette's name for a command, with its method and path over HTTP.
_ROUTES = {
    "ExecuteScript": ("POST", "execute/sync"),
    "Navigate": ("POST", "url"),
    "PerformActions": ("POST", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}
_FIREFOX_SETTINGS = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}


class NoBrowserError(Exception):
    pass


class Window:
    """A browser's window, with a mouse and a keyboard. Points are in the page's pixels."""

    def __init__(self, command):
        self._command = command
        command("SetWindowRect", width=1024, height=768)

    def go_to(self, address):
        self._command("Navigate", url=address)

    def evaluate(self, expression):
        """Wait for a frame first: until then, the layout may be one that nobody will see."""
        frame = "new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))"
        script = f"return {frame}.then(() => {expression})"
        return self._command("ExecuteScript", script=script, args=[])

    def wait_for(self, expression):
        return wait_for(lambda: self.evaluate(expression), expression)

    def drag(self, *points):
        """Press at the first point, and let go at the last. With one point, it is a click."""
        first, *others = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._perform("pointer", [first, down, *others, up])

    def type(self, text):
        kinds = ("keyDown", "keyUp")
        self._perform("key", [{"type": kind, "value": key} for key in text for kind in kinds])

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self._command("TakeScreenshot")))

    def _perform(self, device, actions):
        self._command(
            "PerformActions", actions=[{"id": device, "type": device, "actions": actions}]
        )


@contextmanager
def firefox(home):
    program = _find("firefox-esr", "firefox")
    lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _FIREFOX_SETTINGS.items())
    (home / "user.js").write_text("".join(lines), encoding="utf-8")
    port_file, numbers = home / "MarionetteActivePort", count()
    with _running(home, program, "--headless", "--marionette", "--no-remote", "--profile", home):
        port = wait_for(lambda: port_file.exists() and port_file.read_text().strip(), "Firefox")
        link = socket.create_connection(("127.0.0.1", int(port)), PATIENCE)
        with link, link.makefile("rb") as replies:

            def receive():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def command(name, **values):
                text = json.dumps([0, next(numbers), f"WebDriver:{name}", values])
                link.sendall(f"{len(text)}:{text}".encode())
                *_, error, result = receive()
                assert not error, error
                return result and result.get("value")

            receive()  # Its greeting.
            command("NewSession")
            yield Window(command)


@contextmanager
def webkit(home):
    program, xvfb = _find("WebKitWebDriver"), _find("Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def ask(method, path, values):
        body = json.dumps(values).encode() if method == "POST" else None
        request = Request(f"http://127.0.0.1:{port}/{path}", body, method=method)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
                return json.load(reply)["value"]
        except HTTPError as error:
            raise AssertionError(error.read().decode()) from error

    def is_ready():
        with suppress(OSError):
            return ask("GET", "status", None)["ready"]

    with _screen(home, xvfb) as screen, _running(home, program, f"--port={port}", DISPLAY=screen):
        wait_for(is_ready, "WebKit")
        session = ask("POST", "session", {"capabilities": {}})["sessionId"]

        def command(name, **values):
            method, path = _ROUTES[name]
            return ask(method, f"session/{session}/{path}", values)

        yield Window(command)


def _find(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise NoBrowserError(f"No {names[0]}: .ci/run names the packages to install.")


@contextmanager
def _screen(home, xvfb):
    """Yield the name of a screen that nobody sees. Xvfb prints its number once it is ready."""
    options = ("-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1280x1024x24")
    with _running(home, xvfb, *options) as log:
        yield ":" + wait_for(lambda: re.search(r"(?m)^\d+$", log.read_text()), "Xvfb")[0]


@contextmanager
def _running(home, program, *options, **variables):
    """Run a program that keeps its files in `home`, and yield the path of its log."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    env |= {"HOME": str(home), "TMPDIR": str(home), **variables}
    log = home / f"{Path(program).name}.log"
    with log.open("wb") as output:
        process = subprocess.Popen([program, *options], env=env, stdout=output, stderr=output)
    try:
        yield log
    finally:
        end(process)
