"""What the rest of the kit knows of puzzles."""

import secrets
from typing import Self

from msgspec.structs import replace

from kit.coach.hint import Hint
from kit.coach.puzzles import Kind, make_puzzle, puzzle_from_code, topics_for
from kit.coach.puzzles.codes import SEEDS, recipe_of
from kit.coach.puzzles.hinting import hint_on_puzzle
from kit.coach.puzzles.puzzle import Puzzle
from kit.games.activity import Found, TaskResult, true_sums
from kit.games.attempts import Attempts
from kit.games.coaching import Adviser
from kit.games.description import Description
from kit.games.puzzle.game import PuzzleGame, PuzzleOptions, PuzzleState, PuzzleView
from kit.games.setup import PresetSetup
from kit.language import Message, message
from kit.rules.record import Record
from kit.rules.sums.layout_view import Mark
from kit.rules.sums.rules import SumRules


class PuzzleSetup(PresetSetup, frozen=True, kw_only=True, tag="puzzle"):
    """The sort of puzzle that the teacher sets, or one puzzle by its code."""

    puzzle: Kind = "gaps"
    grade: int = 1
    topic: str = "any"
    code: str = ""
    contest: bool = False
    hints: int | None = None
    minutes: int | None = None

    is_random = True

    def options(self, players: int, one_screen: bool) -> PuzzleOptions:
        return PuzzleOptions(self._make(), self.contest, self.minutes)

    @property
    def hints_allowed(self) -> int | None:
        return self.hints

    def with_preset(self, preset: str) -> Self:
        topic = self.topic if self.topic in topics_for(preset) else "any"
        return replace(self, preset=preset, topic=topic, code="")

    def same_for_all(self) -> Self:
        return self if self.code.strip() else replace(self, code=self._make().code)

    def _make(self) -> Puzzle:
        if self.code.strip():
            return puzzle_from_code(self.code)
        seed = secrets.randbelow(SEEDS)
        return make_puzzle(self.puzzle, self.preset, self.grade, seed, self.topic)


class _Adviser(Adviser[PuzzleOptions, PuzzleView]):
    def hint(self, options: PuzzleOptions, view: PuzzleView, rung: int) -> Hint:
        return hint_on_puzzle(options.puzzle, view.layout.board, rung)

    def marks(self, view: PuzzleView) -> tuple[Mark, ...]:
        # The false lines of a swap are the puzzle's own, not the pupil's.
        return () if view.kind == "swap" else view.layout.marks


class GameDescription(Description[PuzzleOptions, PuzzleState, PuzzleView]):
    """A puzzle is a task for each pupil, with hints."""

    game = PuzzleGame()
    setup_type = PuzzleSetup
    use = "task"
    has_report_columns = True
    adviser = _Adviser()

    def next_options(self, options: PuzzleOptions) -> PuzzleOptions:
        """Take the next seed that looks different, so that a class that began together stays so."""
        old = options.puzzle
        if not old.code:
            return options
        kind, preset, grade, topic, seed = recipe_of(old.code)
        made = (make_puzzle(kind, preset, grade, seed + n, topic) for n in range(1, 20))
        new = next((each for each in made if (each.board, each.rack) != (old.board, old.rack)), old)
        return replace(options, puzzle=new)

    def task_name(self, options: PuzzleOptions) -> Message | None:
        code = options.puzzle.code
        return message("puzzle_screen.code", code=code) if code else None

    def sum_rules(self, options: PuzzleOptions) -> SumRules:
        return options.puzzle.rules

    def activity(self, record: Record) -> Found:
        state = self.replay(record)
        puzzle = state.options.puzzle
        yield from ((0, line) for line in true_sums(state.layout.board, puzzle.rules, puzzle.board))
        yield 0, TaskResult(self.game.name, bool(state.outcome and state.outcome.winners))

    def attempts(self, record: Record) -> Attempts:
        from kit.games.sum_attempts import LaidSums  # A puzzle itself needs no skills.

        laid = LaidSums(record)
        laid.add_notes(note for entry in record.entries for note in entry.notes)
        laid.add_true(0, (line for _, line in self.activity(record) if isinstance(line, str)))
        return laid.attempts
