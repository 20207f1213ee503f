import pytest

from kit.files.autosave import SaveFile
from kit.screens.menu.home import Menu
from kit.tables import coaching
from tests.walker.walks import WALKS, walk

STEPS = 300


@pytest.mark.parametrize("kind", WALKS)
@pytest.mark.parametrize("seed", range(2))
def test_a_short_walk_finds_no_fault(kind, seed, tmp_path):
    seen = walk(kind, seed, STEPS, tmp_path)
    assert min(seen[what] for what in ("press", "press twice", "time passes")) > 0


@pytest.mark.long
@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (Menu, "on_attach", lambda menu: None, "no cover"),
        (Menu, "_open_teacher_tabs", lambda menu: 1 / 0, "division"),
        (SaveFile, "append", lambda file, entry: file._keep(entry), "forked"),
        (coaching, "hint_at", lambda now, hint, made_for: hint, "hint|pale tile|No sum"),
    ],
)
def test_the_walker_finds_a_planted_fault(owner, name, fault, complaint, tmp_path, monkeypatch):
    monkeypatch.setattr(owner, name, fault)
    if complaint == "no cover":  # Only this game has one, and few walks would come to it.
        monkeypatch.setattr(WALKS["menu"], "starts", ("lines_and_circles",))

    def walk_on():
        for seed in range(40):
            walk("menu", seed, STEPS, tmp_path / str(seed))

    with pytest.raises((AssertionError, ZeroDivisionError), match=complaint):
        walk_on()
