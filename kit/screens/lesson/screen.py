"""A pupil's screen in a lesson."""

from collections.abc import Callable
from functools import partial

from kit.course.lesson import Round, Text
from kit.games.exercise_work import ExerciseView
from kit.games.lesson.game import HandIn, TurnTo
from kit.games.lesson.views import LessonPage, LessonView
from kit.games.registry import DEFAULT_GAME
from kit.games.setup import read_setup
from kit.screens.exercise.pictures import live_figure
from kit.screens.exercise.prose import prose
from kit.screens.lesson.helping_hand import HelpedExercise
from kit.screens.registry import SCREENS, poster_of
from kit.tables.seats import Seat
from kit.ui.celebration import counted
from kit.ui.nodes import Child, Node, box, button, heading, icon, node, picture, words
from kit.ui.panel import Panel
from kit.ui.screen import Screen
from kit.ui.speech import spoken_on_request


class LessonScreen(Screen[LessonView]):
    """Shows a lesson page by page, then a summary from which the work is handed in."""

    def __init__(self, panel: Panel, seat: Seat) -> None:
        super().__init__(panel, seat)
        self.hand_in: Callable[[], None] | None = self._ask_to_hand_in
        self._exercise: HelpedExercise | None = None
        self._page_shown = 0

    def status(self) -> Child:
        view = self.view
        if view.is_held and not self.snapshot.outcome:
            return icon("teacher"), node("b", "held-page", self.say("slates.held_page"))
        score = self.say("exercises.score", n=view.score, total=view.out_of)
        return (
            node("b", "", view.title),
            node("span", "", score),
            self.countdown(self.snapshot.ends),
        )

    def is_celebrated(self) -> bool:
        """Tell whether all of the lesson is solved, or its pupil has handed in some of it."""
        outcome, view = self.snapshot.outcome, self.view
        return view.is_complete or bool(outcome and outcome.how == "played" and view.score)

    def on_rewind(self) -> None:
        self.close()  # An exercise's card would keep the answer of the move before.

    def close(self) -> None:
        self._exercise = None

    def render(self) -> Node:
        view = self.view
        if self.snapshot.outcome:
            return self._summary()
        page = view.pages[view.page] if 0 <= view.page < len(view.pages) else None
        if self._exercise and view.page != self._page_shown:
            self._exercise.easier = None
        self._page_shown = view.page
        body = self._page(page) if page else self._summary()
        return box("lesson", body, self._page_bar(page), scope=f"page {view.page}")

    def _ask_to_hand_in(self) -> None:
        say, hand_in = self.say, partial(self.play, HandIn())
        question = say("teacher.sure_hand_in"), say("teacher.hand_in_means")
        self.panel.confirm(*question, say("teacher.hand_in"), hand_in)

    def _page(self, page: LessonPage) -> Node:
        step = page.step
        if isinstance(step, ExerciseView) and self.view.is_held and not step.is_marked:
            step = Text(step.question, step.picture)  # The class votes on it, on their slates.
        if isinstance(step, ExerciseView):
            if not (self._exercise and self._exercise.card.view.name == step.name):
                self._exercise = HelpedExercise(self.panel, self.seat.send, step)
            return self._exercise.render(self.view)
        if isinstance(step, Text):
            told: Child = (
                box("column", prose(step.text)),
                live_figure(step.picture, self.panel, "page"),
            )
        else:
            game = step.choices.get("game", DEFAULT_GAME)
            told = (
                game in SCREENS and picture(poster_of(game), style="emblem"),
                box("column", prose(step.text), self._round(step)),
            )
        return box("middle prose", told, tabindex=0, key=f"text {self.view.page}")

    def _round(self, round: Round) -> Node:
        if not self.open_game:
            return words(self.say("exercises.round_follows"), style="label")
        play = partial(self.open_game, read_setup(round.choices))
        return button(self.say("exercises.play_round"), play, symbol="play")

    def _page_bar(self, page: LessonPage | None) -> Node:
        at, pages = self.view.page, len(self.view.pages)
        is_due = page and isinstance(page.step, ExerciseView) and not page.step.solved
        turn = partial(self.move_button, repeats=True)
        back, on = TurnTo(at - 1) if at else None, TurnTo(at + 1) if page else None
        if self.view.is_held:
            back = on = None
        where = page and (node("b", "", page.section), f"{at + 1} / {pages}")
        parts: Child = (
            turn("exercises.back", back, symbol="back"),
            spoken_on_request(box("status", where)),
            turn("exercises.next", on, "primary" if on and not is_due else "", symbol="next"),
        )
        if is_due and self._exercise and self._exercise.easier:  # It has its own way back.
            parts = box("status", node("b", "", self.say("exercises.helping_hand")))
        return box("bar page-bar", parts, style=f"--done: {at / max(pages, 1):.0%}")

    def _summary(self) -> Node:
        view, say = self.view, self.say
        exercises = (
            button(
                page.step.name,
                None if self.snapshot.outcome else partial(self.play, TurnTo(place)),
                "yes" if page.step.solved else "",
                key=f"page {place}",
                symbol="tick" if page.step.solved else "",
            )
            for place, page in enumerate(view.pages)
            if isinstance(page.step, ExerciseView) and page.step.is_marked
        )
        hand_in = button(say("exercises.hand_in"), self.hand_in, "primary once", symbol="flag")
        score = counted(
            say("exercises.score", n=view.score, total=view.out_of), self.snapshot.table
        )
        done = "animals.lesson_done" if view.score == view.out_of else "animals.only_extras_left"
        result = heading(score), view.is_complete and words(say(done))
        return box(
            "middle",
            self.stage(result, self.is_celebrated()),
            box("row ticks", exercises),
            box("row in-reach", self.afterwards if self.snapshot.outcome else hand_in),
        )
