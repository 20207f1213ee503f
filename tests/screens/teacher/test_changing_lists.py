"""A kept list is renamed, corrected or replaced, and nothing is lost by accident."""

import pytest

from kit.files.folders import data_folder
from kit.files.kept_lists import CLASS_LISTS, WORD_LISTS, keep_class, keep_words
from kit.games.setup import make_setup
from kit.rules import Word
from kit.screens.menu.home import Menu
from kit.tables.decks import deck_for
from kit.tables.new_records import new_record, rematch
from kit.tables.setup_links import link_to, setup_in
from tests.screens.teacher.using import SAMPLES, corner, field, upload
from tests.ui.pressing import press, select, write

OLD = tuple(Word(f"blick{letter}") for letter in "abcdefgh")
NEW = tuple(Word(f"blork{letter}") for letter in "abcdefgh")


def titles(shelf):
    return [kept.title for kept in shelf.browse()[0]]


def picked(title):
    kept = WORD_LISTS.open(title)
    return make_setup(own_words=kept.words, word_list=kept.key)


@pytest.mark.parametrize("title", ["CM1", "ce2"])
def test_a_renamed_class_keeps_its_pupils_and_leaves_no_copy(title):
    ana, bo = keep_class("CE2", ["Ana", "Bo"]).pupils
    menu = corner("Classes")
    press(menu, "Correct")
    write(menu, "Title", title)
    write(menu, "The list", "Ana\nBeau")
    press(menu, "Keep", "Beau")
    assert titles(CLASS_LISTS) == [title]
    assert [pupil.id for pupil in CLASS_LISTS.open(title).pupils] == [ana.id, bo.id]


def test_a_class_renamed_over_another_asks_first_and_keeps_its_own_pupils():
    ours, theirs = keep_class("CE2", ["Ana"]), keep_class("CM1", ["Ana", "Bo"])
    menu = corner("Classes")
    press(menu, "Correct “CE2”")
    write(menu, "Title", "CM1")
    press(menu, "Keep")
    assert "That class and its 2 pupils will be deleted" in menu.tree.text
    press(menu, "Cancel")
    assert CLASS_LISTS.browse()[0] == [ours, theirs]
    press(menu, "Keep", "Replace")
    assert [(c.title, c.pupils) for c in CLASS_LISTS.browse()[0]] == [("CM1", ours.pupils)]


def test_a_class_of_the_same_title_asks_first_and_says_who_stays():
    old = keep_class("CE2", ["Ana", "Bo", "Cy", "Di", "Ed"])
    menu = corner("Classes")
    upload(menu, "ce2.txt", "Ana\nZoé")
    press(menu, "Keep")
    assert "1 pupil is in both lists" in menu.tree.text
    assert "4 pupils are not in the new list (Bo, Cy, Di, Ed)" in menu.tree.text
    assert CLASS_LISTS.open("CE2") == old
    press(menu, "Replace")
    ana, zoe = CLASS_LISTS.open("CE2").pupils
    assert (ana, zoe.name) == (old.pupils[0], "Zoé")


def test_a_word_list_of_the_same_title_asks_first():
    keep_words("Week 3", OLD)
    menu = corner("Word lists")
    upload(menu, "week 3.txt", "owl\nkite")
    press(menu, "Keep")
    assert "Its 8 words will be lost" in menu.tree.text
    press(menu, "Cancel")
    assert (WORD_LISTS.open("Week 3").words, field(menu, "The list")) == (OLD, "owl\nkite")
    press(menu, "Keep", "Replace")
    assert WORD_LISTS.open("Week 3").words == (Word("owl"), Word("kite"))


def test_a_list_picked_on_the_set_up_page_deals_its_corrections_under_its_new_title():
    keep_words("Week 3", OLD)
    menu = Menu("lines_and_circles")
    select(menu, "Word list", "Week 3")
    lists = corner("Word lists")
    press(lists, "Correct")
    write(lists, "Title", "Week 4")
    write(lists, "The list", "\n".join(map(str, NEW)))
    press(lists, "Keep")
    assert titles(WORD_LISTS) == ["Week 4"]
    menu.refresh()
    assert "The link’s list" not in menu.tree.text
    press(menu, "Start", "Roll")
    assert menu.local_game.table.state.round.word in NEW


def test_next_rematched_and_resumed_games_deal_the_corrected_words():
    keep_words("Week 3", OLD)
    choices = picked("Week 3")
    record = new_record(choices, [()] * 3)
    keep_words("Week 3", NEW)
    assert new_record(choices, [()] * 3).header.deck.own_words == NEW
    assert rematch(record).header.deck.own_words == NEW
    assert deck_for(record.header) == NEW


def test_a_new_list_under_a_freed_title_is_not_taken_for_the_old_one():
    keep_words("Week 3", OLD)
    choices = picked("Week 3")
    keep_words("Last week", OLD, old_title="Week 3")
    keep_words("Week 3", NEW)
    assert new_record(choices, [()] * 3).header.deck.own_words == OLD


def test_a_list_kept_by_the_first_release_is_followed_too():
    (sample,) = (SAMPLES / "word-lists").glob("*.json")
    (data_folder() / "word-lists").mkdir(parents=True)
    (data_folder() / "word-lists" / sample.name).write_bytes(sample.read_bytes())
    choices = picked("Semaine 3")
    keep_words("Semaine 4", NEW, old_title="Semaine 3")
    assert new_record(choices, [()] * 3).header.deck.own_words == NEW


def test_a_link_carries_the_words_of_the_day_it_was_made():
    keep_words("Week 3", OLD)
    choices = picked("Week 3")
    keep_words("Week 3", NEW)
    link = link_to(choices)
    keep_words("Week 3", OLD)
    assert new_record(setup_in(link), [()] * 3).header.deck.own_words == NEW


def test_a_doubtful_line_is_pointed_out_until_it_is_corrected():
    menu = corner("Word lists")
    upload(menu, "a.txt", "owl\nfox 12\nkite")
    assert menu.tree.text.count("“fox 12” may not be a word") == 1
    write(menu, "The list", "owl\nfox\nkite")
    assert "To check" not in menu.tree.text
