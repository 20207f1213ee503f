"""Today on the desk, and tasks for the pupils who are picked."""

import asyncio

from kit.files.kept_lists import keep_class
from kit.files.practice_settings import last_class
from kit.games.today.game import GoOn, ShowMe
from kit.rooms import messages as m
from kit.screens.desk.desk import DeskPanel
from tests.files.practising import age_of
from tests.rooms.serving import done, move, seat, until
from tests.screens.desk import test_live_class as live
from tests.screens.desk.test_live_class import hosting, projected, sees, tap
from tests.ui.pressing import buttons, press, select, styled

running, server = live.running, live.server


def test_today_asks_the_age_once_and_a_new_room_has_the_same_pupils(server):
    async def scenario():
        host, link, _ = await hosting(server)
        ana, _ = keep_class("CE1", ["Ana", "Bo"]).pupils
        await tap(host, "Today", "7")
        await sees(host, "Pupils get it as they join.")
        assert age_of(ana.id) == 7

        pupil = await seat(server.url, link, "Ana")
        assert pupil.seat.snapshot.game == "today"
        for made in (ShowMe, GoOn) * 6:
            await done(pupil, move(pupil, made(pupil.seat.snapshot.view.exercise.name)))
        await sees(host, "1 is stuck")
        assert not styled(host, "how-far")
        await tap(host, "Today", "Show work")
        view = pupil.seat.snapshot.view
        await sees(host, f"stuck {view.done} / {view.total}")
        assert "stuck" not in projected(host)

        await done(link, m.Switch("ended", True))
        tomorrow = DeskPanel()
        await tap(tomorrow, "List: 2 names", "Close", "Today")
        await sees(tomorrow, "Pupils get it as they join.")
        room = tomorrow.desk.console.link.room
        assert (room.task.age, room.unseated[0][0]) == (7, ana)
        assert room.setup.words == "green"
        await tap(tomorrow, "Send a task", "Puzzles", "Send to everyone")
        await until(lambda: tomorrow.desk.console.link.room.task.usual_preset == "6-7")
        await tap(tomorrow, "Back to the tables", "List: 2 names", "No list")
        assert last_class() is None

    asyncio.run(scenario())


def test_the_picked_pupils_get_a_task_and_the_projector_does_not_say_who(server):
    async def scenario():
        host, _, pupils = await hosting(server, names="ABCDEFGH")
        await tap(host, "Send a task")
        await until(lambda: len(host.desk.console.link.room.members) == 8)
        wall = projected(host)
        press(host, "Today")
        select(host, "What to practise", "7 times table")
        press(host, "For: Everyone", "Table 2", "The others")
        host.act(f"pick {host.desk.console.link.room.members[3].pupils[0].id}")
        press(host, "Send to 3 pupils")
        await sees(host, "3 pupils · Questions done: 0 of")
        expected = ["task"] * 3 + ["waiting"] * 5
        await until(lambda: [each.place.doing for each in pupils] == expected)
        assert projected(host) == wall

        await tap(host, "Send a task", "For: Everyone", "Table 2", "Send to 4 pupils")
        await until(lambda: buttons(host).count("Take back") == 2)
        await tap(host, "Show work")
        await sees(host, "E, F, G and H")
        press(host, "Take back")
        await until(lambda: (pupils[0].place.doing, pupils[-1].place.doing) == ("waiting", "task"))

    asyncio.run(scenario())
