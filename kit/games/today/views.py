"""What is shown of a series: the question in hand, the way so far, and what it came to."""

from msgspec import Struct
from msgspec.structs import replace

from kit.course.tasks.solving import Solve
from kit.games.exercise_work import ExerciseView, exercise_view
from kit.games.today.first_miss import without_the_answer
from kit.games.today.state import Asked, Collection, TodayState
from kit.games.today.summary import Summary, summary_of
from kit.rules.young import is_young_age


class TodayView(Struct, frozen=True, omit_defaults=True):
    """A series, for every viewer. It holds one question, and its answer only once that is shown.

    `why` is the reason for that question, or else "again" or "ending".
    """

    done: int
    total: int  # At the ending, the steps for which there was no time are left out.
    exercise: ExerciseView
    skill: str
    why: str
    just_solved: str | None = None  # The line of the question before, if it was solved.
    summary: Summary | None = None
    collection: Collection | None = None
    has_equations: bool = False  # Somewhere in the series.

    @property
    def is_at_ending(self) -> bool:
        return self.why == "ending"

    @property
    def is_shown(self) -> bool:
        """Whether the question has been worked through for the pupil."""
        return not self.exercise.is_marked


def view_of(state: TodayState) -> TodayView:
    options, current, earlier = state.options, state.current, state.asked[:-1]
    if state.is_at_ending:
        done = total = len({each.place for each in earlier})
        why = "ending"
    else:
        done, total = current.place, len(options.steps)
        why = "again" if current.repeat else options.steps[done].why
    before = earlier[-1].work.result if earlier else None
    return TodayView(
        done=done,
        total=total,
        exercise=_exercise_view(current, is_young_age(options.age)),
        skill=current.question.skill,
        why=why,
        just_solved=before.line if before else None,
        summary=summary_of(state) if state.outcome else None,
        collection=options.collection,
        has_equations=any(isinstance(s.question.exercise.task, Solve) for s in options.steps),
    )


def _exercise_view(asked: Asked, is_young: bool) -> ExerciseView:
    """Show a question. Once it is worked through, it holds its answer and is marked no more."""
    view, key = exercise_view(asked.exercise, asked.work, is_young), asked.exercise.key
    if asked.worked is None:
        if asked.question.skill and view.result is not None and not view.solved:
            return replace(view, result=without_the_answer(view.result, asked))
        return view
    if key:
        sketch = view.sketch and replace(view.sketch, drawing=key.answer.drawing)
        view = replace(view, text=key.answer.text, sketch=sketch)
    worked = replace(asked.worked, picture=None) if view.sketch else asked.worked  # On the slate.
    return replace(view, result=worked, solved=True, is_marked=False)
