"""Where a server can be reached: from its own kernels, and from the classroom's network."""

from __future__ import annotations

import socket
from ipaddress import ip_address
from typing import TYPE_CHECKING

from kit.rooms.invitations import is_loopback

if TYPE_CHECKING:  # The doctor loads this module, even when Jupyter is what is broken.
    from jupyter_server.serverapp import ServerApp

_EVERYWHERE = ("", "*", "0.0.0.0", "::")
# The networks of containers, virtual machines and tunnels, on which no pupil is.
_VIRTUAL = ("br", "docker", "tap", "tun", "utun", "vbox", "veth", "virbr", "virtualbox", "vm", "wg")


def own_address(app: ServerApp) -> str:
    return _origin(app, "127.0.0.1" if app.ip in _EVERYWHERE else app.ip) + app.base_url


def network_addresses(app: ServerApp) -> tuple[str, ...]:
    """Return the origins that other devices could use, the likeliest first."""
    hosts = _hosts() if app.ip in _EVERYWHERE else [app.ip]
    return tuple(_origin(app, host) for host in hosts if not is_loopback(host))


def _hosts() -> list[str]:
    import psutil

    is_up = {name: stats.isup for name, stats in psutil.net_if_stats().items()}
    found = [
        (name.lower().startswith(_VIRTUAL), not ip_address(each.address).is_private, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and is_up.get(name)
        if not ip_address(each.address).is_link_local
    ]
    return [address for *_, address in sorted(found)]


def _origin(app: ServerApp, host: str) -> str:
    scheme = "https" if app.certfile else "http"
    return f"{scheme}://[{host}]:{app.port}" if ":" in host else f"{scheme}://{host}:{app.port}"
