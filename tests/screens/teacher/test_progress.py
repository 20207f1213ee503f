"""The Reports page: the grid, where it leads, pins, practice and the class's files."""

import json

import pytest

from kit.files.history import past_of
from kit.files.kept_lists import keep_class
from kit.files.practice_settings import last_class
from kit.files.records import write_record
from kit.files.saved_games import keep_games
from kit.printouts import Printout
from kit.rules.record import Pupil
from tests.files.practising import age_of, pins_of
from tests.printouts.reading import pages_of, text_of
from tests.reports.made_up_class import CLASS, GUESSES, history_of, tries
from tests.reports.term import hand_in
from tests.screens.teacher.using import corner, upload
from tests.ui.pressing import buttons, label_of, nodes, press, select, styled

HABIT = "Needs help: Smaller digit from larger"


def reports(*files):
    menu = corner("Reports")
    for data in files or [history_of()]:
        upload(menu, "class.ardoise", data)
    return menu


def rows(menu):
    found = (row.children for row in nodes(menu, "tr")[1:])
    return {
        name.text: [label_of(cell.children[0]) if cell.children else "" for cell in cells]
        for name, *cells in found
    }


def dialog_text(menu):
    return styled(menu, "veil")[-1].text


def focused(menu):
    return [node.key for node in menu.tree.walk() if node.attributes.get("focus")]


def test_it_opens_on_the_grid_under_what_to_reteach():
    reports()
    menu = corner("Reports")
    assert rows(menu) == {
        "Ana": [HABIT, "Needs help"],
        "Bo": [HABIT, "Too little to tell"],
        "Cléo": ["Secure", "Needs help"],
        "Dan": ["", "Needs help"],
        "Eve": ["", ""],
    }
    first, second = (card.text for card in nodes(menu, "article"))
    assert "Smaller digit from larger 72 − 36 = 44 2 pupils: Ana and Bo" in first
    assert "3 pupils: Ana, Cléo and Dan" in second
    press(menu, "Worked example")
    (wrong,), (right,) = (styled(menu, "said")[n : n + 1] for n in (0, 1))
    assert wrong.text.partition("=")[0] == right.text.partition("=")[0]
    assert "smaller digit" in wrong.text
    press(menu, "Close", "How is this worked out?")
    assert "As in chess ratings" in dialog_text(menu)


def test_a_skill_that_begins_after_a_pupils_age_is_retaught_only_if_it_is_pinned():
    menu = reports()
    press(menu, "Age?", "7", "Done")
    assert len(nodes(menu, "article")) == len(nodes(corner("Reports"), "article")) == 1
    assert rows(menu)["Dan"] == ["", "Learning"]
    press(menu, "7 times table", "Pin…", "Dan", "Done", "Close")
    assert "Needs help" in rows(menu)["Dan"][1]
    assert "1 pupil: Dan" in nodes(menu, "article")[1].text


def test_a_history_opens_whatever_the_order_of_its_keys():
    edited = dict(reversed(json.loads(history_of()).items()))
    assert rows(reports(json.dumps(edited, indent=2).encode())) == rows(reports())


def test_it_counts_down_the_games_that_it_reads_for_the_first_time(monkeypatch):
    menu, shown = corner("Classes"), []
    for name in ("Ana", "Bo", "Cléo"):
        keep_games([hand_in(name)])
    monkeypatch.setattr("kit.tables.first_reading._SECONDS_AT_ONCE", -1)
    monkeypatch.setattr(menu, "refresh", lambda: shown.append(menu.render().text))
    press(menu, "Reports")
    assert [n for n in (3, 2, 1) if any(f"{n} game" in text for text in shown)] == [2, 1]


def test_with_nothing_to_show_it_says_what_to_do():
    menu = corner("Reports")
    assert "No answers yet" in menu.tree.text
    press(menu, "Add my class")
    assert menu.teacher_tabs.tab == "classes"
    keep_class("CP", ["Ana"])
    press(menu, "Reports")
    assert (rows(menu), "Start “Today”" in menu.tree.text) == ({"Ana": []}, True)
    upload(menu, "class", history_of({"Bo": GUESSES[:1]}))
    assert "too early to tell" in menu.tree.text


def test_the_class_that_was_picked_opens_next_time_and_pupils_with_no_list_show_too():
    others = write_record(hand_in("Gus", ("1", "7")))
    menu = reports(history_of({"Zoé": GUESSES}, "CM1"), others, history_of())
    select(menu, "Class", "CM1")
    menu = corner("Reports")
    assert list(rows(menu)) == ["Zoé"]
    press(menu, "See 1 pupil who is on no class list")
    assert (list(rows(menu)), last_class().title) == (["Gus"], "CM1")


def test_a_cell_leads_to_the_lines_and_the_trend_and_each_way_back_keeps_the_place():
    long = tries("table_7", *["7×2=14"] * 45, ok=True)
    menu = reports(history_of(CLASS | {"Eve": long}))
    press(menu, "Ana", "Subtracting with an exchange")
    lines = [line.text for line in styled(menu, "rows")[0].children]
    assert [line[:12] for line in lines] == ["72 − 36 = 44", "51 − 18 = 47", "62 − 28 = 46"]
    assert "Smaller digit from larger" in lines[0]
    assert label_of(styled(menu, "trend")[0].children[0]).startswith("From ")
    press(menu, "Back")
    assert focused(menu)[-1] == "lines CE2 Ana borrowing"
    press(menu, "Close")
    assert focused(menu) == ["pupil CE2 Ana"]

    press(menu, "7 times table")
    assert "Needs help: 3" in dialog_text(menu)
    press(menu, "Dan")
    assert "1 hint" in dialog_text(menu)
    press(menu, "Back", "Close")
    menu.act("CE2 Eve table_7")
    press(menu, "Show older lines (15)")
    assert dialog_text(menu).count("7 × 2 = 14") == 45
    press(menu, "Close")
    assert focused(menu) == ["CE2 Eve table_7"]


def test_with_no_live_class_practice_is_pinned_and_a_second_press_undoes_nothing():
    menu = reports()
    for _ in range(2):
        menu.act("send borrowing smaller_from_larger")
        assert [pins_of(f"CE2 {name}") for name in CLASS] == [("borrowing",)] * 2 + [()] * 3
    press(menu, "Done", "Pin for Today")
    assert "“7 times table” is pinned for Ana, Cléo and Dan" in menu.tree.text
    assert rows(menu)["Bo"] == [f"{HABIT} (Pinned)", "Too little to tell"]


def test_a_skill_is_pinned_and_unpinned_for_the_class_a_group_or_one_pupil():
    menu = reports()
    press(menu, "Pins (0)", "Pin a skill", "9 times table", "The whole class", "Done")
    assert "9 times table The whole class" in dialog_text(menu)
    press(menu, "Change", "Eve", "Done", "Close")
    assert [row[-1] for row in rows(menu).values()].count("") == 1
    press(menu, "7 times table", "Pin…", "Those who need help", "Done", "Bo", "Pin for Bo")
    assert set(past_of(Pupil("CE2 Bo", "Bo")).pins) == {"table_7", "table_9"}
    press(menu, "Back", "Close", "Pins (2)", "Unpin", "Unpin")
    assert "Nothing is pinned" in dialog_text(menu)
    assert not any(pins_of(f"CE2 {name}") for name in CLASS)


def test_todays_sheets_ask_an_unknown_age_and_practice_is_printed_for_its_group():
    menu = reports()
    press(menu, "Print Today")
    assert "Print Today" not in buttons(menu)
    press(menu, "9", "Print Today", "Done", "Print practice")
    everyone, group = (pages_of(Printout(pdf)) for _, pdf in menu.files)
    assert all(name in text_of(page) for name, page in zip(CLASS, everyone, strict=False))
    assert ("Bo" in text_of(group[1]), "Cléo" in "".join(map(text_of, group))) == (True, False)
    press(menu, "Eve")
    select(menu, "Age", "7 years")
    press(menu, "Close")
    assert (age_of("CE2 Eve"), age_of("CE2 Ana"), "Ages 7–9" in buttons(menu)) == (7, 9, True)


def test_the_report_downloads_with_nothing_ticked():
    menu = reports()
    press(menu, "Download…", "CSV", "Leave names out", "CSV")
    named, nameless = (data.decode() for _, data in menu.files)
    assert ('"Bo"' in named, "Bo" in nameless) == (True, False)
    assert named.count(HABIT) == nameless.count(HABIT) == 2


@pytest.mark.parametrize("place", ["BINDER_SERVICE_HOST", "ARDOISE_SITE"])
def test_where_files_may_be_lost_the_history_goes_out_in_one_press(place, monkeypatch, tmp_path):
    menu = reports()
    before = rows(menu)
    assert "Download the history" not in buttons(menu)
    monkeypatch.setenv(place, "https://school.example/")
    press(menu, "Reports", "Download the history")
    monkeypatch.setenv("ARDOISE_DATA", str(tmp_path / "tomorrow"))
    again = reports(menu.files[0][1])
    assert (rows(again), "history of “CE2” was added" in again.tree.text) == (before, True)


def test_a_damaged_history_is_refused_in_the_dialog_that_took_it():
    menu, data = reports(), history_of()[:-9]
    press(menu, "Download…")
    menu.act("history in dialog", ({"name": "cut", "size": len(data)}, data))
    assert "“cut” is damaged" in dialog_text(menu)
    menu.act("history in dialog", ({"name": "list.csv", "size": 6}, b"Ana,Bo"))
    assert "“list.csv” is not a class’s history" in dialog_text(menu)


def test_a_hand_in_joins_its_pupils_row_and_is_ticked_for_the_report_on_lessons():
    menu = reports(history_of({"Ana": []}), write_record(hand_in("ana", ("1", "7"))))
    assert rows(menu) == {"Ana": ["Too little to tell"]}
    press(menu, "Games and lessons", "Report to read", "Back to the grid")
    assert (b"Exercises solved" in menu.files[0][1], list(rows(menu))) == (True, ["Ana"])
