"""The rooms' database. Whatever a method writes is on the disk when it returns, or it raises."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any

from msgspec.structs import replace

from kit.files.records import BAD_DATA_ERRORS, DamagedRecord, read_record
from kit.language import ArdoiseError
from kit.rooms.plan import RoomPlan
from kit.rooms.stored_plans import read_plan
from kit.rules.codec import decode, encode
from kit.rules.game import Note, require
from kit.rules.record import Entry, Header, Record

SCHEMA_VERSION = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (code TEXT PRIMARY KEY, plan BLOB NOT NULL);
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    game TEXT NOT NULL,
    header BLOB NOT NULL
);
CREATE TABLE entries (
    number INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    has_notes INTEGER NOT NULL,
    entry BLOB NOT NULL
);
CREATE INDEX games_by_room ON games (room);
CREATE INDEX entries_by_game ON entries (game);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_DAMAGE = (sqlite3.Error, ArdoiseError, *BAD_DATA_ERRORS)
_TABLES = {"rooms", "games", "entries"}
_SETTINGS = (
    "fullfsync = ON",  # On a Mac, a plain fsync leaves the data in the disk's own cache.
    "journal_mode = WAL",
    "synchronous = FULL",  # A flat battery must lose no move either.
    "foreign_keys = ON",
    "secure_delete = ON",
)


class Store:
    """The SQLite file of rooms and games. It is locked: two servers would fork the same games."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_full = False
        self.writes = 0  # It grows with each change.
        self._lock = RLock()  # A worker reads too, and must not see half of a change.
        is_new = False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                path.touch(mode=0o600, exist_ok=False)
                is_new = True
            # Before SQLite sees it: it would delete the log of an empty file.
            require(is_new or path.stat().st_size, "room.empty_store", path=str(path))
            self.database = sqlite3.connect(path, timeout=0, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise ArdoiseError("room.cannot_open", path=str(path)) from error
        self.database.text_factory = lambda data: data.decode(errors="replace")
        try:
            with self._reading():
                self._prepare(is_new)
        except ArdoiseError:
            self.close()
            if is_new:
                path.unlink()  # Or it would pass for a file that has lost its classes.
            raise

    def close(self) -> None:
        with self._lock:
            self.database.close()

    def codes(self) -> list[str]:
        """Return the code of every room, even one whose plan cannot be read."""
        with self._reading():
            return [str(code) for (code,) in self._rows("SELECT code FROM rooms")]

    def plans(self) -> list[RoomPlan]:
        """Return the plans that can be read."""
        plans = []
        for code in self.codes():
            with suppress(*_DAMAGE):
                ((stored,),) = self._rows("SELECT plan FROM rooms WHERE code = ?", code)
                plan = read_plan(stored)
                plans += [plan] if plan.code == code else []
        return plans

    def game_ids(self, code: str) -> list[str]:
        with self._reading():
            rows = self._rows("SELECT id FROM games WHERE room = ? ORDER BY rowid", code)
            return [id_ for (id_,) in rows]

    def last_entries(self, code: str) -> list[tuple[str, str, int | None]]:
        """Return a room's games, oldest first: each one's key, kind, and last entry's number."""
        last = "SELECT max(number) FROM entries WHERE entries.game = id"
        query = f"SELECT id, games.game, ({last}) FROM games WHERE room = ? ORDER BY rowid"
        with self._reading():
            return self._rows(query, code)

    def lines(self, id_: str) -> list[bytes]:
        """Return a game's header and entries as they are stored, unchecked."""
        header = "SELECT CAST(header AS BLOB) FROM games WHERE id = ?"
        entries = "SELECT CAST(entry AS BLOB) FROM entries WHERE game = ? ORDER BY number"
        return [line for query in (header, entries) for (line,) in self._rows(query, id_)]

    def record(self, id_: str, names: dict[str, str]) -> Record:
        """Read a game, checked as a file is, and give its pupils the names that they have now."""
        try:
            lines = self.lines(id_)
            record = read_record(b"\n".join(lines), id_)
            if len(record.entries) != len(lines) - 1:  # A file may end in blank lines.
                raise DamagedRecord(id_, record)
        except sqlite3.OperationalError as error:  # The disk's fault, which may pass.
            raise ArdoiseError("room.cannot_open", path=str(self.path)) from error
        except _DAMAGE as error:
            sound = error.sound if isinstance(error, DamagedRecord) else None
            raise DamagedRecord(id_, sound and _named_record(sound, names)) from error
        return _named_record(record, names)

    def notes(self, code: str) -> list[Note]:
        """Return a room's notes. Unreadable ones are skipped: `record` reports them."""
        query = "SELECT entry FROM games JOIN entries ON entries.game = id WHERE room = ?"
        notes: list[Note] = []
        with suppress(sqlite3.Error):
            for (entry,) in self._rows(f"{query} AND has_notes", code):
                with suppress(*BAD_DATA_ERRORS):
                    notes += decode(entry, Entry[Any]).notes
        return notes

    def save(self, plan: RoomPlan, records: Sequence[Record] = ()) -> None:
        """Store a room's plan with the games that it starts: all of it, or none."""
        with self._writing():
            upsert = "INSERT INTO rooms VALUES (?, ?) ON CONFLICT (code) DO UPDATE"
            self._rows(f"{upsert} SET plan = excluded.plan", plan.code, encode(plan))
            for record in records:
                header, id_ = record.header, plan.row_of(record.header.id)
                row = id_, plan.code, header.game, encode(replace(header, names={}))
                self._rows("INSERT INTO games VALUES (?, ?, ?, ?)", *row)
                self._insert(id_, record.entries)

    def append(self, id_: str, entry: Entry[Any]) -> None:
        with self._writing():
            self._insert(id_, [entry])

    @contextmanager
    def catching_up(self) -> Iterator[None]:
        """Wait for the disk once, after many writes. Nobody may be told of them until it ends."""
        before = self.writes
        with suppress(sqlite3.Error):
            self._rows("PRAGMA synchronous = NORMAL")
        try:
            yield
        finally:
            with suppress(sqlite3.Error):
                self._rows("PRAGMA synchronous = FULL")
                if self.writes != before:  # A write that changes nothing flushes the whole log.
                    self._rows(f"PRAGMA user_version = {SCHEMA_VERSION}")

    def delete(self, code: str) -> None:
        with self._writing():
            self._rows("DELETE FROM rooms WHERE code = ?", code)
        with self._writing():
            self._rows("PRAGMA wal_checkpoint(TRUNCATE)")  # Or the log would keep the names.

    def _insert(self, id_: str, entries: Sequence[Entry[Any]]) -> None:
        rows = [(id_, bool(entry.notes), encode(entry)) for entry in entries]
        self.database.executemany("INSERT INTO entries VALUES (NULL, ?, ?, ?)", rows)

    def _prepare(self, is_new: bool) -> None:
        self._rows("PRAGMA locking_mode = EXCLUSIVE")
        ((found,),) = self._rows("PRAGMA user_version")
        if found > SCHEMA_VERSION:
            raise ArdoiseError("room.newer_store", path=str(self.path))
        if not is_new:
            tables = {name for (name,) in self._rows("SELECT name FROM sqlite_master")} & _TABLES
            require(tables, "room.empty_store", path=str(self.path))
            require(tables == _TABLES, "room.cannot_open", path=str(self.path))
        for setting in _SETTINGS:
            self._rows(f"PRAGMA {setting}")
        self.database.executescript(_SCHEMA if is_new else "BEGIN EXCLUSIVE; COMMIT;")

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self.database.execute(query, values).fetchall()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            # Only the errors that come from SQLite itself have a name.
            is_held = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
            code = "room.held_elsewhere" if is_held else "room.cannot_open"
            raise ArdoiseError(code, path=str(self.path)) from error

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._lock, self.database:
                yield
        except sqlite3.Error as error:
            self.is_full = not isinstance(error, sqlite3.IntegrityError)
            raise ArdoiseError("room.cannot_store") from error
        self.is_full = False
        self.writes += 1


def with_names(header: Header[Any], names: dict[str, str]) -> Header[Any]:
    pupils = (pupil for holder in header.seats for pupil in holder.pupils)
    return replace(header, names={pupil: names[pupil] for pupil in pupils if pupil in names})


def _named_record(record: Record, names: dict[str, str]) -> Record:
    return replace(record, header=with_names(record.header, names))
