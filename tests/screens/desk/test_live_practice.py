"""Practice that is sent from the Reports page to a live class."""

import asyncio

from kit.files.history_file import bring_history
from tests.reports.made_up_class import history_of
from tests.rooms.serving import until
from tests.screens.desk import test_live_class as live
from tests.screens.desk.test_live_class import hosting, sees, tap

running, server = live.running, live.server


def test_one_press_sends_a_group_practice_in_its_skill_and_nobody_else(server):
    async def scenario():
        host, _, pupils = await hosting(server, names=("ana", "Cléo"))
        await until(lambda: len(host.desk.console.link.room.members) == 2)
        bring_history(history_of(), "class")
        await tap(host, "Teacher", "Reports", "Send practice")
        await sees(host, "was sent to Ana and Bo")
        await until(lambda: pupils[0].place.doing == "task")
        (task,) = host.desk.console.link.room.tasks
        assert (task.setup.skill, pupils[1].place.doing) == ("borrowing", "waiting")

    asyncio.run(scenario())
