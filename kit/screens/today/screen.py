"""A pupil's screen in a series: the path, and the question in hand."""

from functools import cache

from kit.course.skills.catalogue import SKILLS
from kit.course.tasks.solving import Solve
from kit.course.tasks.task import Answer, Blanks
from kit.games.today.game import GoOn, ShowMe
from kit.games.today.views import TodayView
from kit.rules.sums.tiles import printed_line
from kit.screens.exercise.card import ExerciseCard
from kit.screens.today.collection import CollectionPages
from kit.screens.today.summary import what_i_can_do
from kit.tables.seats import Seat
from kit.ui.nodes import Child, Node, box, icon, node
from kit.ui.panel import Panel
from kit.ui.screen import Screen
from kit.ui.speech import unspoken

_TOLD = ("again", "ending")  # Other reasons for a question might dishearten.
_LONGEST_LINE = 14  # Of those that fit beside the path.


class TodayScreen(Screen[TodayView]):
    """Shows one question at a time, then what the pupil can do and their collection."""

    def __init__(self, panel: Panel, seat: Seat) -> None:
        super().__init__(panel, seat)
        self._card: ExerciseCard | None = None
        self._collection = CollectionPages(panel)

    def status(self) -> Child:
        view, say = self.view, self.say
        skill = SKILLS.get(view.skill)
        if view.summary:
            return node("b", "", say("menu.game.today"))
        about = say(f"today.{view.why}") if view.why in _TOLD else skill and say(skill.name)
        return node("b", "", about), self.countdown(self.snapshot.ends)

    def is_celebrated(self) -> bool:
        """Tell whether anything was practised. The score plays no part."""
        return bool(self.view.summary and self.view.summary.answered)

    def on_rewind(self) -> None:
        self.close()

    def close(self) -> None:
        self._card = None

    def render(self) -> Node:
        view, exercise = self.view, self.view.exercise
        if view.summary:
            name = self.name(0) if view.collection else ""
            won, pages = self._collection.render(view.collection, self.is_celebrated())
            ending = self.ending(what_i_can_do(view.summary, name, self.say, won), pages)
            ending.attributes["class"] += " today"
            return ending
        # Each try at a typed answer is a step of its own, which gives the focus back to the field.
        tries = exercise.tries if isinstance(exercise.form, Blanks) else 0
        scope = f"question {exercise.name} {tries} {exercise.solved}"
        shown = box("lesson today", self._path(), self._question(), scope=scope)
        shown.prepare = _load_for_equations if view.has_equations else None
        return shown

    def _question(self) -> Node:
        view, exercise = self.view, self.view.exercise
        card, go_on = self._current_card(), GoOn(exercise.name)
        if exercise.solved:
            code = "today.finish" if view.is_at_ending else "exercises.next"
            onwards = self.move_button(code, go_on, "primary", key="go on", symbol="next")
            card.settle()
            return card.render(exercise, way_back=onwards)
        if view.is_at_ending:
            offer = self.move_button("today.pass", go_on, "quiet", symbol="forward")
        else:
            style = "" if exercise.tries else "quiet"
            offer = self.move_button(
                "today.show_me", ShowMe(exercise.name), style, symbol="question"
            )
        return card.render(exercise, offer)

    def _current_card(self) -> ExerciseCard:
        view, old = self.view, self._card and self._card.view
        new = view.exercise
        if self._card and old and (old.name, old.is_marked) == (new.name, new.is_marked):
            return self._card
        if old and old.name == new.name and new.tries > old.tries:
            self.panel.play_sound("wrong")
        elif old and old.name != new.name and not old.solved and view.just_solved is not None:
            self.panel.play_sound("true")
            self.panel.announce(self.say("exercises.right"))
        self._card = ExerciseCard(self.panel, self.seat.send, new)
        self._card.types_over = True
        return self._card

    def _path(self) -> Node:
        """Show how far the pupil has come, and the answer that they have just got right."""
        view, say = self.view, self.say
        line = view.just_solved if not view.exercise.tries and not view.is_shown else None
        steps = (
            (place == view.done and self.faces(0)) or node("i", "done" * (place < view.done))
            for place in range(view.total + 1)
        )
        label = say("exercises.score", n=view.done, total=view.total)
        path = box("path", steps, icon("flag"), role="img", aria_label=label)
        is_short = line and len(line) <= _LONGEST_LINE
        praise = line is not None and node(
            "b",
            "",
            icon("tick"),
            printed_line(line, say.language) if is_short else say("today.well_done"),
            key=f"solved before {view.exercise.name}",
        )
        return unspoken(box("way", path, box("just-solved", praise)))


@cache
def _load_for_equations() -> None:
    """Load the whole of sympy, so that no answer waits for it in the middle of a series."""
    Solve("2x+1=5").check(Answer("2"), "en")
