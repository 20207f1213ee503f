"""The options of the show and of the gallery, each with its drawings."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from kit.games.gallery.drawings import load_gallery
from kit.games.gallery.exhibit import Exhibit
from kit.games.gallery.game import GalleryOptions
from kit.games.gallery.unveiling import MAX_EXHIBITS
from kit.games.show.game import ShowOptions
from kit.rules.game import require
from kit.tables.new_records import Choices


def show_options(choices: Choices, players: int, one_screen: bool) -> ShowOptions:
    exhibits = _exhibits(choices.language, choices.drawings)
    return ShowOptions(exhibits, choices.language, choices.minutes)


def gallery_options(choices: Choices, players: int, one_screen: bool) -> GalleryOptions:
    exhibits = _exhibits(choices.language, choices.drawings)
    return GalleryOptions(exhibits, choices.task, choices.language, choices.minutes)


def next_exhibits(options: ShowOptions | GalleryOptions) -> ShowOptions | GalleryOptions:
    seen = options.exhibits
    return replace(options, exhibits=_exhibits(options.language, len(seen), seen))


def _exhibits(language: str, count: int, seen: Sequence[Exhibit] = ()) -> tuple[Exhibit, ...]:
    """Draw lots in the gallery. Drawings just seen come last."""
    require(1 <= count <= MAX_EXHIBITS, "gallery.size", limit=MAX_EXHIBITS)
    gallery = load_gallery(language)
    shuffled = secrets.SystemRandom().sample(gallery, len(gallery))
    return tuple(sorted(shuffled, key=lambda exhibit: exhibit in seen)[:count])
