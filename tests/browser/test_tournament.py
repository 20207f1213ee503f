"""A tournament in a real JupyterLab: its table, its replay, and a kernel that outlives it."""

from playwright.sync_api import expect

from tests.browser.lab import wait_for

PLAYERS = """
from kit.exercises import true_lines
from kit.games import tournament
def ada(tiles):
    return max(true_lines(tiles, longest=7), key=len, default=None)
faulty = {"Bo": lambda t: exit(), "Cy": lambda t: input()}
league = tournament({"Ada": ada, "robot": "easy", **faulty}, games=2)
league
"""
STUBBORN = """
from pathlib import Path
def stubborn(tiles):
    Path("started").touch()
    while True:
        try:
            tiles = tiles
        except:
            pass
tournament({"a": stubborn, "b": stubborn}, games=5000)
"""


def test_a_tournament_shows_its_table_replays_a_game_and_can_be_stopped(notebook):
    book = notebook(PLAYERS, "league.replay()", viewport=(1300, 1600))
    page, replay = book.page, book.page.locator(".replay")
    expect(page.locator("table tbody tr")).to_have_count(4)
    expect(page.get_by_text("Bo was stopped in")).to_contain_text("tried to close Python")
    expect(page.get_by_text("Cy was stopped in")).to_contain_text("waits for somebody")

    replay.get_by_label("Player").select_option(label="robot")
    expect(replay.get_by_role("heading", name="robot")).to_be_visible()
    replay.get_by_role("button", name="Play").click()
    expect(replay.locator(".step-count")).not_to_contain_text("Move 1 of")
    expect(replay.locator(".step-count")).not_to_contain_text("Move 2 of")
    replay.get_by_role("button", name="Pause").click()
    expect(replay.get_by_role("button", name="Play")).to_be_visible()
    replay.get_by_role("slider").press("End")
    expect(replay.locator(".commentary")).to_contain_text("wins!")

    book.command("notebook:insert-cell-below")
    book.command("notebook:replace-selection", text=STUBBORN)
    page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    wait_for((book.path.parent / "started").exists, "the function to start")
    expect(page.get_by_text(" of 5000")).to_be_visible()
    book.command("notebook:interrupt-kernel")
    expect(page.locator(".jp-OutputArea").last).to_contain_text("KeyboardInterrupt")
    assert book.evaluate("len(league.games)") == 12
