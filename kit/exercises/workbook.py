"""A lesson in a notebook: the pupil's name, a widget for each exercise, and a file to hand in."""

from collections.abc import Callable
from random import Random
from typing import Any

from kit.course.catalogue import load_lesson
from kit.course.lesson import Exercise, Lesson, Round
from kit.exercises.authors_language import write_in
from kit.exercises.contents import Adaptation, Contents, variants_of
from kit.exercises.exercise_widget import ExerciseWidget
from kit.exercises.packing import unpack
from kit.exercises.panels import ExercisePanel, HandInPanel, PagesPanel
from kit.exercises.workbook_panel import WorkbookPanel
from kit.games.setup import read_setup
from kit.language import current_language, known_language, set_language
from kit.rules.arguments import checked
from kit.rules.game import require
from kit.ui.panel import Panel
from kit.widgets.panel_widget import PanelWidget
from kit.widgets.traits import check_keywords


@checked
def open_lesson(number: int, language: str | None = None, *, teacher: bool = False) -> "Workbook":
    """Open a lesson of the course. For the `teacher` it asks no name, and saves nothing.

    It also calls `set_language`, so the widgets made after it speak the lesson's language.
    """
    lesson = load_lesson(number, language)
    set_language(lesson.language)
    return Workbook(lesson, teacher=teacher)


class Workbook(PanelWidget[WorkbookPanel]):
    """A lesson's widget, which asks for a name. Give it a title and `add` to it, or a lesson.

    Work is saved at each move, under the title and the pupil's name. For the `teacher` it asks no
    name, and saves nothing.

    Its widgets speak `language`, "en" or "fr", and the exercises made from then on are read in it,
    until another workbook is made. Other widgets keep their language.

    `based_on` is the number of a lesson of the course, whose texts `pages` then shows between the
    exercises. If those differ from the course's, the title gains "(adapted)", which keeps work and
    marks apart. The teacher sees the key below each one.
    """

    @checked
    def __init__(
        self,
        lesson: Lesson | str,
        *,
        teacher: bool = False,
        language: str | None = None,
        based_on: int | None = None,
        **kwargs: Any,
    ) -> None:
        check_keywords(kwargs, Workbook)
        self._course: Adaptation | None = None
        self._is_written_out = based_on is not None
        language = known_language(language) if language else None
        if isinstance(lesson, Lesson):
            is_same = based_on is None and language in (None, lesson.language)
            require(is_same, "copies.whole_lesson")
            self._course = Adaptation(lesson, lesson.title) if lesson.number else None
            contents = Contents(lesson)
        elif based_on is None:
            contents = Contents(Lesson(str(lesson), language=language or current_language()))
        else:
            self._course = Adaptation(load_lesson(based_on, language), str(lesson))
            contents = self._course.start()
        is_whole = bool(contents.lesson.number)
        super().__init__(WorkbookPanel(contents, teacher=teacher, is_whole=is_whole), **kwargs)
        write_in(language)

    @classmethod
    @checked
    def from_packed(cls, text: str, **kwargs: Any) -> "Workbook":
        """Open the lesson that `ardoise lessons` has packed into a pupil's copy."""
        contents = unpack(text)
        book = cls(contents.lesson, **kwargs)
        book.panel.revise(contents)
        return book

    @property
    def lesson(self) -> Lesson:
        """The lesson, in this pupil's variant, without its answers."""
        return self.panel.lesson

    @property
    def score(self) -> int:
        """How many exercises the pupil has solved: 0 until they have given their name."""
        return self.panel.seat.snapshot.view.score if self.panel.seat else 0

    @property
    def out_of(self) -> int:
        """How many exercises are marked. A guess is not."""
        if self.panel.seat:
            return int(self.panel.seat.snapshot.view.out_of)
        return sum(each.is_marked for each in self.lesson.exercises.values())

    @property
    def _finished(self) -> Contents:
        """Its contents, given that no more exercises will come."""
        contents = self.panel.contents
        return self._course.titled(contents, is_whole=True) if self._course else contents

    @checked
    def show(self, name: object, **kwargs: Any) -> ExerciseWidget:
        """Return the widget of one of the lesson's exercises. It takes `layout` and `disabled`."""
        check_keywords(kwargs, ExerciseWidget)
        require(str(name) in self.lesson.exercises, "exercises.unknown", name=str(name)[:40])
        shows_key = self.panel.is_teachers and self._is_written_out
        return ExerciseWidget(ExercisePanel(self.panel, str(name), shows_key=shows_key), **kwargs)

    @checked
    def add(
        self, name: object, exercise: Exercise | Callable[[Random], Exercise], **kwargs: Any
    ) -> ExerciseWidget:
        """Add an exercise under a number or a name, and return its widget, as `show` does.

        For each pupil to have their own variant, give a function that takes a `random.Random` and
        returns the exercise. It is called now, with 100 seeds, and the pupil's name picks one.
        """
        check_keywords(kwargs, ExerciseWidget)
        variants = variants_of(str(name), exercise, self.lesson.language)
        contents = self.panel.contents
        if self._course and self._is_written_out:
            self.panel.revise(self._course.with_exercise(contents, variants))
        else:
            self.panel.revise(contents.with_exercise(variants))
        return self.show(name, **kwargs)

    @checked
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

    @checked
    def sign(self, name: str) -> None:
        """Open a pupil's work, or with no name, close it for the next pupil."""
        self.panel.sign(name)
