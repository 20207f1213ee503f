"""The printouts of Crossed Sums, as the teacher's page offers them."""

from functools import partial

from kit import printouts
from kit.games.setup import PresetSetup
from kit.printouts import Paper
from kit.screens.fields import Fields
from kit.screens.print_settings import Job, PrintoutKind, PrintSettings
from kit.ui.nodes import Child, choice


def _fields(settings: PrintSettings, form: Fields[PresetSetup]) -> Child:
    label, players = settings.say("printouts.players"), {n: str(n) for n in range(1, 7)}
    return form.preset(), choice(label, players, *settings.bound("players", 6))


def _job(settings: PrintSettings, setup: PresetSetup, paper: Paper) -> Job:
    return partial(printouts.tile_sheets, setup.preset, settings.picked["players"], paper=paper)


KINDS = (PrintoutKind("tiles", _fields, _job),)
