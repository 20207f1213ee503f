"""Receives files from the browser. They travel in messages, so no saved notebook holds them."""

from collections.abc import Callable

from msgspec import Struct

from kit.files.file_kinds import FileKind, kind_of
from kit.language import ArdoiseError, Message
from kit.ui.nodes import Node, button
from kit.ui.surface import converted


class _Piece(Struct, frozen=True):
    """The description of one piece of a file. For a file over the limit, no bytes follow it."""

    name: str
    size: int
    offset: int = 0
    is_unreadable: bool = False


class Upload:
    """A button that takes files, picked or dropped on it, and puts their pieces together.

    Given one of Ardoise's files that is not of a kind that it `takes`, it names the right page.
    """

    def __init__(
        self,
        receive: Callable[[str, bytes], object],
        limit: int,
        too_large: Callable[[str], Message],
        refuse: Callable[[Message], object],
        *takes: FileKind,
    ) -> None:
        self._receive, self._refuse, self._takes = receive, refuse, takes
        self._limit, self._too_large = limit, too_large
        self._data = bytearray()

    def render(
        self, label: str, style: str = "", *, several: bool = False, key: str = "upload"
    ) -> Node:
        made = button(label, lambda: None, style, key=key, symbol="upload")
        made.attributes["upload"] = {"limit": self._limit, "several": several}
        made.action = self._take
        return made

    def _take(self, value: object) -> None:
        about, data = value if isinstance(value, tuple) else (value, b"")
        if not (piece := converted(about, _Piece)):
            return  # The press that opens the browser's own window.
        try:
            self._add(piece, data)
        except ArdoiseError as error:
            self._refuse(error.reason)

    def _add(self, piece: _Piece, data: bytes) -> None:
        name = piece.name[-80:]
        so_far, self._data = self._data if piece.offset else bytearray(), bytearray()
        if piece.size > self._limit:
            raise ArdoiseError(self._too_large(name))
        if piece.is_unreadable or piece.offset != len(so_far):
            raise ArdoiseError("teacher.not_received", name=name)
        so_far += data
        if len(so_far) < piece.size:
            self._data = so_far
        elif (kind := kind_of(whole := bytes(so_far))) in (None, *self._takes):
            self._receive(name, whole)
        else:
            raise ArdoiseError(f"teacher.belongs.{kind}", name=name)
