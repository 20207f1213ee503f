"""A question that a teacher types on the spot."""

import pytest

from kit.course.skills.judging import judge
from kit.course.skills.written_questions import question_of
from kit.course.tasks.task import Answer
from kit.course.typed_question import TypedQuestion, exercise_of
from kit.language import ArdoiseError
from kit.rules.drawing.elements import Drawing, Line

STROKE = Drawing([Line((10, 10), (50, 50))])


def typed(text, language="en", **others):
    return exercise_of(TypedQuestion(text, **others), language)


@pytest.mark.parametrize(
    ("text", "language", "key"),
    [
        *((text, "en", "56") for text in ("7×8", "7x8", "7 x 8 ?", "7*8=", "What is 7×8?")),
        *((text, "en", "7") for text in ("3+□=10", "3+?=10", "_+3=10", "8+4=…+5", "56/8")),
        ("(2+3)×4", "en", "20"),
        ("3-8", "en", "−5"),
        ("1/2+1/4", "en", "3/4"),
        ("3○4=12", "en", "×"),
        ("3x+2=14", "en", "4"),
        ("2x+1<7", "en", "x < 3"),
        ("2/3<3/4", "en", "true"),
        ("3+4=8", "en", "false"),
        ("1,5+2,25", "fr", "3,75"),
        ("Combien font 12 : 4 ?", "fr", "3"),
    ],
)
def test_a_sum_alone_is_worked_out(text, language, key):
    exercise = typed(text, language)
    assert exercise.key.answer.text == key
    assert exercise.is_marked
    assert exercise.judge(exercise.key.answer, language).ok


@pytest.mark.parametrize(
    ("text", "answer", "skill", "mistake"),
    [
        ("62-28", "46", "borrowing", "smaller_from_larger"),
        ("3+□=10", "13", "bonds", "all_numbers_added"),
        ("?+5=12", "17", "bonds", "all_numbers_added"),
        ("?x8=56", "6", "table_8", "next_fact"),
        ("8+4=?+5", "12", "equals", "and_then"),
        ("1/2+1/4", "2/6", "add_fractions", "tops_and_bottoms_added"),
        ("1.7+2.25", "2.42", "add_decimals", "points_not_lined_up"),
        ("-3-(-4)", "-7", "add_negatives", "negative_taken_as_positive"),
        ("2x+1=7", "6", "two_step_equations", "last_step_missed"),
        ("2x+1=8", "7", "two_step_equations", ""),  # The skill has whole solutions only.
    ],
)
def test_a_typed_sum_has_a_skill_and_names_its_mistakes(text, answer, skill, mistake):
    question = question_of(typed(text))
    assert (question.skill, judge(question, Answer(answer), "en").mistake) == (skill, mistake)


def test_a_typed_sum_is_worded_and_written_as_a_skills_would_be():
    asked = [typed(text).question for text in ("7x8", "7×8 = ?", "3+?=10", "?+?=?")]
    assert asked == ["Work it out."] * 2 + ["What is missing?"] * 2
    assert typed("17:5", "fr").task.form.rows[0][0] == "17 ÷ 5 ="


def test_words_take_the_answer_that_is_given():
    legs = typed("How many legs has a spider?", answer="8", figure=STROKE)
    assert [legs.judge(Answer(text), "en").ok for text in ("8", "6")] == [True, False]
    assert legs.picture.drawing == STROKE
    shape = typed("Which has three sides?", answer="triangle", others=("square", "", "circle"))
    assert [option.value for option in shape.task.options] == ["circle", "square", "triangle"]


def test_a_question_may_have_no_right_answer():
    vote, free = typed("Which?", others=("cat", "dog", "cat")), typed("Guess my number")
    drawn = typed("Finish it", figure=STROKE, is_drawn=True)
    assert not any(each.is_marked or each.key for each in (vote, free, drawn))
    assert [option.value for option in vote.task.options] == ["cat", "dog"]
    assert drawn.task.form.backdrop.given == STROKE
    for exercise, answer in ((free, Answer(" ")), (free, Answer("a" * 41)), (drawn, Answer())):
        with pytest.raises(ArdoiseError):
            exercise.judge(answer, "en")


@pytest.mark.parametrize(
    ("text", "others", "code"),
    [
        (" ", {}, "own.no_words"),
        ("7÷0", {}, "projected.no_answer"),
        ("x²=-1", {}, "projected.no_answer"),
        ("3+?", {}, "projected.no_equals"),
        ("?+?+?+?=9", {}, "projected.too_many_gaps"),
        ("1+" * 40 + "1", {}, "exercises.algebra.too_long"),
        ("7×8", {"answer": "54"}, "projected.other_answer"),
        ("Which?", {"others": ("cat",)}, "projected.one_option"),
        ("Which?", {"answer": "cat"}, "own.needs_others"),
    ],
)
def test_a_draft_that_cannot_be_asked_is_refused(text, others, code):
    with pytest.raises(ArdoiseError) as refusal:
        typed(text, **others)
    assert refusal.value.reason.code == code
