"""Checks Jupyter's settings, the widgets' front ends and Ardoise's server extensions."""

import json
from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

from kit.language import message
from kit.launch.doctor.findings import Finding
from kit.launch.doctor.fixes import reinstall_command

FRONT_ENDS = {  # Each JupyterLab extension, with the library that installs it.
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab_widgets",
    "anywidget": "anywidget",
    "ipycanvas": "ipycanvas",
}
EXTENSIONS = {
    "kit.rooms.extension": message("doctor.rooms"),
    "kit.server.teacher_pages": message("doctor.pages"),
}


def check_front_ends() -> Iterator[Finding]:
    faults = [fault for name in FRONT_ENDS if (fault := _front_end_fault(name))]
    yield from faults or [Finding("sound", message("doctor.front_ends"))]


def check_extensions() -> Iterator[Finding]:
    faults = [fault for name in EXTENSIONS if (fault := _extension_fault(name))]
    yield from faults or [Finding("sound", message("doctor.extensions"))]


def _front_end_fault(name: str) -> Finding | None:
    from jupyter_core.paths import jupyter_path

    library = FRONT_ENDS[name]
    folders = (Path(place, name) for place in dict.fromkeys(jupyter_path("labextensions")))
    copies = [folder for folder in folders if (folder / "package.json").is_file()]
    if not (copies and _matches_library(copies[0], library)):
        # Jupyter takes the first copy, which may be one that another Python left behind.
        if copies and _matches_library(copies[-1], library):
            what = message("doctor.stray_front_end", name=name, path=str(copies[0]))
            return Finding("fault", what)
        what = message("doctor.no_front_end", name=name)
        return Finding("fault", what, reinstall_command(library))
    path, is_off = _switch("labconfig/page_config", ("disabledExtensions", name))
    if is_off:
        return Finding("fault", message("doctor.front_end_off", name=name, path=str(path)))
    return None


def _matches_library(folder: Path, library: str) -> bool:
    """Tell whether a front end is whole, and is the one that came with the library."""
    try:
        described = (folder / "package.json").read_bytes()
        script = folder / json.loads(described)["jupyterlab"]["_build"]["load"]
        shipped = {file.name for file in metadata.files(library) or ()}
    except (OSError, LookupError, TypeError, ValueError, metadata.PackageNotFoundError):
        return False
    # The script's name holds a digest of the build. Some installers list no files.
    return script.is_file() and (script.name in shipped or not shipped)


def _extension_fault(name: str) -> Finding | None:
    role = EXTENSIONS[name]
    path, is_on = _switch("jupyter_server_config", ("ServerApp", "jpserver_extensions", name))
    if not path:
        return Finding("fault", message("doctor.no_extension", role=role))
    if not is_on:
        what = message("doctor.extension_off", role=role, name=name, path=str(path))
        return Finding("fault", what)
    try:
        for point in import_module(name)._jupyter_server_extension_points():
            import_module(point["module"])
    except Exception as error:  # A damaged library can raise anything.
        return Finding("fault", message("doctor.extension_broken", role=role, why=str(error)[:200]))
    return None


def _switch(section: str, keys: tuple[str, ...]) -> tuple[Path | None, bool]:
    """Return the settings file that decides a switch, and what it says."""
    from jupyter_core.paths import jupyter_config_path

    for folder in jupyter_config_path():
        pieces = sorted(Path(folder, f"{section}.d").glob("*.json"), reverse=True)
        for path in (Path(folder, f"{section}.json"), *pieces):
            if (value := _setting(path, keys)) is not None:
                return path, bool(value)
    return None, False


def _setting(path: Path, keys: tuple[str, ...]) -> Any:
    try:
        value = json.loads(path.read_bytes())
        for key in keys:
            value = value[key]
    except (OSError, LookupError, TypeError, ValueError):
        return None
    return value


def check_settings() -> Iterator[Finding]:
    """Find the settings files that Jupyter cannot read: one is enough to stop it."""
    from jupyter_core.paths import jupyter_config_path

    patterns = ("jupyter_server_config.json", "jupyter_server_config.d/*.json", "labconfig/*.json")
    for folder in dict.fromkeys(jupyter_config_path()):
        for path in (path for pattern in patterns for path in Path(folder).glob(pattern)):
            if path.stat().st_size and not isinstance(_setting(path, ()), dict):
                yield Finding("fault", message("doctor.bad_settings", path=str(path)))
