import asyncio
import os
from functools import partial

import pytest

from kit.games.crossed_sums.moves import Call
from kit.games.seat_names import seat_names
from kit.games.setup import make_setup
from kit.language import ArdoiseError, Translator
from kit.rules.game import PROJECTOR, TEACHER, End, TimeLimit
from kit.rules.record import Pupil, Record
from kit.rules.sums.layout import Place, TypeLine
from kit.rules.words import Word
from kit.tables.clock import Clock
from kit.tables.decks import deck_for
from kit.tables.local_seat import LocalSeat
from kit.tables.new_records import new_record, rematch
from kit.tables.seats import Pause
from kit.tables.table import Table
from kit.tables.worker import search
from tests.tables.seating import open_table, sums_record

HANDS = "12345+-==", "12456+-=="


def test_a_seat_hears_of_a_move_before_its_reply():
    table, _, _ = open_table(sums_record(*HANDS))
    seat, heard = LocalSeat(table, 0), []
    seat.watch(lambda: heard.append(seat.snapshot.view.layout.board.to_text()))
    seat.send(TypeLine("1+2=3"), heard.append)
    assert heard == ["1+2=3", None]


def test_a_refusal_is_a_reply_and_stores_nothing():
    table, _, kept = open_table(sums_record(*HANDS))
    replies = []
    LocalSeat(table, 0).send(Place("9", (0, 0)), replies.append)
    LocalSeat(table, PROJECTOR).send(End(), replies.append)
    assert [reply.code for reply in replies] == ["sums.not_in_rack", "game.not_yours"]
    assert kept.entries == []


def test_a_move_sent_twice_counts_once_even_after_reopening():
    record = sums_record(*HANDS)
    table, _, kept = open_table(record)
    assert table.play(0, Place("=", (0, 0)), "a") is None
    assert table.play(0, Place("=", (1, 0)), "a") is None
    reopened, _, _ = open_table(Record(record.header, (*record.entries, *kept.entries)))
    assert reopened.play(0, Place("=", (1, 0)), "a") is None
    assert reopened.play(1, Place("=", (1, 0)), "a") is None
    assert [len(player.layout.board) for player in reopened.state.players] == [1, 1]


def test_a_move_that_cannot_be_stored_is_refused():
    table, _, kept = open_table(sums_record(*HANDS))

    def full(entry):
        raise ArdoiseError("game.not_now")

    kept.append, before = full, table.state
    assert table.play(0, TypeLine("1+2=3")).code == "game.not_now"
    assert table.state == before


def test_C1_game_time_stops_while_paused_or_closed():
    record = sums_record(*HANDS)
    table, time, kept = open_table(record)
    table.play(TEACHER, TimeLimit(1))
    time.now = 50
    assert table.play(0, Pause()).code == "game.not_yours"
    table.play(TEACHER, Pause())
    time.now = 5000
    assert table.play(0, TypeLine("1+2=3")).code == "game.paused"
    reopened, time, _ = open_table(Record(record.header, (*record.entries, *kept.entries)))
    time.now = 9
    assert reopened.play(0, TypeLine("1+2=3")) is None
    time.now = 10
    assert reopened.play(0, Call()).code == "game.over"
    assert reopened.state.outcome.winners == (0,)


def test_the_alarm_rings_in_an_event_loop():
    async def wait():
        rung = asyncio.Event()
        Clock().set_alarm(0.01, rung.set)
        return await asyncio.wait_for(rung.wait(), 60)

    assert asyncio.run(wait())


def test_C4_a_seat_carries_the_names_of_all_who_share_it():
    shared = [Pupil("a", "Ana"), Pupil("b", "Bo")]
    header = new_record(make_setup(game="crossed_sums"), [shared, (), 3]).header
    say = Translator("fr")
    assert [say(name) for name in seat_names(header)][:2] == ["Ana et Bo", "Joueur 2"]
    assert header.seats[0].pupils == ("a", "b")


def test_a_rematch_is_a_new_game_with_the_same_table():
    record = sums_record(*HANDS)
    again = rematch(record)
    assert (again.header.options, again.entries) == (record.header.options, ())
    assert again.header.id != record.header.id


@pytest.mark.parametrize(("mixed", "size"), [(False, 10), (True, 20)])
def test_a_teachers_words_are_the_deck_or_half_of_it(mixed, size):
    own = tuple(Word(f"word {letter}") for letter in "abcdefghij")
    deck = deck_for(new_record(make_setup(own_words=own, mixed=mixed), [()] * 3).header)
    assert (deck[:10], len(deck)) == (own, size)


def test_an_illegal_table_is_refused():
    with pytest.raises(ArdoiseError, match="3 to 6"):
        new_record(make_setup(), [(), ()])
    with pytest.raises(ArdoiseError, match="no game"):
        new_record(make_setup(game="chess"), [()])


def test_lines_and_circles_deals_as_soon_as_the_table_opens():
    assert Table(new_record(make_setup(), [()] * 3)).snapshot(0).view.round.phase == "roll"


def searched(job):
    async def wait():
        found = asyncio.get_running_loop().create_future()
        search(job, found.set_result)
        return await asyncio.wait_for(found, 120)

    return asyncio.run(wait())


def test_a_search_runs_in_another_process():
    assert searched(os.getpid) not in (os.getpid(), None)


def test_a_search_that_dies_is_reported_and_the_next_one_works(own_faults):
    assert searched(partial(os._exit, 1)) is None
    assert own_faults.pop()
    assert searched(partial(pow, 2, 5)) == 32
