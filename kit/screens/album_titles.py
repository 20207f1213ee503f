"""Names the albums among which a teacher can pick."""

from kit.files.kept_lists import CLASS_LISTS
from kit.games.album import NO_LIST, class_album
from kit.language import Translator


def album_titles(say: Translator) -> dict[str, str]:
    """Return each album's title, by its key. That of the pupils on no list comes last."""
    titles = {class_album(kept.title): kept.title for kept in CLASS_LISTS.browse()[0]}
    return titles | {NO_LIST: say("album.no_list" if titles else "album.only")}
