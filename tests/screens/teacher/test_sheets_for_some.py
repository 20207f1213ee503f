"""Named sheets, for a class or for some of its pupils."""

from kit.files.kept_lists import keep_class
from kit.files.practice_settings import pin
from kit.printouts import Printout
from tests.files.practising import age_of
from tests.printouts.reading import pages_of, text_of
from tests.screens.teacher.using import corner
from tests.ui.pressing import nodes, press, select


def printed(menu):
    press(menu, "Download the PDF")
    return [text_of(page) for page in pages_of(Printout(menu.files[-1][1]))]


def test_today_is_printed_for_the_usual_class_and_any_sheet_for_some_of_it(monkeypatch):
    monkeypatch.setattr("kit.screens.today.printouts.new_seed", lambda: 1)
    ana, bo, _ = keep_class("CE1", ["Ana", "Bo", "Cy"]).pupils
    pin([bo.id], "table_7")
    menu = corner("Paper")
    press(menu, "Today", "With the answers")
    select(menu, "Age", "6 years")
    pages = printed(menu)
    assert [page.count("×7") + page.count("7×") > 2 for page in pages] == [False, True, False]
    assert age_of(ana.id) == 6
    assert "Age" not in [each.key for each in nodes(menu, "select")]

    press(menu, "Everyone")
    menu.act(f"pick {bo.id}")
    press(menu, "The others", "Done", "Puzzle sheets")
    select(menu, "Puzzles on a sheet", "2")
    first, second = printed(menu)
    assert ("Ana" in first, "Cy" in second) == (True, True)
