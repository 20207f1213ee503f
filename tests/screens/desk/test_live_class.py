"""The desk and the pupils' pages, on a real server, with no browser."""

import asyncio
import json
import secrets
import subprocess
import sys

import pytest

from kit.course.own_lesson import OwnLesson, Question
from kit.files.class_files import read_games
from kit.files.kept_lists import keep_class, keep_words
from kit.files.own_lessons import keep_lesson
from kit.games.crossed_sums.moves import Start, Stuck
from kit.games.exercise_moves import Submit
from kit.games.lines_and_circles import moves as drawing
from kit.games.setup import make_setup
from kit.language import ArdoiseError
from kit.rooms import messages as m
from kit.rooms.invitations import DESK_VARIABLE, SERVER_VARIABLE
from kit.rooms.remote import DeskLink
from kit.rules.drawing.elements import Circle
from kit.rules.drawing.sketch import Draw
from kit.rules.game import End
from kit.rules.record import Pupil
from kit.rules.sums.rules import PRESETS
from kit.rules.words import Word
from kit.screens.desk.desk import DeskPanel
from kit.screens.menu.home import Menu
from kit.screens.pupil.join import Join
from kit.screens.registry import screens_of
from kit.ui.panel import BrowserRequest
from kit.widgets.panel_widget import PanelWidget
from tests.rooms.serving import SUMS, Server, done, move, open_room, records, seat, until
from tests.screens.practice.following import copy_the_hand
from tests.screens.teacher.using import upload
from tests.ui.pressing import buttons, nodes, press, select, write


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(running, monkeypatch):
    monkeypatch.setenv(SERVER_VARIABLE, running.url)
    monkeypatch.setenv(DESK_VARIABLE, running.key)
    yield running
    asyncio.run(delete_rooms(running))  # A server holds only so many.


async def delete_rooms(server):
    link = DeskLink(server.url, server.key)
    for room in (await until(lambda: link.overview)).rooms:
        await done(link, m.Delete(room.code))


def report(panel, key, value):
    """Say what a browser says as soon as it shows a panel."""
    panel.receive(BrowserRequest("measure", key, value=value))


def attribute(panel, name):
    return next(node.attributes[name] for node in panel.tree.walk() if name in node.attributes)


def device(*args, kept=None):
    page = Join(*args)
    report(page, "memory", kept or {"secret": secrets.token_hex(24)})
    return page


async def sees(panel, text):
    await until(lambda: text in panel.tree.text)


async def tap(panel, *labels):
    for label in labels:
        await until(lambda label=label: any(each.startswith(label) for each in buttons(panel)))
        press(panel, label)


async def hosting(server, choices=SUMS, names=""):
    """Return a desk at a new room, a second line to that room, and its pupils."""
    link = await open_room(server.url, server.key, choices)
    pupils = [await seat(server.url, link, name) for name in names]
    host = DeskPanel()
    await until(lambda: host.desk.console.link.room)
    return host, link, pupils


async def begin_drawing(server):
    """Return a desk, a second line, a guesser and a drawer. No word is part of any screen."""
    own = tuple(Word(f"secret{a}{b}") for a in "bcdfghjk" for b in "aeiouwxy")
    host, link, pupils = await hosting(server, make_setup(own_words=own), ("Ana", "Bo"))
    await tap(host, "Start")
    await until(lambda: all(each.place.doing == "game" for each in pupils))
    guesser = pupils.pop(pupils[0].seat.snapshot.view.round.guessers[0])
    await done(guesser, move(guesser, drawing.Roll()))
    return host, link, guesser, pupils[0]


def projected(host):
    return json.dumps(attribute(host, "projects"), ensure_ascii=False)


def test_with_no_server_the_desk_says_how_to_start_one(monkeypatch):
    monkeypatch.delenv(SERVER_VARIABLE, raising=False)
    assert "command “ardoise”" in DeskPanel().tree.text
    with pytest.raises(ArdoiseError, match="not an invitation"):
        Join("hello")


def test_a_pupils_page_loads_no_sympy():
    code = "import sys, kit; kit.join().panel.tree; sys.exit('sympy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_invitation_uses_the_address_that_pupils_can_reach(server):
    async def scenario():
        host, link, _ = await hosting(server)
        assert "Only this computer can join" in host.tree.text
        report(host, "address", "https://hub.example")
        assert nodes(host, "input")[0].attributes["value"] == (
            f"https://hub.example/ardoise/{link.room.key}"
        )
        assert "Only this computer can join" not in host.tree.text
        assert f"{link.room.code[:3]}-{link.room.code[3:]}" in projected(host)

    asyncio.run(scenario())


def test_a_seat_comes_back_to_its_browser_and_goes_to_another_only_if_allowed(server):
    async def scenario():
        host, link, _ = await hosting(server)
        kept = {"secret": secrets.token_hex(24)}
        first = device(link.room.code, "Ana, Bo", kept=kept)
        await sees(first, "Ana and Bo")
        assert kept["secret"] not in str([PanelWidget(first).get_state(), first.tree.plain()])
        restarted = device(kept=kept | {"invitation": attribute(first, "memory")})
        await sees(restarted, "Ana and Bo")

        other = device(link.room.key, "ana")
        await tap(other, "That is me")
        await sees(other, "Put your hand up")
        await tap(host, "Refuse")
        await sees(other, "not given")
        await tap(other, "Let’s play", "That is me")
        await until(lambda: other.link.join_view.is_asking)
        await until(lambda: host.desk.console.link.room.askers)
        await tap(host, "Allow")
        await sees(other, "Ana and Bo")
        await sees(restarted, "You no longer have a seat on this device. What is your first name?")

    asyncio.run(scenario())


def test_C4_pupils_tap_their_names_and_hand_the_device_on(server):
    async def scenario():
        _, link, _ = await hosting(server)
        await done(link, m.UseList(tuple(Pupil(name, name) for name in ("Ana", "Bo", "Cy"))))
        page = device(link.room.code)
        await tap(page, "We share", "Ana", "Cy", "Let’s play", "Ana and Cy", "Change pupils")
        await sees(page, "Tap your name")
        assert "no longer" not in page.tree.text
        press(page, "Bo")
        await until(lambda: page.link.place and page.link.place.names == ("Bo",))

    asyncio.run(scenario())


@pytest.mark.parametrize("picked", ["Léo", "Léo 2"])
def test_a_typed_name_that_fits_two_pupils_asks_which_and_a_tapped_one_does_not(server, picked):
    async def scenario():
        _, link, _ = await hosting(server)
        await done(link, m.UseList((Pupil("a", "Léo"), Pupil("b", "Léo 2"))))
        page = device(link.room.code)
        await tap(page, "Léo")
        await until(lambda: page.link.place and page.link.place.names == ("Léo",))
        await tap(page, "Léo", "Change pupils", "My name is not here")
        write(page, "First name", "leo")
        await tap(page, "Let’s play")
        await sees(page, "Which one are you?")
        press(page, picked)
        await until(lambda: page.link.place and page.link.place.names == (picked,))

    asyncio.run(scenario())


def test_a_french_room_speaks_french_and_an_ended_one_says_so(server):
    async def scenario():
        host, link, _ = await hosting(server, make_setup(language="fr"))
        page, code = device(), link.room.code
        write(page, "Invitation", code)
        await tap(page, "Join", "Donne-moi un nom")
        await sees(host, "1 élève")
        await tap(host, "Temps", "Terminer la séance", "Terminer la séance")
        await sees(page, "Cette séance est terminée")
        await sees(host, "Mes classes")
        await tap(host, "Supprimer", "Supprimer")
        await until(lambda: code not in [each.code for each in link.overview.rooms])

    asyncio.run(scenario())


def test_the_desk_covers_work_and_difficulties_until_asked(server):
    async def scenario():
        host, _, (ana, *_) = await hosting(server, names=("Ana", "Bo", "Cy"))
        await tap(host, "Start")
        await until(lambda: ana.place.doing == "game")
        for made in (Start(), Stuck()):
            await done(ana, move(ana, made))
        await until(lambda: host.desk.console.link.room.members[0].standing == "stuck")
        assert "stuck" not in host.tree.text
        press(host, "Show work")
        assert "stuck" in host.tree.text
        assert "stuck" not in projected(host)
        await tap(host, "Time", "Hide names", "5 min")
        assert "Ana" not in projected(host)
        await tap(host, "Table 1", "Everyone takes a tile", "Everyone takes a tile", "Ana")
        write(host, "Name", "Anna")
        select(host, "Sits at", "A new table")
        await tap(host, "Move now", "Move now")
        await until(lambda: ana.place.doing == "waiting")
        assert (ana.place.names, ana.place.is_late) == (("Anna",), False)
        await tap(host, "Remove Anna", "Remove Anna")
        await until(lambda: ana.join_view)
        late = device(ana.invitation.code, "Dee")
        await sees(late, "your table’s next game")
        await sees(host, "Dee next game")
        await tap(host, "Time", "Lock", "Close", "Invitation")
        await sees(host, "The class is locked")
        await tap(host, "Close", "End the games", "End the games", "New game", "Start", "Show work")

    asyncio.run(scenario())


def test_the_projector_shows_a_drawing_only_once_it_is_revealed_and_picked(server):
    async def scenario():
        host, _, guesser, drawer = await begin_drawing(server)
        for made in (drawing.Ready(), Draw((Circle((50, 50), 12.25),))):
            await done(drawer, move(drawer, made))
        await tap(host, "Table 1")
        word = drawer.seat.snapshot.view.round.word
        line, table = host.desk.console.link, drawer.seat.snapshot.table
        place = drawer.seat.snapshot.viewer
        await until(
            lambda: (
                table in line.seats
                and screens_of("lines_and_circles").work(line.seats[table].snapshot.view, place)
            )
        )
        assert f"· {word}" not in host.tree.text
        press(host, "Show work")
        assert f"· {word}" in host.tree.text
        assert "Project" not in buttons(host)
        await done(drawer, move(drawer, drawing.Finish()))
        await done(guesser, move(guesser, drawing.Next()))
        await done(guesser, move(guesser, drawing.Guess("zzz")))
        assert "12.25" not in projected(host)
        await tap(host, "Accept “zzz”", "Project")
        assert "12.25" in projected(host)
        assert not any(secret in projected(host) for secret in (word, "zzz"))
        await until(lambda: sum(guesser.seat.snapshot.view.scores))
        await tap(host, "Strike", "Strike")
        await until(lambda: "12.25" not in json.dumps(host.tree.plain()))

    asyncio.run(scenario())


def test_one_puzzle_is_sent_to_everyone_and_a_pause_covers_it(server):
    async def scenario():
        host, link, _ = await hosting(server)
        pages = [device(link.room.code, name) for name in ("Ana", "Bo")]
        await sees(host, "2 pupils")
        await tap(host, "Send a task", "Send to everyone")
        await until(lambda: all(page.link.place.doing == "task" for page in pages))
        assert len({page.link.seat.snapshot.view.code for page in pages}) == 1
        await tap(host, "Pause")
        await sees(pages[0], "Listen to your teacher")
        assert buttons(pages[0]) == []
        await tap(host, "Back to the tables")
        await sees(pages[0], "You are in!")

    asyncio.run(scenario())


@pytest.mark.parametrize("orders", [["Start"], ["Send a task", "Send to everyone"]])
def test_a_waiting_pupil_practises_unreported_until_the_teacher_wants_the_class(server, orders):
    async def scenario():
        host, link, _ = await hosting(server, names=["Bo"])
        page = device(link.room.code, "Ana")
        await sees(host, "2 pupils")
        await tap(page, "Learn the game")
        while "I’m ready!" not in buttons(page):
            copy_the_hand(page)
        assert await records(link) == []
        await tap(page, "I’m ready!", "Show me again")
        await tap(host, *orders)
        await until(lambda: page.link.place.doing != "waiting")
        assert not {"Skip", "Learn the game"} & set(buttons(page))

    asyncio.run(scenario())


def downloads(panel):
    files = []
    panel.download = lambda name, data, kind="": files.append(data)
    return files


async def begin_sums(host, pupils):
    await tap(host, "Start")
    await until(lambda: all(each.place.doing == "game" for each in pupils))
    await done(pupils[0], move(pupils[0], Start()))


def test_the_teachers_pages_report_on_the_room_while_the_projector_goes_on(server):
    async def scenario():
        host, _, pupils = await hosting(server, names=("Ana", "Bo"))
        files = downloads(host)
        await begin_sums(host, pupils)
        await tap(host, "Teacher", "Games and lessons", "Report to read")
        assert b"Ana" in files[0]
        assert "Ana" in projected(host)
        await tap(host, "Saved games", "Download as one file", "Back")
        assert [game.header.id for game in read_games(files[1], "")] == [
            pupils[0].seat.snapshot.table
        ]
        assert "Pause" in buttons(host)

    asyncio.run(scenario())


@pytest.mark.parametrize("way", ["the empty desk", "Saved games"])
def test_a_downloaded_class_goes_on_at_another_desk(server, way):
    async def scenario():
        first, old, pupils = await hosting(server, names=("Ana", "Bo", "Cy"))
        files = downloads(first)
        await begin_sums(first, pupils)
        await tap(first, "Pause", "Teacher", "Saved games", "Download as one file")
        host, _, _ = await hosting(server)
        if way == "Saved games":
            await tap(host, "Teacher", way)
        assert {"Open a class’s file", "Open files…"} & set(buttons(host))
        upload(host, "cut.ardoise", files[0][:-9])
        assert "cut.ardoise" in host.tree.text
        assert "Go on with this class" not in buttons(host)
        upload(host, "monday.ardoise", files[0])
        if way == "Saved games":
            press(host, "Go on with this class")
        await tap(host, "Close")
        await sees(host, "3 pupils are not back yet")
        room = host.desk.console.link.room
        assert room.key != old.room.key
        page = device(room.code)
        await tap(page, "Bo")
        await sees(host, "2 pupils are not back yet")
        await until(lambda: page.link.seat)
        assert page.link.seat.snapshot.paused
        assert page.link.seat.snapshot.view.layout == pupils[1].seat.snapshot.view.layout
        await tap(host, "Go on")
        await until(lambda: not page.link.seat.snapshot.paused)

    asyncio.run(scenario())


def test_kept_lists_of_pupils_and_of_words_are_put_in_use(server):
    async def scenario():
        kept = keep_class("CE2", ["Ana", "Bo"])
        keep_words("Farm", [Word("tractor")])
        host, link, _ = await hosting(server, make_setup())
        await tap(host, "Class list", "CE2")
        await sees(host, "List: 2 names")
        page = device(link.room.code)
        await tap(page, "Bo")
        await until(lambda: link.room.members)
        assert link.room.members[0].pupils == kept.pupils[1:]
        await tap(host, "Lines and Circles")
        select(host, "Word list", "Farm")
        press(host, "Done")
        await until(lambda: link.room.setup.own_words == (Word("tractor"),))
        await tap(host, "List", "No list")
        await until(lambda: not link.room.class_list)

    asyncio.run(scenario())


def test_on_binder_the_desk_warns_and_offers_the_download_once_games_end(server, monkeypatch):
    async def scenario():
        host, _, pupils = await hosting(server, names=("Ana", "Bo"))
        files = downloads(host)
        assert "Binder" not in host.tree.text
        monkeypatch.setenv("BINDER_SERVICE_HOST", "binder")
        host.refresh()
        assert "Binder keeps nothing" in host.tree.text
        await begin_sums(host, pupils)
        await tap(host, "End the games", "End the games", "Download as one file")
        await until(lambda: files)
        assert set(read_games(files[0], "")[0].header.names.values()) == {"Ana", "Bo"}

    asyncio.run(scenario())


def marks(host):
    found = (node.attributes.get("aria-label", "") for node in nodes(host, "span"))
    return [label for label in found if label.startswith("Ex.")]


def test_a_teachers_own_lesson_is_sent_and_its_marks_are_covered_until_asked(server):
    async def scenario():
        pages = Question(text="2+2?", answer="4"), Question(text="3+3?", answer="6")
        keep_lesson(OwnLesson(title="Doubles", pages=pages))
        host, link, (ana, bo) = await hosting(server, names=("Ana", "Bo"))
        await tap(host, "Send a task", "Lessons", "Doubles", "Send to everyone")
        await until(lambda: ana.place.doing == bo.place.doing == "task")
        for pupil, name, text in ((ana, "1", "5"), (ana, "1", "4"), (bo, "2", "7")):
            await done(pupil, move(pupil, Submit(name, text)))
        await until(lambda: "Show work" in buttons(host))
        assert marks(host) == []
        press(host, "Show work")
        ana_s = ["Ex. 1: solved in 2 tries", "Ex. 2: not tried"]
        await until(lambda: marks(host) == [*ana_s, "Ex. 1: not tried", "Ex. 2: 1 wrong try"])
        assert "1 / 2" in host.tree.text
        assert "Ex." not in projected(host)
        await tap(host, "Back to the tables")
        await until(lambda: ana.place.doing == "waiting")
        assert [game.header.game for game in await records(link)] == ["lesson"] * 2

    asyncio.run(scenario())


def test_a_lesson_opened_in_the_teachers_pages_reaches_a_pupils_page(server):
    async def scenario():
        host, link, _ = await hosting(server)
        page = device(link.room.code, "Ana")
        await tap(host, "Teacher", "Lessons")
        host.act("open 1")
        await tap(host, "Send to everyone")
        await sees(page, "Make it true")
        await tap(page, "Next")
        await until(lambda: page.link.seat.snapshot.view.page == 1)

    asyncio.run(scenario())


def test_the_menu_opens_the_desk_and_leaves_the_class_running(server):
    async def scenario():
        _, _, (ana,) = await hosting(server, names=("Ana",))
        menu = Menu()
        press(menu, "A live class")
        line = menu.desk.console.link
        await sees(menu, "Ana")
        press(menu, "Menu")
        assert line.is_over
        await tap(menu, "A live class", "Start")
        await until(lambda: ana.place.doing == "game")

    asyncio.run(scenario())


def test_D7_a_drawing_of_an_earlier_round_is_struck_while_the_game_goes_on(server):
    async def scenario():
        host, link, guesser, drawer = await begin_drawing(server)
        for made in (drawing.Ready(), Draw((Circle((50, 50), 12),)), drawing.Finish()):
            await done(drawer, move(drawer, made))
        word = drawer.seat.snapshot.view.round.word
        for made in (drawing.Next(), drawing.Guess(word)):
            await done(guesser, move(guesser, made))
        await done(link, move(guesser, drawing.Next()))
        await until(lambda: guesser.seat.snapshot.view.round.number == 2)
        assert guesser.seat.snapshot.view.wall == ()
        await tap(host, "Table 1", "Show work", *[f"Strike “{word}”"] * 2)
        await until(lambda: f"Strike “{word}”" not in buttons(host))
        await done(link, move(guesser, End()))
        await until(lambda: guesser.seat.snapshot.is_over)
        assert guesser.seat.snapshot.view.wall == ()

    asyncio.run(scenario())


def test_D7_the_drawing_of_a_pupil_who_has_left_can_still_be_struck(server):
    async def scenario():
        host, _, guesser, drawer = await begin_drawing(server)
        for made in (drawing.Ready(), Draw((Circle((50, 50), 12),)), drawing.Finish()):
            await done(drawer, move(drawer, made))
        await done(guesser, move(guesser, drawing.Next()))
        await done(drawer, m.LeaveRoom())
        (entry,) = await until(lambda: guesser.seat.snapshot.view.wall)
        await tap(host, "Table 1", "Show work", *[f"Strike “{entry.word}”"] * 2)
        await until(lambda: not guesser.seat.snapshot.view.wall)

    asyncio.run(scenario())


def test_the_ages_and_each_games_choices_outlast_a_change_of_game_and_a_reload(server):
    youngest = next(iter(PRESETS))

    async def scenario():
        async def reloaded(is_chosen):
            await until(lambda: is_chosen(link.room.setup))
            again = DeskPanel()
            await until(lambda: again.desk.console.link.room)
            return again

        host, link, _ = await hosting(server, make_setup(mode="teams"), ("Ana",))
        host.act("choose")
        press(host, "Crossed Sums", "6–7", "Done")
        host = await reloaded(lambda setup: setup.game == "crossed_sums")
        host.act("choose")
        press(host, "Lines and Circles", "Done")
        host = await reloaded(lambda setup: setup == make_setup(mode="teams"))
        assert link.room.earlier == (make_setup("crossed_sums", preset=youngest),)
        await tap(host, "Send a task", "Puzzle")
        host.act("Start")
        assert (await until(lambda: link.room.task)).preset == youngest

    asyncio.run(scenario())
