"""Gathers the licences of all that the site ships, in one text."""

import re
from collections.abc import Iterator
from email import message_from_bytes
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from kit.coach.guesser.network import WEIGHTS
from kit.formulas.styles import FONT
from kit.pictures.fonts import FOLDER as DEJAVU
from kit.site.build.downloads import PYODIDE, wheels

_NOTICES = Path(__file__).with_name("notices")
_LICENCE = re.compile(r"\.dist-info/licenses/.*[^/]$|/LICEN[CS]E[^/]*$")
_FIELDS = ("Author", "Author-email", "License", "License-Expression")
_RULE = "=" * 78


def licences() -> bytes:
    parts = (f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in _parts())
    # With the mark, a browser reads it as UTF-8 whatever the host says.
    return "\n\n".join(parts).replace("\r\n", "\n").encode("utf-8-sig")


def _parts() -> Iterator[tuple[str, str]]:
    yield "Ardoise", distribution("ardoise").read_text("licenses/LICENSE") or ""
    files = {
        "DejaVu Sans": DEJAVU / "LICENSE",
        "STIX Two Math, from which the font of formulas is cut": FONT.with_name("LICENSE"),
        "Quick, Draw!, from which the robot learnt": WEIGHTS.with_suffix(".txt"),
        PYODIDE.replace("@", " "): _NOTICES / "pyodide.txt",
        "Python": _NOTICES / "python.txt",
    }
    for title, path in files.items():
        yield title, path.read_text(encoding="utf-8")
    yield from map(_of_wheel, wheels().values())


def _of_wheel(path: Path) -> tuple[str, str]:
    name, version, *_ = path.name.split("-")
    with ZipFile(path) as wheel:
        about = message_from_bytes(wheel.read(f"{name}-{version}.dist-info/METADATA"))
        found = sorted(filter(_LICENCE.search, wheel.namelist()))
        texts = [f"--- {each}\n\n{wheel.read(each).decode(errors='replace')}" for each in found]
    # A wheel that has no such file still names its author and its licence.
    texts = texts or [f"{field}: {about[field]}" for field in _FIELDS if field in about]
    return f"{name} {version}", "\n".join(texts)
