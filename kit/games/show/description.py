"""What the rest of the kit knows of Mystery drawing."""

from msgspec.structs import replace

from kit.coach.model_drawings import pick_exhibits
from kit.games.description import Description
from kit.games.setup import Setup
from kit.games.show.game import Show, ShowOptions, ShowState, ShowView


class ShowSetup(Setup, frozen=True, kw_only=True, tag="show"):
    """The teacher's choices for Mystery drawing."""

    drawings: int = 6
    minutes: int | None = None

    player_counts = 2, 3, 4, 5, 6

    def options(self, players: int, one_screen: bool) -> ShowOptions:
        return ShowOptions(pick_exhibits(self.language, self.drawings), self.language, self.minutes)


class GameDescription(Description[ShowOptions, ShowState, ShowView]):
    """Mystery drawing is played by teams at the projector, and reports nothing."""

    game = Show()
    setup_type = ShowSetup
    use = "projector"

    def next_options(self, options: ShowOptions) -> ShowOptions:
        seen = options.exhibits
        return replace(options, exhibits=pick_exhibits(options.language, len(seen), seen))

    def language(self, options: ShowOptions) -> str:
        return options.language
