"""The desk's mark book and the report, on one live lesson."""

import asyncio

import pytest

from kit.games.exercise_moves import Submit
from kit.reports import make_report
from kit.rooms import messages as m
from tests.reports.test_formats import workbook
from tests.rooms.serving import done, move, records, until
from tests.screens.desk.test_live_class import hosting, marks, running, server, tap  # noqa: F401
from tests.ui.pressing import nodes


@pytest.mark.parametrize("some_leave", [False, True])
def test_the_desk_and_the_report_agree(server, some_leave):  # noqa: F811
    async def scenario():
        host, link, (ana, bo, cy) = await hosting(server, names=("Ana", "Bo", "Cy"))
        await tap(host, "Send a task", "Lessons", "What = means", "Send to everyone")
        await until(lambda: all(each.place.doing == "task" for each in (ana, bo, cy)))
        answers = [
            (ana, "1", "12"),
            (ana, "1", "7"),
            (ana, "1", "8"),
            (bo, "1", "7"),
            (bo, "8", "3"),
        ]
        for pupil, name, text in answers:
            await done(pupil, move(pupil, Submit(name, text)))
        if some_leave:
            for pupil in (ana, cy):
                await done(pupil, m.LeaveRoom())
            await until(lambda: len(host.desk.console.link.room.members) == 1)
        await tap(host, "Show work")
        await until(lambda: "Ex. 8: 1 wrong try" in marks(host))
        shown = [node.text for node in nodes(host, "b") if " / " in node.text]
        return shown, marks(host), await records(link)

    shown, desk_marks, games = asyncio.run(scenario())
    sheets = workbook(make_report(games, "en"))
    totals = [
        f"{row[3]:.0f} / {row[5]:.0f}"
        for row in (*sheets["Exercises"][1:], *sheets["Hand-ins"][1:])
    ]
    assert shown == totals == ["2 / 3", *["0 / 3"] * 10, "1 / 11", "1 / 11", "0 / 11"]
    in_words = {
        ("Right", 1): "solved at the first try",
        ("Right", 2): "solved in 2 tries",
        ("Not yet", 1): "1 wrong try",
        ("Not tried", 0): "not tried",
    }
    assert desk_marks == [
        f"Ex. {row[3]}: {in_words[row[4], row[5]]}" for row in sheets["Lessons"][1:]
    ]
