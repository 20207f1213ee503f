"""A file that has been altered is refused, or else can be watched, resumed and reported on."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from kit.files.record_sittings import sittings_in
from kit.files.records import DamagedRecord, read_record
from kit.files.saved_games import keep_games
from kit.games.registry import GAMES
from kit.language import ArdoiseError, Translator
from kit.reports import make_report
from kit.screens.menu.home import Menu
from tests.ui.pressing import buttons, press

FIRST = Path(__file__).parent / "1"
TRIES = 40


def lines_of(name):
    return [json.loads(line) for line in (FIRST / f"{name}.ardoise").read_bytes().splitlines()]


def file_of(lines):
    return "\n".join(map(json.dumps, lines)).encode()


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def altered(name, seed):
    """Change one value to another of its kind, or drop or double one part."""
    random, lines = Random(seed), lines_of(name)
    holder, key = random.choice(
        [(lines, random.randrange(len(lines))), *places(random.choice(lines))]
    )
    match holder[key]:
        case bool(was):
            holder[key] = not was
        case int() | float():
            holder[key] = random.choice([-1, 0, 1, 7, 99, 10**9, 10**400])
        case str():
            holder[key] = random.choice(["", "zz", "../../pyproject.x", "9" * 50, "{0}"])
        case list(was) if was and random.random() < 0.5:
            was.append(was[0])
        case _:
            del holder[key]
    return file_of(lines[: random.choice([len(lines), len(lines) - 1]) or 1])


def use(record):
    keep_games([record])
    make_report([record])
    sittings_in(record)
    menu = Menu()
    press(menu, "Teacher", "Saved games", "Watch")
    while "Next move" in buttons(menu):
        press(menu, "Next move")
    with menu.acting():
        menu.resume(record, None)
    assert menu.tree.text
    menu.close()


@pytest.mark.parametrize("name", GAMES)
def test_an_altered_game_is_refused_or_can_be_used(name, tmp_path, monkeypatch):
    accepted = 0
    for seed in range(TRIES):
        monkeypatch.setenv("ARDOISE_DATA", str(tmp_path / str(seed)))
        record = None
        with suppress(ArdoiseError):
            record = read_record(altered(name, seed), name)
        if record:
            accepted += 1
            use(record)
    assert 0 < accepted < TRIES


@pytest.mark.parametrize(
    "message",
    [{"code": "exercises.nonsense"}, {"code": "exercises.quoted"}, {"code": "nowhere.right"}],
)
def test_a_stored_message_that_cannot_be_put_into_words_is_damage(message):
    lines = lines_of("lesson")
    results = [
        event["result"] for line in lines for event in line.get("events", ()) if "result" in event
    ]
    results[0]["reasons"] = [message]
    with pytest.raises(DamagedRecord):
        read_record(file_of(lines), "lesson")


def test_a_report_passes_over_the_levels_of_a_later_release():
    def attempts(data):
        return [*make_report([read_record(data, "today")]).grid.attempts.values()]

    data = (FIRST / "today.ardoise").read_bytes()
    assert any(attempts(data))
    assert not any(attempts(data.replace(b'"level":', b'"level":7')))


def test_a_code_is_never_a_path(tmp_path):
    (tmp_path / "private.toml").write_text('key = "secret"')
    for area in (tmp_path / "private", "x/../../fr/panel"):
        with pytest.raises(KeyError):
            Translator("en")(f"{area}.key")
