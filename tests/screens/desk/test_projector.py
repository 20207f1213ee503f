"""What the class sees of itself on the projector: its winners, and its work at a task."""

import asyncio

from kit.games.exercise_moves import Submit
from kit.games.robot.game import Pass
from kit.games.setup import make_setup
from kit.rooms import messages as m
from kit.rules.game import End
from tests.rooms.serving import SUMS, done, move, start, until
from tests.rooms.test_leaving import LESSON
from tests.screens.desk import test_live_class as live
from tests.screens.desk.test_live_class import hosting, projected, sees, tap
from tests.screens.desk.test_ranking import is_on_the_wall
from tests.ui.pressing import styled

running, server = live.running, live.server


def test_the_invitation_makes_way_once_the_class_plays(server):
    async def scenario():
        host, link, pupils = await hosting(server, SUMS, ("Ana", "Bo"))
        assert not is_on_the_wall(host, "projection busy")
        await start(link, pupils)
        await until(lambda: is_on_the_wall(host, "projection busy"))
        assert f"{link.room.code[:3]}-{link.room.code[3:]}" in projected(host)

    asyncio.run(scenario())


def test_a_drawing_for_the_robot_is_projected_until_its_pupil_goes_on_to_the_next_word(server):
    async def scenario():
        host, link, (ana,) = await hosting(server, names=("Ana",))
        await done(link, m.Send(make_setup("robot")))
        await until(lambda: ana.place.doing == "task")
        await tap(host, "Show work", "Table 1")
        host.act(f"project {link.room.members[0].id}")
        await until(lambda: is_on_the_wall(host, "exhibit"))
        await done(ana, move(ana, Pass()))
        await until(lambda: not is_on_the_wall(host, "exhibit"))

    asyncio.run(scenario())


def test_nobody_has_a_star_at_a_table_where_nobody_scored(server):
    async def scenario():
        host, link, pupils = await hosting(server, make_setup(), ("Ana", "Bo", "Cy"))
        await start(link, pupils)
        await done(link, m.Switch("shows_ranking", True))
        await done(link, m.PlayEverywhere(m.raw(End())))
        await sees(host, "a tie")
        assert len(styled(host, "score")) == 3
        assert not styled(host, "best")
        assert not any(is_on_the_wall(host, each) for each in ("animals large", "confetti"))

    asyncio.run(scenario())


def test_a_task_that_is_sent_before_anybody_comes_has_no_bar_yet(server):
    async def scenario():
        host, link, _ = await hosting(server, names=())
        await done(link, m.Send(LESSON))
        await until(lambda: "Lessons" in projected(host))
        assert "0 of 0" not in projected(host)

    asyncio.run(scenario())


def test_a_task_fills_one_bar_for_the_class_and_is_celebrated_when_all_is_solved(server):
    async def scenario():
        host, link, pupils = await hosting(server, names=("Ana", "Bo"))
        await done(link, m.Send(LESSON))
        await until(lambda: all(pupil.place.doing == "task" for pupil in pupils))
        answers = [(pupil, Submit(*each)) for pupil in pupils for each in ("14", "26")]
        for solved, (pupil, answer) in enumerate(answers, 1):
            assert not is_on_the_wall(host, "confetti")
            await done(pupil, move(pupil, answer))
            await sees(host, f"{solved} of 4")
            assert f'"share": {solved / 4}' in projected(host)
        assert is_on_the_wall(host, "confetti")
        assert '"aria-label": "Panda"' in projected(host)
        await done(link, m.Switch("hides_names", True))
        await until(lambda: not is_on_the_wall(host, "animal"))
        await done(link, m.Switch("hides_names", False))

    asyncio.run(scenario())
