"""The hatch hook that adds the lessons' JSON and the fonts to each wheel, editable or not."""

import sys
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):
    """Writes them in the source tree, where an editable install reads them."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)  # The package is not installed yet.
        from tools.lesson_sources import write_course

        write_course()
        write_fonts()
        # Else hatch follows .gitignore.
        build_data["artifacts"] += ["/kit/course/built", "/kit/pictures/dejavu", "*.woff"]


def write_fonts() -> None:
    """Copy DejaVu Sans and its licence, and cut the font of formulas."""
    from kit.formulas.styles import FONT
    from kit.pictures.fonts import BOLD, FOLDER, REGULAR
    from tools.maths_font import maths_font

    source = distribution("rinoh-typeface-dejavusans").locate_file("rinoh_typeface_dejavusans")
    FOLDER.mkdir(exist_ok=True)
    copies = {FOLDER / name: Path(source, name).read_bytes() for name in (REGULAR, BOLD, "LICENSE")}
    for path, content in (copies | {FONT: maths_font()}).items():
        if not path.exists() or path.read_bytes() != content:  # A server may be reading it.
            path.write_bytes(content)
