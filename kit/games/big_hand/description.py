"""What the rest of the kit knows of Big hand."""

from kit.games.activity import Found
from kit.games.attempts import Attempts
from kit.games.big_hand.game import BigHand, BigHandOptions, BigHandState, BigHandView
from kit.games.description import Description
from kit.games.setup import SumRulesSetup
from kit.rules.record import Record
from kit.rules.sums.bag import fill_bag
from kit.rules.sums.rules import SumRules


class BigHandSetup(SumRulesSetup, frozen=True, kw_only=True, tag="big_hand"):
    """The teacher's choices for Big hand."""

    hand_size: int = 24
    minutes: int | None = None

    player_counts = 2, 3, 4, 5, 6

    def options(self, players: int, one_screen: bool) -> BigHandOptions:
        bag = fill_bag(self.preset, 1, full=True, rules=self.rules)
        return BigHandOptions(rules=self.rules, bag=bag, size=self.hand_size, minutes=self.minutes)


class GameDescription(Description[BigHandOptions, BigHandState, BigHandView]):
    """Big hand is played by teams at the projector, and reports the sums that each called."""

    game = BigHand()
    setup_type = BigHandSetup
    use = "projector"

    def sum_rules(self, options: BigHandOptions) -> SumRules:
        return options.rules

    def activity(self, record: Record) -> Found:
        return ((each.seat, line) for each in self.replay(record).called for line in each.lines)

    def attempts(self, record: Record) -> Attempts:
        from kit.games.sum_attempts import LaidSums  # The game itself needs no skills.

        laid = LaidSums(record)
        for each in self.replay(record).called:
            laid.add_true(each.seat, each.lines)
        return laid.attempts
