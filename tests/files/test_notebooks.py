import json

import pytest

from kit.files import notebooks
from kit.files.notebooks import WIDGET_VIEW, copy_files, shipped_files
from kit.language import ArdoiseError

RESULT = {"output_type": "stream", "name": "stdout", "text": ["42\n"]}
WIDGET = {"output_type": "display_data", "data": {WIDGET_VIEW: {"model_id": "1f"}}, "metadata": {}}


def notebook(*sources, outputs=(), **metadata):
    cell = {"cell_type": "code", "metadata": metadata, "outputs": outputs}
    cells = [cell | {"source": [source]} for source in sources]
    return json.dumps({"cells": cells, "metadata": {}}).encode()


FIRST, SECOND = notebook("first()"), notebook("second()")


@pytest.fixture
def copy(tmp_path):
    return tmp_path / "mine" / "start.ipynb"


@pytest.fixture
def ship(tmp_path, copy):
    """`ship(content)` gives the user that version, and returns the codes of the news."""

    def give(content, **options):
        source = tmp_path / "source.ipynb"
        source.write_bytes(content)
        return [news.code for news in copy_files({copy.name: source}, copy.parent, **options)]

    assert give(FIRST) == []
    return give


def test_a_deleted_copy_comes_back(ship, copy):
    copy.unlink()
    assert ship(FIRST, refresh=False) == []
    assert copy.read_bytes() == FIRST


@pytest.mark.parametrize(
    "only_run",
    [FIRST, notebook("first()", outputs=[WIDGET], trusted=True), notebook("first()", "")],
)
def test_a_copy_that_was_at_most_run_follows_a_new_version(ship, copy, only_run):
    copy.write_bytes(only_run)
    assert ship(SECOND) == []
    assert copy.read_bytes() == SECOND


@pytest.mark.parametrize(
    "changed",
    [
        notebook("mine()"),
        notebook("first()", "more()"),
        notebook("first()", tags=["mine"]),
        notebook(),
        FIRST[:20],
        b"",
        b"[]",
        b"\xff\xfe\x00",
    ],
)
def test_a_changed_copy_is_never_overwritten(ship, copy, changed):
    copy.write_bytes(changed)
    assert ship(FIRST) == []
    assert ship(SECOND) == ["launch.kept"]
    assert copy.read_bytes() == changed


def test_results_stay_and_are_set_aside_for_a_new_version(ship, copy):
    worked = notebook("first()", outputs=[RESULT])
    copy.write_bytes(worked)
    assert ship(FIRST) == []
    assert copy.read_bytes() == worked

    assert ship(SECOND) == ["launch.set_aside"]
    assert {path.read_bytes() for path in copy.parent.glob("*.ipynb")} == {worked, SECOND}


def test_with_a_damaged_manifest_an_odd_copy_is_the_users_own(ship, copy):
    (copy.parent / ".ardoise" / "copies.json").write_text("{", encoding="utf-8")
    assert ship(SECOND) == ["launch.kept"]
    assert copy.read_bytes() == FIRST


def test_a_copy_that_may_be_open_is_left_alone(ship, copy):
    assert ship(SECOND, refresh=False) == []
    assert copy.read_bytes() == FIRST


def test_a_copy_has_the_permissions_of_any_new_file(ship, copy):
    (usual := copy.with_name("usual")).touch()
    assert copy.stat().st_mode == usual.stat().st_mode


def test_a_file_that_is_no_longer_shipped_stays_for_the_notebooks_that_show_it(ship, copy):
    assert copy_files({}, copy.parent) == []
    assert copy.read_bytes() == FIRST


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(ArdoiseError, match=r"taken.*--folder"):
        copy_files(shipped_files(), tmp_path / "taken")


def test_only_a_teacher_gets_the_answers_and_nobody_the_sources(tmp_path, monkeypatch):
    given = ["lessons/README.md", "lessons/fr/1.ipynb", "lessons/pictures/1.svg"]
    answers = ["lessons/fr/teacher/1.ipynb", "lessons/pictures/teacher/2.svg"]
    others = ["lessons/source/1.py", "notebooks/.ipynb_checkpoints/start.ipynb"]
    for name in ["notebooks/start.ipynb", *given, *answers, *others]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(notebooks, "SHIPPED", tmp_path)
    assert set(shipped_files()) == {"start.ipynb", *given}
    assert set(shipped_files(teacher=True)) == {"start.ipynb", *given, *answers}


def still(html, *, keeps_work=True, **mark):
    metadata = {"ardoise": {"keeps_work": keeps_work, **mark}}
    return {"output_type": "display_data", "data": {"text/html": html}, "metadata": metadata}


def test_a_lesson_that_holds_a_pupils_work_is_not_wiped(ship, copy):
    lesson = notebook("first()", outputs=[still("1 + 1 = [ ]")])
    ship(lesson)
    copy.write_bytes(worked := notebook("first()", outputs=[still("1 + 1 = [2]", model_id="1f")]))
    assert (ship(lesson), copy.read_bytes()) == ([], worked)
    assert ship(SECOND) == ["launch.set_aside"]
    assert worked in [path.read_bytes() for path in copy.parent.glob("*.ipynb")]


def test_a_lesson_that_was_only_opened_follows_a_new_version(ship, copy):
    ship(notebook("first()", outputs=[still("1 + 1 = [ ]"), still("A game", keeps_work=False)]))
    opened = still(["1 + 1 = [ ]"], model_id="1f"), still("Un jeu", keeps_work=False)
    copy.write_bytes(notebook("first()", outputs=opened))
    assert (ship(SECOND), copy.read_bytes()) == ([], SECOND)
