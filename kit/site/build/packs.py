"""Chooses the files of each pack: the kit, the libraries, and Python's own modules."""

from pathlib import Path
from zipfile import ZipFile

from kit.site.build.downloads import pyodide_folder, wheels
from kit.site.build.left_out import OF_A_LIBRARY, OF_PYTHON, OF_THE_KIT

Files = dict[str, bytes]

_KIT = Path(__file__).parents[2]
# Heavy parts of the kit, by the module that is imported before they are read.
_LATER = {
    "kit.pictures.fonts": "kit/pictures/dejavu/",
    "kit.coach.guesser.network": "kit/coach/guesser/weights.npz",
}
# Pillow has no wheel for Pyodide. reportlab imports it, and needs it only for photographs.
EMPTY_PILLOW = {"PIL/__init__.py": b"", "PIL/Image.py": b""}


def standard_library() -> Files:
    files = _unzipped(pyodide_folder() / "python_stdlib.zip")
    return {path: data for path, data in files.items() if not OF_PYTHON.search(path)}


def packs() -> dict[str, Files]:
    """Return the source of each pack, by the module whose import needs it."""
    found = {"kit": _kit(), "PIL": EMPTY_PILLOW}
    for module, start in _LATER.items():
        paths = [path for path in found["kit"] if path.startswith(start)]
        found[module] = {path: found["kit"].pop(path) for path in paths}
    for module, wheel in wheels().items():
        found[module] = {
            path: data
            for path, data in _unzipped(wheel).items()
            if (path.startswith(f"{module}/") and not OF_A_LIBRARY.search(path))
            or path.endswith(".dist-info/METADATA")  # latex2mathml reads its own version there.
        }
    return found


def _kit() -> Files:
    paths = {p.relative_to(_KIT.parent).as_posix(): p for p in _KIT.rglob("*") if p.is_file()}
    return {name: p.read_bytes() for name, p in paths.items() if not OF_THE_KIT.search(name)}


def _unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {
            each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()
        }
