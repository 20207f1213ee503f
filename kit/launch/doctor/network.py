"""Reports the addresses at which pupils' devices should reach this computer."""

from collections.abc import Iterator
from pathlib import Path

from kit.language import message
from kit.launch.doctor.findings import Finding
from kit.launch.server import EVERYWHERE, running_server
from kit.server.addresses import network_addresses


def check_network(notebooks: Path, port: int | None) -> Iterator[Finding]:
    """Give the addresses of the server that has these notebooks, or of one that would."""
    from jupyter_server import DEFAULT_JUPYTER_SERVER_PORT
    from jupyter_server.serverapp import ServerApp

    if running := running_server(notebooks):
        port = running["port"]
        if running["hostname"] != EVERYWHERE:
            yield Finding("warning", message("doctor.not_open"))
    port = port or DEFAULT_JUPYTER_SERVER_PORT
    if not (found := network_addresses(ServerApp(ip=EVERYWHERE, port=port))):
        yield Finding("warning", message("doctor.no_address"))
        return
    likeliest, *others = (f"{origin}/ardoise" for origin in found)
    yield Finding("sound", message("doctor.address", address=likeliest, port=str(port)))
    if others:
        yield Finding("warning", message("doctor.other_addresses", addresses=tuple(others)))
