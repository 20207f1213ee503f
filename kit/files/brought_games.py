"""Reads the games that a teacher brings: one file, or the zip that a mailbox makes of many."""

from kit.files.class_files import MAX_MEGABYTES, Rescue, rescue_games
from kit.files.file_kinds import OPENING, kind_of
from kit.files.gathering import unzipped
from kit.files.zips import is_plain, is_zip, most_entries
from kit.language import ArdoiseError
from kit.rules.game import require

MOST_IN_ZIP = 5000


def brought_games(data: bytes, name: str) -> list[tuple[str, Rescue]]:
    """Return each file's name and games. In a zip, a bad file costs no other."""
    if not is_zip(data):
        return [(name, rescue_games(data, name))]
    require(most_entries(data) <= MOST_IN_ZIP, "teacher.full_zip", name=name, limit=MOST_IN_ZIP)
    found, room = [], MAX_MEGABYTES * 10**6
    for file in unzipped(data, name):
        if not (file.entry and is_plain(file.entry)):
            raise ArdoiseError("backup.locked", name=name)
        inside = str(file.path)[-80:]
        try:
            require(file.path.suffix.lower() != ".zip", "teacher.inner_zip", name=inside)
            is_history = kind_of(file.read(OPENING)) == "history"
            require(not is_history, "history.in_zip", name=inside)
            if file.holds_games() and (room := room - file.entry.file_size) >= 0:
                found.append((inside, rescue_games(file.read(file.entry.file_size + 1), inside)))
        except ArdoiseError as error:
            found.append((inside, Rescue([], [], [ArdoiseError(error.reason)])))
        require(room >= 0, "saves.too_large", name=name, limit=MAX_MEGABYTES)
    require(found, "teacher.empty_zip", name=name)
    return found
