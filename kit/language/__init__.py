"""English and French: a message is a code and its values until a reader needs it in words."""

from kit.language.catalogue import LANGUAGES, current_language, known_language, set_language
from kit.language.messages import ArdoiseError, Message, Translator, Value, message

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
]
