"""Messages as plain data, the voice that puts them into words, and the error that carries one."""

from __future__ import annotations

import re

from msgspec import Struct

from kit.language.catalogue import current_language, known_language, sentences


class Message(Struct, frozen=True, omit_defaults=True):
    """Something to say, in no language yet. A tuple among its values reads "a, b and c"."""

    code: str
    values: dict[str, str | int | Message | tuple[str | Message, ...]] = {}


Value = str | int | Message | tuple[str | Message, ...]


def message(code: str, /, **values: Value) -> Message:
    return Message(code, values)


class Translator:
    """Puts messages into one reader's language: `say("menu.players", n=3)`, `say(refusal)`."""

    def __init__(self, language: str | None = None) -> None:
        self.language = known_language(language) if language else current_language()

    def __call__(self, what: Message | str, /, **values: Value) -> str:
        code, values = (what.code, what.values) if isinstance(what, Message) else (what, values)
        sentence = sentences(self.language, code.partition(".")[0])[code]
        if isinstance(sentence, dict):
            sentence = sentence["one" if self._is_singular(values["n"]) else "other"]
        if not values:  # Most have none, and a screen says dozens.
            return sentence.format()
        spelt = {key: self._spell(value) for key, value in values.items()}
        return (_elided(sentence, spelt) if self.language == "fr" else sentence).format_map(spelt)

    def _is_singular(self, n: Value) -> bool:
        return n == 1 or (n == 0 and self.language == "fr")

    def _spell(self, value: Value) -> str:
        if isinstance(value, Message):
            return self(value)
        if isinstance(value, tuple):
            *others, last = [self._spell(item) for item in value] or [""]
            return self("common.and", others=", ".join(others), last=last) if others else last
        return str(value)


def _elided(sentence: str, spelt: dict[str, str]) -> str:
    """Write "le dessin d’Ana". A name in H or Y could go either way, and keeps its "de"."""

    def elide(found: re.Match[str]) -> str:
        return "d’" if re.match("(?i)[aeiouàâéèêëîïôœ]", spelt.get(found[1], "")) else found[0]

    return re.sub(r"\bde (?=\{(names?)\})", elide, sentence)


class ArdoiseError(ValueError):
    """Bad input. It reads in the user's language, and `reason` can be put into another."""

    def __init__(self, reason: Message | str, /, **values: Value) -> None:
        self.reason = reason if isinstance(reason, Message) else Message(reason, values)
        super().__init__(self.reason)

    def __str__(self) -> str:
        return Translator()(self.reason)
