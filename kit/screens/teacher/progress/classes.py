"""Reads all that the Reports page shows of one class."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from kit.files.class_progress import class_progress, untaught_skills
from kit.files.history import unlisted_pupils
from kit.files.kept_lists import CLASS_LISTS, ClassList
from kit.files.practice_settings import last_class
from kit.language import Message, Translator
from kit.reports.grid import Grid, make_grid
from kit.rules.names import name_key, told_apart
from kit.rules.record import Pupil


class LoadedClass(NamedTuple):
    """A class with its grid, and all the `classes` that could be shown in its place."""

    kept: ClassList
    grid: Grid
    classes: list[ClassList]
    troubles: list[Message]


def is_listed(kept: ClassList) -> bool:
    """Tell a kept class from the one that is made up of the pupils on no list."""
    return bool(kept.salt)


def load_class(
    say: Translator, picked: ClassList | None = None, playing: Collection[str] = ()
) -> LoadedClass:
    """Read the class that was `picked`, or that of the pupils `playing`, or the one last used."""
    classes, troubles = CLASS_LISTS.browse()
    if (others := _unlisted(say)) or not classes:
        classes.append(ClassList(title=say("progress.unlisted"), salt="", pupils=others))
    last = last_class()

    def likelihood(kept: ClassList) -> tuple[bool, int, bool]:
        is_picked = picked is not None and (kept == picked or not (kept.salt or picked.salt))
        return is_picked, sum(p.id in playing for p in kept.pupils), kept == last

    kept = max(classes, key=likelihood)
    progress = class_progress(kept.pupils)
    grid = make_grid(kept.pupils, progress.attempts, date.today(), untaught_skills())
    return LoadedClass(kept, grid, classes, [*troubles, *progress.troubles])


def _unlisted(say: Translator) -> tuple[Pupil, ...]:
    pupils = sorted(unlisted_pupils(), key=lambda pupil: name_key(pupil.name))
    names = told_apart([pupil.name for pupil in pupils], say)
    return tuple(Pupil(pupil.id, name) for pupil, name in zip(pupils, names, strict=True))
