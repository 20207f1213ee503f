from collections import Counter
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from kit.games.crossed_sums import moves as m
from kit.games.crossed_sums.game import CrossedSums
from kit.games.crossed_sums.state import SumsOptions
from kit.rules import Board
from kit.rules.game import TEACHER, End, Leave, Refusal, Skip, Tick, TimeLimit
from kit.rules.history import History, Redo, Undo
from kit.rules.sums import layout as lay
from kit.rules.sums.board import Tile
from kit.rules.sums.rules import DEFAULT_RULES, PRESETS
from kit.rules.sums.tiles import FACES, colour_of, in_order
from tests.games.random_play import Trial, play_at_random

SUMS = ["1+1=2", "2=1+1", "2-1=1", "1=2-1", "2+1-1=2", "1+1+1=2+1"]
WHOLE_HAND = "1+1=2=1+1"
SHARE = "1111122++-=="  # Few faces, so that hands often hold one of those sums.


def propose(state, random):
    seat = random.choice([*state.still_in * 9, *range(len(state.players))])
    player, other = state.players[seat], random.randint(-1, len(state.players))
    hand, colour = player.layout.hand, random.choice(("white", "blue"))
    face = random.choice(player.layout.rack or FACES)
    cells = list(player.layout.board.cells) or [(0, 0)]
    cell, some = random.choice(cells), tuple(random.sample(cells, min(2, len(cells))))
    if random.random() < 0.02:
        return random.choice((seat, TEACHER)), random.choice((Leave(seat), End(), TimeLimit(other)))
    if player.owed and random.random() < 0.6:
        return seat, m.Take(colour)
    if not state.is_drawing and hand and random.random() < 0.2:
        row = Board.from_text(WHOLE_HAND if in_order(hand) == in_order(WHOLE_HAND) else hand)
        return seat, lay.Lay(row) if player.layout.rack else m.Claim()
    held = [line for line in SUMS if not Counter(line) - Counter(hand)] or SUMS
    moves = [
        *[lay.Lay(Board.from_text(random.choice(held))), m.Call(), m.Stuck()] * 4,
        lay.Place(face, (random.randint(-1, 5), random.randint(0, 2)), other),
        lay.TypeLine(random.choice(held), cell, down=True),
        lay.Shift(some, (other, 1)),
        lay.SendBack(some),
        lay.NameJoker(cell, random.choice("1+")),
        lay.SwapInRack(other, 2),
        m.Exchange(face, colour),
        m.Take(colour),
        Skip(other),
        Skip(other),
        *(move() for move in (lay.SortRack, Undo, Redo, m.Start, m.Claim, m.ForceDraw, Tick)),
        m.Stuck(False),
    ]
    return seat if random.random() < 0.9 else TEACHER, random.choice(moves)


def disguise(state, viewer, random):
    """Change the faces in the pool, and the faces, places and past of every other hand."""

    def refaced(tiles):
        return "".join(random.choice("345" if colour_of(f) == "white" else "×÷") for f in tiles)

    def hidden(player):
        faces = refaced(player.layout.board.faces)
        board = Board(tuple(Tile((7, row), face) for row, face in enumerate(faces)))
        rack = "9" * len(player.layout.rack)
        if state.outcome:  # The total of the digits left is shown, so only move the tiles.
            rack, tiles = player.layout.rack[::-1], player.layout.board.tiles
            board = Board(tuple(replace(t, cell=(t.cell[0], t.cell[1] + 1)) for t in tiles))
        layout = lay.Layout(rack, History(board))
        return replace(player, layout=layout, called=frozenset(), largest=99, blocked_until=99)

    is_open = state.outcome and isinstance(viewer, int)  # At the end, the players show their tiles.
    players = [
        p if is_open or seat == viewer else hidden(p) for seat, p in enumerate(state.players)
    ]
    return replace(state, pool=refaced(state.pool), players=tuple(players))


def tiles_in_play(state):
    return in_order(state.pool + "".join(player.layout.hand for player in state.players))


def trial(players, game=None, bag="", rules=DEFAULT_RULES, **options):
    options = SumsOptions(rules=rules, bag=bag or SHARE * players + "??#111", **options)
    return Trial(game or CrossedSums(), options, players, propose, disguise, tiles_in_play)


def test_every_variant_keeps_the_contract_through_every_event_and_ending():
    events, endings = set(), set()
    variants = [{"contest": c, "gentle": g} for c in (True, False) for g in (True, False)]
    for seed in range(48):
        rules = [DEFAULT_RULES, *PRESETS.values()][seed // 12]
        options = variants[seed // 6 % 2 + seed // 12 % 2 * 2] | {
            "minutes": 2 if seed % 5 == 0 else None
        }
        state, happened = play_at_random(trial(1 + seed % 6, rules=rules, **options), seed)
        events.update(map(type, happened))
        endings.add(state.outcome.how)
    assert events == set(get_args(CrossedSums.event_type))
    assert endings == {"stuck", "time", "stopped", "last_in"}


def test_a_game_that_is_claimed_keeps_the_contract():
    games = [play_at_random(trial(1, bag=WHOLE_HAND), seed) for seed in range(20)]
    assert "claimed" in {state.outcome.how for state, _ in games}


class ShowsThePool(CrossedSums):
    def view(self, state, viewer):
        return replace(super().view(state, viewer), called=(state.pool,))


class ShowsEveryRack(CrossedSums):
    def view(self, state, viewer):
        return super().view(state, TEACHER)


class LosesATile(CrossedSums):
    def apply(self, state, event):
        return replace(after := super().apply(state, event), pool=after.pool[1:])


class DrawsLotsOnReplay(CrossedSums):
    random = Random(0)

    def apply(self, state, event):
        return replace(super().apply(state, event), ends=10**6 + self.random.random())


class CannotBeEnded(CrossedSums):
    def play(self, state, actor, move, context):
        raise Refusal("game.not_now")


class IgnoresTheClock(CrossedSums):
    def deadline(self, state):
        return 0


@pytest.mark.parametrize(
    ("faulty", "complaint"),
    [
        (ShowsThePool, "leaks"),
        (ShowsEveryRack, "leaks"),
        (LosesATile, "gained or lost"),
        (DrawsLotsOnReplay, "replays"),
        (CannotBeEnded, "could not be ended"),
        (IgnoresTheClock, "nothing moves on"),
    ],
)
def test_the_suite_fails_a_faulty_game(faulty, complaint):
    with pytest.raises(AssertionError, match=complaint):
        play_at_random(trial(3, faulty()), 0)
