from random import Random

import pytest
from msgspec.structs import replace

from kit.files.class_files import MAX_MEGABYTES, read_games, rescue_games, write_room
from kit.files.folders import data_folder
from kit.files.records import DamagedRecord, NewerRecord, write_record
from kit.files.saved_games import as_saved, keep_games, saved_games
from kit.games.crossed_sums.moves import Called
from kit.language import ArdoiseError
from kit.rules.game import Limited
from kit.rules.record import Entry, Record
from tests.tables.seating import sums_record

ONE, TWO = sums_record("12345+-×="), sums_record("67890+-×=")
ROOM = write_room([ONE, TWO])


def going_on(record, at):
    entry = Entry(at, "teacher", events=(Limited(at + 60, at=at),))
    return Record(record.header, (*record.entries, entry))


def test_a_room_or_a_single_game_is_read_back_even_after_a_trip_through_notepad():
    assert read_games(ROOM, "") == [ONE, TWO]
    assert read_games(b"\xef\xbb\xbf" + ROOM.replace(b"\n", b"\r\n"), "") == [ONE, TWO]
    assert read_games(write_record(ONE), "") == [ONE]


def test_a_room_with_no_games_is_still_a_room():
    assert read_games(write_room([]), "") == []


def test_a_room_cut_short_anywhere_is_refused_by_name():
    for length in range(0, len(ROOM) - 1, 7):
        with pytest.raises(DamagedRecord, match="“ours”"):
            read_games(ROOM[:length], "ours")


@pytest.mark.parametrize("place", [1, 3])
def test_a_newer_room_or_one_with_a_newer_game_is_refused_as_newer(place):
    parts = ROOM.split(b'"version":1')
    newer = b'"version":1'.join(parts[:place]) + b'"version":2' + b'"version":1'.join(parts[place:])
    with pytest.raises(NewerRecord, match="“ours”"):
        read_games(newer, "ours")


def test_a_changed_byte_gives_games_or_a_refusal_and_never_a_fault():
    random, refused = Random(1), 0
    for _ in range(300):
        data = bytearray(ROOM)
        data[random.randrange(len(data))] = random.choice(b'09-"{}[\n\xff')
        try:
            read_games(bytes(data), "ours")
        except ArdoiseError:
            refused += 1
    assert refused > 150


def test_a_move_by_a_seat_that_does_not_exist_is_damage():
    for seat in (-1, 1):
        entry = Entry(1, 0, events=(Called(seat, (), 0),))
        with pytest.raises(DamagedRecord):
            read_games(write_record(Record(ONE.header, (*ONE.entries, entry))), "ours")


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(ArdoiseError, match="too large"):
        read_games(bytes(MAX_MEGABYTES * 10**6 + 1), "ours")


def test_a_game_is_listed_once_for_each_way_in_which_it_went_on():
    here, there = going_on(ONE, 1), going_on(ONE, 2)
    keep_games([ONE, here, here])
    games, _ = saved_games(others=map(as_saved, [there, ONE]))
    assert sorted(saved.record().entries[-1].at for saved in games) == [1, 2]
    assert len({saved.key for saved in games}) == 2


def test_copies_that_differ_only_by_a_pause_are_one_game():
    paused = Record(ONE.header, (*ONE.entries, Entry(1, "teacher")))
    keep_games([paused, played := going_on(ONE, 2)])
    (saved,), _ = saved_games()
    assert (saved.record(), len(saved.paths)) == (played, 2)


def test_a_whole_copy_takes_the_place_of_a_damaged_one():
    keep_games([ONE])
    (path,) = data_folder().glob("games/finished/*")
    path.with_stem("longer").write_bytes(path.read_bytes() + b'{"at":')
    (saved,), _ = saved_games()
    assert saved.sound_part() == (ONE, True)


@pytest.mark.parametrize(
    "harm", [lambda line: [line[:-9]], lambda line: [], lambda line: [line[:9], line[9:]]]
)
def test_harm_to_any_line_of_a_room_costs_one_game_at_most_and_is_told(harm):
    games = [going_on(going_on(each, 1), 2) for each in (ONE, TWO, sums_record("11223+-×="))]
    lines = write_room(games).splitlines()
    for place, line in enumerate(lines[1:], 1):
        data = b"\n".join([*lines[:place], *harm(line), *lines[place + 1 :]])
        rescue = rescue_games(data, "ours")
        assert sum(game in rescue.games for game in games) >= 2
        assert rescue.damaged or rescue.losses


def test_a_room_with_a_damaged_first_line_keeps_its_games():
    assert rescue_games(ROOM[9:], "ours").games == [ONE, TWO]


def test_games_are_listed_latest_first_whatever_their_dates_and_ids_say():
    dates = ["2025-01-01T09:00:00+01:00", "never", "2026-01-01T09:00:00+01:00", "0001-01-01"]
    headers = [replace(ONE.header, id=f"../../{n}", started=day) for n, day in enumerate(dates)]
    keep_games([Record(header, ONE.entries) for header in headers])
    games, _ = saved_games()
    assert [saved.header.started for saved in games[:2]] == [dates[2], dates[0]]
    assert len(list(data_folder().glob("games/finished/*"))) == len(games) == 4


def test_a_disk_that_refuses_is_reported():
    data_folder().write_text("A file stands where the folder should.")
    with pytest.raises(ArdoiseError, match="not saved"):
        keep_games([ONE])
