"""Serves the pages' scripts and styles, gzipped and cached: a whole class asks at once."""

import gzip
from functools import cache
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler

from kit.formulas.styles import FONT
from kit.rooms.invitations import ROUTE
from kit.ui.style_sheets import styles

STATIC_ROUTE = f"{ROUTE}static/([0-9a-f]+)/(.+)"

_KIT = Path(__file__).parents[1]
# Not from `mimetypes`: on Windows it often calls a script plain text, which no browser runs.
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml; charset=utf-8",
    ".woff": "font/woff",
}


@cache
def files() -> dict[str, bytes]:
    """Return each file, gzipped, by its address. Nothing else is ever served."""
    paths = sorted(path for folder in ("ui", "server") for path in _KIT.glob(f"{folder}/browser/*"))
    found = {p.relative_to(_KIT).as_posix(): p.read_bytes() for p in paths if p.suffix in _TYPES}
    found["styles.css"] = styles().encode()
    found[FONT.name] = FONT.read_bytes()  # A browser asks for it only once it has a formula.
    return {name: gzip.compress(data, mtime=0) for name, data in found.items()}


@cache
def version() -> str:
    """Return the files' digest. It is in their address, so a browser may cache them for good."""
    return sha256(b"".join(files().values())).hexdigest()[:10]


class StaticHandler(JupyterHandler):
    """Serves one script or style. It is public: the files are the same for everyone."""

    @allow_unauthenticated
    def get(self, wanted: str, name: str) -> None:
        if name not in files():
            self.send_error(404)
            return
        self.set_header("Content-Type", _TYPES[PurePosixPath(name).suffix])
        caching = "max-age=31536000, immutable" if wanted == version() else "no-store"
        self.set_header("Cache-Control", caching)
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(files()[name])
        else:
            self.write(gzip.decompress(files()[name]))

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish()  # Jupyter's own page would lead to the teacher's login.
