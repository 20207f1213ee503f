"""The current language, and the catalogue of sentences in each language.

The code `sums.no_equals` is the key `no_equals` of `en/sums.toml` and `fr/sums.toml`. A key holds
a sentence, or `{one = "…", other = "…"}`, between which the value `n` chooses.
"""

import locale
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = {"en": "English", "fr": "Français"}

Sentence = str | dict[str, str]

_chosen: str | None = None
_spoken: ContextVar[str | None] = ContextVar("spoken", default=None)


def language_of(name: str | None) -> str | None:
    """Return "en" or "fr" for the name of a language or a locale, or None for any other."""
    # Windows spells the locale "French_France"; other systems, "fr_FR.UTF-8".
    stem = re.split(r"[^a-zç]", (name or "").strip().lower())[0]
    stem = {"english": "en", "french": "fr", "français": "fr"}.get(stem, stem)
    return stem if stem in LANGUAGES else None


def choose_language(language: str) -> None:
    """Make "en" or "fr" the current language."""
    global _chosen
    _chosen = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Make "en" or "fr" the current language inside a `with` block, and nowhere else."""
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


def current_language() -> str:
    """Return the language that was set, else ARDOISE_LANG, else the locale's, else English."""
    chosen = _spoken.get() or _chosen
    return chosen or language_of(os.environ.get("ARDOISE_LANG")) or language_of(_locale()) or "en"


def _locale() -> str | None:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    try:
        return locale.getlocale()[0]
    except ValueError:
        return None


@cache
def _files() -> dict[tuple[str, str], Path]:
    """List the catalogues' files. A code may come from a saved game, so it never makes a path."""
    return {(path.parent.name, path.stem): path for path in Path(__file__).parent.glob("*/*.toml")}


@cache
def sentences(language: str, area: str) -> dict[str, Sentence]:
    """Read one file of a catalogue, by code, or raise `KeyError` if there is no such area."""
    text = _files()[language, area].read_text(encoding="utf-8")
    return dict(_flatten(area, tomllib.loads(text), language))


def load_catalogue(language: str) -> None:
    """Read every file of a catalogue ahead of its use."""
    for area in (area for each, area in _files() if each == language):
        sentences(language, area)


def _flatten(prefix: str, table: dict[str, Any], language: str) -> Iterator[tuple[str, Sentence]]:
    for key, entry in table.items():
        code = f"{prefix}.{key}"
        if isinstance(entry, str):
            yield code, _with_fixed_spaces(entry, language)
        elif entry.keys() == {"one", "other"}:
            yield code, {form: _with_fixed_spaces(text, language) for form, text in entry.items()}
        else:
            yield from _flatten(code, entry, language)


def _with_fixed_spaces(text: str, language: str) -> str:
    """Use no-break spaces round French punctuation, so that no line starts with a question mark."""
    return re.sub(r" (?=[?!:;»])|(?<=«) ", "\u00a0", text) if language == "fr" else text
