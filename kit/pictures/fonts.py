"""The font of PNG pictures and printouts, so that they need none from the machine."""

from pathlib import Path


def font_file(bold: bool = False) -> str:
    """Return the path of DejaVu Sans, which matplotlib offers in its data folder."""
    from matplotlib import get_data_path  # Its `findfont` would first scan the machine's fonts.

    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return str(Path(get_data_path(), "fonts", "ttf", name))
