"""What a check reports."""

from typing import Literal

from msgspec import Struct

from kit.language import Message


class Finding(Struct, frozen=True):
    """A check's result. Only a fault stops something from working. `command` is the fix, if any."""

    grade: Literal["sound", "warning", "fault"]
    what: Message
    command: str = ""
