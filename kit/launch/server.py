"""Starts JupyterLab with defaults for beginners, or finds the one that is already running.

The jupyter/ folder beside this file holds the defaults: no pop-ups, no calls to the internet, and a
kernel that is the Python in which Ardoise is installed. The user's own settings still win.
"""

import os
import warnings
import webbrowser
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from kit.files.notebooks import OWN_FOLDER
from kit.language import ArdoiseError, Message, Translator, message
from kit.launch.options import Options
from kit.server.addresses import network_addresses

DEFAULTS = Path(__file__).with_name("jupyter")
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
# "doc" is JupyterLab's simple mode: one document, with no tabs and the file browser shut.
START_PAGE = "doc/tree/start.ipynb"


def jupyter_environment(language: str) -> dict[str, str]:
    """Return the variables that give JupyterLab our defaults, and its kernels the language."""

    def before(variable: str, *folders: Path) -> str:
        return os.pathsep.join(filter(None, [*map(str, folders), os.environ.get(variable)]))

    return {
        "ARDOISE_LANG": language,
        "JUPYTER_CONFIG_PATH": before("JUPYTER_CONFIG_PATH", DEFAULTS / language, DEFAULTS),
        "JUPYTER_PATH": before("JUPYTER_PATH", DEFAULTS),
    }


def _loopback_url(port: int, base_url: str) -> str:
    """Return the server's loopback address, so that the token crosses no network."""
    return f"http://{LOOPBACK}:{port}{base_url}"


def _link(url: str, token: str, page: str) -> str:
    return f"{url}{page}?{urlencode({'token': token})}"


def running_server(folder: Path) -> dict[str, Any] | None:
    """Return Jupyter's description of the server that is already serving this folder, if any."""
    from jupyter_server.serverapp import list_running_servers

    for info in list_running_servers():
        ours = Path(info["root_dir"]) == folder and info["hostname"] in (LOOPBACK, EVERYWHERE)
        if ours and _answers(_loopback_url(info["port"], info["base_url"]), info["token"]):
            return dict(info)
    return None


def running_link(folder: Path, page: str) -> str | None:
    """Return the link to a page of that server."""
    if info := running_server(folder):
        return _link(_loopback_url(info["port"], info["base_url"]), info["token"], page)
    return None


def _answers(url: str, token: str) -> bool:
    """Tell whether a server responds: one whose window was closed is still listed."""
    request = Request(f"{url}api/status", headers={"Authorization": f"token {token}"})
    try:
        # A school's proxy knows nothing of this computer's own addresses.
        build_opener(ProxyHandler({})).open(request, timeout=5).close()
    except (OSError, HTTPException):
        return False
    return True


def serve(options: Options, page: str) -> None:
    """Run JupyterLab on the user's folder until it is stopped."""
    from kit.launch.ports import lab_server

    say, folder, port, network = Translator(), options.folder, options.port, options.network
    os.environ.update(jupyter_environment(say.language))
    arguments = [
        f"--ServerApp.ip={EVERYWHERE if network else LOOPBACK}",
        f"--ServerApp.root_dir={folder}",
        "--ServerApp.allow_root=True",
        "--ServerApp.answer_yes=True",
        "--ServerApp.log_level=ERROR",
        "--LabApp.log_level=ERROR",
        f"--LabApp.open_browser={options.browser and not network}",
        f"--LabApp.default_url=/{page}",
        f"--LabApp.workspaces_dir={folder / OWN_FOLDER / 'workspaces'}",
    ]
    if port is not None:
        arguments += [f"--ServerApp.port={port}", "--ServerApp.port_retries=0"]
    try:
        # Jupyter warns of its own deprecations, which would alarm a teacher for nothing.
        with warnings.catch_warnings(record=True):
            app = lab_server(arguments)
    except SystemExit as error:
        reason = ArdoiseError("launch.port_taken", port=port) if port else None
        raise reason or ArdoiseError("launch.no_server") from error
    token = app.identity_provider.token
    if network and not token:
        raise ArdoiseError("launch.needs_token")
    link = _link(_loopback_url(app.port, app.base_url), token, page)
    # Jupyter would give the link a second time, in English and marked as critical.
    app.log.addFilter(lambda record: "?token=" not in record.getMessage())
    if network:
        app.io_loop.add_callback(print, say(_network_notice(app)), end="\n\n")
        if options.browser:  # Jupyter would open it by this computer's name on the network.
            app.io_loop.run_in_executor(None, webbrowser.open, link)
    app.io_loop.add_callback(print, say("launch.ready", folder=str(folder), link=link))
    app.start()


def _network_notice(app: Any) -> Message:
    if addresses := network_addresses(app):
        return message("launch.network", addresses=addresses)
    return message("launch.no_network")
