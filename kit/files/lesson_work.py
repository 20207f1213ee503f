"""Pupils' work on lessons: its file on this computer, and which copies a class hands in."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from kit.course.lesson import Lesson
from kit.files.folders import data_folder, write_atomically
from kit.files.records import SUFFIX, DamagedRecord, read_record, write_record
from kit.language import ArdoiseError, Message, message
from kit.rules.names import find_pupil, pupil_named
from kit.rules.record import Entry, Pupil, Record


def with_idle_pupils(played: Sequence[Record], records: Sequence[Record]) -> list[Record]:
    """Return a class's `played` records, and an empty lesson for each pupil who did none of one.

    A lesson that nobody began was sent by mistake, and is left out.
    """
    lessons = [record.header for record in played if isinstance(record.header.options, Lesson)]
    done = {(header.options.title, pupil) for header in lessons for pupil in header.names}
    kept = {record.header.id for record in played}
    for header in (record.header for record in records):
        if any(header.options == other.options for other in lessons):
            pupils = {(header.options.title, pupil) for pupil in header.names}
            if not pupils <= done:
                kept.add(header.id)
                done |= pupils
    return [record for record in records if record.header.id in kept]


class WorkFile:
    """The file of one pupil's work on one lesson. If a write fails, the work stays in memory."""

    def __init__(self, lesson: Lesson, name: str) -> None:
        title = sha256(lesson.title.encode(errors="replace")).hexdigest()[:12]
        folder, typed = data_folder() / "lessons", pupil_named(name)
        known = find_pupil(name, _pupils_with_work(folder, title))
        self.pupil = Pupil(known.id, typed.name) if known else typed
        self.path = folder / f"{title}-{self.pupil.id}{SUFFIX}"
        self.trouble: Message | None = None
        self.is_saved = True
        self.record = self._read()

    def append(self, entry: Entry[Any]) -> None:
        assert self.record
        self.record = Record(self.record.header, (*self.record.entries, entry))
        self.save()

    def save(self) -> None:
        assert self.record
        try:
            write_atomically(self.path, write_record(self.record))
        except OSError:
            self.trouble = message("saves.cannot_write", folder=str(self.path.parent))
        else:
            self.trouble = None
        self.is_saved = not self.trouble

    def _read(self) -> Record | None:
        try:
            try:
                return read_record(self.path.read_bytes(), self.path.name)
            except DamagedRecord as damage:
                kept = self.path.with_suffix(f".damaged-{secrets.token_hex(3)}")
                kept.write_bytes(self.path.read_bytes())
                self.trouble = message("teacher.damaged_work")
                return damage.sound
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise ArdoiseError("saves.cannot_read", name=self.path.name) from error


def _pupils_with_work(folder: Path, title: str) -> Iterator[Pupil]:
    """Give the pupils who have work on a lesson here, each with the id in their file's name."""
    for path in sorted(folder.glob(f"{title}-*{SUFFIX}")):
        with suppress(OSError, ArdoiseError), path.open("rb") as file:
            names = read_record(file.readline(), path.name).header.names.values()
            yield from (Pupil(path.stem.partition("-")[2], name) for name in names)
