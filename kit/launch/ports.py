"""Sets up JupyterLab's server on a port that no other program uses.

Windows and macOS let 0.0.0.0:8888 be bound while another Jupyter has 127.0.0.1:8888. The teacher's
link would then lead to that other server.
"""

import socket

from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.3)  # Windows takes two seconds to say that nobody is there.
        return probe.connect_ex(("127.0.0.1", port)) == 0


class _Server(ServerApp):
    def _find_http_port(self) -> None:
        self.port = self.port or free_port()  # Jupyter Server 2.14 would give links to port 0.
        for _ in range(self.port_retries + 1):
            super()._find_http_port()
            if not _answers(self.port):
                return
            self.port += 1
        self.exit(1)


def lab_server(arguments: list[str]) -> ServerApp:
    """Set up JupyterLab's server from its command line, ready to start."""
    LabApp.serverapp_class = _Server
    app: ServerApp = LabApp.initialize_server(argv=arguments)
    return app
