"""What the list of saved games says of each: its title, its details, and a hand-in's score."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from kit.files.saved_games import SavedGame, listed
from kit.games.description import describe
from kit.games.seat_names import seat_names
from kit.language import Translator
from kit.rules.game import TEACHER
from kit.rules.record import Record
from kit.screens.teacher_page import (
    game_details,
    game_title,
)


class HandInScore(NamedTuple):
    """A hand-in's score, and whether its file could be read to the end."""

    solved: int
    total: int
    is_whole: bool


def row_caption(saved: SavedGame, marks: HandInScore | None, say: Translator) -> tuple[str, str]:
    """Return a row's title and details. A hand-in's title is its pupil's name and score."""
    header, title = saved.header, game_title(saved.header, say)
    if not (description := describe(header.game)).is_hand_in:
        if task := description.task_name(header.options):
            title = f"{title} · {say(task)}"
        title = title if saved.is_over else say("teacher.unfinished", game=title)
        return title, game_details(header, say)
    title = say("game.group", names=seat_names(header)[:1]) if header.names else title
    if marks:
        title = say("teacher.lesson_score", name=title, n=marks.solved, total=marks.total)
        title = title if marks.is_whole else say("teacher.damaged_row", game=title)
    return title, game_details(replace(header, names={}), say)


def hand_in_scores(files: Iterable[bytes]) -> dict[bytes, HandInScore]:
    return {data: _hand_in_score(data) for data in files}


@lru_cache(maxsize=256)  # The list asks again each time that it grows.
def _hand_in_score(data: bytes) -> HandInScore:
    """Add up the marks in a listed lesson as far as it can be read, and say if that is all."""
    saved = listed(data)
    description, (record, is_whole) = describe(saved.header.game), saved.sound_part()
    view = description.game.view(description.replay(record or Record(saved.header)), TEACHER)
    solved, total = description.tally(view) or (0, 0)
    return HandInScore(solved, total, is_whole)
