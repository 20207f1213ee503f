"""Sheets of drawings: the class's wall, from the records of its games, and its album."""

from collections.abc import Iterable, Iterator

from kit.games.description import describe
from kit.language import ArdoiseError, Message, Translator, message
from kit.pictures.palette import PAPER
from kit.pictures.scene import Scene
from kit.pictures.slate import slate_scene
from kit.printouts.blocks import Block, Picture, Sheet, batches, grid
from kit.printouts.letters import fitted
from kit.printouts.printing import A4, MAX_LABEL, Paper, Printout, print_sheets
from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.wall import WallEntry
from kit.rules.record import Record

MAX_DRAWINGS = 5000
ACROSS = 3
_CAPTION = 26  # On the slate's scale.


def wall_sheets(records: Iterable[Record], *, names: bool = True, paper: Paper = A4) -> Printout:
    """Print the games' drawings, nine to a page."""
    drawings = ((e.word, e.drawing, drawers if names else "") for e, drawers in _drawings(records))
    return drawing_sheets(message("paper.wall.title"), drawings, paper)


def drawing_sheets(
    title: Message, drawings: Iterable[tuple[str, Drawing, str]], paper: Paper = A4
) -> Printout:
    """Print drawings, nine to a page. Each is given between its word and its drawers' names."""
    frames: list[tuple[Block, ...]] = []
    for word, drawing, drawers in drawings:
        if len(frames) == MAX_DRAWINGS:
            raise ArdoiseError("paper.wall.too_many", limit=MAX_DRAWINGS)
        frames.append((Picture(_framed(word, drawing, drawers, paper.say)),))
    if not frames:
        raise ArdoiseError("paper.wall.empty")
    pages = batches(frames, ACROSS**2)
    return print_sheets([Sheet(title, grid(p, ACROSS)) for p in pages], paper)


def _drawings(records: Iterable[Record]) -> Iterator[tuple[WallEntry, str]]:
    for record in records:
        header = record.header
        for entry in describe(header.game).wall(record):
            names = (header.names.get(pupil) for pupil in header.seats[entry.seat].pupils)
            yield entry, ", ".join(filter(None, names))


def _framed(text: str, drawing: Drawing, drawers: str, say: Translator) -> Scene:
    slate = slate_scene(drawing, palette=PAPER)
    x, y, width = slate.width / 2, slate.height, slate.width - 2
    count = say("elements.count", n=drawing.count).replace(" ", "\u00a0")
    below = f"{drawers[:MAX_LABEL]} · {count}" if drawers else count
    word = fitted(text[:MAX_LABEL], (x, y + 7.5), (width, 12), 8, bold=True)
    credit = fitted(below, (x, y + 19.5), (width, 12), 6)
    return Scene(slate.width, y + _CAPTION, (*slate.parts, *word, *credit))
