import pytest
from msgspec.structs import replace

from kit.files.autosave import saves_folder
from kit.files.class_files import read_games, write_room
from kit.files.kept_lists import keep_class
from kit.files.records import read_record
from kit.files.saved_games import keep_games, saved_games
from kit.games.registry import GAMES
from kit.language import LANGUAGES, Translator
from kit.rules.record import Record
from kit.screens.menu.home import Menu
from kit.screens.registry import SCREENS
from kit.screens.teacher_page import game_title
from tests.screens.teacher.using import SAMPLES, bring, corner, upload
from tests.tables.seating import sums_record
from tests.ui.pressing import buttons, press, select


def sample(name):
    return read_record((SAMPLES / f"{name}.ardoise").read_bytes(), name)


def on_disk():
    return {path: path.read_bytes() for path in saves_folder().parent.rglob("*.*")}


def test_a_game_downloaded_here_resumes_elsewhere(monkeypatch, tmp_path):
    playing = Menu("crossed_sums")
    press(playing, "Start", "Turn the")
    hand = playing.local_game.table.snapshot(0).view.layout.rack
    menu = corner("Saved games")
    press(menu, "Download this game")
    ((name, data),) = menu.files
    assert name.startswith("Crossed Sums 20")
    monkeypatch.setenv("ARDOISE_DATA", str(tmp_path / "elsewhere"))
    menu = corner("Saved games")
    upload(menu, name, data)
    press(menu, "Resume")
    assert menu.local_game.table.snapshot(0).view.layout.rack == hand
    press(menu, "Pause", "End the game", "End the game now", "Menu", "Teacher", "Saved games")
    assert (buttons(menu).count("Watch"), buttons(menu).count("Resume")) == (1, 0)


def test_ticked_games_leave_as_one_file():
    menu = corner("Saved games")
    bring(menu, "room", "puzzle", "room")
    assert "3 games were added" in menu.tree.text
    press(menu, "Puzzles", "Download as one")
    ((name, data),) = menu.files
    assert {record.header.id for record in read_games(data, name)} == {
        sample(game).header.id for game in ("crossed_sums", "unfinished")
    }
    press(menu, "Tick all", "Tick all", "Download as one")
    assert "Tick at least one" in menu.tree.text


def test_games_are_narrowed_to_a_day_or_a_class_and_only_those_on_show_count():
    old, new = sums_record("12345+-×="), sums_record("67890+-×=")
    (ana,) = keep_class("CE2", ["Ana"]).pupils
    header = replace(old.header, started="2020-01-01T09:00:00+00:00", names={ana.id: ana.name})
    keep_games([old := Record(header, old.entries), new])
    menu = corner("Saved games")
    press(menu, "Tick all")
    for among, game in [("Today", new), ("Last 7 days", new), ("CE2", old)]:
        select(menu, "Games shown", among)
        press(menu, "Download as one")
        assert read_games(menu.files[-1][1], "") == [game]


def test_a_file_with_nothing_to_use_is_refused_by_name_and_nothing_of_it_is_kept():
    room, menu = (SAMPLES / "room.ardoise").read_bytes(), corner("Saved games")
    upload(menu, "new.ardoise", room.replace(b'"version":1', b'"version":99', 1))
    upload(menu, "cut.ardoise", room[:140])
    menu.act("upload", {"name": "film.mp4", "size": 10**9})
    assert on_disk() == {}
    bring(menu, "puzzle")
    for refusal in (
        "“new.ardoise” comes from a newer",
        "“cut.ardoise” is not",
        "“film.mp4” is too",
    ):
        assert refusal in menu.tree.text


@pytest.mark.parametrize("game", SCREENS)
def test_every_game_is_watched_move_by_move_and_nothing_on_its_screen_answers(game):
    menu = corner("Saved games")
    bring(menu, game)
    before = on_disk()
    press(menu, "Watch")
    moves = sum(bool(entry.events) for entry in sample(game).entries)
    own = {"Back", "Whose screen", "step", "Previous move", "Next move", "Full screen"}
    for move in range(1, moves + 1):
        assert f"Move {move} of {moves}" in menu.tree.text
        assert set(menu._actions()) <= own
        press(menu, "Next move" if move < moves else "Previous move")
    press(menu, "Back")
    assert "Watch" in buttons(menu)
    assert on_disk() == before


def test_a_replay_shows_what_the_chosen_player_could_see():
    menu = corner("Saved games")
    bring(menu, "lines_and_circles")
    press(menu, "Watch")
    menu.act("step", "2")
    seen = []
    for name in ("Léo R.", "Léo B.", "Zoé"):
        select(menu, "Whose screen", name)
        seen.append("Your word" in menu.tree.text)
    assert sorted(seen) == [False, True, True]


def test_games_that_cannot_be_shown_or_seated_here_say_so():
    menu = corner("Saved games")
    upload(menu, "room", write_room([sums_record(*["12345+-×="] * 3)]))
    press(menu, "Resume")
    assert "cannot go on at one screen. Go to “A live class”" in menu.tree.text
    bring(menu, "free_sums")
    press(menu, "Tick all", "Tick all")
    menu.act(next(key for key in menu._actions() if key.startswith("watch free_sums")))
    assert "nothing to watch" in menu.tree.text


def test_deleting_a_game_takes_its_shorter_copies_too():
    whole = sample("crossed_sums")
    keep_games([whole, Record(whole.header, whole.entries[:3])])
    menu = corner("Saved games")
    press(menu, "Delete “Crossed Sums", "Delete")
    assert saved_games() == ([], [])


def test_the_ticked_games_are_deleted_together_once_the_teacher_knows_what_goes():
    keep_games([sample("puzzle")])
    menu = corner("Saved games")
    bring(menu, "crossed_sums", "lesson")
    press(menu, "Delete “2 games")
    assert "no longer count in pupils’ progress" in menu.tree.text
    press(menu, "Delete")
    assert [saved.header.game for saved in saved_games()[0]] == ["puzzle"]


@pytest.mark.parametrize("is_binder", [False, True])
def test_on_binder_the_kit_says_that_nothing_is_kept_and_offers_the_game(monkeypatch, is_binder):
    if is_binder:
        monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example.org/")
    menu = corner("Back")
    assert ("Binder keeps nothing" in menu.tree.text) == is_binder
    press(menu, "Crossed Sums", "Start", "Turn the", "Pause", "End the game", "End the game now")
    assert ("Download this game" in buttons(menu)) == is_binder
    if is_binder:
        press(menu, "Download this game")
        assert [menu.files[0][1]] == list(on_disk().values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_game_has_a_title_of_its_own(language):
    titles = {game_title(sample(game).header, Translator(language)) for game in GAMES}
    assert len(titles) == len(GAMES)
