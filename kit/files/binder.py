"""Detects Binder, which keeps no file, and whose address lasts for one visit only."""

import os


def on_binder() -> bool:
    return bool(os.environ.get("BINDER_LAUNCH_HOST") or os.environ.get("BINDER_SERVICE_HOST"))


def launch_address() -> str | None:
    """Return the address that starts a new Binder like this one, if this is one."""
    host, request = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_REQUEST")
    return f"{host.rstrip('/')}/{request.lstrip('/')}" if host and request else None
