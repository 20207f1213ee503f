"""Files that a release wrote, which every later one must open. A sample is never written again.

A new version of a format gets a new folder beside `1`, and a new game a new file.
"""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from kit import exercises
from kit.course import own_lesson
from kit.course.from_own_lesson import lesson_of
from kit.course.skills.class_questions import Topic
from kit.files import (
    backup,
    class_files,
    history_format,
    kept_animals,
    kept_lists,
    practice_settings,
    removed_drawings,
    site_address,
)
from kit.files.class_files import read_games
from kit.files.folders import data_folder
from kit.files.history import past_of
from kit.files.history_file import bring_history
from kit.files.kept_lists import CLASS_LISTS, OWN_LESSONS, WORD_LISTS, keep_class
from kit.files.own_lessons import read_lesson
from kit.files.record_sittings import sittings_in
from kit.files.records import write_record
from kit.games.album import class_album
from kit.games.gallery.game import Hang
from kit.games.registry import GAMES
from kit.reports import make_report
from kit.rooms.store import SCHEMA_VERSION
from kit.rooms.stored_plans import read_plan
from kit.rules import Line, SumRules, Word, record
from kit.rules.drawing.sketch import Draw
from kit.rules.game import TEACHER, End
from kit.site.build import writing
from kit.tables import setup_links
from kit.tables.setup_links import setup_in
from kit.tables.table import Table

FIRST = Path(__file__).parent / "1"
EXPECTED = tomllib.loads((FIRST / "expected.toml").read_text(encoding="utf-8"))
WORDS = (
    Word("hibou", ("chouette",), "green"),
    Word("cœur"),
    Word("cerf-volant", level="red", themes=("jeux",)),
)


def opened(name):
    return read_games((FIRST / f"{name}.ardoise").read_bytes(), name)


def fields_in(value, place=""):
    """Give the path of every field in some JSON, such as "options.cards.own_best"."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield place + key
            yield from fields_in(inner, f"{place}{key}.")
    elif isinstance(value, list):
        for inner in value:
            yield from fields_in(inner, place)


def test_every_game_and_the_present_version_of_every_format_has_a_sample():
    samples = FIRST.parent
    assert set(GAMES) <= {path.stem for path in samples.glob("*/*.ardoise")}
    present = [
        (record.VERSION, "crossed_sums.ardoise"),
        (class_files.VERSION, "room.ardoise"),
        (kept_lists.VERSION, "word-lists"),
        (kept_lists.VERSION, "class-lists"),
        (own_lesson.VERSION, "own-lessons"),
        (setup_links.VERSION, "links.txt"),
        (setup_links.VERSION, "site-links.txt"),
        (site_address.VERSION, "settings/site.json"),
        (kept_animals.VERSION, "settings/animals.json"),
        (practice_settings.VERSION, "settings/practice.json"),
        (removed_drawings.VERSION, "settings/removed-drawing-320ff5eca90d1b3f.json"),
        (history_format.VERSION, "class-history.json"),
        (backup.VERSION, "backup.zip"),
        (writing.VERSION, writing.INVENTORY),
    ]
    assert all((samples / str(version) / name).exists() for version, name in present)
    assert (samples.parent / "rooms" / f"version_{SCHEMA_VERSION}.sql").exists()


@pytest.mark.parametrize("name", EXPECTED["games"])
def test_a_game_replays_to_the_same_end(name):
    (game,) = opened(name)
    table, expected = Table(game), EXPECTED["games"][name]
    outcome = table.state.outcome
    assert sum(bool(entry.events) for entry in game.entries) == expected["moves"]
    assert (outcome and list(outcome.scores)) == expected.get("scores")


@pytest.mark.parametrize("name", EXPECTED["games"])
def test_no_field_of_a_game_is_passed_over(name):
    """A renamed field that has a default would open, and its value be lost."""
    files = (FIRST / f"{name}.ardoise").read_bytes(), write_record(*opened(name))
    stored, read = (set(fields_in(list(map(json.loads, each.splitlines())))) for each in files)
    assert stored - read == set()


def test_draw_in_fewer_is_off_the_menu_but_its_save_can_be_finished():
    table = Table(*opened("draw_in_fewer"))
    for move in (Hang(), Draw((Line((10, 10), (90, 90)),)), Hang()):
        assert table.play(0, move) is None
    assert table.state.outcome.scores == (3,)


def test_an_unfinished_game_goes_on():
    table = Table(*opened("unfinished"))
    assert table.play(TEACHER, End()) is None
    assert table.is_over


def test_a_room_holds_its_games_and_makes_a_report():
    assert opened("room") == opened("crossed_sums") + opened("unfinished")
    assert {pupil.name for pupil in make_report(opened("room")).pupils} == set(EXPECTED["pupils"])


def test_kept_lists_open_and_a_pupil_who_comes_back_has_the_same_id():
    shutil.copytree(FIRST, data_folder())
    assert WORD_LISTS.open("Semaine 3").words == WORDS
    pupils = CLASS_LISTS.open("CE2").pupils
    assert {pupil.name: pupil.id for pupil in pupils} == EXPECTED["pupils"]
    keep_class("CE2", ["Zoé"])
    assert keep_class("CE2", list(EXPECTED["pupils"])).pupils == pupils


def test_a_teachers_own_lesson_opens_from_the_shelf_and_as_a_file():
    shutil.copytree(FIRST, data_folder())
    (path,) = (FIRST / "own-lessons").iterdir()
    kept = OWN_LESSONS.open("Révisions de mars")
    assert read_lesson(path.read_bytes(), path.name) == kept
    exercises = lesson_of(kept).exercises
    assert (len(exercises), exercises["1"].task.tiles.rack) == (8, "23")


def test_the_sites_address_is_kept_and_printed_links_open_on_the_same_tasks():
    shutil.copytree(FIRST, data_folder())
    assert site_address.site_address() == "https://school.example/ardoise/"
    puzzle, own = map(setup_in, (FIRST / "site-links.txt").read_text("ascii").split())
    assert (puzzle.code, puzzle.language) == (EXPECTED["puzzle_code"], "fr")
    assert own.lesson == OWN_LESSONS.open("Révisions de mars")


def test_a_removal_still_names_its_drawing():
    shutil.copytree(FIRST, data_folder())
    drawings = (d for each in sittings_in(*opened("lines_and_circles")) for d in each.drawings)
    removed = removed_drawings.removed_drawings()
    assert {each.word for each in drawings if each.key in removed} == {"cache-oreilles"}


def test_links_open_on_the_same_set_ups():
    drawing, sums, puzzle = map(setup_in, (FIRST / "links.txt").read_text("ascii").split())
    assert (drawing.language, drawing.mode, drawing.rounds) == ("fr", "teams", 4)
    assert (drawing.own_words, drawing.mixed) == (WORDS, True)
    assert (sums.game, sums.hints) == ("crossed_sums", 3)
    assert sums.rules == SumRules(operations="+", largest=10)
    assert (puzzle.game, puzzle.code) == ("puzzle", EXPECTED["puzzle_code"])


def test_links_to_the_robot_an_album_and_draw_in_fewer_open_on_the_same_set_ups():
    links = (FIRST / "drawing-links.txt").read_text("ascii").split()
    fewer, alone, at_a_table, show = map(setup_in, links)
    assert (fewer.game, fewer.task, fewer.drawings) == ("gallery", "draw", 3)
    assert (alone.game, alone.language, alone.words, alone.seed) == ("robot", "fr", "red", 7)
    assert (at_a_table.mode, show.album) == ("robot", class_album("CE2"))


def test_a_pupil_finds_their_lollipop_in_lesson_1_and_their_animal():
    shutil.copytree(FIRST, data_folder())
    book = exercises.open_lesson(1, "en")
    book.sign("Ada")
    snapshot = book.panel.seat.snapshot
    lollipop = snapshot.view.exercises["1"]
    assert (lollipop.solved, lollipop.sketch.drawing.count) == (True, 2)
    assert snapshot.animals == (("owl",),)


def test_a_classs_history_brings_its_list_ages_pins_and_attempts():
    kept = bring_history((FIRST / "class-history.json").read_bytes(), "history")
    assert {pupil.name: pupil.id for pupil in kept.pupils} == EXPECTED["pupils"]
    past = past_of(kept.pupils[0])
    assert (past.age, past.pins) == (9, ("table_7",))
    assert [(a.skill, a.ok, a.line, a.mistake, a.game) for a in past.attempts] == [
        ("table_8", True, "7×8=56", "", "lesson"),
        ("borrowing", False, "53-27=34", "smaller_from_larger", "lesson"),
    ]


def test_ages_and_pins_are_found_again():
    shutil.copytree(FIRST, data_folder())
    past = past_of(practice_settings.last_class().pupils[0])
    assert (past.age, past.pins) == (9, ("table_7",))


def test_a_rooms_plan_keeps_its_tasks_its_held_page_and_its_question():
    plan = read_plan((FIRST / "room-plan.json").read_bytes())
    (ana, bo), (lesson, today) = plan.members.values(), plan.tasks
    assert (plan.task_of(ana), plan.task_of(bo), list(bo.copies)) == (lesson, today, [1, 2])
    assert (plan.held.page, plan.hidden_slates, plan.paused_before_asking) == (1, (ana.id,), True)
    assert (plan.asking.question.skill, plan.asking.stage) == ("table_7", "turned")
    assert all((today.day, ana.slate, plan.asking.is_young))


def test_links_to_today_and_to_real_slates_open_on_the_same_set_ups():
    today, slates = map(setup_in, (FIRST / "daily-links.txt").read_text("ascii").split())
    assert (today.language, today.age, today.skill) == ("fr", 9, "table_7")
    assert (slates.topic, slates.questions, slates.seconds) == (Topic(10, "borrowing", 2), 5, 20)


def test_the_lesson_packed_in_a_pupils_notebook_opens_on_their_own_variant():
    book = exercises.Workbook.from_packed((FIRST / "packed-lesson.txt").read_text("ascii"))
    book.sign("Léo")
    doubling, solving = book.lesson.exercises.values()
    assert doubling.question.startswith("Le double de 9")
    assert (doubling.check("18").ok, solving.check("4").ok) == (True, True)
    assert not solving.check("5").ok
