"""Chooses the class's questions in Slates up, and sends them to the room."""

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random

from kit.course.lesson import Exercise
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.class_questions import Topic, next_question, similar_question
from kit.course.skills.question import Question
from kit.course.skills.written_questions import question_of
from kit.files.practice_settings import usual_age
from kit.games.lesson.description import LessonSetup
from kit.rooms import messages as m
from kit.rooms.views import ClassSlates, RoomView
from kit.rules.young import is_young_age
from kit.screens.desk import consequences
from kit.screens.desk.age_dialog import age_dialog
from kit.screens.desk.console import Console, Then
from kit.screens.desk.known_class import class_ids
from kit.screens.desk.led_lesson import cached_lesson
from kit.screens.desk.needed_skill import needed_skill
from kit.screens.desk.question_chooser import QuestionChooser
from kit.ui.nodes import Node, button

_REMEMBERED = 200
_MIDDLE_AGE = 9  # Until the teacher has given one.

# Where the next question comes from: a series, the rest of a lesson, or else the teacher.
Source = Topic | list[Exercise] | None


class SlatesUp:
    """Knows where the questions come from, and which were asked. The room holds all the rest."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.source: Source = None
        self.is_choosing = False
        self._chooser: QuestionChooser | None = None
        self._asked = deque[Question](maxlen=_REMEMBERED)
        self._random = Random()

    @property
    def chooser(self) -> QuestionChooser:
        if self._chooser is None:
            self._chooser = QuestionChooser(self.console.panel, self, Topic(self._age))
        return self._chooser

    def start(self) -> None:
        """Ask the first question of whatever suits the class. A mix needs its age."""
        room, age = self._room, usual_age(class_ids(self._room))
        pupils = [pupil for member in room.members for pupil in member.pupils]
        pupils += [pupil for pupil, _ in room.unseated]

        def begin(skill: str) -> None:
            if skill or age:
                self.ask_series(Topic(age or SKILLS[skill].ages[0], skill))
            else:
                self.console.show(self._age_dialog)

        self.console.panel.work(partial(needed_skill, pupils), begin)

    def choose(self) -> None:
        self.console.show(None)
        self.is_choosing = True

    def stop_choosing(self) -> None:
        self.is_choosing = False

    def ask_next(self, slates: ClassSlates) -> None:
        source = self.source
        if isinstance(source, Topic):
            self.ask_series(source)
        elif source:
            self.ask_of_lesson(source)
        elif self._asked or slates.question.skill not in SKILLS:
            self.choose()
        else:  # Another desk began the series.
            self._asked.append(slates.question)
            self.ask_series(Topic(self._age, slates.question.skill))

    def ask_series(self, topic: Topic) -> None:
        self.chooser.topic, language = topic, self.console.say.language
        self._ask(partial(next_question, topic, [*self._asked], self._random, language), topic)

    def ask_similar(self, slates: ClassSlates) -> None:
        """Ask a question like this one, on which the commonest wrong method would show again."""
        mistake = next(filter(None, (group.result.mistake for group in slates.groups)), "")
        arguments = slates.question, [*self._asked], self._random, slates.language, mistake
        self._ask(partial(similar_question, *arguments), self.source)

    def ask_of_lesson(self, exercises: list[Exercise]) -> None:
        """Ask the first of these exercises. The others follow it."""
        self._ask(partial(question_of, exercises[0]), exercises[1:])

    def ask_own(self, make: Callable[[], Exercise]) -> None:
        self._ask(lambda: question_of(make()), None, self.chooser.clear_draft)

    def lead(self, setup: LessonSetup, page: int) -> None:
        """Hold the class on a page of a lesson, having said what sending that lesson would end."""
        console, command = self.console, m.Lead(setup, page)
        means = [] if self._room.task == setup else consequences.of_sending(self._room, setup)
        confirm = partial(
            console.confirm, "slates_up.lead", means, command, then=self.stop_choosing
        )
        load = partial(cached_lesson, setup.lesson, setup.language)
        console.panel.work(load, lambda _: confirm())

    @property
    def _room(self) -> RoomView:
        room = self.console.link.room
        assert room
        return room

    @property
    def _age(self) -> int:
        return usual_age(class_ids(self._room)) or _MIDDLE_AGE

    def _age_dialog(self, room: RoomView) -> Node:
        def begin(age: int) -> None:
            self.console.show(None)
            self.ask_series(Topic(age))

        choose = button(self.console.say("slates_up.choose"), self.choose, key="choose instead")
        return age_dialog(self.console, begin, room, choose)

    def _ask(self, make: Callable[[], Question], source: Source, then: Then = None) -> None:
        """Have a worker make a question. It is asked only if the same one is still on show."""
        room, language = self._room, self.console.say.language
        after = room.slates.number if room.slates else 0
        is_young = is_young_age(source.age if isinstance(source, Topic) else self._age)

        def send(question: Question) -> None:
            def note() -> None:
                self.source, self.is_choosing = source, False
                self._asked.append(question)
                if then:
                    then()

            self.console.send(m.Ask(question, language, is_young, after), then=note)

        self.console.panel.work(make, send)
