"""Notes the rooms' games in the pupils' history, since no other process can open their database."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from kit.files.forgetting import forget_attempts
from kit.files.history_index import Indexed, index_of, outdated
from kit.files.record_sittings import sittings_in
from kit.files.records import DamagedRecord
from kit.games.activity import one_line
from kit.games.description import describe
from kit.games.registry import GAMES
from kit.language import message
from kit.rooms.plan import RoomPlan
from kit.rooms.store import Store

_SECONDS_AT_ONCE = 0.25  # Then the worker does other jobs.


def note_games(store: Store, plans: Sequence[RoomPlan]) -> bool:
    """Note some of the games that have changed, and return whether more are waiting."""
    names_by_room = {plan.code: plan.names for plan in plans}
    stamps, names_by_row = {}, {}
    for code in store.codes():
        for row, game, last in store.last_entries(code):
            if game in GAMES and describe(game).is_in_history:
                stamps[row], names_by_row[row] = str(last), names_by_room.get(code, {})
    index = index_of("rooms")
    known = index.sources()
    index.keep_only(
        {row for row in known.keys() & stamps if _has_names(known[row], names_by_row[row])}
    )
    before = len(outdated(index.sources(), stamps))
    noted = index.update(stamps, partial(_read, store, names_by_row), _SECONDS_AT_ONCE)
    return 0 < len(outdated(noted, stamps)) < before  # One that cannot be read stays outdated.


def forget_room(rows: Sequence[str], pupils: Collection[str]) -> None:
    """Erase from the history a room that has been deleted, given its games' rows and its pupils."""
    index = index_of("rooms")
    index.keep_only(index.sources().keys() - set(rows))
    forget_attempts({row.rpartition("/")[2] for row in rows}, pupils)


def _has_names(noted: Indexed, names: dict[str, str]) -> bool:
    """Tell whether none of a game's pupils has been renamed since it was noted."""
    return all(each.name == one_line(names.get(each.pupil, "")) for each in noted.sittings)


def _read(store: Store, names_by_row: Mapping[str, dict[str, str]], row: str) -> Indexed:
    try:
        return Indexed(sittings_in(store.record(row, names_by_row[row])))
    except DamagedRecord as damage:
        sittings = sittings_in(damage.sound) if damage.sound else []
        return Indexed(sittings, message("history.damaged_in_room"))
