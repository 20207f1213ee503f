"""A finished question keeps its answer on show, and leaves the focus to Next."""

from random import Random

import pytest

from kit.course.skills.catalogue import question_for
from kit.course.skills.endings import ending_for
from kit.course.tasks.task import Blanks, MatForm, SlateForm
from kit.games.exercise_work import exercise_view, fresh_work
from kit.screens.exercise.card import ExerciseCard
from kit.screens.menu.home import Menu


def exercise_with(form):
    random = Random(0)
    endings = (ending_for(7, 1, random, "en") for _ in range(20))
    asked = [question_for("borrowing", 1, random, "en")] if form is Blanks else endings
    return next(each.exercise for each in asked if isinstance(each.exercise.task.form, form))


def tools_and_focus(shown):
    groups = [each for each in shown.walk() if each.attributes.get("role") == "group"]
    return bool(groups), any(each.attributes.get("focus") for each in shown.walk())


@pytest.mark.parametrize("form", [Blanks, MatForm, SlateForm])
def test_a_settled_card_has_no_keys_tools_or_focus(form):
    exercise = exercise_with(form)
    view = exercise_view(exercise, fresh_work(exercise), False)
    card = ExerciseCard(Menu(), lambda move, reply: None, view)
    assert tools_and_focus(card.render(view)) == (True, True)
    card.settle()
    assert tools_and_focus(card.render(view)) == (False, False)
