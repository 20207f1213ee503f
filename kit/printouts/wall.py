"""The class's wall of drawings, from the records of its games."""

from collections.abc import Iterable, Iterator

from kit.games.lines_and_circles.game import LinesAndCircles
from kit.games.lines_and_circles.views import wall_of
from kit.language import Translator, message
from kit.pictures.palette import PAPER
from kit.pictures.scene import Scene
from kit.pictures.slate import slate_scene
from kit.printouts.blocks import Block, Picture, Sheet, batches, grid
from kit.printouts.letters import fitted
from kit.printouts.printing import A4, MAX_LABEL, Paper, PaperError, Printout, print_sheets
from kit.rules.drawing.wall import WallEntry
from kit.rules.record import Record, replay

MAX_DRAWINGS = 5000
ACROSS = 3
_CAPTION = 26  # On the slate's scale.


def wall_sheets(records: Iterable[Record], *, names: bool = True, paper: Paper = A4) -> Printout:
    """Hang the drawings of Lines and Circles nine to a page. Other games' records add nothing."""
    frames: list[tuple[Block, ...]] = []
    for hung, drawers in _drawings(records):
        if len(frames) == MAX_DRAWINGS:
            raise PaperError("paper.wall.too_many", limit=MAX_DRAWINGS)
        frames.append((Picture(_framed(hung, drawers if names else "", paper.say)),))
    if not frames:
        raise PaperError("paper.wall.empty")
    pages = batches(frames, ACROSS**2)
    return print_sheets([Sheet(message("paper.wall.title"), grid(p, ACROSS)) for p in pages], paper)


def _drawings(records: Iterable[Record]) -> Iterator[tuple[WallEntry, str]]:
    game = LinesAndCircles()
    for record in records:
        if (header := record.header).game == game.name:
            for hung in wall_of(replay(game, header, record.entries)):
                names = (header.names.get(pupil) for pupil in header.seats[hung.seat].pupils)
                yield hung, ", ".join(filter(None, names))


def _framed(hung: WallEntry, drawers: str, say: Translator) -> Scene:
    slate = slate_scene(hung.drawing, palette=PAPER)
    x, y, width = slate.width / 2, slate.height, slate.width - 2
    count = say("elements.count", n=hung.drawing.count).replace(" ", "\u00a0")
    below = f"{drawers[:MAX_LABEL]} · {count}" if drawers else count
    word = fitted(hung.word[:MAX_LABEL], (x, y + 7.5), (width, 12), 8, bold=True)
    credit = fitted(below, (x, y + 19.5), (width, 12), 6)
    return Scene(slate.width, y + _CAPTION, (*slate.parts, *word, *credit))
