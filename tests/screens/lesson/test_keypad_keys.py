"""The keys that an exercise offers on a touch screen."""

import pytest

from kit import exercises as ex
from kit.course.catalogue import lesson_numbers, load_lesson
from kit.course.tasks.task import Blanks
from kit.language import LANGUAGES, Translator
from kit.rules.young import is_young_lesson
from kit.screens.exercise.blanks import keypad_for

DIGITS = list("1234567890")


def keys_of(exercise, is_young=False, language="en"):
    keypad = keypad_for(exercise.task.form, is_young, Translator(language))
    typed = (each.attributes.get("data-types") for each in keypad.walk()) if keypad else ()
    return [text.strip() for text in typed if text]


def test_the_keys_for_a_number_are_the_same_whatever_the_answer():
    for answer in (7, -7, "2.5", "3/4"):
        assert keys_of(ex.number("", answer=answer)) == [*DIGITS, "−", "/", "."]
    assert keys_of(ex.number("", answer=7), language="fr") == [*DIGITS, "−", "/", ","]


def test_the_young_get_digits_alone_wherever_those_are_enough():
    assert keys_of(ex.number("", answer=7), is_young=True) == DIGITS
    assert keys_of(ex.fill_gaps("", "3+4=_")) == DIGITS
    assert "." in keys_of(ex.number("", answer="2.5"), is_young=True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_of_the_course_can_be_typed_on_its_keypad(language):
    typed = 0
    for lesson in (load_lesson(number, language) for number in lesson_numbers()):
        for exercise in lesson.exercises.values():
            form = exercise.task.form
            if not (isinstance(form, Blanks) and exercise.key):
                continue
            keys = "".join(keys_of(exercise, is_young_lesson(lesson.ages), language))
            parts = exercise.key.answer.parts(len(form.blanks))
            for blank, part in zip(form.blanks, parts, strict=True):
                if blank.keys is not None:
                    typed += 1
                    wanted = part.replace("-", "−").replace(".", "," if language == "fr" else ".")
                    assert set(wanted) <= {*keys, " "}, (lesson.number, exercise.name)
    assert typed > 30
