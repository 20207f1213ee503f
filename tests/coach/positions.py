"""A seat's view of a game of Crossed Sums in a chosen position."""

from msgspec.structs import replace

from kit.games.crossed_sums.game import CrossedSums
from kit.games.crossed_sums.state import Player, SumsOptions, SumsState
from kit.rules import Board, SumRules
from kit.rules.history import History
from kit.rules.sums.layout import Layout

POOL = "112233++=="


def position(rack, grid="", pool=POOL, rival="", options=None, **player):
    options = SumsOptions(**{"rules": SumRules(), "bag": ""} | (options or {}))
    own = Player(Layout(rack, History(Board.from_text(grid))))
    return SumsState(options, pool, (Player(Layout(rival)), replace(own, **player)), started=0)


def view_at(*arguments, **options):
    return CrossedSums().view(position(*arguments, **options), 1)
