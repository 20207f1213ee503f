"""A lesson in a notebook: the pupil's name, a widget for each exercise, and a file to hand in."""

from msgspec.structs import replace

from kit.course.catalogue import load_lesson
from kit.course.lesson import Exercise, Lesson, Round
from kit.exercises.panels import ExercisePanel, HandInPanel, PagesPanel, WorkbookPanel
from kit.games.setup import read_setup
from kit.language import current_language, set_language
from kit.rules.game import require
from kit.ui.panel import Panel
from kit.widgets.panel_widget import PanelWidget


def open_lesson(number: int, language: str | None = None, *, teacher: bool = False) -> "Workbook":
    """Open a lesson of the course. For the `teacher` it asks no name, and saves nothing."""
    lesson = load_lesson(number, language)
    set_language(lesson.language)
    return Workbook(lesson, teacher=teacher)


class Workbook(PanelWidget[WorkbookPanel]):
    """A lesson's widget, which asks for a name. Give it a lesson, or a title and `add` to it."""

    def __init__(self, lesson: Lesson | str, *, teacher: bool = False) -> None:
        if not isinstance(lesson, Lesson):
            lesson = Lesson(str(lesson), language=current_language())
        super().__init__(WorkbookPanel(lesson, teacher))

    @property
    def lesson(self) -> Lesson:
        """The lesson, without its answers."""
        return self.panel.lesson

    def show(self, name: object) -> PanelWidget[Panel]:
        """Return the widget of one of the lesson's exercises."""
        require(str(name) in self.lesson.exercises, "exercises.unknown", name=str(name)[:40])
        return PanelWidget(ExercisePanel(self.panel, str(name)))

    def add(self, name: object, exercise: Exercise) -> PanelWidget[Panel]:
        """Add an exercise under a number or a name, and return its widget."""
        require(isinstance(exercise, Exercise), "exercises.bad.not_one")
        self.panel.add(replace(exercise, name=str(name), key=None))
        return self.show(name)

    def play(self, which: int | Round = 1) -> PanelWidget[Panel]:
        """Return a game, set up for a round, or for the lesson's round of that number.

        Only the teacher's has a way back to the whole menu, which holds the answer keys.
        """
        from kit.screens.menu.home import Menu, RoundMenu

        rounds = dict(enumerate((s for s in self.lesson.steps if isinstance(s, Round)), 1))
        chosen = which if isinstance(which, Round) else rounds.get(which)
        require(chosen, "exercises.unknown", name=str(which)[:40])
        assert chosen
        setup, language = read_setup(chosen.choices), self.panel.say.language
        if not self.panel.is_teachers:
            return PanelWidget(RoundMenu(setup, language))
        menu = Menu(language=language)
        menu.open_setup(setup)
        return PanelWidget(menu)

    def pages(self) -> PanelWidget[Panel]:
        """Return the whole lesson in one widget, a page at a time, as for a projector."""
        return PanelWidget(PagesPanel(self.panel))

    def hand_in(self) -> PanelWidget[Panel]:
        """Return the widget that gives the score, and the file to hand in."""
        return PanelWidget(HandInPanel(self.panel))

    def sign(self, name: str) -> None:
        """Open a pupil's work, or with no name, close it for the next pupil."""
        self.panel.sign(name)
