"""What the rest of the kit knows of free play with tiles."""

from kit.games.activity import Found, true_sums
from kit.games.coaching import Adviser
from kit.games.description import Description
from kit.games.free_sums.game import FreeSums, FreeSumsOptions, FreeSumsState, FreeSumsView
from kit.rules.record import Record
from kit.rules.sums.rules import SumRules


class GameDescription(Description[FreeSumsOptions, FreeSumsState, FreeSumsView]):
    """Free play is started by its widget, has hints, and reports the true sums on its grid."""

    game = FreeSums()
    adviser = Adviser[FreeSumsOptions, FreeSumsView]()

    def sum_rules(self, options: FreeSumsOptions) -> SumRules:
        return options.rules

    def activity(self, record: Record) -> Found:
        state = self.replay(record)
        return ((0, line) for line in true_sums(state.layout.board, state.options.rules))
