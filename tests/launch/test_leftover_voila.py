"""An upgrade leaves Voilà installed. A stand-in has its public route to the user's files."""

import json
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.browser.lab import Lab, own_home
from tests.launch.running import ardoise, started

STAND_IN = """
from tornado.web import StaticFileHandler

def _load_jupyter_server_extension(app):
    files = [(f"{app.base_url}voila/{to}/(.*)", StaticFileHandler, {"path": app.root_dir})
             for to in ("files", "other")]
    app.web_app.add_handlers(".*$", files)
"""
fetch = build_opener(ProxyHandler({})).open


@pytest.fixture
def with_voila(tmp_path):
    """Put the stand-in beside a picture, turn it on, and return the variable that finds it."""
    switch = {"ServerApp": {"jpserver_extensions": {"voila.server_extension": True}}}
    settings = Path(own_home(tmp_path)["JUPYTER_CONFIG_DIR"], "jupyter_server_config.d")
    for path, text in {
        settings / "voila.json": json.dumps(switch),
        tmp_path / "site/voila/server_extension.py": STAND_IN,
        tmp_path / "root/class.png": "a photograph",
    }.items():
        path.parent.mkdir(parents=True)
        path.write_text(text, encoding="utf-8")
    return {"PYTHONPATH": str(tmp_path / "site")}


def test_the_command_does_not_load_it(tmp_path, with_voila):
    command = ardoise(tmp_path / "root", "--no-browser")
    with started(command, own_home(tmp_path) | with_voila) as server:
        for route in ("files", "other"):
            with pytest.raises(HTTPError, match="404"):
                fetch(urljoin(server.link, f"/voila/{route}/class.png"))


def test_any_other_server_keeps_it_but_asks_for_the_login_before_a_file(tmp_path, with_voila):
    lab = Lab(tmp_path, base_url="/user/teacher/")
    lab.env |= with_voila
    with lab:
        assert fetch(f"{lab.url}voila/other/class.png").read() == b"a photograph"
        assert fetch(f"{lab.url}voila/files/class.png").url.startswith(f"{lab.url}login")
