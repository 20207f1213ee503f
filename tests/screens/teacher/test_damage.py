import pytest

from kit.files.autosave import saves_folder
from kit.files.class_files import read_games, write_room
from kit.files.saved_games import keep_games, saved_games
from kit.language import Translator
from kit.rules.record import Record
from kit.screens.teacher_page import game_details
from tests.reports.term import hand_in
from tests.screens.teacher.test_games import on_disk, sample
from tests.screens.teacher.using import corner, upload
from tests.ui.pressing import buttons, press

GAME, OTHER = sample("lines_and_circles"), sample("challenge")
NAMED = f"“Lines and Circles · {game_details(GAME.header, Translator('en'))}” is damaged"


def with_a_damaged_save(tab, cut=lambda data: data[:-30]):
    keep_games([GAME, OTHER])
    (path,) = saves_folder("finished").glob("lines*")
    path.write_bytes(cut(path.read_bytes()))
    return corner(tab)


@pytest.mark.parametrize("has_names", [True, False])
def test_a_report_uses_the_sound_part_of_a_save_and_names_it_as_the_list_does(has_names):
    menu = with_a_damaged_save("Reports")
    press(
        menu,
        "Games and lessons",
        "Tick all",
        *["Leave names out"] * (not has_names),
        "Report to read",
    )
    page = menu.files[0][1].decode()
    assert NAMED in menu.tree.text
    assert "The latest drawings" in page
    assert "Constructions right" in page
    assert "is damaged. Only the part before" in page
    assert ("Zoé" in page) == has_names


def test_a_save_with_no_sound_move_costs_only_itself():
    menu = with_a_damaged_save("Saved games", lambda data: data[: data.index(b"\n") + 9])
    press(menu, "Tick all", "Download as one")
    assert read_games(menu.files[0][1], "") == [OTHER]
    assert f"{NAMED}, and nothing" in menu.tree.text


def test_a_damaged_save_is_downloaded_printed_and_watched_and_left_untouched():
    menu = with_a_damaged_save("Saved games")
    saves_folder("finished").joinpath("scrap.ardoise").write_bytes(b"\xff\xfe")
    before = on_disk()
    press(menu, "Tick all", "Download as one")
    lengths = {len(game.entries) for game in read_games(menu.files[0][1], "")}
    assert lengths == {len(GAME.entries) - 1, len(OTHER.entries)}
    press(menu, "Paper", "Wall of drawings", "Download the PDF")
    assert menu.files[1][1].startswith(b"%PDF")
    assert NAMED in menu.tree.text
    assert "“scrap.ardoise” is not" in menu.tree.text
    press(menu, "Saved games")
    menu.act(next(key for key in menu._actions() if key.startswith("watch lines")))
    assert NAMED in menu.tree.text
    assert "Move 1 of" in menu.tree.text
    assert on_disk() == before


def test_a_rooms_file_is_brought_but_for_its_damage():
    data = write_room([sample("puzzle"), OTHER, GAME])[:-30].replace(b'"game":"puzzle"', b"?")
    menu = corner("Saved games")
    upload(menu, "room.ardoise", data)
    assert {saved.header.game for saved in saved_games()[0]} == {"challenge", "lines_and_circles"}
    assert NAMED in menu.tree.text
    assert "Part of “room.ardoise” cannot be read" in menu.tree.text


def test_a_damaged_hand_in_is_listed_as_such_beside_its_lower_score():
    keep_games([hand_in("Ana", ("1", "7"), ("8", "2"))])
    (path,) = saves_folder("finished").iterdir()
    path.write_bytes(path.read_bytes()[:-30])
    assert "Ana: 1 of 11 solved (damaged)" in corner("Saved games").tree.text


def test_watch_steps_past_a_move_that_an_altered_save_cannot_show():
    entries = GAME.entries
    keep_games([Record(GAME.header, (*entries[:3], entries[8], *entries[3:]))])
    menu = corner("Saved games")
    press(menu, "Watch")
    is_damaged = []
    while "Next move" in buttons(menu):
        press(menu, "Next move")
        is_damaged.append("this move cannot be shown" in menu.tree.text)
    assert any(is_damaged)
    assert not is_damaged[-1]
