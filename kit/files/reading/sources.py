"""Loads a path, bytes or pasted text as sheets. The format is told by content, never by name."""

import io
import os
import re
from pathlib import Path

from charset_normalizer import from_bytes

from kit.files.limits import MOST_MEGABYTES
from kit.files.reading.sheets import Worksheet
from kit.files.reading.text_files import text_sheet
from kit.files.reading.workbooks import workbook_sheets, zipped_sheets
from kit.language import ArdoiseError

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | io.StringIO

MOST_BYTES = MOST_MEGABYTES * 2**20
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "mac_roman"]

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|\0.{3}ftyp"
    rb"|(?:<\?xml[^>]*>\s*)?<svg",
    re.DOTALL,
)
# An xls workbook's opening record, perhaps one that makes it read-only, and then its password's.
_XLS_LOCK = re.compile(rb"\x09\x08\x10\0\0\x06\x05\0.{12}(?:\x86\0\0\0)?\x2f\0", re.DOTALL)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def pasted(text: str) -> io.StringIO:
    """Make a source of pasted text, which as a `str` would be taken for a path."""
    return io.StringIO(text)


def load_sheets(source: Source) -> list[Worksheet]:
    """Return the sheets that hold something; a text is one sheet."""
    if isinstance(source, io.StringIO):
        found = [text_sheet(source.getvalue())]
    elif isinstance(source, bytes | bytearray | memoryview):
        found = _sheets_in(bytes(source[: MOST_BYTES + 1]))
    elif isinstance(source, str | os.PathLike) and "\n" not in os.fspath(source):
        found = _sheets_in(_read_file(os.fspath(source)))
    else:
        raise ArdoiseError("reading.not_a_source")
    if not (sheets := [sheet for sheet in found if sheet.rows]):
        raise ArdoiseError("reading.empty")
    return sheets


def _read_file(name: str) -> bytes:
    try:
        path = Path(name).expanduser()
        if path.is_file():
            with path.open("rb") as file:
                return file.read(MOST_BYTES + 1)
    except (OSError, RuntimeError, ValueError) as error:
        raise ArdoiseError("reading.cannot_open", name=name[-80:]) from error
    raise ArdoiseError("reading.no_file", name=name[-80:])


def _sheets_in(data: bytes) -> list[Worksheet]:
    if len(data) > MOST_BYTES:
        raise ArdoiseError("reading.too_large", most=MOST_MEGABYTES)
    if data[:1024].lstrip().startswith(b"%PDF-"):
        raise ArdoiseError("reading.pdf")
    if _PICTURE.match(data):
        raise ArdoiseError("reading.picture")
    if data.startswith(rb"{\rtf"):
        raise ArdoiseError("reading.document")
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        return zipped_sheets(data)
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data or _XLS_LOCK.search(data):
            raise ArdoiseError("reading.locked")
        if "WordDocument".encode("utf-16-le") in data:
            raise ArdoiseError("reading.document")
        return workbook_sheets(data)
    text = from_bytes(data, cp_isolation=_ENCODINGS, language_threshold=1.0).best()
    if text is None:
        raise ArdoiseError("reading.not_a_list")
    return [text_sheet(str(text))]
