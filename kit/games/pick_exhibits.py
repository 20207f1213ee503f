"""Pick the model drawings for a game."""

import secrets
from collections.abc import Sequence

from kit.games.gallery.drawings import load_gallery
from kit.games.gallery.exhibit import Exhibit
from kit.games.gallery.unveiling import MAX_EXHIBITS
from kit.rules.game import require


def pick_exhibits(language: str, count: int, seen: Sequence[Exhibit] = ()) -> tuple[Exhibit, ...]:
    """Pick drawings by lot. Those just seen come last."""
    require(1 <= count <= MAX_EXHIBITS, "gallery.size", limit=MAX_EXHIBITS)
    gallery = load_gallery(language)
    shuffled = secrets.SystemRandom().sample(gallery, len(gallery))
    return tuple(sorted(shuffled, key=lambda exhibit: exhibit in seen)[:count])
