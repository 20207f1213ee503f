"""A pupil's attempts are found in all their games, once, and are theirs alone."""

import os
import shutil
from pathlib import Path, PurePosixPath

import pytest

from kit.files import history_index, history_sources
from kit.files.autosave import move_save, saves_folder
from kit.files.backup import KeptFile
from kit.files.class_progress import class_progress
from kit.files.folders import data_folder
from kit.files.forgetting import delete_games, forget_class
from kit.files.history import attempts_of, past_of, unlisted_pupils
from kit.files.kept_lists import CLASS_LISTS, keep_class
from kit.files.places import index_folder
from kit.files.practice_settings import (
    PRACTICE_FILE,
    last_class,
    pin,
    remember_class,
    set_age,
    settings_troubles,
    unpin,
)
from kit.files.records import write_record
from kit.files.restoring import restore
from kit.files.saved_games import keep_games, saved_games
from kit.files.sitting import NOBODY
from kit.rules.names import pupil_named
from kit.rules.record import Pupil
from tests.files.practising import age_of, lines, pins_of, play_here, work

SAMPLES = Path(__file__).parents[1] / "formats" / "1"
WRONG, TWO = ["7×8=54"], ["7×8=54", "53-27=34"]


@pytest.fixture
def leo():
    return keep_class("CM1", ["Léo", "Zoé"]).pupils[0]


def restart():
    history_index._index_at.cache_clear()


def codes(messages):
    return [each.code for each in messages]


def test_attempts_come_oldest_first_and_follow_a_game_that_goes_on(leo):
    play_here(work("tuesday", leo, answers=("56",), day=1))
    path = play_here(work("monday", leo))
    assert lines(leo) == [["7×8=54", "7×8=56"]]
    path.write_bytes(write_record(work("monday", leo, answers=("54", "34"))))
    move_save(path, "finished")
    assert lines(leo) == [[*TWO, "7×8=56"]]


def test_a_game_in_several_copies_counts_once_as_far_as_it_went(leo):
    play_here(work("a", leo))
    keep_games([work("a", leo, answers=("54", "34")), work("a", leo), work("a")])
    assert lines(leo, NOBODY) == [TWO, []]


def test_a_copy_that_another_child_went_on_with_counts_for_each(leo):
    zoe = pupil_named("Zoé")
    keep_games([work("a", leo, answers=("54", "34")), work("a", zoe, answers=("56",))])
    assert lines(leo, zoe) == [TWO, ["7×8=56"]]


def test_a_shared_seat_counts_for_nobody_and_a_nameless_one_for_whoever_plays_here(leo):
    play_here(work("shared", leo, pupil_named("Zoé")))
    play_here(work("nameless", answers=("56",), day=1))
    assert lines(leo, NOBODY) == [[], ["7×8=56"]]
    assert unlisted_pupils() == []


def test_a_typed_name_reaches_the_listed_pupil_with_their_age_and_pins(leo):
    keep_games([work("a", pupil_named("leo")), work("b", pupil_named("Léo B"), day=1)])
    set_age([leo.id], 10)
    pin([leo.id], "table_7")
    assert lines(leo) == [WRONG]
    assert past_of(pupil_named("LÉO"), 7)[1:] == (10, attempts_of([leo])[leo.id], ("table_7",))
    assert [pupil.name for pupil in unlisted_pupils()] == ["Léo B"]


@pytest.mark.parametrize(
    "classes", [[["Léo", "Léo 2"]], [["Léo P.", "Léo M."]], [["Léo"], ["Leo"]]]
)
def test_a_name_that_fits_two_pupils_counts_for_neither_and_the_teacher_is_told(classes):
    one, other = (p for n, names in enumerate(classes) for p in keep_class(f"{n}", names).pupils)
    keep_games([work("typed", pupil_named("leo")), work("own", one, answers=("56",), day=1)])
    assert lines(one) + lines(other) == [["7×8=56"], []]
    assert codes(class_progress([other]).troubles) == ["history.whose"]


def test_namesakes_who_played_at_once_stay_apart_and_so_do_made_up_names():
    one, other = pupil_named("Léo"), pupil_named("Leo")
    fox, next_fox = Pupil("0123456789ab", "Fox"), Pupil("ba9876543210", "Fox")
    keep_games([work("a", one), work("b", other, answers=("56",)), work("c", fox, day=1)])
    found = [lines(each)[0] for each in (one, other, fox, next_fox)]
    assert found == [WRONG, ["7×8=56"], WRONG, []]


def test_a_familys_list_goes_by_name_but_not_last_years_nor_another_class(leo):
    home, last_year, next_door, friend = (
        Pupil(digit * 16, name)
        for digit, name in zip("1234", ["Leo", "Léo", "Léo", "Max"], strict=True)
    )
    play_here(work("old", last_year, answers=("1",)))
    keep_games([work("home", home, day=1)])
    keep_games([work(each.id, each, answers=("2",), day=2) for each in (next_door, friend)])
    assert lines(leo) == [WRONG]


def test_what_the_first_release_saved_counts():
    shutil.copytree(SAMPLES, data_folder())
    saves_folder("finished").mkdir(parents=True)
    for name in ("crossed_sums", "unfinished", "lesson", "puzzle", "big_hand"):
        shutil.copy(SAMPLES / f"{name}.ardoise", saves_folder("finished"))
    progress = class_progress([*CLASS_LISTS.open("CE2").pupils, *unlisted_pupils(), NOBODY])
    games = {each.game for found in progress.attempts.values() for each in found}
    assert (games, progress.troubles) == ({"crossed_sums", "lesson"}, [])


def test_a_game_is_read_once_even_by_another_process(leo, monkeypatch):
    play_here(work("a", leo))
    assert lines(leo) == [WRONG]
    restart()
    monkeypatch.setattr(history_sources, "_read_save", None)
    assert lines(leo) == [WRONG]
    assert saved_games()[0][0].header == work("a", leo).header


def test_a_new_finished_game_is_seen_even_if_its_folder_keeps_no_time(leo):
    keep_games([work("a", leo)])
    os.utime(saves_folder("finished"), (1, 1))
    assert lines(leo) == [WRONG]
    keep_games([work("b", leo, day=1)])
    os.utime(saves_folder("finished"), (1, 1))
    assert lines(leo) == [WRONG * 2]


def test_a_damaged_or_outdated_index_is_made_again(leo):
    play_here(work("a", leo))
    lines(leo)
    (page,) = index_folder("saves").iterdir()
    stale = page.read_bytes()
    play_here(work("b", leo))
    for data in (stale[:-9] + bytes(9), stale, b""):
        assert lines(leo) == [WRONG * 2]
        page.write_bytes(data)
    assert lines(leo) == [WRONG * 2]


def test_two_tabs_that_write_at_once_keep_both_their_pins_and_one_index(leo):
    play_here(work("a", leo))
    pin([leo.id], "table_7")
    lines(leo)
    paths = data_folder() / PRACTICE_FILE, *index_folder("saves").iterdir()
    lost = [KeptFile(PurePosixPath(p.relative_to(data_folder())), p.read_bytes(), 0) for p in paths]
    paths[0].unlink()
    pin([leo.id], "borrowing")
    restore(lost)
    assert (pins_of(leo.id), class_progress([leo]).troubles) == (("borrowing", "table_7"), [])


def test_a_folder_that_cannot_be_written_stops_nothing(leo):
    play_here(work("a", leo))
    for name in ("history", "settings"):
        (data_folder() / name).touch()
    set_age([leo.id], 11)
    assert (past_of(leo).age, lines(leo)) == (11, [WRONG])
    assert codes(settings_troubles()) == ["history.not_kept"]


def test_a_damaged_or_newer_game_is_named_and_kept_and_the_rest_counts(leo):
    cut = play_here(work("cut", leo, answers=("54", "34")))
    cut.write_bytes(cut.read_bytes()[:-20])
    newer = play_here(work("newer", leo))
    newer.write_bytes(newer.read_bytes().replace(b'"version":1', b'"version":99'))
    for _ in range(2):
        assert lines(leo) == [WRONG]
        assert set(codes(class_progress([leo]).troubles)) == {"teacher.damaged_end", "saves.newer"}
        restart()
    assert codes(saved_games()[1]) == ["saves.newer"]


def test_pins_ages_and_the_last_class_are_kept_through_a_renaming(leo):
    remember_class(keep_class("CE2", ["Ana"]))
    for skill in ("table_7", "borrowing", "table_7"):
        pin([leo.id, "other"], skill)
    unpin([leo.id], "table_7")
    keep_class("CE2 B", ["Ana"], old_title="CE2")
    assert (pins_of(leo.id), pins_of("other")) == (("borrowing",), ("table_7", "borrowing"))
    assert (last_class().title, age_of(leo.id), past_of(leo, 12).age) == ("CE2 B", None, 12)


@pytest.mark.parametrize("data", [b'{"format":"ardoise-practice","version":2}', b'{"ages":'])
def test_settings_that_cannot_be_read_are_reported_and_never_overwritten(leo, data):
    (path := data_folder() / PRACTICE_FILE).parent.mkdir()
    path.write_bytes(data)
    assert (past_of(leo, 9).age, len(class_progress([leo]).troubles)) == (9, 1)
    set_age([leo.id], 11)
    assert past_of(leo).age == 11
    assert data in [each.read_bytes() for each in path.parent.iterdir()]


def test_a_change_made_while_the_settings_could_not_be_opened_loses_none_of_them(leo):
    pin([leo.id], "table_7")
    aside = (path := data_folder() / PRACTICE_FILE).rename(path.with_suffix(".aside"))
    path.mkdir()
    set_age([leo.id], 11)
    path.rmdir()
    aside.rename(path)
    pin([leo.id], "borrowing")
    assert (past_of(leo).age, past_of(leo).pins) == (11, ("table_7", "borrowing"))


def test_a_deleted_game_leaves_nothing_of_a_pupil_who_is_on_no_list():
    play_here(work("a", ana := pupil_named("Ana")))
    set_age([ana.id], 9)
    assert lines(ana) == [WRONG]
    delete_games(saved_games()[0])
    assert (list(index_folder("saves").iterdir()), age_of(ana.id)) == ([], None)


def test_a_deleted_class_takes_its_settings_and_no_other_classs(leo):
    (ana,) = keep_class("CE2", ["Ana"]).pupils
    pin([leo.id, ana.id], "table_7")
    kept = keep_class("CM1", ["Zoé"])
    assert pins_of(leo.id)  # Left out by mistake, he would come back the same.
    CLASS_LISTS.remove("CM1")
    forget_class(kept)
    assert (pins_of(leo.id), pins_of(ana.id)) == ((), ("table_7",))
