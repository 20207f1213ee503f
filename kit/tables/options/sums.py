"""The options of Crossed Sums and of the big hand, each with its bag."""

from kit.games.big_hand.game import BigHandOptions
from kit.games.crossed_sums.state import SumsOptions
from kit.rules.sums.bag import fill_bag
from kit.tables.new_records import Choices


def sums_options(choices: Choices, players: int, one_screen: bool) -> SumsOptions:
    rules = choices.rules
    return SumsOptions(
        rules=rules,
        bag=fill_bag(choices.preset, players, full=choices.full_bag, rules=rules),
        contest=choices.contest,
        gentle=choices.gentle,
        minutes=choices.minutes,
    )


def big_hand_options(choices: Choices, players: int, one_screen: bool) -> BigHandOptions:
    rules = choices.rules
    bag = fill_bag(choices.preset, 1, full=True, rules=rules)
    return BigHandOptions(rules=rules, bag=bag, size=choices.hand_size, minutes=choices.minutes)
