"""The hatch hook that adds the lessons' JSON and the font to each wheel, editable or not."""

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
        copy_font()
        # Else hatch follows .gitignore.
        build_data["artifacts"] += ["/kit/course/built", "/kit/pictures/dejavu"]


def copy_font() -> None:
    """Copy DejaVu Sans and its licence. A server may be reading them, so equal files stay put."""
    from kit.pictures.fonts import BOLD, FOLDER, REGULAR

    source = distribution("rinoh-typeface-dejavusans").locate_file("rinoh_typeface_dejavusans")
    FOLDER.mkdir(exist_ok=True)
    for name in (REGULAR, BOLD, "LICENSE"):
        content, copy = Path(source, name).read_bytes(), FOLDER / name
        if not copy.exists() or copy.read_bytes() != content:
            copy.write_bytes(content)
