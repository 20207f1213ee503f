"""Answers and keys as people type them. "Unread" is a message that names the cause, and no try."""

import csv
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

import kit
from kit import exercises as ex
from kit.course.catalogue import load_lesson
from kit.course.from_own_lesson import lesson_of
from kit.course.lesson import Exercise
from kit.course.own_lesson import OwnLesson, Question
from kit.course.tasks.questions import GiveNumber
from kit.course.tasks.solving import Solve
from kit.course.tasks.sums import TrueOrFalse
from kit.course.tasks.task import Answer
from kit.games.exercise_moves import Submit
from kit.language import Translator
from kit.rules import SumRules, check_equation
from kit.rules.arguments import ArdoiseWarning
from kit.tables.new_records import record_for
from kit.tables.table import Table


def rows_of(name):
    with (Path(__file__).parent / name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def made(exercise):
    """Make the exercise that "number answer=6" or "solve 2x=6" stands for."""
    kind, _, argument = exercise.partition(" ")
    name, _, value = argument.partition("=")
    if name in ("answer", "keeps", "value"):
        return getattr(ex, kind)("", **{name: int(value) if name == "value" else value})
    return getattr(ex, kind)("", argument)


def outcome(lesson, typed, name="1"):
    """Return the verdict, and what the pupil is told."""
    table, say = Table(record_for("lesson", lesson)), Translator(lesson.language)
    refusal = table.play(0, Submit(name, typed))
    view = table.snapshot(0).view.exercises[name]
    assert view.tries == (refusal is None)
    if refusal:
        return "unread", say(refusal)
    return "right" if view.solved else "wrong", " ".join(map(say, view.result.reasons))


def judged(exercise, typed):
    return outcome(ex.lesson("T", exercise), typed)[0]


@pytest.mark.parametrize(
    ("exercise", "language", "typed", "verdicts"),
    rows_of("typed_answers.tsv") + rows_of("more_typed_answers.tsv"),
)
def test_what_is_typed_gets_its_verdict(exercise, language, typed, verdicts):
    kit.set_language(language)
    if exercise == "check_equation":
        verdict = check_equation(typed)
        found = {"true": "right", "false": "wrong"}.get(verdict.code, "unread")
        said = verdict.message
    else:
        lesson = ex.lesson("T", made(exercise))
        kit.set_language("en" if language == "fr" else "fr")  # As a room's server may have.
        found, said = outcome(lesson, typed)
    assert found in verdicts.split(" or "), said


@pytest.mark.parametrize(
    ("exercise", "typed", "said"),
    [
        ("number answer=6", "Six", "“Six” is not a number in digits"),
        ("number answer=6", "6 boxes", "In “6 boxes”, “boxes” is not part of a number"),
        ("number answer=6", "2X3", "“2X3” is not a single number"),
        ("number answer=6", "1\u00a02\u202c", "A space cuts “1 2” in two"),
        ("number answer=2.5", "2 ,5", "A space cuts “2 ,5” in two"),
        ("number answer=2.5", "2. 5", "A space cuts “2. 5” in two"),
        ("write_equation y=2x-1", "y=2×-1", "× is the times sign"),
        ("solve x²=5x", "(0, 5)", "“(0, 5)” looks like a point or an interval"),
        ("number answer=6", "6/0", "“6/0” divides by 0"),
        ("fill_gaps 3+3=□", "six", "“six” is not a number in digits"),
        ("fill_gaps 3+3=□", "12/2", "“12/2” is not a single number. Work it out"),
        ("write_sum value=6", "3+3=six", "“six” does not fit in a sum"),
        ("write_sum value=6", "3 x 2", "“3 x 2” cannot be checked yet. Not finished yet"),
        ("solve x²=5x", "0,5", "“0,5” could be one number or several"),
        ("write_equation y=2x", "Y=2N", "In “Y=2N”, “N” does not fit there"),
        ("write_equation y=2x", "y = 2 x x", "an x could mean “times”"),
    ],
)
def test_a_message_names_the_cause_and_quotes_the_text_as_typed(exercise, typed, said):
    verdict, message = outcome(ex.lesson("T", made(exercise)), typed)
    assert verdict == "unread"
    assert said in message


@pytest.mark.parametrize(
    ("key", "right", "wrong", "model"),
    [
        (1 / 3, "1/3", "0.3333", "1/3"),
        ("1/3", "2/6", "0.3333", "1/3"),
        (0.1 + 0.2, "0.3", "0.3000001", "0.3"),
        ("0.1+0.2", "3/10", "0.31", "0.3"),
        (100.1 - 100, "0.1", "0.0999", "0.1"),
        (-200 / 7, "-28 4/7", "-28.571", "−200/7"),
        (1.1**4, "1.4641", "1.464", "1.4641"),
        (0.00001, "1/100000", "0", "1e-05"),
        (1e21, "10^21", "1", "1e+21"),
        (Fraction(7, 4), "1¾", "1.7", "7/4"),
        (Decimal("1.250"), "1.25", "1,250", "1.250"),
        ("3 x 4", "12", "34", "12"),
    ],
)
def test_an_authors_number_means_what_it_seems_to(key, right, wrong, model):
    exercise = ex.number("", answer=key)
    assert exercise.key.answer.text == model
    assert [judged(exercise, typed) for typed in (right, model, wrong)] == ["right"] * 2 + ["wrong"]


@pytest.mark.parametrize("within", [0.00001, "0.00001", "1e-5", "1/100,000", 0.1**5])
def test_within_holds_to_its_very_edge(within):
    exercise = ex.number("", answer=0.5, within=within)
    verdicts = [judged(exercise, typed) for typed in ("0.50001", "0.49999", "0.500011")]
    assert verdicts == ["right", "right", "wrong"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: ex.number("", answer="0 5"),
        lambda: ex.number("", answer=float("nan")),
        lambda: ex.number("", answer=80, within="5%"),
        lambda: ex.solve("", "2n=6"),
        lambda: ex.fill_gaps("", "1a+□=3"),
    ],
)
def test_a_key_that_cannot_be_read_is_reported_to_its_author(make):
    with pytest.warns(ArdoiseWarning):
        make()


@pytest.mark.parametrize(
    ("task", "language", "typed"),
    [
        (GiveNumber("0.3333333333333333"), "en", "1/3"),
        (GiveNumber("0.30000000000000004", "1e-05"), "fr", "0,3"),
        (GiveNumber("1.250"), "fr", "1,25"),
        (GiveNumber("12 34"), "en", "1234"),
        (Solve("x = 1.500"), "fr", "1,5"),
        (TrueOrFalse("1,000–1=999"), "en", "999;true"),
    ],
)
def test_keys_that_version_1_stored_are_still_read(task, language, typed):
    assert Exercise("", task).check(Answer(typed), language)


def test_a_stored_lesson_with_an_ambiguous_answer_still_opens():
    own = OwnLesson(title="T", language="fr", pages=(Question(text="?", answer="1.250"),))
    assert outcome(lesson_of(own), "1,25")[0] == "right"


def test_a_reply_goes_with_a_number_however_it_is_spelt():
    lesson = ex.lesson("T", ex.number("", answer=1, replies={"21/2": "Halves", "2 1/2": "Mixed"}))
    assert [outcome(lesson, typed)[1] for typed in ("10.5", "2 1/2", "2½.")] == [
        "Halves",
        "Mixed",
        "Mixed",
    ]


def test_a_model_answer_may_be_a_list_of_roots():
    keys = [ex.solve("", "x²=5x", answer=answer).key.answer.text for answer in ("0, 5", (0, 5))]
    assert keys == ["0, 5", "0;5"]


@pytest.mark.parametrize(("line", "typed"), [("2-5=□", "–3"), ("5+□=2", "(-3)")])
def test_a_gap_takes_a_negative_number_unless_the_rules_forbid_it(line, typed):
    signed = SumRules(leading_minus=True, brackets=True)
    assert judged(ex.fill_gaps("", line, rules=signed), typed) == "right"
    assert judged(ex.fill_gaps("", line), typed) == "right"
    with pytest.warns(ArdoiseWarning, match="has no answer"):
        never = ex.fill_gaps("", line, rules=SumRules(never_negative=True))
    assert judged(never, typed) == "unread"


def test_an_authors_times_sign_stays_between_two_numbers():
    assert ex.solve("", "2*3*x**2=54").task.form.rows[0] == ("2×3x²=54",)


def test_a_sign_that_is_needed_twice_is_asked_for_twice():
    lesson = load_lesson(3, "en")
    said = "That is true, but you need 2 “=” signs in all."
    assert outcome(lesson, "20=10+10", "10") == ("wrong", said)
    lesson = ex.lesson("T", ex.write_sum("", uses="77"))
    assert outcome(lesson, "7+1=8")[1] == "That is true, but the digit 7 must be there 2 times."
    assert outcome(lesson, "1+1=2")[1] == "That is true, but you must also use 7 and 7."


def test_a_line_of_plus_and_minus_is_never_told_of_times():
    assert "×" not in outcome(ex.lesson("T", ex.fill_gaps("", "2+3=□")), "6")[1]
