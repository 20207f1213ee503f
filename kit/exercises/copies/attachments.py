"""Keeps a text cell's pictures inside it, so that a notebook can be moved or sent alone."""

import base64
import mimetypes
import re
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from kit.language import Message, message

_LINK = re.compile(
    r"""(!\[[^\]]*\]\(\s*|<img\b[^>]*?\bsrc=["'])(<[^<>]+>|(?<=["'])[^"']+|[^\s()]+)"""
)
_ELSEWHERE = re.compile(r"attachment:|data:|(https?:)?//", re.IGNORECASE)


def attach(cell: Any, data: bytes, media_type: str) -> str:
    """Store a picture in a cell, and return its address there."""
    encoded = base64.b64encode(data).decode()
    if media_type == "image/svg+xml":  # JupyterLab shows no SVG from an attachment.
        return f"data:{media_type};base64,{encoded}"
    name = f"{sha256(data).hexdigest()[:8]}.{media_type.partition('/')[2]}"
    cell.setdefault("attachments", {})[name] = {media_type: encoded}
    return f"attachment:{name}"


def embed_pictures(cell: Any, folder: Path) -> list[Message]:
    """Attach the files that a cell shows, drop what it does not show, and say what is missing."""
    missing = []

    def embedded(link: re.Match[str]) -> str:
        if _ELSEWHERE.match(link[2]):
            return link[0]
        name = unquote(link[2].strip("<>"))
        media_type = mimetypes.guess_type(name)[0] or ""
        try:
            if media_type.startswith("image/"):
                return link[1] + attach(cell, (folder / name).read_bytes(), media_type)
        except (OSError, ValueError):
            missing.append(message("copies.no_picture", name=name))
        return link[0]

    cell.source = _LINK.sub(embedded, cell.source)
    attached, text = cell.pop("attachments", {}), unquote(cell.source)
    if shown := {name: data for name, data in attached.items() if f"attachment:{name}" in text}:
        cell.attachments = shown
    return missing
