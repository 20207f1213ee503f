"""Keeps a text cell's pictures inside it, so that a notebook can be moved or sent alone."""

import base64
import mimetypes
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from kit.language import Message, message

_LINK = re.compile(
    r"""(!\[[^\]]*\]\(\s*|<img\b[^>]*?\bsrc=["'])(<[^<>]+>|(?<=["'])[^"']+|[^\s()]+)"""
)
_ELSEWHERE = re.compile(r"attachment:|data:|(https?:)?//", re.IGNORECASE)


def inline(data: bytes, media_type: str) -> str:
    """Return an address that holds a picture. JupyterLab would show no SVG from an attachment."""
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def embed_pictures(cell: Any, folder: Path) -> list[Message]:
    """Take in the files that a cell shows, drop unused attachments, and say what is missing."""
    missing = []

    def embedded(link: re.Match[str]) -> str:
        if _ELSEWHERE.match(link[2]):
            return link[0]
        name = unquote(link[2].strip("<>"))
        media_type = mimetypes.guess_type(name)[0] or ""
        try:
            if media_type.startswith("image/"):
                return link[1] + inline((folder / name).read_bytes(), media_type)
        except (OSError, ValueError):
            missing.append(message("copies.no_picture", name=name))
        return link[0]

    cell.source = _LINK.sub(embedded, cell.source)
    attached, text = cell.pop("attachments", {}), unquote(cell.source)
    if shown := {name: data for name, data in attached.items() if f"attachment:{name}" in text}:
        cell.attachments = shown
    return missing
