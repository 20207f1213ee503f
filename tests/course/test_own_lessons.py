import pytest
from msgspec.structs import replace

from kit.course.from_own_lesson import assurance, lesson_of, step_of
from kit.course.own_lesson import FromFigure, FromGrid, OwnLesson, Paragraph, Question
from kit.course.tasks.task import Answer
from kit.language import LANGUAGES, ArdoiseError, Translator
from kit.rules import Board, Circle, Drawing, Line
from tests.course.own_lessons import EVERY_KIND, GRID, HALF

DOT = Circle((50, 50), 10)
REFLECTED = Line((50, 10), (80, 50)), Line((80, 50), (50, 90)), Circle((80, 80), 10)


def laid(text):
    return Answer(board=Board.from_text(text))


def drawn(*elements):
    return Answer(drawing=Drawing(elements))


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("1", Answer(board=GRID), laid("2+4=7\n..×\n..3\n..=\n..8")),
        ("2", laid("6=3×2"), laid("2×6=3")),
        ("3", Answer(board=GRID), laid("8+4=7\n..×\n..2\n..=\n..3")),
        ("4", drawn(*HALF.elements[::-1]), drawn(*REFLECTED)),
        ("5", drawn(*REFLECTED[:2], DOT), drawn(DOT)),
        ("6", drawn(*REFLECTED), drawn(*REFLECTED[:2])),
        ("7", Answer("5/2"), Answer("2")),
        ("8", Answer("triangle"), Answer("cercle")),
    ],
)
def test_each_kind_takes_a_right_answer_and_not_a_wrong_one(name, right, wrong):
    exercise = lesson_of(EVERY_KIND).exercises[name]
    assert exercise.check(right)
    assert not exercise.check(wrong)


def test_a_true_sum_that_leaves_tiles_over_does_not_use_them_all():
    page = FromGrid(kind="tiles", grid=GRID)
    assert not step_of(page, "en").check(laid("3+4=7"))


@pytest.mark.parametrize(
    ("page", "code"),
    [
        (Paragraph(text=" \n"), "own.no_words"),
        (Question(text="?"), "own.no_answer"),
        (Question(text="?", answer="six"), "own.needs_others"),
        (Question(text="?", answer="6", others=(" 6",)), "own.answer_twice"),
        (FromGrid(grid=GRID), "own.tap.gaps"),
        (FromGrid(grid=Board.from_text("1+1=3"), tapped=((0, 0),)), "own.unsolvable"),
        (FromGrid(grid=Board.from_text("1+?=3"), tapped=((0, 0),)), "exercises.no_jokers"),
        (FromGrid(kind="mend", grid=GRID, tapped=((0, 0),)), "own.tap.mend"),
        (
            FromGrid(kind="mend", grid=Board.from_text("1+2=3"), tapped=((0, 0), (2, 0))),
            "own.still_true",
        ),
        (FromFigure(), "own.no_figure"),
        (FromFigure(figure=Drawing([Line((3, 4), (50, 50))])), "own.off_the_grid"),
        (FromFigure(figure=Drawing([Circle((50, 50), 12)])), "own.off_the_grid"),
        (FromFigure(figure=Drawing([Circle((90, 50), 20)])), "drawing.off_the_slate"),
        (FromFigure(kind="mirror", figure=Drawing([DOT])), "own.symmetric"),
    ],
)
def test_a_page_that_cannot_be_solved_is_refused_by_its_number(page, code):
    with pytest.raises(ArdoiseError) as refused:
        lesson_of(OwnLesson(title="T", pages=(Paragraph(text="Hello"), page)))
    for say in map(Translator, LANGUAGES):
        assert say(refused.value.reason).startswith("Page 2")
    with pytest.raises(ArdoiseError) as refused:
        step_of(page, "en")
    assert refused.value.reason.code == code


def test_the_teacher_is_told_whether_there_is_one_solution():
    page = FromGrid(grid=Board.from_text("1+2=3"), tapped=((0, 0), (2, 0)))
    assert assurance(page).code == "own.several_ways"
    assert assurance(replace(page, tapped=((0, 0), (4, 0)))).code == "own.one_way"


def test_the_usual_words_are_in_the_lessons_language_and_give_the_budget():
    question = lesson_of(EVERY_KIND).exercises["5"].question
    assert question == "Fais un dessin avec exactement 2 traits et 1 cercle."
