"""Checks that the pages' files are intact, and warns of a leftover Voilà."""

import csv
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from kit.language import message
from kit.launch.doctor.findings import Finding
from kit.launch.doctor.fixes import uninstall_command


def check_page_files() -> Iterator[Finding]:
    """Compare the pages' files with the installer's list: an antivirus may remove a script."""
    ardoise = metadata.distribution("ardoise")
    # From Python 3.12, `ardoise.files` leaves out those that are missing.
    for name, _, size in csv.reader((ardoise.read_text("RECORD") or "").splitlines()):
        path = Path(str(ardoise.locate_file(name)))
        is_for_browsers = name.startswith("kit/") and path.suffix in (".css", ".html", ".js")
        if is_for_browsers and not (path.is_file() and size in ("", str(path.stat().st_size))):
            yield Finding("fault", message("doctor.no_page_file", path=str(path)))
            return
    yield Finding("sound", message("doctor.page_files"))


def check_voila() -> Iterator[Finding]:
    """Find the Voilà that an upgrade leaves. It is no fault: the user may have a use for it."""
    if any(metadata.distributions(name="voila")):
        yield Finding("warning", message("doctor.voila"), uninstall_command("voila"))
