"""The script that a kernel sends with a panel's widget: the browser's modules, and their loader."""

import json
import re
from hashlib import sha256
from pathlib import Path

_KIT = Path(__file__).parents[1]
_FOLDERS = ("ui/browser", "widgets/browser")
_LOADER, _ENTRY = "widgets/browser/loader.js", "widgets/browser/widget.js"
_JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)  # Stripped, since each widget carries the script.


def notebook_script() -> str:
    sources = {
        f"{folder}/{path.name}": _JSDOC.sub("", path.read_text(encoding="utf-8"))
        for folder in _FOLDERS
        for path in sorted((_KIT / folder).glob("*.js"))
    }
    loader = sources.pop(_LOADER)
    carried = json.dumps(sources, ensure_ascii=False)
    version = sha256(carried.encode()).hexdigest()[:12]
    entry = f'await importFrom("{_ENTRY}", {carried}, "{version}")'
    return f"{loader}\nexport default async () => ({entry}).makeWidget();\n"
