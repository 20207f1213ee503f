"""Bring files to a panel and take its downloads, as the browser would."""

from pathlib import Path

from kit.screens.menu.home import Menu
from tests.ui.pressing import nodes, press

SAMPLES = Path(__file__).parents[2] / "formats" / "1"


def corner(tab):
    """Open the menu on one of the teacher's pages. Its downloads gather in `files`."""
    menu = Menu()
    menu.files = []
    menu.download = lambda name, data, kind="": menu.files.append((name, data))
    press(menu, "Teacher", tab)
    return menu


def upload(menu, name, data):
    data = data.encode() if isinstance(data, str) else data
    menu.act("upload", ({"name": name, "size": len(data)}, data))


def bring(menu, *games):
    for game in games:
        upload(menu, f"{game}.ardoise", (SAMPLES / f"{game}.ardoise").read_bytes())


def field(menu, label):
    fields = nodes(menu, "input") + nodes(menu, "textarea")
    (found,) = [node for node in fields if node.attributes["aria-label"] == label]
    return found.attributes["value"]
