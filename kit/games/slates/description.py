"""What the rest of the kit knows of Slates up."""

from collections.abc import Collection, Iterator

from kit.course.progress.attempt import Attempt
from kit.course.skills.judging import line_of
from kit.course.skills.question import Question
from kit.course.tasks.sums import FillGaps, LayTiles, WriteSum
from kit.games.activity import Found, one_line, true_sums
from kit.games.asking import Asking
from kit.games.attempts import Attempts, day_of
from kit.games.description import Description
from kit.games.slates.game import Asked, Follow, SlatesGame, SlatesOptions
from kit.games.slates.views import Given, SlatesState, SlatesView
from kit.rules.game import Move
from kit.rules.record import Record
from kit.rules.sums.referee import check_equation


class GameDescription(Description[SlatesOptions, SlatesState, SlatesView]):
    """A slate has no set-up: a room gives each device one when its teacher asks a question."""

    game = SlatesGame()
    use = "led"

    def waiting_for(self, state: SlatesState, players: int) -> Collection[int]:
        return () if state.given else (0,)

    def move_to_follow(
        self, state: SlatesState, asking: Asking | None, held_page: int | None
    ) -> Move | None:
        return Follow(asking) if asking and state.asking != asking else None

    def activity(self, record: Record) -> Found:
        for asking, given in self._answers(record):
            if given.result.ok:
                yield from ((0, s) for s in _true_sums(asking.question, given, asking.language))

    def attempts(self, record: Record) -> Attempts:
        day, game = day_of(record.header), self.game.name
        for asking, given in self._answers(record):
            question, result = asking.question, given.result
            if question.skill and question.exercise.is_marked:
                line = one_line(result.line or line_of(question, given.answer, asking.language))
                tried = question.skill, question.level, result.ok, line, result.mistake
                yield 0, Attempt(day, *tried, game=game)

    def _answers(self, record: Record) -> Iterator[tuple[Asking, Given]]:
        """Give each question with the last answer held up before the turn, if there was one."""
        state = self.game.start(record.header.options, 1)
        for entry in record.entries:
            is_wiped = any(isinstance(event, Asked) for event in entry.events)
            if is_wiped and state.asking and state.shown:
                yield state.asking, state.shown
            state = self.game.after(state, entry.events)
        if state.asking and state.shown:
            yield state.asking, state.shown


def _true_sums(question: Question, given: Given, language: str) -> list[str]:
    match task := question.exercise.task:
        case LayTiles():
            return true_sums(given.answer.board, task.rules, task.tiles.board)
        case FillGaps() | WriteSum():
            line = line_of(question, given.answer, language)
            verdict = check_equation(line, task.rules, language)
            return [verdict.line] if verdict else []
    return []
