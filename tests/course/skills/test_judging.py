import pytest

from kit.coach.mistakes import Columns, name_mistake
from kit.course.lesson import Exercise, Key
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.classifying import skills_of
from kit.course.skills.gap_sums import DIVIDE, FIRST, MINUS, PLUS, SECOND, TIMES, Sum
from kit.course.skills.judging import judge, likely_mistakes, line_of, worked_answer
from kit.course.skills.question import Question
from kit.course.tasks.gaps import FillNumbers
from kit.course.tasks.questions import GiveNumber
from kit.course.tasks.solving import Solve
from kit.course.tasks.sums import FillGaps, LayTiles, TrueOrFalse
from kit.course.tasks.task import Answer, MatForm
from kit.language import Translator
from kit.rules.game import Refusal
from kit.rules.sums.board import Board


def generated(code, numbers):
    return Question(SKILLS[code].ask(tuple(numbers), 2, Translator("en")), code, 2, tuple(numbers))


def written(task, key=None, words="Look."):
    return Question(Exercise(words, task, key=key))


@pytest.mark.parametrize(
    ("code", "numbers", "typed", "mistake", "line"),
    [
        ("table_7", Sum(7, TIMES, 8), "49", "next_fact", "7×8=49"),
        ("table_7", Sum(7, TIMES, 8), "54", "", "7×8=54"),
        ("table_7", Sum(7, TIMES, 8, SECOND), "9", "next_fact", "7×9=56"),
        ("bonds", Sum(3, PLUS, 7, SECOND), "13", "all_numbers_added", "3+13=10"),
        ("bonds", Sum(3, PLUS, 7, SECOND), " 8 ", "start_counted", "3+8=10"),
        ("equals", (0, 8, 4, 5), "12", "and_then", "8+4=12+5"),
        ("equals", (0, 8, 4, 5), "17", "all_numbers_added", "8+4=17+5"),
        ("borrowing", Sum(52, MINUS, 38), "26", "smaller_from_larger", "52-38=26"),
        ("borrowing", Sum(52, MINUS, 38), "90", "wrong_operation", "52-38=90"),
        ("borrowing", Sum(62, MINUS, 27), "45", "", "62-27=45"),
        ("short_division", Sum(75, DIVIDE, 5), "11", "remainder_not_carried", "75÷5=11"),
        ("order_of_operations", (0, 2, 3, 4), "20", "left_to_right", "2+3×4=20"),
    ],
)
def test_a_wrong_answer_has_its_line_and_its_mistake(code, numbers, typed, mistake, line):
    result = judge(generated(code, numbers), Answer(typed), "en")
    assert (result.ok, result.mistake, result.line) == (False, mistake, line)


def test_a_skill_decides_between_two_methods_when_only_one_is_its_own():
    assert name_mistake("42×2=44") is None  # It is 42+2 as well.
    result = judge(generated("short_multiplication", Sum(42, TIMES, 2)), Answer("44"), "en")
    assert result.mistake == "only_ones_multiplied"


def test_a_number_in_a_gap_is_not_taken_for_a_result():
    assert name_mistake("9+3=6").code == "wrong_operation"
    result = judge(generated("bonds", Sum(3, PLUS, 3, FIRST)), Answer("9"), "en")
    assert result.mistake == "all_numbers_added"
    assert name_mistake("2+2=22") is not None
    result = judge(generated("bonds", Sum(2, PLUS, 20, SECOND)), Answer("2"), "en")
    assert (result.mistake, len(result.reasons)) == ("", 1)
    result = judge(generated("table_9", Sum(9, TIMES, 8, SECOND)), Answer("7"), "en")
    assert Translator("en")(result.reasons[-1]) == (
        "Maybe you thought of 7 × 9 = 63, next door in the table. "
        "7 × 9 = 63, and one more row of 9 makes 8 × 9 = 72."
    )


def test_a_skills_own_mistake_is_explained_and_then_worked_through():
    result = judge(generated("remainders", (17, 5, 2)), Answer("3"), "en")
    assert result.mistake == "remainder_dropped"
    assert Translator("en")(result.reasons[-1]) == (
        "Maybe you dropped the remainder. 3 × 5 = 15, with 2 left over. "
        "What is left needs a box too, so 4 boxes are needed."
    )
    assert result.line.endswith("hold them all? → 3")


@pytest.mark.parametrize("typed", ["", "seven", "7;8", "9" * 5000])
def test_an_answer_that_cannot_be_read_is_refused(typed):
    with pytest.raises(Refusal):
        judge(generated("table_7", Sum(7, TIMES, 8)), Answer(typed), "en")


def test_a_question_of_a_skill_that_is_no_longer_known_is_still_marked():
    question = Question(Exercise("?", FillGaps("7×8=□")), "gone", 1, (1, 2))
    assert judge(question, Answer("56"), "en").ok
    assert judge(question, Answer("49"), "en").mistake == "next_fact"


def test_a_sum_that_a_teacher_typed_has_a_working_and_likely_mistakes():
    question = written(FillGaps("52-38=□"))
    assert isinstance(worked_answer(question, "en").picture, Columns)
    likely = {result.mistake: answer.text for answer, result in likely_mistakes(question, "en")}
    assert likely["smaller_from_larger"] == "26"
    assert likely["borrow_not_paid"] == "24"


def test_a_lessons_exercise_has_its_authors_wrong_answers_and_maybe_no_working():
    key = Key(Answer("12"), wrong=(Answer("7"), Answer("twelve")))
    question = written(GiveNumber("12"), key)
    assert [answer.text for answer, _ in likely_mistakes(question, "en")] == ["7"]
    assert worked_answer(question, "en").reasons == ()
    assert likely_mistakes(written(GiveNumber("12")), "en") == []


@pytest.mark.parametrize(
    ("task", "answer", "line"),
    [
        (FillGaps("□+□=10"), Answer("3;8"), "3+8=10"),
        (FillGaps("□+□=10"), Answer("3;"), "3+□=10"),
        (FillNumbers("0,5+0,7=□"), Answer("0,12"), "0,5+0,7=0,12"),
        (Solve("3x+2=14"), Answer("5"), "3x+2=14 → 5"),
        (TrueOrFalse("3+4=8"), Answer("7;true"), "3+4=8 → 7; Vrai"),
        (GiveNumber("12"), Answer("7"), "Look. → 7"),
        (LayTiles(MatForm("347+=")), Answer(board=Board.from_text("3+7=4")), "3+7=4"),
    ],
)
def test_a_line_holds_the_question_and_the_answer(task, answer, line):
    assert line_of(written(task), answer, "fr") == line


def test_a_long_question_is_cut_and_its_answer_kept():
    line = line_of(written(GiveNumber("12"), words="word " * 100), Answer("7"), "en")
    assert line.endswith("… → 7")
    assert len(line) <= 160


@pytest.mark.parametrize(
    ("line", "skills"),
    [
        ("3+4=7", {"adding": 1}),
        ("8+7=14", {"adding": 3}),
        ("10=3+7", {"bonds": 2, "adding": 1}),
        ("13-8=5", {"subtracting": 3}),
        ("27+15=32", {"carrying": 1}),
        ("52-38=26", {"borrowing": 1}),
        ("305-127=178", {"across_zero": 2}),
        ("7×2=14", {"table_2": 2, "table_7": 1}),
        ("7×1=7", {"zero_and_one": 1}),
        ("56÷8=7", {"division": 3}),
        ("3+4=9-2", {"equals": 1, "adding": 1, "subtracting": 1}),
        ("2+3×3=11", {"order_of_operations": 1, "table_3": 1, "adding": 3}),
    ],
)
def test_a_line_tries_some_skills_the_main_one_first(line, skills):
    assert skills_of(line) == list(skills.items())


@pytest.mark.parametrize(
    "line",
    ["", "5=5", "3+=4", "3+4", "3-8=5", "7÷2=3", "7÷0=0", "-3+5=2", "2x=6", "0.5+1=1.5", "3+?=7"],
)
def test_other_lines_try_no_skill_of_whole_numbers(line):
    assert skills_of(line) == []
