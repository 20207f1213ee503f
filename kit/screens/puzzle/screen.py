"""A pupil's screen at a puzzle."""

from collections.abc import Iterator
from functools import partial

from kit.games.puzzle.game import PuzzleView
from kit.rules.game import Leave, Outcome
from kit.rules.sums.board import Board
from kit.rules.young import is_young_sums
from kit.screens.coach.explainer import Explainer
from kit.screens.coach.short import in_short
from kit.screens.mat.mat import JUST_STARTED, Mat, final_grid
from kit.screens.puzzle.typed_sums import best_board
from kit.tables.seats import Seat
from kit.ui.nodes import Child, Node, box, button, heading, node, words
from kit.ui.panel import Panel
from kit.ui.screen import Screen


class _PuzzleMat(Mat):
    """A mat that lays a typed sum where it helps to solve the puzzle."""

    def __init__(self, panel: Panel, seat: Seat) -> None:
        super().__init__(panel, seat.send)
        self._seat = seat

    def choose_board(self, text: str, boards: Iterator[Board]) -> Board:
        return best_board(self._seat.snapshot.view, text, boards)


class PuzzleScreen(Screen[PuzzleView]):
    """The screen of a puzzle: the mat, with the task beside it. Solving it ends the game."""

    def __init__(self, panel: Panel, seat: Seat) -> None:
        super().__init__(panel, seat)
        self.mat = _PuzzleMat(panel, seat)
        self._explainer = Explainer(panel, "puzzle")  # For a full grid that is wrong.
        self._explainer.is_young = self.mat.explainer.is_young = is_young_sums(self.view.rules)
        self.mat.shows_how = True
        self.mat.is_face_down = seat.now < JUST_STARTED

    def status(self) -> Child:
        view = self.view
        return (
            node("b", "", self.say(f"puzzles.kind.{view.kind}")),
            view.code and node("span", "code", self.say("puzzle_screen.named", code=view.code)),
            self.countdown(self.snapshot.ends),
        )

    def render(self) -> Node:
        view = self.view
        if self.snapshot.outcome:
            return self._ending(self.snapshot.outcome)
        is_young = self.mat.explainer.is_young
        task = words(self.say(in_short(view.task) if is_young else view.task), style="prompt")
        skip = partial(self.panel.ask, "puzzle_screen.skip", partial(self.play, Leave(0)))
        give_up = button(self.say("puzzle_screen.give_up"), skip, "quiet", symbol="next")
        advice = self.snapshot.advice
        is_quiet = not (self.mat.asked or self.mat.remark or advice.hint or advice.is_thinking)
        wrong = is_quiet and view.is_attempt and view.advice
        aside = box("actions", task, give_up), wrong and box("speech", self._explainer.tell(wrong))
        return self.mat.render(view.layout, aside, advice)

    def _ending(self, outcome: Outcome) -> Node:
        title = "puzzles.solved" if outcome.winners else "puzzle_screen.unsolved"
        return self.ending(heading(self.say(title)), final_grid(self.view.layout))
