"""How the menu and the desk show Today."""

from functools import partial

from kit.course.skills.catalogue import SKILLS
from kit.games.today.description import TodaySetup
from kit.games.today.views import TodayView
from kit.language import Message, Translator, message
from kit.screens.age_pickers import age_drop_down
from kit.screens.description import Screens, Work
from kit.screens.fields import Fields
from kit.screens.today.screen import TodayScreen
from kit.tables.seats import Snapshot
from kit.ui.nodes import Child, drop_down


def age_field(form: Fields[TodaySetup]) -> Child:
    return age_drop_down(form.say("today.age"), form.say, form.setup.age, partial(form.set, "age"))


def skill_field(form: Fields[TodaySetup]) -> Child:
    say = form.say
    skills = {"": say("today.own_series")} | {code: say(s.name) for code, s in SKILLS.items()}
    return drop_down(say("today.what"), skills, form.setup.skill, partial(form.set, "skill"))


class GameScreens(Screens[TodaySetup, TodayView]):
    """The screen and the form of a series, and what the desk shows of it."""

    screen = TodayScreen
    libraries = ("mpmath", "sympy")
    again = "today.once_more"

    def main_options(self, form: Fields[TodaySetup]) -> Child:
        return age_field(form), skill_field(form)

    def more_options(self, form: Fields[TodaySetup]) -> Child:
        return skill_field(form)

    def task_title(self, setup: TodaySetup, say: Translator) -> str:
        return say(SKILLS[setup.skill].name) if setup.skill else ""

    def subject(self, view: TodayView) -> Message | None:
        return SKILLS[view.skill].name if view.skill in SKILLS else None

    def work(self, view: TodayView, seat: int) -> Work | None:
        exercise = view.exercise
        return exercise.layout or (exercise.sketch.drawing if exercise.sketch else None)

    def progress(self, view: TodayView) -> Message:
        return message("exercises.score", n=view.done, total=view.total)

    def score(self, snapshot: Snapshot[TodayView], seat: int) -> Message:
        return self.progress(snapshot.view)

    def result(self, snapshot: Snapshot[TodayView]) -> list[Message]:
        return [self.progress(snapshot.view)]
