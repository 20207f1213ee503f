from functools import partial

import pytest
import resvg_py

from kit.pictures.fonts import FOLDER
from kit.pictures.scene import Scene, Text
from kit.pictures.svg import png_of


@pytest.mark.parametrize("bold", [False, True])
def test_a_png_has_its_text_on_a_machine_with_no_fonts(monkeypatch, bold):
    bare = partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", bare)
    scenes = (Scene(20, 20, (Text((10, 10), t, 12, "#000000", bold=bold),)) for t in " 7Ж")
    assert len({png_of(scene, 40) for scene in scenes}) == 3


def test_the_font_is_installed_with_its_licence():
    assert "Bitstream Vera" in (FOLDER / "LICENSE").read_text(encoding="utf-8")
