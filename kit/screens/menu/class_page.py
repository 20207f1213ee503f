"""The page of a game that is made for each pupil: the class's faces, of which one is tapped."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from kit.files.days_work import played_elsewhere_today, pupil_of, saves_of_today
from kit.files.kept_animals import animals_of_class, kept_animals
from kit.files.kept_lists import CLASS_LISTS, ClassList
from kit.files.practice_settings import last_class, practice_settings, usual_age
from kit.files.saved_games import SavedGame
from kit.files.site import on_site
from kit.files.unfinished_games import saved_at
from kit.games.description import describe
from kit.games.seat_animals import with_animals
from kit.games.setup import PersonalSetup
from kit.rules.record import Pupil, Record
from kit.screens.fields import Fields
from kit.screens.menu.class_forms import ClassForms, is_family
from kit.screens.menu.days_hand_in import DaysHandIn
from kit.screens.teacher.links import LinkDialog
from kit.tables.new_records import new_record
from kit.ui.faces import face
from kit.ui.nodes import Child, Node, box, button, group, heading, icon, node
from kit.ui.panel import Panel
from kit.ui.screen import full_screen_button
from kit.ui.settings import listen_and_settings


class Known(NamedTuple):
    """What is kept of the classes and of the day's work, as it was last read."""

    classes: list[ClassList]
    kept: ClassList | None
    age: int | None
    ages: dict[str, int]
    animals: dict[str, str]
    saves: list[SavedGame]
    done_elsewhere: set[str]


def _read(game: str) -> Known:
    kept, ages = last_class(), practice_settings().ages
    classes, ids = CLASS_LISTS.browse()[0], [pupil.id for pupil in kept.pupils] if kept else []
    saves = saves_of_today(game)
    elsewhere = played_elsewhere_today(game, kept.pupils, saves) if kept else set()
    return Known(classes, kept, usual_age(ids), ages, animals_of_class(ids), saves, elsewhere)


class ClassPage:
    """Asks who is here. It shows a form only while the class or its age is not known."""

    def __init__(
        self, panel: Panel, setup: PersonalSetup, play: Callable[[Record, Path | None], object]
    ) -> None:
        self.panel, self.form, self._play = panel, Fields(setup, panel.say), play
        self._known: Known | None = None
        self._forms = ClassForms(panel, self.form, self.read, self.begin)
        self._link = LinkDialog()
        self._hand_in = DaysHandIn(panel, setup.game)

    def read(self, then: Callable[[], object] | None = None) -> None:
        """Read the class and the day's work afresh."""

        def show(known: Known) -> None:
            self._known = known
            if then:
                then()

        self.panel.work(partial(_read, self.form.setup.game), show)

    def begin_if_alone(self) -> None:
        """Spare an only child at home the page, unless today's practice is done."""
        known = self._known
        if known and known.kept and is_family(known.kept) and len(known.kept.pupils) == 1:
            pupil = known.kept.pupils[0]
            if pupil.id in known.ages and not self._is_done(known, pupil):
                self.begin(pupil)

    def begin(self, pupil: Pupil | None) -> None:
        """Go on with the series that a pupil left today, or else make them a new one."""
        job = partial(_series_for, self._setup(), pupil)
        self.panel.work(job, lambda found: self._play(*found))

    def render(self, back: Callable[[], object]) -> Node:
        say, known = self.panel.say, self._known
        body: Child = box("middle")
        is_ready = False
        if known and known.kept and known.age:
            body, is_ready = self._faces(known, known.kept), True
        elif known:
            body = self._forms.first_time(known.classes, known.kept)
        top = box(
            "bar",
            button(say("menu.home"), back, "tool", symbol="back"),
            heading(say(f"menu.game.{self.form.setup.game}"), style="status"),
            is_ready and button(say("today.change"), self._forms.open, "rare", symbol="settings"),
            button(say("links.share"), self._share, "rare", symbol="link"),
            listen_and_settings(self.panel),
            full_screen_button(self.panel),
        )
        changes = known and self._forms.dialog(known.classes, known.kept, known.ages)
        dialogs = changes, self._link.render(say), self._hand_in.render()
        return box("screen", top, body, dialogs, scope=f"class {is_ready}" if known else "class")

    def _faces(self, known: Known, kept: ClassList) -> Node:
        say, at_home = self.panel.say, is_family(kept)
        about = self.form.setup.about
        faces = [self._face(known, pupil) for pupil in kept.pupils]
        add = button(say("today.someone_else"), self._forms.add, symbol="plus")
        hand_in = partial(self._hand_in.open, kept.pupils)
        return box(
            "middle who-is-next",
            heading(say("today.who"), about and node("small", "", say(about))),
            group("faces few" if len(faces) <= 6 else "faces", kept.title, faces),
            at_home and box("row", add, on_site() and self._hand_in.button(hand_in)),
        )

    def _face(self, known: Known, pupil: Pupil) -> Node:
        say, is_done = self.panel.say, self._is_done(known, pupil)
        is_begun = _unfinished(self._setup(), known.saves, pupil)
        state = "done" if is_done else "begun" if is_begun else ""
        mark = state and icon("tick" if is_done else "pause")
        content = face(known.animals[pupil.id], say), node("span", "", pupil.name), mark
        begin, key = partial(self.begin, pupil), f"pupil {pupil.id}"
        made = button(pupil.name, begin, "yes" * is_done, key=key, content=content)
        made.attributes["aria-label"] = (
            say(f"today.{state}", name=pupil.name) if state else pupil.name
        )
        return made

    def _is_done(self, known: Known, pupil: Pupil) -> bool:
        if self.form.setup.is_daily and pupil.id in known.done_elsewhere:
            return True
        return any(saved.is_over for saved in _of_pupil(self.form.setup, known.saves, pupil))

    def _setup(self) -> PersonalSetup:
        """Return the set-up with the class's age, which serves a pupil who is new to it."""
        known, setup = self._known, self.form.setup
        age = known and known.age
        return replace(setup, language=self.panel.say.language, age=age or setup.age)

    def _share(self) -> None:
        self.panel.work(partial(self._link.open, self._setup()), lambda _: None)


def _of_pupil(setup: PersonalSetup, saves: list[SavedGame], pupil: Pupil | None) -> list[SavedGame]:
    """Pick a pupil's saves of this same practice, whatever its language and their age then."""

    def is_same(saved: SavedGame) -> bool:
        other = describe(setup.game).setup_of(saved.header, setup.language)
        return isinstance(other, PersonalSetup) and other.about == setup.about

    return [s for s in saves if pupil_of(s.header) == (pupil.id if pupil else "") and is_same(s)]


def _unfinished(setup: PersonalSetup, saves: list[SavedGame], pupil: Pupil | None) -> Path | None:
    left = (saved for saved in reversed(_of_pupil(setup, saves, pupil)) if not saved.is_over)
    return next(filter(None, (saved.unfinished_path for saved in left)), None)


def _series_for(setup: PersonalSetup, pupil: Pupil | None) -> tuple[Record, Path | None]:
    # The saves are read again, since another window may have gone on meanwhile.
    if pupil and (path := _unfinished(setup, saves_of_today(setup.game), pupil)):
        return saved_at(path), path
    record = new_record(setup, [[pupil] if pupil else []], one_screen=True)
    return with_animals(record, kept_animals()), None
