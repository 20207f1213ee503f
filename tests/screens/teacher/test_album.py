"""The Album tab, and Mystery drawing from an album."""

from kit.files.kept_lists import keep_class
from kit.games.album import NO_LIST
from kit.games.show.description import ShowSetup
from kit.rules import Word
from kit.rules.names import pupil_named
from kit.screens.menu.home import Menu
from kit.tables.new_records import new_record, rematch
from tests.files.drawing import drawn
from tests.files.practising import play_here
from tests.screens.teacher.using import corner
from tests.ui.pressing import buttons, label_of, press, select, styled, write

ANA, BO = pupil_named("Ana"), pupil_named("Bo")


def on_show(menu):
    return [label_of(each).removesuffix(" new") for each in styled(menu, "hung")]


def test_an_empty_album_says_how_it_fills():
    menu = corner("Album")
    assert "It fills by itself" in menu.tree.text
    assert "Print" not in buttons(menu)


def test_a_removed_drawing_gives_way_to_the_next_best():
    for game in (drawn("sun", 2, BO), drawn("sun", 5, ANA), drawn("egg", 3)):
        play_here(game)
    menu = corner("Album")
    press(menu, "sun", "Remove", "Cancel", "Close")
    assert on_show(menu) == ["egg 3 elements", "sun 2 elements Bo"]
    press(menu, "sun", "Remove", "Remove")
    assert "The next best has taken its place." in menu.tree.text
    press(menu, "egg", "Remove", "Remove")
    assert "next best" not in menu.tree.text
    assert on_show(menu) == on_show(corner("Album")) == ["sun 5 elements Ana"]


def test_each_class_and_language_has_its_album_to_print():
    keep_class("A", ["Zoé"])
    ana, bo = keep_class("B", ["Ana", "Bo"]).pupils
    play_here(drawn("sun", 4, ana))
    play_here(drawn("soleil", 2, bo, language="fr"))
    menu = corner("Album")
    assert on_show(menu) == ["sun 4 elements Ana"]
    select(menu, "Class", "B (in French)")
    assert on_show(menu) == ["soleil 2 elements Bo"]
    press(menu, "Print")
    assert menu.files[0][1].startswith(b"%PDF")
    select(menu, "Class", "A")
    assert on_show(menu) == []


def test_mystery_drawing_plays_the_albums_drawings_then_model_made_ones():
    play_here(drawn(Word("sofa", ("couch",)), 2, ANA))
    play_here(drawn("dot", 1, ANA))  # One element cannot build up.
    menu = corner("Album")
    press(menu, "Play Mystery drawing", "Start", "One more")
    assert "From the class’s album" in menu.tree.text
    write(menu, "A team’s answer", "couch")
    press(menu, "Check", "Team 1", "Next", "One more")
    assert "Model-made" in menu.tree.text


def test_mystery_drawing_projects_no_drawing_that_the_teacher_has_not_been_shown(monkeypatch):
    def played():
        options = new_record(ShowSetup(album=NO_LIST), [(), ()], one_screen=True).header.options
        return {e.word.text: e.drawing.count for e in options.exhibits[: options.from_album]}

    monkeypatch.setattr("kit.screens.teacher.album._AT_ONCE", 2)
    play_here(drawn("egg", 5, ANA))
    assert played() == {}
    menu = Menu("show")
    select(menu, "Take them from", "Album: Our class")
    press(menu, "Look through the album")
    for game in (drawn("egg", 2, BO), drawn("sun", 3, BO), drawn("zip", 4, BO)):
        play_here(game)
    assert played() == {"egg": 5}
    corner("Album")
    assert played() == {"egg": 2, "sun": 3}
    shown = map(label_of, styled(corner("Album"), "hung"))
    assert list(shown) == ["zip 4 elements Bo new", "egg 2 elements Bo"]


def test_mystery_drawing_starts_from_an_empty_album_and_plays_other_drawings_again():
    def words(record):
        return {each.word.text for each in record.header.options.exhibits}

    setup = ShowSetup(album=NO_LIST, drawings=3)
    empty = new_record(setup, [(), ()], one_screen=True)
    assert len(words(empty)) == 3
    for word in "abcdef":
        play_here(drawn(word, 2, ANA))
    corner("Album")
    first = rematch(empty)
    assert words(first) | words(rematch(first)) == set("abcdef")
