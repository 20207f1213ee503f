"""On a server the teacher's slow jobs end later, and many cross to another process."""

import asyncio

import pytest

from kit.files.kept_lists import WORD_LISTS
from kit.files.saved_games import keep_games
from kit.screens.menu.home import Menu
from tests.reports.term import NAMES, term
from tests.tables.holding import HeldJobs

PAPERS = (
    "puzzles", "challenges", "wall", "tiles", "word_cards", "shape_cards", "scores", "rules",
)  # fmt: skip


class Teacher:
    """The menu's host, who waits for each press to be done with."""

    def __init__(self, jobs):
        self.jobs, self.files, self.menu = jobs, [], Menu()
        self.menu.host = self

    def redraw(self):
        pass

    def download(self, name, data, media_type):
        self.files.append(data)

    async def press(self, *keys, value=None):
        for key in keys:
            self.menu.act(key, value)
            await self.jobs.finish()


@pytest.fixture
def jobs(monkeypatch):
    return HeldJobs(monkeypatch)


def test_every_report_and_printout_arrives(jobs):
    keep_games(list(term(2, NAMES[:6], games=1)))

    async def scenario():
        teacher = Teacher(jobs)
        await teacher.press("Teacher", "tab reports", "downloads", "CSV", "close")
        await teacher.press("Games and lessons…", "all games", "CSV", "tab games")
        await teacher.press("Download as one file", "tab paper")
        for kind in PAPERS:
            await teacher.press(teacher.menu.say(f"printouts.kind.{kind}"), "Download the PDF")
        await teacher.press("tab lessons", "print 0", "Download the PDF")
        return teacher.files

    grid, report, games, *printouts = asyncio.run(scenario())
    assert NAMES[0].encode() in grid
    assert NAMES[0].encode() in report
    assert games.startswith(b'{"format":"ardoise-room"')
    assert [pdf[:4] for pdf in printouts] == [b"%PDF"] * (len(PAPERS) + 1)


def test_a_word_list_is_read_and_kept(jobs):
    async def scenario():
        teacher, data = Teacher(jobs), b"owl\nkite\ntrain"
        await teacher.press("Teacher")
        await teacher.press("upload", value=({"name": "Week 1.txt", "size": len(data)}, data))
        await teacher.press("keep")
        return teacher.menu.tree.text

    assert "owl, kite, train" in asyncio.run(scenario())
    assert len(WORD_LISTS.open("Week 1").words) == 3
