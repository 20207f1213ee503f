import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from kit import exercises as ex
from kit.files import load_players, read_games
from kit.files.class_files import read_games as read_records
from kit.files.folders import data_folder
from kit.files.records import write_record
from kit.games import tournament
from kit.games.exercise_moves import Submit
from kit.reports import make_report
from kit.rules import ArdoiseError
from kit.rules.record import Pupil, Record
from kit.tables.new_records import record_for
from kit.tables.table import Table
from tests.formats.test_samples import EXPECTED, FIRST

GAPS = ["1+1=_", "2+1=_", "2+2=_"]
PLAYER = "def player(tiles):\n    return pick(true_lines(tiles, longest=LONGEST))\n"
HELPERS = "LONGEST = 7\ndef pick(sums):\n    return max(sums, key=len, default=None)\n"


class HandIn:
    """A pupil's work on a lesson, which can be saved as it stands."""

    trouble = None

    def __init__(self, name, exercises=None):
        book = ex.Workbook("Gaps")
        for number, exercise in enumerate(exercises or [ex.fill_gaps("", g) for g in GAPS], 1):
            book.add(number, exercise)
        self.record = record_for("lesson", book.lesson, [[Pupil(name, name)]])
        self.table = Table(self.record, self)

    def append(self, entry):
        self.record = Record(self.record.header, (*self.record.entries, entry))

    def answer(self, *texts):
        for number, text in enumerate(texts, 1):
            assert not text or self.table.play(0, Submit(str(number), text)) is None
        return self

    def save(self, path):
        return written(path, write_record(self.record))


def written(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return path


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": [cell]} for cell in cells]})


@pytest.fixture
def folder(tmp_path):
    """Hand-ins as they really come."""
    folder, ada = tmp_path / "class", HandIn("Ada").answer("2", "9")
    ada.save(folder / "z Ada early.ardoise")
    ada.answer("", "3").save(folder / "Ada.ardoise")
    ada.save(folder / "Ada (1).ardoise")
    HandIn("Léo").answer("2", "3", "4").save(folder / "Léo_17_submission" / "work.ARDOISE")
    HandIn("leo").save(folder / "leo.ardoise.txt")
    HandIn("Éva", [ex.fill_gaps("", GAPS[0])]).answer("2").save(folder / "Éva.ardoise")
    for other in ("._Ada.ardoise", "__MACOSX/Ada.ardoise", "marks.csv", "notes.ipynb"):
        written(folder / other, "{}")
    return folder


def marks(games):
    return sorted((game.names[0], game.score, game.out_of) for game in games)


@pytest.mark.filterwarnings("error")
def test_a_folder_gives_each_pupils_latest_work_with_the_marks_of_the_report(folder):
    games = read_games(folder)
    assert marks(games) == [("Ada", 2, 3), ("Léo", 3, 3), ("leo", 0, 3), ("Éva", 1, 3)]
    assert [game.name[-3:] for game in games] == ["Ada", "Éva", "(1)", "(2)"]
    assert (games[0].game, games[0].title, games[0].scores) == ("lesson", "Gaps", None)
    assert games[0].results == {"1": True, "2": True, "3": False}
    assert games[0].tries == {"1": 1, "2": 2, "3": 0}
    assert json.loads(json.dumps(games[0].to_dict())) == games[0].to_dict()
    files = [path for path in folder.rglob("*") if path.is_file() and path.stat().st_size > 2]
    report = make_report(record for path in files for record in read_records(path.read_bytes(), ""))
    reported = [(each.score.solved, each.score.total) for each in report.whole_class.hand_ins]
    assert sorted(reported) == sorted((game.score, game.out_of) for game in games)
    assert not data_folder().exists()


def test_a_zip_is_read_as_its_folder_is_and_so_is_one_inside_it(folder, tmp_path):
    inner = shutil.make_archive(tmp_path / "inner", "zip", folder)
    with zipfile.ZipFile(tmp_path / "outer.zip", "w") as outer:
        outer.write(inner, "pupils/inner.zip")
    assert read_games(inner) == read_games(tmp_path / "outer.zip") == read_games(str(folder))


def test_a_damaged_file_is_named_and_costs_no_other(folder):
    whole = HandIn("Bo").answer("2", "3").save(folder / "cut.ardoise").read_bytes()
    written(folder / "cut.ardoise", whole[:-20])
    written(folder / "empty.ardoise", "")
    written(folder / "newer.ardoise", whole.replace(b'"version":1', b'"version":99', 1))
    written(folder / "torn.zip", "PK")
    with pytest.warns(UserWarning, match="“") as warned:
        games = read_games(folder)
    named = [str(each.message).split("”")[0][1:] for each in warned]
    assert named == ["cut.ardoise", "empty.ardoise", "newer.ardoise", "torn.zip"]
    assert len(games) == 5
    assert ("Bo", 1, 3) in marks(games)


@pytest.mark.parametrize(
    ("name", "words"), [("marks.csv", "not a saved game"), ("nowhere", "no file or folder")]
)
def test_a_path_that_holds_no_game_is_refused(folder, name, words):
    with pytest.raises(ArdoiseError, match=words):
        read_games(folder / name)


@pytest.mark.parametrize("name", EXPECTED["games"])
def test_every_file_of_version_1_is_read(name):
    (game,) = read_games(FIRST / f"{name}.ardoise")
    assert game.to_dict()["scores"] == EXPECTED["games"][name].get("scores")


def test_a_class_file_gives_each_of_its_games():
    games = read_games(FIRST / "room.ardoise")
    assert sorted(game.scores is None for game in games) == [False, True]
    assert {"Léo B.", "Zoé and Ωμέγα"} <= {name for game in games for name in game.names}


def test_reading_and_playing_need_no_jupyter():
    code = f"""
import sys, kit.files, kit.games
kit.files.read_games({str(FIRST)!r}), repr(kit.games.new_game("lines_and_circles"))
kit.games.tournament({{"a": "easy", "b": lambda tiles: None}}, 1)._repr_html_()
print(sorted({{"ipywidgets", "IPython", "traitlets", "msgspec"}} & set(sys.modules)))
"""
    shown = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2])
    assert shown.strip() == b"['msgspec']"


def programmer(name, *sources):
    exercises = [ex.check_player("", "player", ["123+="])] * len(sources)
    answers = (json.dumps([{"value": None, "source": source}]) for source in sources)
    return HandIn(name, exercises).answer(*answers)


def test_reading_runs_no_code_and_loading_runs_only_what_the_function_needs(tmp_path):
    folder, needed, unneeded = tmp_path / "class", tmp_path / "needed", tmp_path / "unneeded"
    source = f"{HELPERS}LONGEST += open({str(needed)!r}, 'w').close() or 0\n"
    source += f"for sums in [0]:\n    open({str(unneeded)!r}, 'w')\n"
    programmer("Ada", source, PLAYER).save(folder / "Ada.ardoise")
    read_games(folder)
    assert not needed.exists()
    assert load_players(folder)["Ada"]("123+=") == "1+2=3"
    assert (needed.exists(), unneeded.exists()) == (True, False)


def test_players_come_from_hand_ins_notebooks_and_scripts_and_the_rest_are_named(tmp_path):
    folder = tmp_path / "class"
    programmer("Ada", HELPERS + PLAYER).save(folder / "1.ardoise")
    programmer("Ada", "def joueur(tuiles): pass").save(folder / "2.ardoise")
    HandIn("Max").save(folder / "3.ardoise")
    cells = "%time 1\nfrom kit.exercises import *", HELPERS, "def (", PLAYER, "input()"
    written(folder / "Bo" / "lesson.ipynb", notebook(*cells))
    written(folder / "Cy" / "lesson.ipynb", notebook(PLAYER, "LONGEST = 1 / 0"))
    written(folder / "Di.py", "\ufeffplayer = lambda tiles: None\r\n")
    written(folder / "Ed.ipynb", "{")
    with pytest.warns(UserWarning, match="left out|cannot be read") as warned:
        players = load_players(folder)
    assert sorted(players) == ["Ada (1)", "Ada (2)", "Bo", "Di"]
    told = [str(each.message) for each in warned]
    assert [each.split()[0] for each in told] == ["“Ed.ipynb”", "Cy", "Max"]
    assert "ZeroDivisionError" in told[1]
    assert tournament({name: players[name] for name in ("Di", "Bo")}, 2).ranking == ["Bo", "Di"]


@pytest.mark.parametrize("source", ["def player(tiles):\n    break", "player = await other()"])
def test_code_that_python_cannot_compile_leaves_out_only_its_pupil(tmp_path, source):
    written(tmp_path / "Al.py", source)
    written(tmp_path / "Bo.py", HELPERS + PLAYER)
    with pytest.warns(UserWarning, match="Al is left out"):
        assert list(load_players(tmp_path)) == ["Bo"]


def test_a_player_gets_the_data_that_it_needs_and_none_of_its_own_trials(tmp_path):
    source = """
import math
turns, known = 0, {"sums": []}
known["sums"].append("1+2=3")
def player(tiles):
    global turns
    turns += 1
    return known["sums"][math.floor(0.5)]
math.sqrt(-1)
"""
    written(tmp_path / "Al.py", source)
    assert load_players(tmp_path)["Al"]("123+=") == "1+2=3"
