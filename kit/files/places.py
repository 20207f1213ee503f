"""Where the data folder is, in the terms of someone who has to find it."""

import hashlib
import os
import sys
from pathlib import Path
from typing import Literal

from kit.files.binder import on_binder
from kit.files.folders import data_folder
from kit.files.site import on_site
from kit.language import Message, message


def data_place() -> Literal["browser", "binder", "hub", "computer"]:
    if on_site() or sys.platform == "emscripten":  # The latter is also JupyterLite.
        return "browser"
    if on_binder():  # Which is also a Hub.
        return "binder"
    return "hub" if os.environ.get("JUPYTERHUB_USER") else "computer"


def folder_name(folder: Path) -> str | Message:
    """Name a folder in a message. On the site, its path would lead nowhere."""
    return message("backup.this_browser") if on_site() else str(folder)


def rooms_file() -> Path:
    return data_folder() / "rooms" / "rooms.sqlite"


def history_folder() -> Path:
    return data_folder() / "history"


def index_folder(kind: str) -> Path:
    """Return the folder of the history's index of "saves", "rooms", "brought" or "albums"."""
    return history_folder() / "index" / kind


def brought_history_path(data: bytes) -> Path:
    """Name a brought history by its content, so that it is kept only once."""
    return history_folder() / f"brought-{hashlib.sha256(data).hexdigest()[:12]}.json"
