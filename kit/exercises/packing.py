"""Packs a workbook's contents as the text in a pupil's copy, which nobody can read at a glance."""

import base64
import zlib

from kit.exercises.contents import Contents
from kit.language import ArdoiseError
from kit.rules.codec import decode, encode

_LARGEST = 50_000_000


def pack(contents: Contents) -> str:
    """Return lines of base64. They hold no key, but anybody can unpack the checks."""
    return base64.encodebytes(zlib.compress(encode(contents.for_pupils()), 9)).decode()


def unpack(text: str) -> Contents:
    try:
        data = zlib.decompressobj().decompress(base64.b64decode(text), _LARGEST)
        contents: Contents = decode(data, Contents)
    except (ValueError, TypeError, zlib.error):
        raise ArdoiseError("copies.damaged") from None
    return contents
