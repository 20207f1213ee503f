"""Shows what the coach says in an exercise: the hints taken, and the verdict or a refusal."""

from kit.course.figures import Figure
from kit.course.tasks.task import Result, quoted
from kit.formulas import read_message
from kit.games.exercise_work import ExerciseView
from kit.language import Message
from kit.screens.coach.explainer import Explainer
from kit.screens.coach.figures import picture_of_line
from kit.screens.coach.short import in_short
from kit.screens.exercise.pictures import live_figure
from kit.screens.exercise.prose import prose
from kit.ui.maths import sentence, steps_list
from kit.ui.nodes import Child, Node, box, icon, words
from kit.ui.panel import Panel

_SYMBOLS = {"right": "tick", "wrong": "close", "hinting": "hint"}


class Feedback:
    """The coach's place in one exercise. Its short form is of whatever was said last."""

    def __init__(self, panel: Panel, view: ExerciseView) -> None:
        self._panel, self._say, self._view = panel, panel.say, view
        self._explainer = Explainer(panel, "coach")
        self._explainer.is_young = view.is_young
        self._is_hint_last = False
        self.has_room = False  # With room for a working, its steps need no press on More.

    def render(self, view: ExerciseView, result: Result | None, remark: Message | None) -> Node:
        """Show the hints, then the `remark` if there is one, or else the `result`."""
        self._follow(view)
        hints = () if view.solved else view.hints
        said: Child = None
        if remark:
            said = box("said", words(sentence(remark, self._say)))
        elif result is not None:
            said = self._verdict(result)
        # Hints are short. Below a long reason, a new one would be out of sight.
        whole = [box("said", icon("hint"), box("column", prose(hint))) for hint in hints], said
        is_more = len(hints) + bool(said) > 1
        if remark:
            shown = self._both_forms(remark, "", None, whole, is_more)
        elif result is not None and not (hints and self._is_hint_last):
            shown = self._result(result, whole, is_more)
        else:
            shown = hints and self._both_forms(quoted(hints[-1]), "hinting", None, whole, is_more)
        tabindex = 0 if said else None  # The keyboard must reach whatever may scroll.
        return box("feedback", shown, role="status", tabindex=tabindex)

    def _follow(self, view: ExerciseView) -> None:
        old, self._view = self._view, view
        if len(view.hints) > len(old.hints):
            self._is_hint_last = True
        if view.result is not None and (view.result, view.text) != (old.result, old.text):
            self._is_hint_last = False
            if view.is_marked:
                self._panel.play_sound("true" if view.result.ok else "wrong")

    def _style(self, result: Result) -> str:
        return ("right" if result.ok else "wrong") if self._view.is_marked else ""

    def _result(self, result: Result, whole: Child, is_more: bool) -> Child:
        style, first = self._style(result), result.reasons[0]
        if result.steps and self.has_room:
            return whole
        if style == "right" and not result.steps:
            if not self._view.is_young:
                return whole
            praise = box(
                "said right praise", icon("tick"), box("column", self._prose(in_short(first)))
            )
            praise.still = lambda: whole
            return praise
        picture = picture_of_line(result.line) or result.picture
        picture = None if picture == self._view.picture else picture  # It is on show already.
        is_more = is_more or bool(result.reasons[1:] or result.steps or picture)
        return self._both_forms(first, style, picture, whole, is_more)

    def _both_forms(
        self, said: Message, style: str, picture: Figure | None, whole: Child, is_more: bool
    ) -> Child:
        short = in_short(said)
        if short == said and not is_more:
            return whole
        shown = self._figure(picture, said, "short"), box("column", self._prose(short))
        symbol = style and icon(_SYMBOLS[style])
        return self._explainer.render(said, (symbol, shown), whole, style or "outcome")

    def _verdict(self, result: Result) -> Node:
        style = self._style(result)
        told = (
            map(self._prose, result.reasons),
            result.steps and steps_list(result.steps),
            self._figure(result.picture, result.reasons[0], "whole"),
        )
        return box(f"said {style}", style and icon(_SYMBOLS[style]), box("column", told))

    def _figure(self, picture: Figure | None, about: Message, form: str) -> Child:
        """Show a picture. Enlarged, it hides the work, so it has the sum that it is `about`."""
        caption = self._say.text_of(about.values.get("why", about)) if self._view.is_marked else ""
        return live_figure(picture, self._panel, f"coach, {form}", caption)

    def _prose(self, said: Message) -> Child:
        return prose(read_message(said, self._say))
