"""The printouts of construction challenges, as the teacher's page offers them."""

from functools import partial

from kit import printouts
from kit.coach.geometry.challenges import CHALLENGES
from kit.printouts import Paper
from kit.screens.print_settings import Job, PrintoutKind, PrintSettings
from kit.ui.nodes import Child, box, choice


def _fields(settings: PrintSettings, form: object) -> Child:
    grades = sorted({challenge.grade for challenge in CHALLENGES.values()})
    ages = {grade: settings.say(f"options.ages.{grade}") for grade in grades}
    return (
        choice(settings.say("options.preset"), ages, *settings.bound("grade", 1)),
        settings.pupils(),
        box("pair", settings.switch("hints"), settings.switch("key")),
    )


def _job(settings: PrintSettings, setup: object, paper: Paper) -> Job:
    picked = settings.picked
    chosen = [name for name, each in CHALLENGES.items() if each.grade == picked["grade"]]
    sheets = partial(printouts.challenge_sheets, chosen, settings.names())
    return partial(sheets, hints=picked["hints"], key=picked["key"], paper=paper)


KINDS = (PrintoutKind("challenges", _fields, _job),)
