"""The name by which users turn the live class on or off. The server host does the work."""


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": "kit.server.live_class"}]
