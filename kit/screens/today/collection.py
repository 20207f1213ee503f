"""A pupil's collection: a chalk drawing for each day of practice, in an order of their own."""

from functools import lru_cache, partial
from hashlib import sha256
from typing import NamedTuple

from kit.coach.model_drawings import load_gallery
from kit.games.today.state import Collection
from kit.pictures.palette import SCREEN
from kit.pictures.scene import Ink, Path, Scene
from kit.pictures.slate import part_of, slate_scene
from kit.ui.nodes import Child, Node, box, button, group, node, picture, words
from kit.ui.panel import Panel

PER_PAGE = 20

_DRAWINGS = 100  # Fixed, so that a drawing added to the gallery moves nobody's collection.
_CHALKS = SCREEN.chalk, SCREEN.sky, SCREEN.true, SCREEN.false, SCREEN.yellow
_FRAMES = SCREEN.yellow, SCREEN.sky, SCREEN.true, SCREEN.false
_CORNERS = (0, 0), (100, 0), (100, 100), (0, 100)


class Collected(NamedTuple):
    """A drawing of a collection, and its word."""

    word: str
    scene: Scene


def collected(order: int, place: int, language: str) -> Collected:
    """Return the drawing of one day. After the last, each comes back framed, in another chalk."""
    lap, turn = divmod(place, _DRAWINGS)
    number = _shuffled(order, lap)[turn]
    exhibit = load_gallery(language)[number]
    ink = Ink(_CHALKS[(order + number + lap) % len(_CHALKS)], width=2.6)
    parts = [part_of(element, ink) for element in exhibit.drawing]
    if lap:
        parts.append(Path(_CORNERS, Ink(_FRAMES[(lap - 1) % len(_FRAMES)], width=3), closed=True))
    return Collected(exhibit.word.text, slate_scene((), over=parts))


@lru_cache(maxsize=64)
def _shuffled(order: int, lap: int) -> list[int]:
    """Sort by a digest, since `random.shuffle` may differ from one Python to the next."""
    return sorted(range(_DRAWINGS), key=lambda n: sha256(f"{order} {lap} {n}".encode()).digest())


class CollectionPages:
    """Shows the day's drawing, and the collection page by page. A tap draws any of them again."""

    def __init__(self, panel: Panel) -> None:
        self._say = panel.say
        self._page: int | None = None
        self._picked: int | None = None
        self._taps = 0

    def render(self, collection: Collection | None, has_practised: bool) -> tuple[Child, Child]:
        """Return the drawing to show large, and the pages."""
        is_won = bool(collection and has_practised and not collection.has_today)
        if not (collection and (count := collection.days + is_won)):
            return None, None
        place = count - 1 if self._picked is None else self._picked
        word, scene = collected(collection.order, place, self._say.language)
        is_todays = place == count - 1 and (is_won or collection.has_today)
        caption = self._say("today.won" if is_todays else "today.of_day", word=word, n=place + 1)
        large = picture(scene, word, "won", build=self._taps), words(caption)
        return large, self._pages(collection.order, count)

    def _pages(self, order: int, count: int) -> Node:
        say, last = self._say, (count - 1) // PER_PAGE
        page = last if self._page is None else self._page
        places = range(page * PER_PAGE, (page + 1) * PER_PAGE)
        slots = (self._drawing(order, n) if n < count else node("i") for n in places)

        def arrow(code: str, to: int, symbol: str) -> Child:
            turn = partial(setattr, self, "_page", to) if 0 <= to <= last else None
            return last and button(say(code), turn, "tool", symbol=symbol)

        title = say("today.collection", n=count)
        earlier = arrow("today.earlier", page - 1, "back")
        top = box("row", earlier, node("b", "", title), arrow("today.later", page + 1, "next"))
        return box("collection", top, group("drawings", title, slots))

    def _drawing(self, order: int, place: int) -> Node:
        word, scene = collected(order, place, self._say.language)
        pick = partial(self._pick, place)
        return button(word, pick, "tool", key=f"drawing {place}", content=picture(scene))

    def _pick(self, place: int) -> None:
        self._picked, self._taps = place, self._taps + 1
