import pytest

from kit.games.free_drawing.game import FreeDrawing
from kit.games.free_sums.game import FreeSums, FreeSumsOptions
from kit.rules import Board, Circle, Drawing, Line
from kit.rules.drawing.sketch import Draw, Erase, Redraw, SlateOptions
from kit.rules.game import TEACHER
from kit.rules.history import Redo, Undo
from kit.rules.sums.layout import Lay, Place, SendBack, Shift, TypeLine
from tests.games.random_play import Trial, play_at_random
from tests.rules.playing import Playing


def unchanged(state, viewer, random):
    return state  # Nothing is secret.


def tile_move(state, random):
    cell, face = (random.randrange(4), random.randrange(4)), random.choice("123+=?9")
    moves = [Place(face, cell)] * 3 + [Shift((cell,), (1, 0)), SendBack((cell,)), Undo(), Redo()]
    moves += [TypeLine("1+2=3", cell), Lay(Board.from_text("1+2"))]
    return random.choice([0] * 9 + [TEACHER]), random.choice(moves)


@pytest.mark.parametrize("tiles", ["112233++==?", None])
def test_free_play_with_tiles(tiles):
    def conserved(state):
        return sorted(state.layout.hand if tiles else state.layout.rack)

    trial = Trial(FreeSums(), FreeSumsOptions(tiles), 1, tile_move, unchanged, conserved, moves=80)
    assert len(play_at_random(trial, 1)[1]) > 20


def test_free_drawing():
    def propose(state, random):
        x = random.randrange(1, 130, 20)
        element = random.choice([Line((0, 0), (x, 5)), Circle((x, 50), 9)])
        moves = [Draw((element,)), Erase((element,)), Redraw(Drawing([element])), Undo(), Redo()]
        return random.choice([0] * 9 + [TEACHER]), random.choice(moves)

    trial = Trial(FreeDrawing(), SlateOptions(budget=3), 1, propose, unchanged, moves=80)
    assert len(play_at_random(trial, 1)[1]) > 20


def test_lines_can_be_rubbed_out_on_either_side_of_a_circle_that_the_pupil_may_not_draw():
    first, circle, last = Line((0, 0), (9, 0)), Circle((50, 50), 9), Line((0, 5), (9, 5))
    table = Playing(FreeDrawing(), SlateOptions(("line",)), 1)
    table.play(0, Redraw(Drawing([first, circle, last])), Erase((first, last)))
    assert table.view(0).drawing == Drawing([circle])
    assert table.refusal(0, Draw((circle,))) == "not_allowed"
