"""The options of Lines and Circles."""

from kit.games.lines_and_circles.state import DrawingOptions
from kit.tables.new_records import Choices


def drawing_options(choices: Choices, players: int, one_screen: bool) -> DrawingOptions:
    return DrawingOptions(
        language=choices.language,
        mode=choices.mode,
        words=choices.words,
        one_screen=one_screen,
        count_first=choices.count_first,
        shape_cards=choices.shape_cards,
        favourite=choices.favourite and choices.mode == "ring",
        rounds=choices.rounds,
        minutes=choices.minutes,
    )
