"""What the rest of the kit knows of Mystery drawing."""

import secrets

from msgspec import UNSET
from msgspec.structs import replace

from kit.coach.model_drawings import pick_exhibits
from kit.games.album import Album
from kit.games.description import Description
from kit.games.setup import Setup
from kit.games.show.game import Show, ShowOptions, ShowState, ShowView


class ShowSetup(Setup, frozen=True, kw_only=True, tag="show"):
    """The teacher's choices for Mystery drawing."""

    drawings: int = 6
    minutes: int | None = None
    album: str = ""  # The key of the album to play from. With none, every drawing is model-made.

    player_counts = 2, 3, 4, 5, 6

    def options(self, players: int, one_screen: bool) -> ShowOptions:
        exhibits = pick_exhibits(self.language, self.drawings)
        return ShowOptions(exhibits, self.language, self.minutes, self.album or UNSET)


class GameDescription(Description[ShowOptions, ShowState, ShowView]):
    """Mystery drawing is played by teams at the projector, and reports nothing."""

    game = Show()
    setup_type = ShowSetup
    use = "projector"

    def next_options(self, options: ShowOptions) -> ShowOptions:
        if options.album:
            return options  # `with_album` replaces its drawings.
        seen = options.exhibits
        return replace(options, exhibits=pick_exhibits(options.language, len(seen), seen))

    def album_wanted(self, options: ShowOptions) -> str | None:
        return options.album or None

    def with_album(self, options: ShowOptions, album: Album) -> ShowOptions:
        """Pick the class's drawings by lot, those just seen last, then model-made ones to fill."""
        seen, count = options.exhibits, len(options.exhibits)
        usable = [each for each in album.exhibits() if each.drawing.count > 1]  # It must build up.
        secrets.SystemRandom().shuffle(usable)
        own = sorted(usable, key=seen.__contains__)[:count]
        models = pick_exhibits(options.language, count, seen, {each.word.text for each in own})
        return replace(options, exhibits=(*own, *models)[:count], from_album=len(own))

    def language(self, options: ShowOptions) -> str:
        return options.language
