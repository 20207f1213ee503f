"""The fields that pick a puzzle, to play or to print."""

from functools import partial

from kit.coach.puzzles import GRADES, KINDS, topics_for
from kit.games.puzzle.description import PuzzleSetup
from kit.screens.fields import Fields
from kit.ui.nodes import Child, box, text_field


def puzzle_fields(form: Fields[PuzzleSetup]) -> Child:
    say = form.say
    kinds = {kind: say(f"puzzles.kind.{kind}") for kind in KINDS}
    grades = {grade: say(f"puzzles.grade.{grade}") for grade in GRADES}
    topics = {topic: say(f"puzzles.topic.{topic}") for topic in topics_for(form.setup.preset)}
    code = text_field(
        say("options.code"),
        form.setup.code,
        partial(form.set, "code"),
        limit=20,
        enter=say("menu.start"),
        autocapitalize="characters",
    )
    listed = partial(form.drop_down, code="")  # A code would overrule whatever is picked after it.
    sort = box("pair", listed("puzzle", kinds), listed("grade", grades))
    return form.preset(), sort, listed("topic", topics), code
