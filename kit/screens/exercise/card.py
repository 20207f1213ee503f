"""Shows one exercise: the question, the place to answer, and what the coach says."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kit.course.figures import Chalk
from kit.course.tasks.task import BETWEEN, Blanks, MatForm, SlateForm
from kit.games.exercise_moves import Submit, TakeHint, WorkOn
from kit.games.exercise_work import ExerciseView
from kit.language import Message
from kit.pictures.figures import backdrop_parts
from kit.rules.drawing.sketch import Edit
from kit.rules.game import Move
from kit.rules.sums.layout import Arrange
from kit.screens.exercise.blanks import blank_rows, keypad_for
from kit.screens.exercise.feedback import Feedback
from kit.screens.exercise.mat import ExerciseMat, say_the_sum
from kit.screens.exercise.pictures import described, live_figure
from kit.screens.exercise.prose import prose
from kit.screens.slate.slate import Slate
from kit.tables.seats import Reply
from kit.ui.nodes import Child, Node, box, button, disabled, icon, node, words
from kit.ui.panel import Panel
from kit.ui.surface import Send


class ExerciseCard:
    """An exercise on a screen, which calls `render` with each new view of that exercise."""

    def __init__(self, panel: Panel, send: Send, view: ExerciseView) -> None:
        self.panel, self.say, self.view = panel, panel.say, view
        self.run: Callable[[], str] | None = None  # Runs the pupil's Python function.
        # The code and the symbol of the button that sends the answer, if it is not Check.
        self.checking: tuple[str, str] | None = None
        self.note: Node | None = None  # Shown in the coach's place while that is empty.
        self.types_over = False  # Whether a second try replaces the text of the first.
        self._send, self._is_settled = send, False
        self._remark: Message | None = None
        self.text = view.text
        self._mat = ExerciseMat(panel, self._send_edit) if view.layout else None
        if self._mat:
            self._mat.explainer.is_young = view.is_young
        self._feedback = Feedback(panel, view)
        self._slate: Slate | None = None
        if isinstance(view.form, SlateForm):
            slate = self._slate = Slate(panel, self._send_edit)
            slate.shows_how = True
            backdrop = view.form.backdrop
            slate.given, slate.points = (*backdrop.given,), backdrop.points
            slate.has_grid, slate.step = bool(backdrop.grid), backdrop.grid
            slate.dashed = backdrop.dashed.elements
            slate.young_kinds = view.form.needed if view.is_young else None

    @property
    def text(self) -> str:
        """What is in the blanks now."""
        return BETWEEN.join(self._typed)

    @text.setter
    def text(self, text: str) -> None:
        count = len(self.view.form.blanks) if isinstance(self.view.form, Blanks) else 0
        self._typed = [*text.split(BETWEEN, count - 1), *[""] * count][:count]
        self._remark = None

    def check(self) -> None:
        self._remark = None
        if self._mat:
            self._mat.enter_typed(then=self._submit)
        else:
            self._submit()

    def settle(self) -> None:
        """Leave the answer on show with no keys, tools or focus, which makes room for its steps."""
        self._is_settled = self._feedback.has_room = True
        if self._mat:
            self._mat.has_tools = self._mat.takes_focus = False
        if self._slate:
            self._slate.read_only, self._slate.takes_focus = True, False

    def render(
        self, view: ExerciseView, offer: Node | None = None, way_back: Node | None = None
    ) -> Node:
        """Show a view, with the button that `offer`s an easier exercise, or leads back from one."""
        old, self.view = self.view, view
        is_untouched = self.text.strip(BETWEEN) == old.text.strip(BETWEEN)
        if view.text != old.text and is_untouched:  # It was answered on another card.
            self.text = view.text
        is_fresh = not self._typed or self.text == view.text
        feedback = self._feedback.render(view, view.result if is_fresh else None, self._remark)
        if self.note and not feedback.children:
            feedback.children.append(self.note)
        shown = live_figure(view.picture, self.panel, "question")
        coach = self._buttons(offer, way_back), feedback
        if self._mat and view.layout and isinstance(view.form, MatForm):
            is_swap = not (view.form.pinned or view.form.rack)
            layout = replace(view.layout, keeps_shape=bool(view.form.gaps) or is_swap)
            body = self._mat.render(layout, (shown, coach))
            say_the_sum(body, view.form)
        elif self._slate and view.sketch and isinstance(view.form, SlateForm):
            backdrop = view.form.backdrop
            has_figure = backdrop.given or backdrop.dashed or backdrop.points
            self._slate.backdrop_words = told = described(backdrop, self.say) if has_figure else ""
            description = told and words(told, style="unseen")
            aside = shown, description, coach
            body = self._slate.render(view.sketch, aside, under=backdrop_parts(backdrop))
        elif isinstance(view.form, Blanks):
            body = self._answering(view.form, shown, coach)
        else:  # The work on a Python function is in a cell of its own.
            body = box("column", shown, coach)
        style = "exercise young" if view.is_young else "exercise"
        return box(style, question(view, self.panel), body, key=f"exercise {view.name}")

    def _submit(self) -> None:
        text = self.run() if self.run else self.text
        self._play(Submit(self.view.name, text))

    def _send_edit(self, move: Move, reply: Reply) -> None:
        self._remark = None
        if isinstance(move, Arrange | Edit):
            self._send(WorkOn(self.view.name, move), reply)

    def _play(self, move: Move) -> None:
        def reply(refusal: Message | None) -> None:
            self._remark = refusal
            self.panel.refresh()

        # On a phone, what the mat or the slate says takes the place of the reply.
        if self._mat:
            self._mat.remark, self._mat.asked = None, ()
        if self._slate:
            self._slate.remark = None
        self._send(move, reply)

    def _answering(self, form: Blanks, shown: Child, coach: Child) -> Node:
        make_rows = partial(blank_rows, form, self._typed, self._fill, self.say)
        if self._is_settled:
            rows, keys = [disabled(row) for row in make_rows(takes_focus=False)], None
            style = "answering settled"
        else:
            rows = make_rows(selects=self.view.tries if self.types_over else None)
            keys = keypad_for(form, self.view.is_young, self.say)
            style = "answering with-keys" if keys else "answering"
        worktop = "worktop beside" if isinstance(self.view.picture, Chalk) else "worktop"
        return box(style, box(worktop, shown, rows), keys, box("aside", coach))

    def _fill(self, place: int, text: str) -> None:
        can_change = self.view.is_marked or not self.view.solved
        if can_change and text != self._typed[place]:
            self._typed[place], self._remark = text, None

    def _buttons(self, offer: Node | None, way_back: Node | None) -> Child:
        view, say = self.view, self.say
        if view.solved and (way_back or not view.is_marked):
            return box("row checking", way_back)
        usual = ("exercises.check", "tick") if view.is_marked else ("exercises.see", "eye")
        label, symbol = self.checking or usual
        style = "" if view.solved else "primary"
        check = button(say(label), self.check, style, key="check", symbol=symbol)
        can_help = view.hints_left and not view.solved
        take = partial(self._play, TakeHint(view.name)) if can_help else None
        is_due = bool(can_help and view.is_stuck and not offer)
        style = "helping-hand once" if is_due else "once"
        hint = button(say("exercises.hint"), take, style, key="hint", symbol="hint")
        return box("row checking", way_back, check, (view.hints_left or view.hints) and hint, offer)


def question(view: ExerciseView, panel: Panel) -> Node:
    """Show an exercise's question after its number, which is ticked once it is solved."""
    is_done = view.solved and view.is_marked
    tick = is_done and (icon("tick"), node("span", "unseen", panel.say("exercises.done")))
    number = view.name if view.is_marked else "?"
    badge = node("b", "badge done" if is_done else "badge", number, tick)
    return box("question", badge, box("column", prose(view.question)))
