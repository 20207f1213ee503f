"""The released commit, installed apart, as a baseline. It needs git and uv.

The install is made once in a run. If `ARDOISE_RELEASED` names a folder, it is kept there.
"""

import atexit
import compileall
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from tests.browser.lab import PROJECT

COMMIT = "4ac28fa"


class Checkout(NamedTuple):
    """A copy of the project, and the Python that has its libraries."""

    folder: Path
    python: str

    def start(self, script, *arguments):
        """Run a script whose `kit` and `tests` are this copy's, with pipes for text."""
        command = [self.python, "-P", script, *map(str, arguments)]
        env = os.environ | {"PYTHONPATH": str(self.folder)}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        return subprocess.Popen(command, cwd=self.folder, env=env, **pipes)


@cache
def current():
    return _compiled(Checkout(PROJECT, sys.executable))


@cache
def released():
    if not (name := os.environ.get("ARDOISE_RELEASED")):
        atexit.register(shutil.rmtree, name := mkdtemp(), ignore_errors=True)
    folder = Path(name).absolute()
    python = folder / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.with_stem("ardoise").exists():
        _install(folder, python)
    return _compiled(Checkout(folder, str(python)))


def _install(folder, python):
    if not (uv := os.environ.get("UV") or shutil.which("uv")):
        sys.exit("Installing the released commit needs uv, on the PATH or named by UV.")
    folder.mkdir(parents=True, exist_ok=True)
    archive = folder / "released.tar"
    subprocess.run(["git", "archive", f"--output={archive}", COMMIT], cwd=PROJECT, check=True)
    shutil.unpack_archive(archive, folder)
    for arguments in (
        ["venv", "--clear", "--python", sys.executable],
        ["pip", "install", "--python", python, "--compile-bytecode", "--editable", ".[test]"],
    ):
        subprocess.run([uv, "--quiet", *arguments], cwd=folder, check=True)


def _compiled(checkout):
    compileall.compile_dir(checkout.folder / "kit", quiet=1)  # As an install does.
    return checkout
