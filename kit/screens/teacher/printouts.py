"""The page of printouts: each with its few settings, as a PDF in A4 or US Letter."""

from functools import partial
from importlib import import_module
from importlib.util import find_spec

from kit import printouts
from kit.files.site_address import site_address, site_warnings
from kit.games.setup import PresetSetup, Setup, make_setup
from kit.language import Message
from kit.printouts import SIZES, Paper, Printout
from kit.printouts.rules import games_on_paper
from kit.rules.record import Record
from kit.screens.fields import Fields
from kit.screens.print_settings import Job, PrintoutKind, PrintSettings
from kit.screens.registry import SCREENS
from kit.screens.setup_form import SetupForm
from kit.screens.teacher.library import Library, LibraryPage
from kit.screens.teacher_page import download_button, notes
from kit.tables.worker import PAPERWORK
from kit.ui.nodes import Child, Node, box, button, choice, group, words

_FIRST = ("puzzles", "series", "challenges", "wall", "tiles")


class Printouts(LibraryPage):
    """Offers each game's own printouts, the class's wall, and the sheets of rules and scores."""

    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._form = SetupForm(make_setup())
        self._warnings: tuple[Message, ...] = ()
        self._settings = PrintSettings(self.say, partial(setattr, self, "_warnings", ()))
        # Each kind by its name, with its game unless that is picked on the page.
        self._kinds: dict[str, tuple[PrintoutKind, str | None]] = {
            kind.name: (kind, game)
            for game, listing in SCREENS.items()
            if find_spec(f"{listing.folder}.printouts")
            for kind in import_module(f"{listing.folder}.printouts").KINDS
        }
        self._kinds["scores"] = PrintoutKind("scores", _game_field, _scores), None
        self._kinds["rules"] = PrintoutKind("rules", _rule_fields, _rules), None

    def render(self) -> Node:
        say = self.say
        chosen, pick = self._settings.bound("kind", _FIRST[0])
        kinds = (
            button(say(f"printouts.kind.{name}"), partial(pick, name), pressed=name == chosen)
            for name in dict.fromkeys((*_FIRST, *self._kinds))
        )
        about = words(say(f"printouts.about.{chosen}"), style="label")
        sizes, size = {size: size for size in SIZES}, self._settings.bound("size", "A4")
        download = download_button(say("printouts.download"), self._download, "primary")
        bottom = box("heading-row", choice(say("printouts.size"), sizes, *size), download)
        settings = box("settings", about, self._fields(chosen))
        warnings = notes([*self._warnings, *site_warnings()], say, "trouble")
        return box(
            "page two printouts",
            group("kinds", say("teacher.tab.paper"), kinds),
            box("column", settings, warnings, bottom),
            self._settings.picker(),
        )

    def _fields(self, name: str) -> Child:
        if name == "wall":
            names = self._settings.switch("names", True)
            return box("heading-row", self.library.tick_all(), names), self.library.render()
        kind, game = self._kinds[name]
        self._form.turn_to(game or self._settings.bound("game", games_on_paper()[0])[0])
        return kind.fields(self._settings, self._form.fields(self.say))

    def _download(self) -> None:
        picked = self._settings.picked
        name, paper = picked["kind"], Paper(picked["size"], self.say.language, site_address())
        title = self.say(f"printouts.kind.{name}")  # Another kind may be picked while it is made.

        def hand_over(printout: Printout) -> None:
            self._warnings = printout.warnings
            self.panel.download(f"{title}.pdf", printout.pdf, "application/pdf")

        if name == "wall":
            self.library.work_on_ticked(partial(_wall, picked["names"], paper), hand_over)
        else:
            prepare = partial(self._kinds[name][0].job, self._settings, self._form.setup, paper)
            self.panel.work(prepare, lambda job: self.panel.work(job, hand_over, PAPERWORK))


def _game_field(settings: PrintSettings, form: object) -> Node:
    games = {game: settings.say(f"menu.game.{game}") for game in games_on_paper()}
    return choice(settings.say("printouts.game"), games, *settings.bound("game"))


def _rule_fields(settings: PrintSettings, form: Fields[Setup]) -> Child:
    return _game_field(settings, form), isinstance(form.setup, PresetSetup) and form.preset()


def _scores(settings: PrintSettings, setup: Setup, paper: Paper) -> Job:
    return partial(printouts.score_sheet, setup.game, paper=paper)


def _rules(settings: PrintSettings, setup: Setup, paper: Paper) -> Job:
    presets = filter(None, [setup.usual_preset])
    return partial(printouts.rules_sheet, setup.game, *presets, paper=paper)


def _wall(names: bool, paper: Paper, records: list[Record], _: list[Message]) -> Printout:
    return printouts.wall_sheets(records, names=names, paper=paper)
