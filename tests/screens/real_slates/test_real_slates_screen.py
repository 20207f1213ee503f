"""Slates up with a projector and real slates, from the menu."""

import pytest

from kit.coach.mistakes import short_name
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.judging import likely_mistakes
from kit.files.kept_lists import keep_class
from kit.files.practice_settings import set_age
from kit.language import LANGUAGES, Translator
from kit.screens.menu.home import Menu
from tests.ui.pressing import buttons, nodes, press, select, styled, write


def started(skill, age, *choices):
    menu = Menu("real_slates")
    select(menu, "Age", Translator("en")("today.years", n=age))
    press(menu, Translator("en")(SKILLS[skill].name), *choices, "Start")
    return menu


def state(menu):
    return menu.local_game.table.state


def test_a_question_then_its_answer_then_its_likely_mistakes():
    menu = started("scale_decimals", 10, "Easy")
    question = state(menu).questions[0]
    assert "Question 1 of 10" in menu.tree.text
    assert not styled(menu, "filled")
    press(menu, "Show the answer")
    assert [gap.text for gap in styled(menu, "filled")] == [question.exercise.key.answer.text]
    press(menu, "Likely mistakes")
    names = [short_name(result.mistake) for _, result in likely_mistakes(question, "en")]
    assert [each.text for each in styled(menu, "method")] == list(map(menu.say, names))
    assert "Zeros put on the end of a decimal" in menu.tree.text
    press(menu, "Next question")
    assert "Question 2 of 10" in menu.tree.text


def test_the_way_back_goes_through_the_same_screens():
    menu, seen = started("table_3", 8), []
    assert "Back" not in buttons(menu)
    for _ in range(4):
        seen.append(menu.tree.text)
        menu.act("go on", None)
    for text in reversed(seen):
        press(menu, "Back")
        assert menu.tree.text == text


def test_one_press_asks_a_similar_question():
    menu = started("add_negatives", 12)
    press(menu, "Show the answer", "A similar question")
    assert "Question 2 of 11" in menu.tree.text
    assert "Show the answer" in buttons(menu)


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_starts_in_two_presses_resumes_where_it_was_and_ends(language):
    menu, say = Menu(), Translator(language)
    name = say("menu.game.real_slates")
    press(menu, LANGUAGES[language], name, say("menu.start"), say("real_slates.answer"))
    before = state(menu)
    menu.close()
    menu = Menu(language=language)
    press(menu, say("menu.resume", game=name))
    assert state(menu) == before
    while not state(menu).outcome:
        menu.act("go on", None)
    assert say("real_slates.done", n=10) in menu.tree.text
    press(menu, say("real_slates.again"))
    assert state(menu).questions != before.questions


def test_it_asks_for_no_names_and_takes_none_from_another_game():
    menu = Menu("big_hand")
    write(menu, "Team 1", "Ana")
    press(menu, "Menu", "Slates up")
    assert not nodes(menu, "input")
    press(menu, "Start")
    assert menu.local_game.table.header.names == {}
    assert not styled(menu, "animal")


def test_the_form_opens_on_the_age_of_the_class():
    set_age((pupil.id for pupil in keep_class("4e", ["Ana", "Bo"]).pupils), 13)
    assert "x on both sides" in buttons(Menu("real_slates"))
