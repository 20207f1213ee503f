"""The walks: the menu in two windows, or a desk with its pupils. Each keeps to some part."""

import asyncio
import shutil
from collections import Counter, deque
from random import Random

import pytest

from kit.files.class_files import read_games
from kit.files.folders import data_folder
from kit.files.history_file import bring_history
from kit.files.saved_games import keep_games
from kit.games.asking import STAGES
from kit.games.setup import make_setup
from kit.rooms.messages import Ask, Choose, Enter, Lead, Reveal, Send, Start, StopSlates
from kit.rooms.stored_games import read_played
from kit.screens.desk.desk import DeskPanel
from kit.screens.menu.home import Menu
from kit.screens.pupil.join import Join
from kit.screens.registry import POSTER, games_at, menu_games
from kit.tables import faults
from tests.games.slates.questions import QUESTIONS
from tests.reports.made_up_class import history_of
from tests.screens.teacher.using import SAMPLES
from tests.walker import checks
from tests.walker.page import Page
from tests.walker.world import World

TASKS = (
    None,
    make_setup("today", age=7),
    make_setup("today", age=9, skill="table_7"),
    make_setup("puzzle"),
    make_setup("lesson", lesson=3),
)


class Walk:
    """`seen` counts what a walk met, to show that it went somewhere."""

    def __init__(self, seed, world):
        self.random, self.world = Random(seed), world
        self.seen, self.log = Counter(), deque(maxlen=25)
        self.pages, self._mats, self._saves = [], checks.Mats(), checks.Saves()

    async def step(self):
        random, page = self.random, self.pick()
        roll, may_delete, is_fresh = random.random(), False, False
        if roll < 0.025:
            name, is_fresh = random.choice(("reload", "restart")), True
            self._note(page, name)
            getattr(page, name)()
        elif roll < 0.06:
            self._note(page, "time passes")
            await self.world.wait(random.choice((2, 15, 70)))
        elif roll < 0.065:
            await self.mishap(page)
        else:
            requests, told = page.use_something(self.world.mats)
            times = 2 if random.random() < 0.15 else 1
            self._note(page, "press" if times == 1 else "press twice", told)
            may_delete = any(request["key"] == "answer yes" for request, _ in requests)
            for request in requests * times:
                page.send(*request)
        if random.random() < 0.9:  # Otherwise the next step comes before the server's answer.
            await self.world.wait(0.6)
            self.check_settled()
        self._check(page if is_fresh else None, may_delete)

    def pick(self):
        raise NotImplementedError

    async def mishap(self, page):
        raise NotImplementedError

    def check_settled(self):
        """Check what holds only once every message has arrived."""

    def _check(self, fresh, may_delete):
        for page in self.pages:
            checks.check_page(page)
            if isinstance(page.panel, Menu):
                checks.check_one_screen(page, page is fresh)
                self._meet(page.panel.local_game and page.panel.local_game.table)
            for node in page.panel.tree.walk():
                if shown := self.world.mats.get((page.panel, node.key)):
                    self._mats.check(*shown)
                    self.seen["marks"] += bool(shown[0].view.marks)
                    self.seen["hints"] += bool(shown[1] and shown[1].hint)
        self._saves.check(may_delete)

    def _meet(self, table):
        if table:
            self.seen[table.header.game] += 1
            self.seen["secrets"] += bool(checks.secret_word(table))
            self.seen["endings"] += table.is_over

    def _note(self, page, what, told=""):
        self.seen[what] += 1
        self.log.append(f"{page.name}: {what} {told}")


class MenuWalk(Walk):
    starts = (None, None, *menu_games(), *games_at(POSTER))

    async def begin(self):
        game = self.random.choice(self.starts)
        self.pages = [
            Page("first", lambda: Menu(game), self.random),
            Page("second", Menu, self.random),
        ]

    def pick(self):
        if self.random.random() < 0.02:
            self.pages.reverse()
        return self.pages[0]

    async def mishap(self, page):
        self._note(page, "its cell goes")
        page.panel.on_detach()


class TeacherWalk(MenuWalk):
    """It starts with released games, lists and a lesson, and keeps coming back to them."""

    async def begin(self):
        shutil.copytree(SAMPLES, data_folder(), dirs_exist_ok=True)
        for name in ("room", "lesson", "lines_and_circles", "puzzle", "big_hand"):
            keep_games(read_games((SAMPLES / f"{name}.ardoise").read_bytes(), name))
        await super().begin()

    def pick(self):
        page = super().pick()
        if not page.panel.teacher_tabs and self.random.random() < 0.2:
            self._note(page, "to the teacher's pages")
            with page.panel.acting():
                page.panel.go_home()
                page.panel._open_teacher_tabs()
        return page


class ProgressWalk(MenuWalk):
    """It starts with a class's history, and goes back and forth between its grid and Today."""

    async def begin(self):
        bring_history(history_of(), "CE2")
        await super().begin()

    def pick(self):
        page = super().pick()
        if self.random.random() < 0.05:
            place = self.random.choice(("to the grid", "to Today"))
            self._note(page, place)
            with page.panel.acting():
                page.panel.go_home()
                if place == "to the grid":
                    page.panel._open_teacher_tabs("reports")
                else:
                    page.panel.choose("today")
        return page


class ClassWalk(Walk):
    async def begin(self):
        self.desk = Page("desk", DeskPanel, self.random)
        await self.world.wait(1)
        self.pupils = [Page(f"pupil {n}", self._join, self.random) for n in range(5)]
        self.pages = [self.desk, *self.pupils]
        await self.world.wait(1)
        # Left to chance, most walks would begin with nobody in the class.
        for page, name in zip(self.pupils, ("Anaqx", "Boqx", "Léoqx", "Leoqx"), strict=False):
            page.panel.link.ask(Enter((name,)), self.log.append)
        game = self.random.choice(("lines_and_circles", "crossed_sums"))
        await self.world.wait(1)
        for command in (Choose(make_setup(game=game)), Start()):
            self.desk.panel.desk.console.send(command)
        await self.world.wait(1)
        self.log.clear()

    def _join(self):
        plans = self.world.school.plans()
        return Join(f"http://127.0.0.1:8888/ardoise/{plans[0].key}" if plans else None)

    def pick(self):
        return self.desk if self.random.random() < 0.12 else self.random.choice(self.pupils)

    async def mishap(self, page):
        self._note(page, "the server restarts")
        await self.world.wait(0.6)
        before = self._kept()
        self.world.restart_server()
        for code, (hides_names, games) in before.items():
            room = self.world.school.room(code)
            assert room.plan.hides_names == hides_names, "Hide names changed by itself."
            after = {record.header.id: record for record in _records_of(room)}
            assert all(checks.goes_on_from(after[g.header.id], g) for g in games), "A game shrank."
        await self.world.wait(6)

    def _kept(self):
        rooms = self.world.school.rooms
        return {code: (room.plan.hides_names, _records_of(room)) for code, room in rooms.items()}

    def check_settled(self):
        for room in self.world.school.rooms.values():
            assert not room.plan.damaged, "A sound game is called damaged."
            checks.check_class(room, self.desk, self.desk.panel.desk, self.pupils)
            checks.check_slates(room)
            checks.check_tasks(room)
            for live in room.tables.values():
                self._meet(live.table)


class SlatesWalk(ClassWalk):
    """Its teacher keeps asking questions and leading a lesson, besides whatever they press."""

    async def step(self):
        console = self.desk.panel.desk and self.desk.panel.desk.console
        if console and (room := console.link.room) and self.random.random() < 0.12:
            number, pick = room.slates.number if room.slates else 0, self.random.choice
            command = pick(
                [
                    *(Ask(pick(QUESTIONS), "en", after=number) for _ in range(3)),
                    *(Reveal(number, stage) for stage in STAGES),
                    StopSlates(number),
                    Lead(make_setup(game="lesson", lesson=3), self.random.randrange(5)),
                ]
            )
            self._note(self.desk, type(command).__name__)
            console.send(command)
        await super().step()


class TasksWalk(ClassWalk):
    """Its teacher keeps sending tasks to some pupils or to all, and taking them back."""

    async def step(self):
        console = self.desk.panel.desk and self.desk.panel.desk.console
        if console and (room := console.link.room) and self.random.random() < 0.08:
            ids = [pupil.id for member in room.members for pupil in member.pupils]
            some = self.random.sample(ids, self.random.randint(0, min(3, len(ids))))
            setup = self.random.choice(TASKS)
            self._note(self.desk, "Send", f"{setup and setup.game} to {some}")
            console.send(Send(setup, tuple(some)))
        await super().step()


def _records_of(room):
    return [saved.record() for saved in read_played(room.plan, room.store)[0]]


WALKS = {
    "menu": MenuWalk,
    "teacher": TeacherWalk,
    "progress": ProgressWalk,
    "class": ClassWalk,
    "slates": SlatesWalk,
    "tasks": TasksWalk,
}


def walk(kind, seed, steps, folder):
    """Take a walk, and return what it met. A failure carries the steps that led to it."""
    raised = []

    async def go(patch):
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _, about: raised.append(about.get("exception")))
        walker = WALKS[kind](seed, World(seed, folder, patch))
        try:
            await walker.begin()
            for _ in range(steps):
                await walker.step()
                if errors := list(filter(None, raised)):
                    raise errors[0]
        except Exception as error:
            error.add_note("\n".join([f"The {kind} walk of seed {seed} ended:", *walker.log]))
            raise
        finally:
            for page in walker.pages:
                page.panel.close()
            walker.world.stop_server()
        return walker.seen

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(faults, "listeners", [raised.append])
        return asyncio.run(go(patch))
