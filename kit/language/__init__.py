"""Translation into English and French. A message is a code and its values until it is shown."""

from kit.language.catalogue import LANGUAGES, current_language, speaking
from kit.language.messages import (
    ArdoiseError,
    Message,
    Translator,
    Value,
    known_language,
    message,
    set_language,
)

__all__ = [
    "LANGUAGES",
    "ArdoiseError",
    "Message",
    "Translator",
    "Value",
    "current_language",
    "known_language",
    "message",
    "set_language",
    "speaking",
]
