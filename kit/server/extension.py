"""Shared by the server extensions: adding routes, and running a periodic clean-up."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from jupyter_server.serverapp import ServerApp
from tornado.ioloop import PeriodicCallback

from kit.tables.faults import reporting
from kit.tables.worker import turn_on_workers

Routes = Mapping[str, tuple[type, dict[str, Any]]]  # A handler and its arguments, by pattern.

_SWEEP_SECONDS = 5


def add_routes(app: ServerApp, routes: Routes) -> None:
    rules: list[Any] = [(re.escape(app.base_url) + path, *rule) for path, rule in routes.items()]
    app.web_app.add_handlers(".*$", rules)  # type: ignore[no-untyped-call]
    app.io_loop.add_callback(turn_on_workers)


def sweep_periodically(app: ServerApp, sweep: Callable[[], None]) -> None:
    app.io_loop.add_callback(PeriodicCallback(reporting(sweep), _SWEEP_SECONDS * 1000).start)
