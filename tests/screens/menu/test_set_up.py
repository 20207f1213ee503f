"""What a set-up page shows is what is played."""

import pytest

from kit.files.kept_lists import keep_class
from kit.files.practice_settings import set_age
from kit.games.setup import make_setup
from kit.language import Translator
from kit.rules import Word
from kit.screens.menu.home import Menu
from kit.screens.registry import COURSE, games_at, menu_games
from kit.screens.setup_form import SetupForm
from kit.ui.nodes import box
from tests.ui.pressing import buttons, nodes, press, select, write


def own(count, level="plain"):
    return tuple(Word(f"{level} snark {number}", level=level) for number in range(count))


def controls(form):
    tree = box("", form.main(Translator("en")), form.more(Translator("en")))
    return [node for node in tree.walk() if node.action]


@pytest.mark.parametrize("game", [*menu_games(), *games_at(COURSE)])
def test_a_game_takes_just_the_choices_that_its_form_can_change(game):
    start = make_setup(game=game, own_words=own(3), word_list="gone")
    changed, fields = set(), start.__struct_fields__
    for index in range(len(controls(SetupForm(start)))):
        for given in "01":
            form = SetupForm(start)
            controls(form)[index].action(given)
            changed |= {f for f in fields if getattr(form.setup, f) != getattr(start, f)}
    following = {"language", "switches", "word_list"}  # With the menu, the age and the words.
    following |= {"seed", "task"}  # The desk's "same for all", and an old link to the gallery.
    assert changed | following == {*fields, *following}


def test_a_contest_and_a_time_limit_stay_with_their_game_and_the_age_goes_along():
    menu = Menu("crossed_sums")
    press(menu, "6–7", "More options", "At the call")
    select(menu, "Time limit", "5 minutes")
    press(menu, "Done", "Menu", "Puzzles", "Start")
    options = menu.local_game.table.header.options
    assert (options.contest, options.minutes, options.puzzle.rules.largest) == (False, None, 20)
    assert "Hint" in buttons(menu)
    press(menu, "Menu", "Crossed Sums", "Start")
    header = menu.local_game.table.header
    assert (header.options.contest, header.options.minutes, header.hints) == (True, 5, 0)


def test_switches_stay_with_their_game_and_their_age():
    menu = Menu("crossed_sums")
    press(menu, "More options", "Work strictly", "Done", "Menu", "Big hand")
    assert not menu.form.setup.rules.left_to_right
    press(menu, "Menu", "Crossed Sums")
    assert menu.form.setup.rules.left_to_right
    press(menu, "Menu", "Big hand", "6–7", "Menu", "Crossed Sums")
    assert menu.form.setup.rules.largest == 20


def test_a_number_from_a_link_is_shown_though_the_form_would_not_offer_it():
    menu = Menu()
    with menu.acting():
        menu.set_up(make_setup(game="crossed_sums", minutes=7, hints=2))
    press(menu, "More options")
    shown = {n.key: n.children[int(n.attributes["value"])].text for n in nodes(menu, "select")}
    assert (shown["Time limit"], shown["Hints for each player"]) == ("7 minutes", "2")


@pytest.mark.parametrize(
    ("choices", "notes"),
    [
        ({"words": "red", "theme": "animals"}, ["“Animals” has no hard words"]),
        ({"words": "red", "theme": "places"}, ["has only 1 hard word."]),
        ({"words": "red", "theme": "science"}, ["has only 6 hard words."]),
        ({"words": "red", "theme": "science", "rounds": 6}, []),
        ({"words": "red", "theme": "stories"}, []),
        ({"words": "red"}, []),
        ({"theme": "animals"}, []),
        ({"own_words": own(8)}, []),
        ({"own_words": own(3)}, ["Your list has only 3 words."]),
        ({"own_words": own(3), "mixed": True, "theme": "food"}, []),
        ({"own_words": own(8), "theme": "food"}, ["the theme only picks among"]),
        ({"own_words": own(8), "words": "green"}, ["No word of your list is marked as easy"]),
        ({"own_words": own(8) + own(2, "red"), "words": "red"}, ["list has only 2 hard words"]),
        ({"own_words": own(8, "red"), "words": "red"}, []),
    ],
)
def test_words_that_cannot_be_played_as_chosen_are_told(choices, notes):
    form = SetupForm(make_setup(**choices))
    told = [node.text for node in box("", form.main(Translator("en"))).walk() if node.tag == "p"]
    assert len(told) == len(notes) == len(form.warnings(Translator("fr")))
    assert all(note in text for note, text in zip(notes, told, strict=True))


def test_a_theme_with_no_hard_words_is_told_where_it_is_picked_and_beside_start():
    menu = Menu("lines_and_circles")
    press(menu, "Hard", "More options")
    select(menu, "Theme", "Animals")
    assert menu.tree.text.count("has no hard words") == 2
    press(menu, "Done", "Easy")
    assert "has no" not in menu.tree.text


@pytest.mark.parametrize(
    ("game", "fields", "twice"),
    [
        ("lines_and_circles", {"Player 1": "Léo", "Player 3": " leo "}, "leo"),
        ("lines_and_circles", {"Player 1": "Ana, Bo", "Player 2": "BO"}, "BO"),
        ("lines_and_circles", {"Player 1": "Ana, Ana"}, "Ana"),
        ("lines_and_circles", {"Player 1": "player 2"}, "Player 2"),
        ("show", {"Team 1": "Red", "Team 2": "Red"}, "Red"),
    ],
)
def test_a_name_given_twice_is_refused_and_the_names_are_kept(game, fields, twice):
    menu = Menu(game)
    for label, name in fields.items():
        write(menu, label, name)
    press(menu, "Start")
    assert menu.local_game is None
    assert f"“{twice}” is there twice" in menu.tree.text
    assert set(fields.values()) <= {field.attributes["value"] for field in nodes(menu, "input")}


def test_names_that_only_look_alike_and_one_in_a_seat_that_is_not_used_may_start():
    menu = Menu("lines_and_circles")
    press(menu, "4")
    for number, name in enumerate(("राम", "रमा", "Léo B.", "राम"), 1):
        write(menu, f"Player {number}", name)
    press(menu, "3", "Start")
    assert menu.local_game.table.names == ("राम", "रमा", "Léo B.")


def test_a_link_to_one_game_leaves_the_time_limit_of_another():
    menu = Menu()
    menu.set_up(make_setup("crossed_sums", minutes=5))
    menu.set_up(make_setup("gallery"))
    press(menu, "Menu", "Crossed Sums")
    assert menu.form.setup.minutes == 5


@pytest.mark.parametrize(("ages", "words"), [("6–7", "green"), ("8–10", "die")])
def test_the_youngest_go_on_from_sums_to_easy_words_unless_others_were_picked(ages, words):
    menu = Menu("crossed_sums")
    press(menu, ages, "Menu", "Lines and Circles")
    assert menu.form.setup.words == words
    press(menu, "Hard", "Menu", "Puzzles", "Menu", "Lines and Circles")
    assert menu.form.setup.words == "red"


@pytest.mark.parametrize(
    ("age", "expected"),
    [
        (7, ["green", "green", "6-7", 1, "triangle"]),
        (8, ["die", "rising", "8-10", 3, "snowman"]),
        (14, ["die", "rising", "11+", 8, "perpendicular"]),
    ],
)
def test_each_form_opens_on_the_age_of_the_class(age, expected):
    set_age([pupil.id for pupil in keep_class("Ours", ["Ana"]).pupils], age)
    menu, shown = Menu(), []
    for game, option in (
        ("lines_and_circles", "words"),
        ("robot", "words"),
        ("puzzle", "preset"),
        ("lesson", "lesson"),
        ("challenge", "challenge"),
    ):
        menu.choose(game)
        shown.append(getattr(menu.form.setup, option))
    assert shown == expected


def test_the_robots_face_seats_a_computer_player_and_takes_it_away():
    menu = Menu("crossed_sums")
    press(menu, "Against a robot", "Start")
    assert [bool(seat.computer) for seat in menu.local_game.table.header.seats] == [False, True]
    press(menu, "Menu", "Crossed Sums", "Against a robot", "Start")
    assert len(menu.local_game.table.header.seats) == 1
