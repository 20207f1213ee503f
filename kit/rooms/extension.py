"""The Jupyter extension name that turns the live class on or off. It points to `kit.server`."""


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": "kit.server.live_class"}]
