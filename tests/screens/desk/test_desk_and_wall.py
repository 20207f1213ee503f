"""What the desk asks before it acts, and what it and the projector show of scores and troubles."""

import asyncio
import re
import time

import segno

from kit.games.crossed_sums.moves import Start
from kit.games.exercise_moves import Submit
from kit.games.lines_and_circles import moves as drawing
from kit.games.setup import make_setup
from kit.rooms import messages as m
from kit.rooms.invitations import DESK_VARIABLE, SERVER_VARIABLE
from kit.rules.drawing.elements import Circle
from kit.rules.drawing.sketch import Draw
from kit.rules.game import End
from kit.screens.desk.desk import DeskPanel
from tests.rooms.serving import Server, done, move, start, until
from tests.rooms.test_leaving import LESSON, TASKS
from tests.rooms.test_stored_classes import DRAWING, SUMS, write_sample
from tests.screens.desk import test_live_class as live
from tests.screens.desk.test_live_class import device, hosting, projected, sees, tap
from tests.ui.pressing import buttons, nodes, press, select

running, server = live.running, live.server
THREE = ("Ana", "Bo", "Cy")


def question(panel):
    return [node for node in nodes(panel, "div") if node.attributes.get("role") == "dialog"][
        -1
    ].text


def test_C3_the_desk_moves_a_pupil_later_and_asks_before_moving_them_now(server):
    async def scenario():
        host, link, (ana, bo, _) = await hosting(server, make_setup(), THREE)
        await start(link, [ana, bo])
        await sees(host, "Round 1")
        await tap(host, "Table 1", "Ana")
        select(host, "Sits at", "A new table")
        await tap(host, "Move now")
        assert "The game then ends for Bo and Cy too." in question(host)
        await tap(host, "Cancel", "Remove Ana")
        assert "The game then ends for Bo and Cy too." in question(host)
        await tap(host, "Cancel", "Move now")
        await until(lambda: ana.place.moves_to == 2)
        assert not ana.seat.snapshot.is_over
        press(host, "Move now")
        await until(lambda: bo.seat.snapshot.is_over and ana.place.doing == "waiting")

    asyncio.run(scenario())


def test_a_table_that_only_awaits_a_moved_pupil_cannot_start_and_is_not_on_the_wall(server):
    async def scenario():
        host, link, pupils = await hosting(server, make_setup(), THREE)
        await start(link, pupils)
        await done(link, m.Reseat(link.room.members[0].id, None))
        await tap(host, "Table 2")
        assert "Start this table" not in buttons(host)
        assert "Table 2" not in projected(host)
        await done(link, m.PlayEverywhere(m.raw(End())))
        await tap(host, "Start this table")
        await until(lambda: "Table 2" in projected(host))

    asyncio.run(scenario())


def test_change_pupils_says_what_it_costs(server):
    async def scenario():
        _, link, (bo,) = await hosting(server, names=["Bo"])
        page = device(link.room.code, "Ana")
        await tap(page, "Ana")
        assert "game" not in question(page)
        assert "come back as Ana." in question(page)
        press(page, "Cancel")
        await start(link, [bo, page.link])
        press(page, "Ana")
        assert (
            "for good. Your tiles then go back to the pool. The game then ends for Bo"
            in question(page)
        )
        await done(link, m.Send(LESSON))
        await until(lambda: page.link.place.doing == "task")
        press(page, "Ana")
        assert "If you are not back when the games go on" in question(page)

    asyncio.run(scenario())


def test_the_desk_asks_before_it_ends_begun_work_and_only_then(server):
    async def scenario():
        host, link, (ana,) = await hosting(server, names=["Ana"])
        line = host.desk.console.link
        for task, made in TASKS[:2]:
            await done(link, m.Send(task))
            await until(lambda task=task: ana.seat.snapshot.game == task.game)
            await done(ana, move(ana, made))
        await until(lambda: len(line.room.members[0].begun) == 2)  # The desk has heard of both.
        await tap(host, "Send a task", "Lessons", "Send to everyone")
        assert "One pupil has begun the task" in question(host)
        assert "in the middle of another lesson" in question(host)
        await tap(host, "Cancel", "Cancel", "Back to the tables")
        assert "lesson" not in question(host)
        await done(link, m.Send(LESSON))
        await tap(host, "Cancel")
        await sees(host, "Solved by the class: 1 of 2")
        await done(link, m.Switch("paused", True))
        await tap(host, "Back to the tables")
        await sees(host, "The class is still paused")
        await tap(host, "Go on")
        await until(lambda: ana.place.doing == "waiting" and not ana.seat.snapshot.paused)

    asyncio.run(scenario())


def test_a_skip_that_is_confirmed_too_late_skips_no_other_move(server):
    async def scenario():
        host, _, _, drawer = await live.begin_drawing(server)
        line, table = host.desk.console.link, drawer.seat.snapshot.table

        def phase():
            return table in line.seats and line.seats[table].snapshot.view.round.phase

        await until(lambda: phase() == "read")
        await tap(host, "Table 1", "Skip")
        await done(drawer, move(drawer, drawing.Ready()))
        await until(lambda: phase() == "draw")
        press(host, "Skip")
        assert "just now" in host.tree.text

    asyncio.run(scenario())


def test_scores_and_the_winner_are_shown_and_names_stay_hidden_after_a_reload(server):
    async def scenario():
        host, link, pupils = await hosting(server, make_setup(), THREE)
        await start(link, pupils)
        guesser = pupils.pop(pupils[0].seat.snapshot.view.round.guessers[0])
        await done(guesser, move(guesser, drawing.Roll()))
        for made in (drawing.Ready(), Draw((Circle((50, 50), 9),)), drawing.Finish()):
            for drawer in pupils:
                await done(drawer, move(drawer, made))
        for made in (drawing.Next(), drawing.Guess(pupils[0].seat.snapshot.view.round.word)):
            await done(guesser, move(guesser, made))
        (winner,), number = pupils[0].place.names, pupils[0].seat.snapshot.viewer + 1
        await done(link, m.Switch("shows_ranking", True))
        await sees(host, f"{winner} 2 pts")
        assert "2 pts" in projected(host)
        await done(link, move(guesser, End()))
        await sees(host, f"{winner} wins!")
        assert f"{winner} wins!" in projected(host)
        assert projected(host).count('"class": "animals large"') == 1
        ranking = re.findall(r'"(Ana|Bo|Cy)"', projected(host))
        assert ranking == [winner, *guesser.place.names, *pupils[1].place.names]
        await tap(host, "Time", "Hide names")
        await until(lambda: link.room.hides_names)
        reloaded = DeskPanel()
        await sees(reloaded, f"{winner} wins!")
        assert f"Player {number} wins!" in projected(reloaded)
        assert not re.search(r"\b(Ana|Bo|Cy)\b", projected(reloaded))

    asyncio.run(scenario())


def test_crossed_sums_shows_each_seats_tiles_and_explains_its_tie(server):
    async def scenario():
        host, link, (ana, bo) = await hosting(server, names=("Ana", "Bo"))
        await done(link, m.Adjust(1, None, 1, 1))
        await start(link, [ana, bo])
        await done(ana, move(ana, Start()))
        await done(link, m.Switch("paused", True))
        await done(link, m.Switch("shows_ranking", True))
        await sees(host, "Ana 0/9 laid")
        assert host.tree.text.count("/9 laid") == projected(host).count("/9 laid") == 3
        await done(link, move(ana, End()))
        await sees(host, "Ana 9 left")
        assert "Level on 9 tiles left" in host.tree.text
        assert "Level on 9 tiles left" in projected(host)
        await done(link, m.Switch("shows_ranking", False))
        await until(lambda: "Level on" not in projected(host) + host.tree.text)

    asyncio.run(scenario())


def test_a_pupils_own_score_at_a_task_never_reaches_the_wall(server):
    async def scenario():
        host, link, (ana, _) = await hosting(server, names=("Ana", "Bo"))
        await done(link, m.Send(LESSON))
        await until(lambda: ana.place.doing == "task")
        await done(ana, move(ana, Submit("1", "4")))
        await sees(host, "Solved by the class: 1 of 4")
        assert "1 / 2" not in host.tree.text
        press(host, "Show work")
        assert "1 of 4" in projected(host)
        assert "1 / 2" not in projected(host)
        host.on_attach()  # The page has reloaded.
        host.refresh()
        assert "Show work" in buttons(host)

    asyncio.run(scenario())


def test_a_request_for_a_seat_shows_on_the_teachers_pages_and_can_be_taken_back(server):
    async def scenario():
        host, link, _ = await hosting(server, names=["Ana"])
        await tap(host, "Teacher", "Word lists")
        page = device(link.room.code, "Ana")
        await tap(page, "That is me")
        await sees(host, "Ana wants to go on")
        await tap(page, "Back")
        await until(lambda: "Allow" not in buttons(host) and not page.link.join_view.is_asking)
        assert "not given" not in page.tree.text
        await tap(page, "Let’s play", "That is me")
        await tap(host, "Allow")
        await sees(page, "You are in!")

    asyncio.run(scenario())


def test_the_qr_code_has_a_margin_of_four(server):
    async def scenario():
        host, _, _ = await hosting(server)
        link = nodes(host, "input")[0].attributes["value"]
        (code,) = (n for n in host.tree.walk() if "qr-code" in n.attributes.get("class", ""))
        width = re.search(r'viewBox="0 0 (\d+)', code.attributes["svg"])[1]
        assert int(width) == len(segno.make(link, micro=False).matrix) + 2 * 4

    asyncio.run(scenario())


def test_the_desk_tells_of_damage_and_of_an_emptied_file(tmp_path, monkeypatch):
    path = tmp_path / "ardoise_data" / "rooms" / "rooms.sqlite"
    path.parent.mkdir(parents=True)
    path.touch()

    async def scenario():
        host = DeskPanel()
        await sees(host, "is empty")
        damage = f"""UPDATE rooms SET plan = 'x' WHERE code = '{SUMS}';
            UPDATE entries SET entry = 'x' WHERE number = 23;"""
        write_sample(tmp_path / "backup", damage).replace(path)
        await sees(host, "One saved class is damaged")
        host.desk.console.send(m.Reopen(DRAWING))
        await sees(host, "This concerns Ana, Bo and Cy.")
        await tap(host, "Teacher", "Saved games", "I see", "I see")
        assert "damaged" not in host.tree.text
        await tap(host, "Back", "Time", "My classes")
        assert f"Damaged class {SUMS}" in question(host)

    with Server(tmp_path) as own:
        monkeypatch.setenv(SERVER_VARIABLE, own.url)
        monkeypatch.setenv(DESK_VARIABLE, own.key)
        asyncio.run(scenario())


def test_a_file_that_takes_no_more_games_is_named_on_the_desk(tmp_path, monkeypatch):
    damage = f"""UPDATE entries SET entry = 'x';
        UPDATE rooms SET plan = CAST(json_set(CAST(plan AS TEXT), '$.used', {time.time()}) AS BLOB);
        CREATE TRIGGER broken BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'damaged'); END;"""
    write_sample(tmp_path / "ardoise_data" / "rooms" / "rooms.sqlite", damage)

    async def scenario():
        host = DeskPanel()
        await sees(host, "disk")
        assert "rooms.sqlite" in host.tree.text

    with Server(tmp_path) as own:
        monkeypatch.setenv(SERVER_VARIABLE, own.url)
        monkeypatch.setenv(DESK_VARIABLE, own.key)
        asyncio.run(scenario())
