"""Animals at one screen: picked, shown and kept."""

import pytest

from kit.files.backup import KeptFile
from kit.files.folders import data_folder
from kit.files.kept_animals import ANIMALS_FILE, keep_animals, kept_animals
from kit.files.restoring import restore
from kit.games.seat_animals import seat_animals
from kit.games.seat_names import seat_names
from kit.language import LANGUAGES, Translator
from kit.rules.animals import ANIMALS
from kit.screens.menu.home import Menu
from kit.ui.faces import animal_name
from tests.screens.menu.test_one_screen import started
from tests.tables.seating import sums_record
from tests.ui.hearing import passages
from tests.ui.pressing import buttons, faces_in, press, styled, write


def offered(menu):
    return [label.split(": ")[1] for label in buttons(menu) if label.startswith("Change animal")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_animal_has_its_own_picture_and_name(language):
    names = {animal_name(animal, Translator(language)) for animal in ANIMALS}
    assert len(names) == len(set(ANIMALS.values())) == len(ANIMALS) >= 40


def test_a_pick_takes_two_taps_changes_nobody_elses_and_cannot_be_anothers():
    menu = Menu("lines_and_circles")
    assert offered(menu) == ["Fox", "Panda", "Frog"]
    press(menu, "Change animal: Fox")
    assert {"Fox", "Owl"} <= set(buttons(menu))
    assert not {"Panda", "Frog", "Robot"} & set(buttons(menu))
    press(menu, "Owl")
    assert offered(menu) == ["Owl", "Panda", "Frog"]


def test_the_cover_shows_whose_turn_it_is_and_so_does_the_resumed_game():
    menu = Menu("lines_and_circles")
    for old, new in {"Fox": "Owl", "Panda": "Bee", "Frog": "Cat"}.items():
        press(menu, f"Change animal: {old}", new)
    press(menu, "Start", "Roll")
    holder = menu.local_game.table.snapshot(0).view.round.waiting_for[0]
    expected = [("Owl", "Bee", "Cat")[holder]]
    assert faces_in(menu, "huge") == expected
    menu.close()
    keep_animals({f"player {holder + 1}": "lion"})  # Others have set up a game since.
    press(menu := Menu(), "Resume")
    assert faces_in(menu, "huge") == expected


def test_a_voice_calls_a_nameless_player_by_their_animal_and_the_others_by_name():
    menu = Menu("lines_and_circles")
    write(menu, "Player 3", "Ana")
    press(menu, "Start", "Roll")
    heard = " ".join(passages(menu))
    assert all(name in heard for name in ("Fox", "Panda", "Ana"))
    assert not any(name in heard for name in ("Player", "Frog"))
    assert "Player 2" in menu.tree.text


def test_a_voice_calls_a_nameless_team_by_its_animal():
    heard = " ".join(passages(started(game="big_hand")))
    assert "Team Panda" in heard
    assert "Team 2" not in heard


def test_a_named_pupil_keeps_their_animal_at_another_seat_on_another_day():
    menu = Menu("lines_and_circles")
    press(menu, "Change animal: Fox", "Owl")
    write(menu, "Player 1", "Ana")
    write(menu, "Player 2", "Bo")
    press(menu, "Start")
    menu = Menu("lines_and_circles")
    write(menu, "Player 1", "Bo")
    write(menu, "Player 2", "Cy")
    write(menu, "Player 3", "ana")
    assert offered(menu) == ["Panda", "Fox", "Owl"]


def test_those_who_share_a_seat_pick_one_after_the_other():
    menu = Menu("lines_and_circles")
    write(menu, "Player 1", "Ana, Bo")
    press(menu, "Change animal: Fox and Panda", "Owl")
    assert "Owl" not in buttons(menu)
    press(menu, "Bee")
    assert offered(menu)[0] == "Owl and Bee"


def test_alone_it_is_changed_from_the_bar_and_lasts_into_the_next_game():
    menu = started(game="puzzle")
    press(menu, "Change animal: Fox", "Owl", "Skip this one", "Skip it")
    assert faces_in(menu, "stage") == ["Owl"]
    press(menu, styled(menu, "primary")[0].text)
    assert seat_animals(menu.local_game.save.record().header) == (("owl",),)
    assert offered(started(game="challenge")) == ["Owl"]


def test_a_record_with_no_animals_gives_each_seat_a_face_of_its_own():
    header = sums_record(*["12345+-=="] * 4, robots=[1, 2]).header
    assert seat_animals(header) == (("fox",), ("panda",), ("robot 1",), ("robot 2",))


@pytest.mark.parametrize(
    ("levels", "names"),
    [([1], ["Robot (Beginner)"]), ([1, 2], ["Robot 1 (Beginner)", "Robot 2 (Steady)"])],
)
def test_robots_are_numbered_among_themselves_and_a_lone_one_not_at_all(levels, names):
    header = sums_record(*["12345+-=="] * 4, robots=levels).header
    assert list(map(Translator("en"), seat_names(header)[-len(levels) :])) == names


@pytest.mark.parametrize("stored", [b"{", b"[]", b"\xff", b'{"animals": {"player 1": "robot"}}'])
def test_a_damaged_file_of_animals_is_passed_over(stored):
    (path := data_folder() / ANIMALS_FILE).parent.mkdir(parents=True)
    path.write_bytes(stored)
    assert offered(Menu("puzzle")) == ["Fox"]


def test_a_newer_releases_file_of_animals_is_left_as_it_is():
    (path := data_folder() / ANIMALS_FILE).parent.mkdir(parents=True)
    path.write_bytes(newer := b'{"version": 2, "animals": []}')
    keep_animals({"a": "owl"})
    assert (kept_animals(), path.read_bytes()) == ({"a": "owl"}, newer)


def test_a_pick_holds_when_the_disk_refuses_it():
    (data_folder() / ANIMALS_FILE).mkdir(parents=True)
    press(menu := Menu("puzzle"), "Change animal", "Owl")
    assert offered(menu) == ["Owl"]


def test_a_backup_adds_animals_and_replaces_none():
    keep_animals({"a": "owl"})
    restore([KeptFile(ANIMALS_FILE, b'{"animals": {"a": "bee", "b": "cat"}}', 0)])
    assert kept_animals() == {"a": "owl", "b": "cat"}
