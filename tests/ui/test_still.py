import pytest

from kit.course.catalogue import load_lesson
from kit.course.lesson import Exercise
from kit.pictures.scene import Disc, Ink, Scene
from kit.screens.exercise.prose import prose
from kit.screens.lesson.still import lesson_still
from kit.ui.nodes import box, button, dialog, group, icon, node, picture, text_field, words
from kit.ui.panel import Panel
from kit.ui.still import still_of


def test_a_still_has_the_words_the_answers_and_the_signs_but_no_control():
    yes = button("Yes", list, symbol="tick", pressed=False)
    tree = box(
        "",
        box("question", node("b", "badge", "3", icon("tick")), box("", words("Add."), words("Go"))),
        box("", node("span", "", "x ="), text_field("Answer", "4", print)),
        group("picks", "", yes, button("No", list, pressed=True)),
        group("tools", "", text_field("Type", "half done", print)),
        button("Check", list),
        dialog("Sure?"),
    )
    assert still_of(tree).text.splitlines() == ["3 ✓ Add.", "Go", "x = [4]", "☐ Yes", "☑ No"]


def test_what_a_pupil_typed_stays_text():
    html = still_of(text_field("Answer", "<script>$a$\n\n\\(b", print)).html
    assert "&lt;script&gt;<span>$</span>a<span>$</span><br><br><span>\\</span>(b" in html


def test_a_formula_is_left_to_mathjax_unless_it_reads_as_well_without():
    still = still_of(next(prose(r"Is $\frac{1}{2}<x$?")))
    assert still.html == r"<p>Is \(\frac{1}{2}&lt;x\)?</p>"
    assert "\\(" not in still_of(next(prose("Solve $2x = 6$."))).html


def test_a_picture_is_an_image_that_holds_its_data_and_is_described():
    still = still_of(picture(Scene(9, 9, (Disc((4, 4), 2, Ink()),)), 'A "dot"'))
    assert still.html.startswith('<p><img src="data:image/svg+xml;base64,')
    assert ('alt="A &quot;dot&quot;"' in still.html, still.text) == (True, 'A "dot"')


@pytest.mark.parametrize("number", range(1, 11))
def test_a_lessons_still_has_every_exercise_and_no_hint_that_was_not_taken(number):
    lesson = load_lesson(number, "en")
    text = still_of(lesson_still(lesson.for_pupils(), None, Panel("en"))).text
    exercises = [step for step in lesson.steps if isinstance(step, Exercise)]
    starts = {line.split()[0] for line in text.splitlines() if line}
    assert {each.name for each in exercises if each.is_marked} <= starts
    assert not [hint for each in exercises for hint in each.hints if hint in text]
