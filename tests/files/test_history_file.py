"""A class's history goes out and comes in as one file, and with a backup."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from kit.files import backup, history_format
from kit.files.brought_games import brought_games
from kit.files.class_progress import class_progress
from kit.files.file_kinds import kind_of
from kit.files.folders import data_folder
from kit.files.forgetting import delete_games, forget_class
from kit.files.history import past_of, unlisted_pupils
from kit.files.history_file import bring_history, history_name, write_history
from kit.files.kept_lists import CLASS_LISTS, ClassList, keep_class
from kit.files.practice_settings import last_class, pin, set_age
from kit.files.restoring import restore
from kit.files.saved_games import keep_games, saved_games
from kit.language import ArdoiseError
from kit.rules.names import pupil_named
from kit.rules.record import Pupil
from tests.files.practising import lines, play_here, work

WRITTEN = [["7×8=54", "7×8=56"], []]


@pytest.fixture
def move_to(tmp_path, monkeypatch):
    return lambda computer: monkeypatch.setenv("ARDOISE_DATA", str(tmp_path / computer))


@pytest.fixture
def school(move_to):
    """A class and its file. The test goes on at another computer."""
    move_to("school")
    leo, _ = (kept := keep_class("CM1", ["Léo", "Zoé"])).pupils
    play_here(work("a", leo))
    keep_games([work("b", pupil_named("leo"), answers=("56",), day=1)])
    play_here(work("c", pupil_named("Somebody else"), day=2))
    set_age([leo.id], 10)
    pin([leo.id], "table_7")
    data = write_history(kept)
    move_to("binder")
    return kept, data


def files():
    paths = data_folder().rglob("*")
    return {p: p.read_bytes() for p in paths if p.is_file() and p.suffix != ".index"}


def test_it_restores_the_class_so_that_practice_goes_on(school, move_to):
    kept, data = school
    assert b"Somebody" not in data
    assert bring_history(data, "file") == kept == last_class()
    past = past_of(kept.pupils[0])
    assert write_history(kept) == data
    move_to("school")
    assert past == past_of(kept.pupils[0])
    assert (past.age, past.pins, len(past.attempts)) == (10, ("table_7",), 2)


def test_bringing_it_twice_or_back_home_changes_nothing(school, move_to):
    kept, data = school
    for computer in ("binder", "school"):
        move_to(computer)
        bring_history(data, "file")
        before = files()
        bring_history(data, "file")
        assert (files(), lines(*kept.pupils)) == (before, WRITTEN)
    assert not list((data_folder() / "history").glob("*.json"))


def test_work_done_at_both_computers_is_all_kept(school, move_to):
    _, data = school
    bring_history(data, "file")
    leo, zoe, ana = (later := keep_class("CM1", ["Léo", "Zoé", "Ana"])).pupils
    keep_games([work("a", leo, answers=("54", "34")), work("d", ana, day=3)])
    newer = write_history(later)
    move_to("school")
    play_here(work("e", zoe, day=4))
    set_age([leo.id], 11)
    for each in (newer, data):
        assert bring_history(each, "file") == later
    assert lines(leo, zoe, ana) == [["7×8=54", "53-27=34", "7×8=56"], ["7×8=54"], ["7×8=54"]]
    assert past_of(leo).age == 11


def test_it_joins_a_class_that_was_typed_again_but_not_another_of_its_title(school, move_to):
    again = keep_class("cm1", ["Zoe", "Leo", "Max"])
    assert bring_history(school[1], "file") == again
    assert lines(*again.pupils) == [[], WRITTEN[0], []]
    move_to("colleague")
    other = keep_class("CM1", ["Léo", "Max", "Ana"])
    assert bring_history(school[1], "file").title == "CM1 (2)"
    assert lines(*other.pupils) == [[], [], []]


def test_pupils_on_no_list_become_a_class(move_to):
    keep_games([work(id_, Pupil(id_, "Fox"), day=day) for day, id_ in enumerate("ab")])
    data = write_history(ClassList(title="Others", salt="", pupils=tuple(unlisted_pupils())))
    move_to("binder")
    kept = bring_history(data, "file")
    assert [pupil.name for pupil in kept.pupils] == ["Fox", "Fox 2"]
    assert (bring_history(data, "file"), lines(*kept.pupils)) == (kept, [["7×8=54"]] * 2)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (b'"version":1', b'"version":2', "newer"),
        (b"]}]}", b"", "damaged"),
        (b"2026-09-08", b"yesterday", "damaged"),
        ("Zoé".encode(), b"leo", "damaged"),
        ("Zoé".encode(), b" ", "damaged"),
        (b'"CM1"', b'""', "damaged"),
        (b"ardoise-history", b"other", "not a class"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_taken(school, old, new, told):
    with pytest.raises(ArdoiseError, match=told):
        bring_history(school[1].replace(old, new), "file")
    assert files() == {}


def test_it_is_known_when_indented_and_is_not_taken_for_a_damaged_game_in_a_zip(school):
    assert kind_of(json.dumps(json.loads(school[1]), indent=4).encode()) == "history"
    with ZipFile(zipped := BytesIO(), "w") as archive:
        archive.writestr(history_name(school[0]), school[1])
    ((_, rescue),) = brought_games(zipped.getvalue(), "mail.zip")
    assert [loss.reason.code for loss in rescue.losses] == ["history.in_zip"]


def test_a_file_past_the_limit_is_refused(school, monkeypatch):
    monkeypatch.setattr(history_format, "MAX_MEGABYTES", 0)
    with pytest.raises(ArdoiseError, match="too large"):
        bring_history(school[1], "file")


def test_what_this_release_does_not_know_is_passed_over(school):
    altered = json.loads(school[1])
    first, second = (game["attempts"][0] for game in altered["pupils"][0]["games"])
    first[1], second[5:] = "calculus", ["unheard_of"]
    altered["pupils"][0]["pins"] = ["calculus"]
    past = past_of(bring_history(json.dumps(altered).encode(), "file").pupils[0])
    assert ([(each.line, each.mistake) for each in past.attempts], past.pins) == (
        [("7×8=56", "")],
        (),
    )


@pytest.mark.parametrize(("written", "age"), [(b"2", 6), (b"99", 14)])
def test_an_age_that_has_no_skills_becomes_the_nearest_that_has(school, written, age):
    kept = bring_history(school[1].replace(b'"age":10', b'"age":' + written), "file")
    assert past_of(kept.pupils[0]).age == age


def test_a_brought_history_that_is_damaged_later_is_named_and_kept(school):
    kept = bring_history(school[1], "file")
    (path,) = (data_folder() / "history").glob("*.json")
    path.write_bytes(path.read_bytes()[:-5])
    assert [each.code for each in class_progress(kept.pupils).troubles] == ["history.damaged"]
    assert path.exists()


def test_a_backup_carries_the_history_with_ages_and_pins(school, move_to):
    leo = bring_history(school[1], "file").pupils[0]
    play_here(work("later", leo, day=5))
    past, (data, _) = past_of(leo), backup.write_backup()
    move_to("new")
    contents = backup.read_backup(data, "backup")
    assert {"history", "practice"} <= restore(contents.files).brought.keys()
    assert (past_of(leo), contents.missing) == (past, 0)
    assert not restore(contents.files).brought


def test_deleting_a_game_or_the_class_erases_what_was_brought(school):
    kept = bring_history(school[1], "file")
    keep_games([work("a", kept.pupils[0])])
    delete_games(saved_games()[0])
    assert lines(*kept.pupils) == [["7×8=56"], []]
    CLASS_LISTS.remove(kept.title)
    forget_class(kept)
    assert not [path for path in (data_folder() / "history").rglob("*") if path.is_file()]
    assert kept.pupils[0].id.encode() not in b"".join(files().values())
