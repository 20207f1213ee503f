"""Today at a shared screen, and on the site at home."""

from datetime import date, datetime, timedelta
from random import Random
from types import SimpleNamespace

import pytest

from kit.files.class_files import read_games
from kit.files.history import attempts_of
from kit.files.history_index import Indexed, index_of
from kit.files.kept_lists import CLASS_LISTS, keep_class
from kit.files.record_sittings import sittings_in
from kit.files.saved_games import keep_games
from kit.files.setup_codes import site_link
from kit.games.setup import make_setup
from kit.games.today.game import GoOn, ShowMe
from kit.games.today.state import Collection
from kit.rules.record import Record
from kit.screens.menu.home import Menu
from kit.screens.menu.site_menu import SiteMenu
from kit.screens.today.collection import CollectionPages, collected
from kit.site.keeper import Keeper
from kit.tables.new_records import new_record
from kit.tables.table import Table
from kit.ui.nodes import box
from kit.ui.panel import BrowserRequest
from tests.files.practising import age_of
from tests.screens.today.practising import answer, class_of, finish, give_up, miss, state
from tests.ui.pressing import buttons, label_of, press, select, styled, write

SITE = "https://school.example/ardoise/"


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    random = Random(0)
    monkeypatch.setattr("kit.games.today.description.Random", lambda: random)


@pytest.fixture
def days_ago(monkeypatch):
    """Have the games that start from now on be dated so many days ago."""

    def go_back(days):
        clock = SimpleNamespace(now=lambda: datetime.now() - timedelta(days))
        monkeypatch.setattr("kit.tables.new_records.datetime", clock)

    return go_back


@pytest.fixture
def site(monkeypatch):
    """Open a new tab on the site."""
    monkeypatch.setenv("ARDOISE_SITE", SITE)

    def visit(fragment=""):
        tab = SiteMenu()
        tab.files = []
        tab.download = lambda *file: tab.files.append(file)
        tab.receive(BrowserRequest("measure", "fragment", value=fragment))
        return tab

    return visit


def opened(*labels):
    menu = Menu()
    press(menu, "Today", *labels)
    return menu


def faces(menu):
    return [label_of(face) for face in styled(menu, "faces")[0].children]


def stop(menu):
    press(menu, "Pause", menu.say("stage.end"), menu.say("stage.end"))


def introduce(tab, name, age):
    write(tab, "First name", name)
    press(tab, str(age), "Start")


def test_the_first_time_asks_for_names_and_an_age_and_never_again():
    menu = opened("Start")
    assert "at least one first name" in menu.tree.text
    write(menu, "First names, one on each line", "Ada\n\n Léo R., Léo B.")
    press(menu, "Start")
    assert "Pick an age first" in menu.tree.text
    press(menu, "7", "Start")
    assert faces(menu) == faces(opened()) == ["Ada", "Léo R.", "Léo B."]
    assert state(opened("Léo B.")).options.age == 7


def test_it_asks_which_class_and_its_age_and_both_can_be_changed():
    ada, bo = keep_class("CM1", ["Ada", "Bo"]).pupils
    class_of("Zoé", title="CP")
    menu = opened("CM1", "9", "Class and ages")
    select(menu, "Bo’s age", "11 years")
    assert (age_of(ada.id), age_of(bo.id)) == (9, 11)
    select(menu, "Class", "CP")
    assert faces(opened()) == ["Zoé"]


def test_a_child_plays_and_the_screen_comes_back_for_the_next():
    class_of("Ada", "Bo")
    menu = opened("Ada")
    finish(menu)
    assert "Well done, Ada!" in menu.tree.text
    assert "My collection: 1 drawing" in menu.tree.text
    first, drawing = state(menu).options, label_of(styled(menu, "won")[0])
    press(menu, "Next pupil")
    assert faces(menu) == ["Ada: done today", "Bo"]
    press(menu, "Ada")
    assert state(menu).options.steps != first.steps
    give_up(menu)
    stop(menu)
    assert "My collection: 1 drawing" in menu.tree.text
    assert label_of(styled(menu, "won")[0]) == drawing
    press(menu, "Once more")
    assert state(menu).options.collection.has_today


def test_a_series_is_resumed_on_its_day_only_and_is_never_a_resume_button(days_ago):
    class_of("Ada", "Bo")
    days_ago(1)
    answer(opened("Bo"))
    days_ago(0)
    answer(menu := opened("Ada"))
    assert not [label for label in buttons(Menu()) if "Resume" in label]
    assert faces(opened()) == ["Ada: not finished yet", "Bo"]
    assert state(opened("Ada")) == state(menu)
    menu = opened("Bo")
    assert len(state(menu).asked) == 1
    give_up(menu)
    stop(menu)
    assert "My collection: 2 drawings" in menu.tree.text
    assert "I worked hard at" in menu.tree.text
    assert not styled(menu, "can-do")


def test_a_miss_is_explained_and_a_late_second_tap_answers_nothing():
    class_of("Ada")
    menu = Menu()
    menu.set_up(make_setup("today", skill="borrowing"))
    press(menu, "Ada")
    maybe = miss(menu).reasons[1].values["maybe"]
    assert menu.say(maybe) in styled(menu, "feedback")[0].text
    press(menu, "I don’t know")
    assert [n.key for n in menu.tree.walk() if n.attributes.get("focus")] == ["go on"]
    tap = BrowserRequest("act", "go on", menu.tree.attributes["scope"])
    menu.receive(tap)
    menu.receive(tap)
    assert (state(menu).current.name, state(menu).current.first) == ("1b", None)
    assert "One more like it" in menu.tree.text
    assert state(opened("Ada")).options.skill == ""


def test_a_year_of_drawings_are_all_different_and_come_in_the_pupils_own_order():
    year = [collected(1, day, "en") for day in range(180)]
    assert len({each.scene for each in year}) == 180
    assert len({each.word for each in year[:100]}) == 100
    assert year[:5] != [collected(2, day, "en") for day in range(5)]
    shown = box("", CollectionPages(Menu()).render(Collection(1, 179), has_practised=True))
    assert f"Today’s drawing: {year[-1].word}" in shown.text


def test_at_home_it_takes_one_press_and_each_child_has_their_own(site):
    press(tab := site(), "Today")
    introduce(tab, "Léa", 7)
    answer(tab)
    Keeper(reloaded := site()).reopen(Keeper(tab).state().game)
    press(returned := site(), "Today")
    assert state(tab) == state(reloaded) == state(returned)
    press(returned, "Léa", "Someone else")
    introduce(returned, "Tom", 11)
    assert (state(returned).options.age, len(state(returned).asked)) == (11, 1)
    press(tab := site(), "Today")
    assert faces(tab) == ["Léa: not finished yet", "Tom"]


def test_a_tab_left_open_since_yesterday_does_not_reopen_that_series(site, days_ago):
    days_ago(1)
    press(tab := site(), "Today")
    introduce(tab, "Léa", 7)
    answer(tab)
    Keeper(reloaded := site()).reopen(Keeper(tab).state().game)
    assert reloaded.local_game is None


def test_a_teachers_link_opens_on_its_skill_with_its_age(site):
    link = site_link(SITE, make_setup("today", age=9, skill="table_7"))
    tab = site(link.partition("#")[2])
    write(tab, "First name", "Léa")
    press(tab, "Start")
    assert {step.question.skill for step in state(tab).options.steps} == {"table_7"}
    assert age_of(CLASS_LISTS.open("At home").pupils[0].id) == 9


def test_the_file_holds_the_days_not_yet_sent_and_reaches_the_class(
    site, days_ago, monkeypatch, tmp_path
):
    tab, sizes = site(), []
    for days in (2, 1, 0):
        days_ago(days)
        press(tab, "Today")
        if days == 2:
            introduce(tab, "Léa", 7)
        answer(tab)
        stop(tab)
        if days < 2:
            press(tab, "A file for my teacher", "Download my work", "Close")
            sizes.append(len(read_games(tab.files[-1][1], "file")))
        tab.go_home()
    press(tab, "Today", "A file for my teacher")
    assert "nothing new" in tab.tree.text
    press(tab, "Add the days already", "Download my work")
    assert (sizes, len(read_games(tab.files[-1][1], "file"))) == ([2, 1], 3)
    press(tab, "Close", "A file for my teacher")
    write(tab, tab.say("exercises.name"), "Léa B")
    press(tab, "Download my work")
    assert len(read_games(tab.files.pop()[1], "file")) == 3
    monkeypatch.delenv("ARDOISE_SITE")
    monkeypatch.setenv("ARDOISE_DATA", str(tmp_path / "laptop"))
    (lea,) = class_of("Léa").pupils
    for name, data in tab.files:
        keep_games(read_games(data, name))
    days = [each.day for each in attempts_of([lea])[lea.id]]
    assert days == [date.today() - timedelta(n) for n in (2, 1, 0)]


@pytest.mark.parametrize(("skill", "face"), [("", "Ada: done today"), ("borrowing", "Ada")])
def test_a_face_is_ticked_for_the_days_series_in_a_live_class(skill, face):
    ada, _ = class_of("Ada", "Bo").pupils
    start, entries = new_record(make_setup("today", skill=skill), [[ada]]), []
    table = Table(start, SimpleNamespace(append=entries.append, trouble=None))
    while not table.state.is_at_ending:
        current = table.state.current
        table.play(0, (GoOn if current.is_settled else ShowMe)(current.name))
    noted = Indexed(sittings_in(Record(start.header, tuple(entries))))
    index_of("rooms").update({"room/game": "1"}, lambda _: noted)
    assert faces(opened()) == [face, "Bo"]


@pytest.mark.parametrize(("age", "is_needed"), [(7, False), (13, True)])
def test_the_site_is_asked_for_the_whole_of_sympy_before_a_series_with_equations(age, is_needed):
    class_of("Ada", age=age)
    assert bool(styled(opened("Ada"), "today")[0].prepare) == is_needed


def test_the_steps_of_a_working_need_no_press_for_more():
    class_of("Ada", age=13)
    menu = Menu()
    menu.set_up(make_setup("today", skill="two_step_equations"))
    press(menu, "Ada", "I don’t know")
    (feedback,) = styled(menu, "feedback")
    assert "ol" in {each.tag for each in feedback.walk()}
    assert not styled(menu, "told")


def test_a_namesake_at_home_takes_neither_the_others_series_nor_her_age(site):
    press(tab := site(), "Today")
    introduce(tab, "Zoé", 9)
    press(tab, "Zoé: Someone else", "Someone else")
    introduce(tab, "zoe", 7)
    assert "Zoé is here already" in tab.tree.text
    introduce(tab, "Zoé M", 7)
    assert [age_of(each.id) for each in CLASS_LISTS.find("At home").pupils] == [9, 7]
