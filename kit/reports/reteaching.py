"""What goes with each thing to reteach: an example worked through, and puzzles that practise it."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from kit.coach.puzzles import Puzzle, practice_for
from kit.coach.puzzles.practice import TOPIC_OF
from kit.course.progress.reteaching import ToReteach
from kit.course.skills.catalogue import SKILLS, question_for
from kit.course.skills.judging import likely_mistakes, line_of, worked_answer
from kit.course.tasks.task import Result
from kit.rules.sums.rules import PRESETS, SumRules

PUZZLES = 4


class WorkedExample(Struct, frozen=True):
    """A question worked out, and what a wrong method makes of it. Each result has its `line`."""

    right: Result
    wrong: Result | None


def worked_example(point: ToReteach, language: str) -> WorkedExample:
    """Work through a question like those that were missed. It is the same each time."""
    level = point.examples[0].level if point.examples else 1
    question = question_for(point.skill, level, Random(0), language, point.mistake)
    exercise, worked = question.exercise, worked_answer(question, language)
    assert exercise.key
    line = line_of(question, exercise.key.answer, language)
    right = replace(worked, line=line, picture=worked.picture or exercise.picture)
    named = {result.mistake: result for _, result in likely_mistakes(question, language)}
    return WorkedExample(right, named.get(point.mistake) if point.mistake else None)


def puzzles_for(point: ToReteach) -> tuple[Puzzle, ...]:
    """Choose puzzles on which a mistake would show, if it is one of whole numbers."""
    if point.mistake not in TOPIC_OF:
        return ()
    rules = SumRules.for_age(SKILLS[point.skill].ages[0])
    preset = next(name for name, each in PRESETS.items() if each == rules)
    return practice_for(point.mistake, preset, PUZZLES)
