"""`ardoise shortcut`: a file to double-click, so that the terminal is needed only once."""

import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_data_path, user_desktop_path

from kit.language import ArdoiseError, Translator
from kit.launch.server import DEFAULTS

_ICON = DEFAULTS / "labextensions" / "ardoise" / "static" / "icon.svg"
_MODULE = "kit.launch"


def make_shortcut(options: Sequence[str], system: str = sys.platform) -> Path:
    """Put a shortcut to `ardoise menu` with these options on the desktop, and return its path."""
    # A desktop's PATH may not hold the command. -P ignores a folder named "kit" that lies about.
    command = [sys.executable, "-P", "-m", _MODULE, "menu", *options]
    if any(character < " " for character in "".join(command)):
        raise ArdoiseError("shortcut.odd_name")
    desktop = user_desktop_path()
    if system == "win32":
        return _write(desktop / "Ardoise.cmd", _batch_file(command))
    if system == "darwin":
        return _write(desktop / "Ardoise.command", f"#!/bin/sh\nexec {shlex.join(command)}\n")
    # Some desktops show no files, but all list their applications.
    entry = _desktop_entry(command)
    listed = _write(user_data_path("applications") / "ardoise.desktop", entry)
    return _write(desktop / "Ardoise.desktop", entry) if desktop.is_dir() else listed


def _batch_file(command: Sequence[str]) -> str:
    """Return a Windows batch file. It reads UTF-8, and keeps its window open on an error."""
    # A backslash just before the closing quote, as in "D:\", would cancel it.
    words = (re.sub(r"\\+$", r"\g<0>\g<0>", word).replace("%", "%%") for word in command)
    line = " ".join(f'"{word}"' for word in words)
    return f"@echo off\r\nchcp 65001 >nul\r\ntitle Ardoise\r\n{line}\r\nif errorlevel 1 pause\r\n"


def _desktop_entry(command: Sequence[str]) -> str:
    """Return a freedesktop.org entry. Words are escaped for the quotes, then for the file."""
    words = (re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") for word in command)
    fields = {
        "Type": "Application",
        "Name": "Ardoise",
        "Comment": Translator()("shortcut.comment"),
        "Icon": str(_ICON),
        "Exec": " ".join(f'"{word}"' for word in words),
        "Terminal": "true",  # Closing that window is how Ardoise is stopped.
        "Categories": "Education;Math;",
    }
    lines = (f"{key}={value}\n".replace("\\", "\\\\") for key, value in fields.items())
    return "[Desktop Entry]\n" + "".join(lines)


def _write(path: Path, text: str) -> Path:
    try:
        if path.exists() and _MODULE.encode() not in path.read_bytes():
            raise ArdoiseError("shortcut.taken", path=str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(errors="surrogateescape"))
        path.chmod(0o755)
    except OSError as error:
        raise ArdoiseError("shortcut.failed", path=str(path), why=error.strerror or "") from error
    return path
