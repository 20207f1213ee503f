"""An extension that puts Voilà's route to the user's files behind the server's login.

Earlier releases of Ardoise installed Voilà, and an upgrade leaves it there. Its `voila/files/`
gives the pictures in the user's folder to anyone, and pupils know this server's address.
"""

from typing import Any

from jupyter_server.serverapp import ServerApp
from tornado.web import RedirectHandler


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(app: ServerApp) -> None:
    if app.jpserver_extensions.get("voila.server_extension"):
        # Extensions load in alphabetical order, and the first route that matches wins.
        to_jupyters = {"url": app.base_url + "files/{0}", "permanent": False}
        routes: list[Any] = [(f"{app.base_url}voila/files/(.*)", RedirectHandler, to_jupyters)]
        app.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]
