import asyncio

from kit.files.kept_lists import keep_words
from kit.games.lines_and_circles.moves import Roll
from kit.games.setup import make_setup
from kit.rooms.invitations import DESK_VARIABLE, SERVER_VARIABLE
from kit.rules import Word
from tests.rooms.serving import Server, done, move, until
from tests.screens.desk.test_live_class import hosting, tap
from tests.ui.pressing import press, select


def test_a_list_corrected_after_the_desk_picked_it_deals_its_new_words(tmp_path, monkeypatch):
    old, new = (
        [Word(f"{stem}{letter}") for letter in "abcdefghijkl"] for stem in ("blick", "blork")
    )

    async def scenario(server):
        keep_words("Farm", old)
        host, link, pupils = await hosting(server, make_setup(), ("Ana", "Bo"))
        await tap(host, "Lines and Circles")
        select(host, "Word list", "Farm")
        press(host, "Done")
        await until(lambda: link.room.setup.own_words)
        keep_words("Farm", new)
        await tap(host, "Start")
        await until(lambda: all(each.place.doing == "game" for each in pupils))
        guesser = pupils.pop(pupils[0].seat.snapshot.view.round.guessers[0])
        await done(guesser, move(guesser, Roll()))
        assert await until(lambda: pupils[0].seat.snapshot.view.round.word) in map(str, new)

    with Server(tmp_path) as server:
        monkeypatch.setenv(SERVER_VARIABLE, server.url)
        monkeypatch.setenv(DESK_VARIABLE, server.key)
        monkeypatch.setenv("ARDOISE_DATA", server.env["ARDOISE_DATA"])  # As a kernel inherits it.
        asyncio.run(scenario(server))
