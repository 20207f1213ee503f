"""Links to the site, from the teacher's page to the pupil's and back into a report."""

from datetime import datetime, timedelta
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from kit.coach.puzzles import make_puzzle
from kit.course.own_lesson import OwnLesson, Paragraph, Question
from kit.files.kept_lists import OWN_LESSONS
from kit.files.own_lessons import keep_lesson
from kit.files.saved_games import saved_games
from kit.files.setup_codes import site_link
from kit.games.setup import make_setup
from kit.screens.menu.site_menu import SiteMenu
from kit.site.keeper import Keeper
from kit.tables.setup_links import setup_in
from kit.ui.panel import BrowserRequest
from tests.course.own_lessons import EVERY_KIND
from tests.screens.teacher.using import corner, field, upload
from tests.ui.pressing import buttons, nodes, press, styled, write

SITE = "https://school.example/ardoise/"
NAME = "Your first name and initial"
QUIZ = OwnLesson(title="Quiz", pages=(Question(text="6 × 7?", answer="42"),))
PUZZLES = [make_puzzle("gaps", "6-7", 1, seed).code for seed in (1, 2)]


@pytest.fixture(autouse=True)
def on_the_site(monkeypatch):
    monkeypatch.setenv("ARDOISE_SITE", SITE)
    moments = (datetime.now() + timedelta(minutes=n) for n in count())  # One game a minute.
    monkeypatch.setattr("kit.tables.new_records.datetime", SimpleNamespace(now=moments.__next__))


@pytest.fixture
def go_to_the_laptop(monkeypatch, tmp_path):
    def go():
        monkeypatch.delenv("ARDOISE_SITE")
        monkeypatch.setenv("ARDOISE_DATA", str(tmp_path / "laptop"))

    return go


def link(game, **choices):
    return site_link(SITE, make_setup(game, **choices))


def visit(address, tab=None):
    """Open an address in a new tab, or in this one."""
    if not tab:
        tab = SiteMenu()
        tab.files = []
        tab.download = lambda *file: tab.files.append(file)
    tab.receive(BrowserRequest("measure", "fragment", value=address.partition("#")[2]))
    return tab


def reload(tab):
    """Start a new tab as the site's worker does, from what the old one's page holds."""
    new = visit(SITE)
    Keeper(new).reopen(Keeper(tab).state().game)
    return visit(f"{SITE}#{fragment(tab)}", new)


def fragment(tab):
    return next(node for node in tab.tree.walk() if node.key == "fragment").attributes["fragment"]


def game_id(tab):
    return tab.local_game.table.header.id


def offered_link(menu):
    return nodes(menu, "textarea")[0].attributes["link"]


def answer_the_quiz(tab):
    tab.act(nodes(tab, "input")[0].key, "42")
    press(tab, "Check")


def give_up(tab):
    press(tab, tab.say("puzzle_screen.give_up"))
    tab.act("answer yes")


def summary(*files):
    teacher = corner("Reports")
    for file in files:
        upload(teacher, *file)
    press(teacher, *map(teacher.say, ("progress.files.chosen", "teacher.report.html")))
    return styled(teacher, "rows")[0].text, teacher.files[0][1].decode()


@pytest.mark.parametrize(
    "choices",
    [
        {"game": "puzzle", "code": PUZZLES[0]},
        {"game": "puzzle", "code": PUZZLES[0], "hints": 0},
        {"game": "challenge", "challenge": "triangle"},
        {"game": "lesson", "lesson": 1},
        {"game": "lesson", "lesson": EVERY_KIND},
    ],
    ids=["puzzle", "no hints", "challenge", "our lesson", "own lesson"],
)
def test_a_task_starts_at_once_in_its_language_and_a_second_tab_has_the_same_game(choices):
    address = link(**choices, language="fr")
    first, second = visit(address), visit(address)
    assert first.say.language == "fr"
    assert first.local_game.table.header.hints == choices.get("hints")
    assert game_id(first) == game_id(second)
    assert address == f"{SITE}#{fragment(first)}"
    assert OWN_LESSONS.browse()[0] == []  # Where its answer key could be printed.


def test_a_puzzles_code_can_be_typed_after_the_address():
    tab = visit(f"{SITE}#{PUZZLES[0].lower().replace('-', '%20')}")
    assert PUZZLES[0] in tab.tree.text


def test_a_reload_a_second_link_and_back_each_come_to_the_work_as_it_was_left():
    quiz = link("lesson", lesson=QUIZ)
    answer_the_quiz(tab := visit(quiz))
    tab = reload(tab)
    assert (tab.local_game.table.state.score, f"{SITE}#{fragment(tab)}") == (1, quiz)
    step = Keeper(tab).state().game
    assert PUZZLES[0] in visit(link("puzzle", code=PUZZLES[0]), tab).tree.text
    Keeper(tab).moved(step)
    assert visit(quiz, tab).local_game.table.state.score == 1
    assert "Teacher" in buttons(visit(SITE, tab))
    assert len(saved_games()[0]) == 2


def test_a_brother_starts_his_own_copy_of_a_half_done_lesson_and_each_finds_theirs_again():
    quiz = link("lesson", lesson=QUIZ)
    answer_the_quiz(hers := visit(quiz))
    his = visit(quiz)
    Keeper(his).returned()  # The question outlasts a look at another tab.
    press(his, "Start a new copy")
    assert his.local_game.table.state.score == 0
    press(his, "Next")
    for nth, tab in enumerate((his, hers)):
        press(tomorrow := visit(quiz), "Go on with my work", nth=nth)
        assert game_id(tomorrow) == game_id(reload(tomorrow)) == game_id(tab)
        assert fragment(tomorrow)
    press(neither := visit(quiz), "Menu")
    assert (neither.local_game, fragment(neither)) == (None, "")


def test_a_task_from_the_menu_can_still_be_handed_in_after_a_reload():
    tab = visit(SITE)
    press(tab, "Puzzles", "Start")
    give_up(tab)
    assert "A file for my teacher" in buttons(reload(reload(tab)))


def test_back_leaves_a_game_for_the_menu_and_forward_comes_back_to_it():
    keeper = Keeper(tab := visit(link("lines_and_circles")))
    press(tab, "Start", "Roll")
    game, step = game_id(tab), keeper.state().game
    keeper.moved("")
    assert "Teacher" in buttons(tab)
    keeper.moved(step)
    assert game_id(tab) == game


def test_a_tab_out_of_sight_stops_a_game_and_hides_its_word_but_leaves_a_lesson_alone():
    tab = visit(link("lines_and_circles"))
    press(tab, "Start", "Roll", "I am")
    assert "Your word" in tab.tree.text
    Keeper(tab).hidden()
    assert "Your word" not in tab.tree.text
    assert tab.local_game.table.clock.paused
    Keeper(visit(link("lesson", lesson=QUIZ), tab)).hidden()
    assert "Next" in buttons(tab)


def test_a_set_up_leaves_the_address_when_its_game_starts():
    tab = visit(link("crossed_sums", preset="6-7"))
    assert fragment(tab)
    press(tab, "Start")
    assert tab.local_game.table.header.options.rules.largest == 20
    assert not fragment(tab)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (link("lesson", lesson=QUIZ).partition("#")[2][:-9], "damaged or cut short"),
        ("puzzle=", "damaged or cut short"),
        (f"puzzle={PUZZLES[0][:-2]}", "has 8 letters"),
        ("setup=1." + "A" * 10**6, "at most 18000 characters"),
        ("set", "no set-up"),
    ],
    ids=range(5),
)
def test_a_bad_link_says_why_and_leaves_the_game_on_show(text, told):
    tab = visit(link("lesson", lesson=QUIZ))
    game = game_id(tab)
    assert told in visit(f"{SITE}#{text}", tab).tree.text
    assert (game_id(tab), fragment(tab)) == (game, text)
    press(tab, "Close")
    assert f"{SITE}#{fragment(tab)}" == link("lesson", lesson=QUIZ)


def test_an_own_lesson_goes_home_by_its_link_and_comes_back_in_the_report(go_to_the_laptop):
    keep_lesson(QUIZ)
    teacher = corner("Lessons")
    press(teacher, "A link to “Quiz”")
    address = offered_link(teacher)
    assert address.startswith(f"{SITE}#setup=")
    tab = visit(address)
    assert "42" not in tab.tree.text
    answer_the_quiz(tab)
    press(tab, "Next", "Hand in my work", "Hand in", "Download my work")
    assert "Write your name first" in tab.tree.text
    write(tab, NAME, " Zoé  B ")
    press(tab, "Download my work")
    (file,) = tab.files
    assert file[0].startswith("Zoé-B-Quiz-")

    reloaded = visit(address)
    assert "Zoé B" in reloaded.tree.text
    press(reloaded, "See my finished work", "A file for my teacher")
    assert field(reloaded, NAME) == "Zoé B"
    press(reloaded, "Download my work", "Close", "Start again")
    assert reloaded.local_game.table.header.names == {}
    assert fragment(reloaded)

    go_to_the_laptop()
    listed, report = summary(file, *reloaded.files)
    assert listed.count("Zoé B") == 1
    assert "Zoé B" in report
    assert "Quiz" in report
    assert "1 of 1" in listed


def test_a_sheets_puzzles_go_in_one_file_without_those_of_a_sister(monkeypatch, tmp_path):
    tab = visit(link("puzzle", code=PUZZLES[0]))
    give_up(tab)
    press(tab, "A file for my teacher")
    write(tab, NAME, "Ada")
    press(tab, "Download my work", "Close", "Start again")
    give_up(tab)
    give_up(visit(link("puzzle", code=PUZZLES[1]), tab))
    press(tab, "A file for my teacher")
    write(tab, NAME, "Léo")
    press(tab, "Download my work")

    monkeypatch.setenv("ARDOISE_DATA", str(tmp_path / "the teacher's browser"))
    listed, report = summary(tab.files[1])
    assert (listed.count("Léo"), listed.count("Ada")) == (2, 0)
    assert "Léo" in report
    # The teacher's own try of the link is not the pupil's work.
    assert not visit(link("puzzle", code=PUZZLES[1])).local_game.table.is_over


@pytest.mark.parametrize("first", [0, 1], ids=["hers first", "his first"])
def test_two_who_did_one_sheet_with_no_name_each_hand_in_their_own_puzzles(first):
    sheets = [], []
    for sheet in sheets:
        for code in PUZZLES:
            sheet.append(tab := visit(link("puzzle", code=code)))
            if not tab.local_game:
                press(tab, "Start a new copy")
            give_up(tab)
    for name, sheet in (("Ada", sheets[first]), ("Léo", sheets[1 - first])):
        press(sheet[-1], "A file for my teacher")
        write(sheet[-1], NAME, name)
        press(sheet[-1], "Download my work")
        signed = {each.header.id for each in saved_games()[0] if name in each.header.names.values()}
        assert signed == set(map(game_id, sheet))


def test_the_last_try_of_a_puzzle_is_ticked_and_the_pupil_can_tick_another():
    give_up(tab := visit(link("puzzle", code=PUZZLES[0])))
    press(tab, "Start again")
    give_up(tab)
    give_up(visit(link("puzzle", code=PUZZLES[1]), tab))
    press(tab, "A file for my teacher")
    ticks = [each for each in nodes(tab, "button") if PUZZLES[0] in each.text]
    assert [each.attributes["aria-pressed"] for each in ticks] == [False, True]
    for nth in (0, 1):
        press(tab, f"Code: {PUZZLES[0]}", nth=nth)
    write(tab, NAME, "Ada")
    press(tab, "Download my work")
    assert [bool(each.header.names) for each in saved_games()[0]] == [True, False, True]


def test_a_laptop_that_was_given_the_address_offers_both_links(go_to_the_laptop):
    go_to_the_laptop()
    menu = corner("Links")
    write(menu, "The site’s address", "school.example/ardoise/index.html")
    press(menu, "Keep this address")
    assert f"lead to {SITE}" in menu.tree.text
    write(menu, "Paste a set-up link", link("puzzle", code=PUZZLES[0]))
    press(menu, "Open this set-up", "Link")
    assert offered_link(menu) == f"{SITE}#puzzle={PUZZLES[0]}&lang=en"
    press(menu, "This computer")
    assert offered_link(menu).startswith("?setup=")


def test_a_lesson_too_long_for_a_qr_code_says_so_and_still_has_a_link():
    texts = (Random(n).randbytes(290).hex() for n in range(20))
    long = keep_lesson(replace(QUIZ, pages=tuple(Paragraph(text=text) for text in texts)))
    menu = corner("Lessons")
    press(menu, "Print “Quiz”")
    assert "too long for a QR code" in menu.tree.text
    press(menu, "Close", "A link to “Quiz”")
    assert setup_in(offered_link(menu)).lesson == long


def test_a_live_class_says_what_it_needs_and_links_to_what_the_builder_named(monkeypatch):
    tab = SiteMenu()
    press(tab, "A live class")
    assert "Install Ardoise" in tab.tree.text
    assert (tab.desk, nodes(tab, "a")) == (None, [])
    monkeypatch.setenv("ARDOISE_DESK", "https://hub.school.example/")
    press(tab, "Close", "A live class")
    assert [each.attributes["href"] for each in nodes(tab, "a")] == ["https://hub.school.example/"]


def test_the_next_action_is_to_play_on_unless_a_teachers_link_set_the_task():
    from_link, from_menu = visit(link("puzzle", code=PUZZLES[0])), visit(SITE)
    press(from_menu, "Puzzles", "Start")
    give_up(from_link)
    give_up(from_menu)
    assert [each.text for each in styled(from_link, "primary")] == ["A file for my teacher"]
    assert [each.text for each in styled(from_menu, "primary")] == ["Next puzzle"]
    assert "A file for my teacher" in buttons(from_menu)
