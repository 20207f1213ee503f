"""The browser's code, which a kernel sends once: the modules, their loader and the styles."""

import json
import re
from hashlib import sha256
from pathlib import Path
from typing import ClassVar

from ipywidgets import Widget
from traitlets import Unicode

from kit.formulas.styles import with_font
from kit.ui.style_sheets import styles

_KIT = Path(__file__).parents[1]
_FOLDERS = ("ui/browser", "widgets/browser")
_LOADER, _ENTRY = "widgets/browser/loader.js", "widgets/browser/widget.js"
_START = "widgets/browser/start.js"
_JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)


class BrowserCode(Widget):
    """A widget with no view, which holds the code for all the others.

    Being a widget, it comes back after a page's reload, whatever outputs have been cleared.
    """

    script = Unicode().tag(sync=True)
    styles = Unicode().tag(sync=True)
    _shared: ClassVar["BrowserCode | None"] = None

    @classmethod
    def shared(cls) -> "BrowserCode":
        """Return the kernel's one, or a new one after `Widget.close_all()`."""
        if not (cls._shared and cls._shared.comm):
            cls._shared = cls(script=_script(), styles=with_font(styles()))
        return cls._shared


def start_script() -> str:
    """Return the few lines by which a widget finds the `BrowserCode`, and runs it."""
    return _source(_KIT / _START)


def _source(path: Path) -> str:
    return _JSDOC.sub("", path.read_text(encoding="utf-8"))


def _script() -> str:
    sources = {
        f"{folder}/{path.name}": _source(path)
        for folder in _FOLDERS
        for path in sorted((_KIT / folder).glob("*.js"))
    }
    del sources[_START]
    loader = sources.pop(_LOADER)
    carried = json.dumps(sources, ensure_ascii=False)
    version = sha256(carried.encode()).hexdigest()[:12]
    entry = f'importFrom("{_ENTRY}", {carried}, "{version}")'
    return f"{loader}\nexport const load = () => {entry};\n"
