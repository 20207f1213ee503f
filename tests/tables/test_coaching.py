import pytest

from kit.games.crossed_sums.moves import Call, Stuck
from kit.rules.game import TEACHER, End
from kit.rules.record import Record
from kit.rules.sums.board import Board
from kit.rules.sums.layout import Lay, Place, SendBack, TypeLine
from kit.tables import coaching, computer_players
from kit.tables.seats import AskHint, Explain, Pause
from tests.tables.seating import open_table, sums_record

HAND = "12347+×=="


@pytest.fixture
def slow_searches(monkeypatch):
    """Searches wait in this list until the test finishes them."""
    waiting = []
    for module in (coaching, computer_players):
        monkeypatch.setattr(module, "search", lambda job, then: waiting.append(lambda: then(job())))
    return waiting


def test_hints_climb_a_rung_a_tap_and_the_record_counts_them():
    table, _, kept = open_table(sums_record(HAND))
    for _ in range(5):
        table.play(0, AskHint())
    assert [note.values["rung"] for note in kept.notes("hint")] == [1, 2, 3, 4]
    ghosts = table.snapshot(0).advice.hint.ghosts
    for ghost in ghosts:
        assert table.snapshot(0).advice.hint.ghosts == ghosts
        table.play(0, Place(ghost.face, ghost.cell))
    assert table.play(0, Call()) is None
    assert table.snapshot(0).advice.hint is None


def test_a_ration_of_hints_outlasts_a_restart():
    record = sums_record(HAND, hints=2)
    table, _, kept = open_table(record)
    table.play(0, AskHint())
    table, _, _ = open_table(Record(record.header, (*record.entries, *kept.entries)))
    assert table.snapshot(0).advice.hints_left == 1
    assert table.play(0, AskHint()) is None
    assert table.play(0, AskHint()).code == "coach.hints_used_up"


def test_hints_can_be_turned_off():
    table, _, _ = open_table(sums_record(HAND, hints=0))
    assert not table.snapshot(0).advice.can_hint
    assert table.play(0, AskHint()).code == "coach.no_hints"


def test_one_search_at_a_time_and_a_stale_hint_is_dropped(slow_searches):
    table, _, kept = open_table(sums_record(HAND))
    table.play(0, AskHint())
    table.play(0, AskHint())
    assert len(slow_searches) == 1
    assert table.snapshot(0).advice.is_thinking
    table.play(0, Place("7", (0, 0)))
    slow_searches.pop()()
    advice = table.snapshot(0).advice
    assert (advice.hint, advice.is_thinking, kept.notes("hint")) == (None, False, [])


def test_only_lines_asked_about_called_or_left_standing_count_as_mistakes():
    table, _, kept = open_table(sums_record(HAND))
    for line, move in [("3×2=1", None), ("3×4=7", Explain("3×4=7")), ("1+2=7", Call())]:
        table.play(0, Lay(Board.from_text(line)))
        for _ in range(2 if move else 0):
            table.play(0, move)
    table.play(0, Lay(Board.from_text("4+2=7")))
    table.play(TEACHER, End())
    noted = [(note.values["line"], note.values["when"]) for note in kept.notes("mistake")]
    assert noted == [("3×4=7", "asked"), ("1+2=7", "called"), ("4+2=7", "left")]
    assert kept.notes("mistake")[0].values["code"]


def test_a_named_mistake_is_told_until_the_tiles_move():
    table, _, _ = open_table(sums_record(HAND))
    table.play(0, TypeLine("3×4=7"))
    table.play(0, Explain("3×4=7"))
    assert table.snapshot(0).advice.mistake
    table.play(0, SendBack(((4, 0),)))
    assert not table.snapshot(0).advice.mistake


def test_a_contest_explains_nothing():
    table, _, _ = open_table(sums_record(HAND, contest=True))
    table.play(0, TypeLine("3×4=7"))
    assert table.play(0, Explain("3×4=7")).code == "game.not_now"


def test_a_computer_player_plays_at_its_pace_and_to_the_end():
    table, time, _ = open_table(sums_record(HAND, "12356+-==", robots=[3]))
    time.now = 10
    table.tick()
    assert not table.state.players[1].layout.board
    while not table.is_over:
        assert time.now < 10_000
        time.now += 15
        table.tick()
        table.play(0, Stuck())
    assert table.state.outcome.winners == (1,)


def test_a_computer_player_does_nothing_during_a_pause(slow_searches):
    table, time, _ = open_table(sums_record(HAND, "12356+-==", robots=[3]))
    time.now = 100
    table.tick()
    table.tick()
    table.play(TEACHER, Pause())
    (finish,) = slow_searches
    finish()
    assert not table.state.players[1].layout.board
