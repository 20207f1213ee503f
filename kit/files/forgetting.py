"""Deletes saved games and class lists, with all that the history holds of them."""

from collections.abc import Collection, Sequence

from kit.files.history import history
from kit.files.history_sources import brought_pupils, forget_brought, forget_deleted_saves
from kit.files.kept_animals import forget_animals
from kit.files.kept_lists import CLASS_LISTS, ClassList
from kit.files.practice_settings import forget_settings, practice_settings
from kit.files.pupil_ids import is_from_a_list
from kit.files.saved_games import SavedGame, delete_game


def delete_games(games: Sequence[SavedGame]) -> None:
    """Delete saved games, and their attempts."""
    try:
        for saved in games:
            delete_game(saved)
    finally:
        forget_deleted_saves()
    pupils = {pupil for saved in games for pupil in saved.outline.names}
    forget_attempts({saved.outline.id for saved in games}, pupils)


def forget_attempts(games: Collection[str], pupils: Collection[str]) -> None:
    """Erase what was brought of deleted games, and the settings of pupils who now have nothing."""
    forget_brought(lambda _, game: game in games)
    settings = practice_settings()
    if unlisted := _unlisted(pupils) & {*settings.ages, *settings.pins}:
        forget_settings(unlisted - history().ids())


def forget_class(kept: ClassList) -> None:
    """Erase the ages, pins, animals and brought attempts of a class whose list has been deleted."""
    pupils = {pupil.id for pupil in kept.pupils}
    if not CLASS_LISTS.browse()[1]:  # With them go those who were once taken off a list.
        settings = practice_settings()
        pupils |= brought_pupils() | set(filter(is_from_a_list, {*settings.ages, *settings.pins}))
    forget_animals(gone := _unlisted(pupils))
    forget_settings(gone)
    forget_brought(lambda pupil, _: pupil in gone)


def _unlisted(pupils: Collection[str]) -> set[str]:
    return set(pupils) - {pupil.id for kept in CLASS_LISTS.browse()[0] for pupil in kept.pupils}
