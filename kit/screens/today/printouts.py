"""Today on paper, as the teacher's page offers it."""

from datetime import date
from functools import partial

from kit import printouts
from kit.course.progress.past import Past
from kit.files.history import past_of
from kit.files.practice_settings import set_age, usual_age
from kit.games.today.description import TodaySetup
from kit.printouts import Paper
from kit.screens.fields import Fields
from kit.screens.print_settings import Job, PrintoutKind, PrintSettings, new_seed
from kit.screens.today.description import age_field, skill_field
from kit.ui.nodes import Child


def _fields(settings: PrintSettings, form: Fields[TodaySetup]) -> Child:
    return (
        settings.pupils(prefers_class=True),
        not usual_age(pupil.id for pupil in settings.listed()) and age_field(form),
        skill_field(form),
        settings.switch("key"),
    )


def _job(settings: PrintSettings, setup: TodaySetup, paper: Paper) -> Job:
    listed = settings.listed()
    if not (age := usual_age(pupil.id for pupil in listed)):
        set_age((pupil.id for pupil in listed), age := setup.age)
    pasts = [(pupil.name, past_of(pupil, age)) for pupil in settings.chosen()]
    pasts = pasts or [(name, Past(date.today(), age)) for name in settings.names()]
    sheets = partial(printouts.today_sheets, pasts, setup.skill, new_seed())
    return partial(sheets, key=settings.picked["key"], paper=paper)


KINDS = (PrintoutKind("series", _fields, _job),)
