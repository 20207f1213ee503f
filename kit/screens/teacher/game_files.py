"""Downloads games as a file, and makes the buttons that upload such files."""

from collections.abc import Callable, Sequence
from functools import partial

from kit.files import class_files
from kit.files.file_kinds import FileKind
from kit.files.records import SUFFIX, write_record
from kit.files.saved_games import started
from kit.language import ArdoiseError, Message, Translator, message
from kit.rules.record import Record
from kit.screens.teacher.uploads import Upload
from kit.screens.teacher_page import (
    game_title,
)
from kit.ui.panel import Panel


def download_games(panel: Panel, records: Sequence[Record]) -> None:
    panel.work(partial(file_of, records, panel.say), lambda file: panel.download(*file))


def file_of(records: Sequence[Record], say: Translator) -> tuple[str, bytes]:
    """Name and write one file: that of a game, or that of a room if there are several."""
    header, is_one = records[0].header, len(records) == 1
    data = write_record(records[0]) if is_one else class_files.write_room(records)
    if len(data) > class_files.MAX_MEGABYTES * 10**6:
        raise ArdoiseError("teacher.too_many_games", limit=class_files.MAX_MEGABYTES)
    title = game_title(header, say) if is_one else say("teacher.n_games", n=len(records))
    moment = started(header)
    when = f" {moment:%Y-%m-%d %Hh%M}" if moment else ""
    return f"{title}{when}{SUFFIX}", data


def games_upload(panel: Panel, receive: Callable[[str, list[Record]], object]) -> Upload:
    """Make an upload that reads a file of games, and passes them on unless it is damaged."""

    def read(name: str, data: bytes) -> None:
        panel.work(partial(class_files.read_games, data, name), partial(receive, name))

    return upload_of(read, panel.notify)


def upload_of(
    take: Callable[[str, bytes], object], refuse: Callable[[Message], object], *others: FileKind
) -> Upload:
    """Make an upload that takes files of games and of the `others` kinds, up to their limit."""
    limit = class_files.MAX_MEGABYTES

    def too_large(name: str) -> Message:
        return message("saves.too_large", name=name, limit=limit)

    return Upload(take, limit * 10**6, too_large, refuse, "games", *others)
