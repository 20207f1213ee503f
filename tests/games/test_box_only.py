"""No set-up, link, move or stored game brings the tiles for older pupils into a game."""

import json
from pathlib import Path

import pytest

from kit.files.records import DamagedRecord, read_record
from kit.games.setup import make_setup
from kit.rules import ArdoiseError, Board, SumRules
from kit.rules.sums.layout import Lay, Place, TypeLine
from kit.tables.new_records import new_record
from kit.tables.setup_links import code_of, setup_in
from tests.tables.seating import open_table, sums_record

STORED = Path(__file__).parents[1] / "formats" / "1" / "crossed_sums.ardoise"


@pytest.mark.parametrize("game", ["crossed_sums", "big_hand"])
@pytest.mark.parametrize("option", ["decimals", "unknown"])
def test_a_set_up_and_its_link_are_refused(game, option):
    setup = make_setup(game, switches=SumRules(**{option: True}))
    with pytest.raises(ArdoiseError, match="box’s tiles"):
        new_record(setup, [(), ()])
    with pytest.raises(ArdoiseError):
        setup_in(f"?setup={code_of(setup)}")


def test_a_race_that_allows_brackets_has_no_such_tile_and_x_is_times():
    table, _, _ = open_table(sums_record("236×=?#", switches=SumRules(brackets=True)))
    assert set(table.state.options.bag).isdisjoint("()")
    moves = Place("x", (0, 0)), TypeLine("("), Lay(Board.from_cells({(0, 0): "."}))
    assert all(table.play(0, move) for move in moves)
    table.play(0, TypeLine("2x3=6"))
    assert table.state.players[0].layout.board.to_text() == "2×3=6"


def first(lines, kind):
    return next(e for line in lines for e in line.get("events", ()) if e["event"] == kind)


@pytest.mark.parametrize(
    "alter",
    [
        lambda lines: lines[0]["options"]["rules"].update(unknown=True),
        lambda lines: first(lines, "Started")["hands"].__setitem__(0, "12x+="),
        lambda lines: first(lines, "Laid").update(rack="("),
        lambda lines: first(lines, "Laid").update(put=[[[9, 9], "."]]),
    ],
)
def test_a_stored_race_with_such_a_tile_is_damaged(alter):
    lines = list(map(json.loads, STORED.read_bytes().splitlines()))
    alter(lines)
    with pytest.raises(DamagedRecord):
        read_record("\n".join(map(json.dumps, lines)).encode(), "race")
