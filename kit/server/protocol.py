"""The JSON messages between a page and its server."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from kit.ui.changes import Change
from kit.ui.panel import BrowserRequest, FieldValues, Memo

_Short = Annotated[str, Meta(max_length=200)]


class Said(Struct, frozen=True, tag=str.lower, tag_field="kind", omit_defaults=True):
    """The base of every message."""


# From the page.


class Hello(Said, frozen=True):
    """A page's first message. `page` names its session, and `secret` a pupil's seat."""

    page: Annotated[str, Meta(min_length=32, max_length=64)]
    code: _Short = ""
    language: _Short = ""
    secret: _Short | None = None
    memo: Memo | None = None


class Act(Said, frozen=True):
    """The page's nth gesture or press. It is sent again after each cut, until it is `done`."""

    n: Annotated[int, Meta(ge=1)]
    key: str = ""
    scope: str = ""
    label: str | None = None
    value: Any = None
    fields: FieldValues = {}
    data: bytes | None = None
    was: int = 0  # Its first number, if it was set aside during a detour.
    late: bool = False  # The screen left its step during a cut.

    def request(self) -> BrowserRequest:
        return BrowserRequest("act", self.key, self.scope, self.label, self.value, self.fields)


class Measure(Said, frozen=True):
    """Something that only the browser knows, such as a surface's size."""

    key: str
    value: Any = None


class Ping(Said, frozen=True):
    """A page's heartbeat. If no `Pong` comes back, it tells its user that the link is cut."""


class Gone(Said, frozen=True):
    """The page is closing, and no gesture waits."""


# From the server.


class Tree(Said, frozen=True):
    """Changes to the last tree. Every act up to the number `done` is stored."""

    changes: list[Change]
    done: int
    memo: Memo | None = None
    resend: bool = False  # The later acts came during a pause, which is now over.
    detour: bool = False  # A task has interrupted the game, whose acts the page sets aside.


class Pong(Said, frozen=True):
    """The answer to a `Ping`."""


class Fault(Said, frozen=True):
    """An error that Ardoise raised while working for this page."""

    text: str


class Download(Said, frozen=True):
    """A file to save. Its bytes follow, in a frame of their own."""

    name: str
    type: str


class Goodbye(Said, frozen=True):
    """Why the server hangs up, and whether the page should try again by itself."""

    text: str
    again: Literal["soon", "never"]
