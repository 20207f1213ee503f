"""A layout is one player's rack and grid. These are the moves and event that rearrange it (S4)."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from kit.rules.game import Event, Move, Refusal, require
from kit.rules.history import ChangeKind, History, Redo, Undo
from kit.rules.sums.board import ACROSS, DOWN, Board, Cell, Tile, step
from kit.rules.sums.notation import local_text
from kit.rules.sums.tiles import (
    DIGITS,
    JOKERS,
    MAX_LINE,
    SYMBOLS,
    check_allowed,
    check_face,
    extra_in,
    in_order,
    joker_for,
    printed,
    read_tiles,
    without,
)


class Place(Move, frozen=True):
    """Lay a tile from the rack. `slot` tells equal tiles apart. A tile in the way is sent back."""

    face: str
    cell: Cell
    slot: int = 0


class Shift(Move, frozen=True):
    """Slide a group of tiles. A single tile changes places with one that is in its way."""

    cells: tuple[Cell, ...]
    by: Cell


class SendBack(Move, frozen=True):
    """Return tiles to the rack."""

    cells: tuple[Cell, ...]


class TypeLine(Move, frozen=True):
    """Lay the tiles of `text` from `cell`, which is (column, row), across or `down`.

    A tile that is already there is shared. A joker stands in for a tile that the rack lacks.
    The letter x stands for ×, unless you hold the tile x.
    """

    text: str
    cell: Cell = (0, 0)
    down: bool = False


class NameJoker(Move, frozen=True):
    """Say what a joker stands for, or with "" leave it to the referee again (S8)."""

    cell: Cell
    value: str


class SortRack(Move, frozen=True):
    """Put the rack in order: digits, then symbols."""


class SwapInRack(Move, frozen=True):
    """Make two tiles of the rack change places."""

    first: int
    second: int


class Lay(Move, frozen=True):
    """Replace your whole grid with `board`: a `Board`, or its text. Other tiles go to the rack."""

    board: Board


Arrange = (
    Place | Shift | SendBack | TypeLine | NameJoker | SortRack | SwapInRack | Lay | Undo | Redo
)


class Laid(Event, frozen=True, tag="Laid"):
    """A player's tiles moved: the cells emptied, the tiles put down, and the new rack."""

    seat: int
    rack: str
    lifted: tuple[Cell, ...] = ()
    put: tuple[Tile, ...] = ()
    how: ChangeKind = "edit"


class Layout(Struct, frozen=True):
    """A player's tiles: those in the rack, and those on the grid."""

    rack: str = ""
    history: History[Board] = History(Board())

    @property
    def board(self) -> Board:
        return self.history.now

    @property
    def hand(self) -> str:
        return self.rack + self.board.faces

    def after(self, event: Laid) -> "Layout":
        if extra := extra_in(event.rack + "".join([tile.face for tile in event.put])):
            check_allowed(extra, self.hand)  # A stored game may have been altered.
        lifted = set(event.lifted)
        kept = [tile for tile in self.board.tiles if tile.cell not in lifted]
        return Layout(event.rack, self.history.after(Board((*kept, *event.put)), event.how))


def arrange(layout: Layout, seat: int, move: Arrange) -> Laid:
    """Check a move that rearranges a player's own tiles, and return its event."""
    if isinstance(move, Undo | Redo):
        board, how = layout.history.target_of(move)
        return _event_for(layout, seat, board, _rack_for(board, layout), how)
    cells, rack = layout.board.cells, layout.rack
    match move:
        case Place():
            check_face(move.face, extra_in(layout.hand))
            rack = _put(cells, rack, Tile(move.cell, move.face), move.slot)
        case TypeLine():
            rack = _type(cells, rack, move, extra_in(layout.hand))
        case Shift():
            _shift(cells, move)
        case SendBack():
            rack += "".join(tile.face for tile in _lift(cells, move.cells))
        case NameJoker():
            (joker,) = _lift(cells, (move.cell,))
            require(joker.face in JOKERS, "sums.not_a_joker")
            cells[move.cell] = Tile(move.cell, joker.face, move.value)
        case SortRack():
            rack = in_order(rack)
        case SwapInRack(first, second):
            require(0 <= first < len(rack) and 0 <= second < len(rack), "sums.no_tile_there")
            faces = list(rack)
            faces[first], faces[second] = faces[second], faces[first]
            rack = "".join(faces)
        case Lay(board):
            for face in Counter(board.faces) - Counter(layout.hand):
                raise Refusal("sums.not_in_rack", face=printed(face))
            cells, rack = board.cells, _rack_for(board, layout)
    return _event_for(layout, seat, Board(tuple(cells.values())), rack, "edit")


def _event_for(layout: Layout, seat: int, board: Board, rack: str, how: ChangeKind) -> Laid:
    """Return the event that turns a layout into this grid and rack."""
    before, after = set(layout.board.tiles), set(board.tiles)
    lifted = tuple(tile.cell for tile in layout.board.tiles if tile not in after)
    return Laid(seat, rack, lifted, tuple(tile for tile in board.tiles if tile not in before), how)


def _rack_for(board: Board, layout: Layout) -> str:
    """Return the rack that goes with a new grid. The tiles that stay in it keep their order."""
    old, new = layout.board.faces, board.faces
    return without(layout.rack, without(new, old)) + without(old, new)


def _lift(cells: dict[Cell, Tile], chosen: tuple[Cell, ...]) -> list[Tile]:
    require(chosen and all(cell in cells for cell in chosen), "sums.no_tile_there")
    return [cells.pop(cell) for cell in dict.fromkeys(chosen)]


def _put(cells: dict[Cell, Tile], rack: str, tile: Tile, slot: int = 0) -> str:
    require(tile.face in rack, "sums.not_in_rack", face=local_text(printed(tile.face)))
    # The slot may be out of date when a fast player is ahead of a slow network.
    if not (0 <= slot < len(rack) and rack[slot] == tile.face):
        slot = rack.index(tile.face)
    displaced = cells[tile.cell].face if tile.cell in cells else ""
    cells[tile.cell] = tile
    return rack[:slot] + displaced + rack[slot + 1 :]


def _type(cells: dict[Cell, Tile], rack: str, move: TypeLine, extra: str) -> str:
    for i, face in enumerate(read_tiles(move.text, MAX_LINE, extra)):
        cell = step(move.cell, DOWN if move.down else ACROSS, i)
        if cell in cells and face in (cells[cell].face, cells[cell].named):
            continue  # The line crosses one that is already laid.
        rack = _put(cells, rack, tile_from(rack, cell, face))
    return rack


def tile_from(rack: str, cell: Cell, face: str) -> Tile:
    """Return the tile for a typed face, or a named joker if the rack lacks that face."""
    joker = joker_for(face)
    stands_in = face not in rack and face in DIGITS + SYMBOLS and joker in rack
    return Tile(cell, joker, face) if stands_in else Tile(cell, face)


def _shift(cells: dict[Cell, Tile], move: Shift) -> None:
    lifted = _lift(cells, move.cells)
    moved = [replace(tile, cell=step(tile.cell, move.by)) for tile in lifted]
    in_the_way = [cells[tile.cell] for tile in moved if tile.cell in cells]
    require(len(lifted) == 1 or not in_the_way, "sums.in_the_way")
    moved += [replace(tile, cell=lifted[0].cell) for tile in in_the_way]
    cells.update({tile.cell: tile for tile in moved})
