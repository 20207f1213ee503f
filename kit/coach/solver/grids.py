"""The solver's fast grid: a dict from spots (cells as integers) to the values of their tiles."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kit.coach.solver.arithmetic import is_true
from kit.rules.sums.board import MAX_REACH, Board, Cell, Tile
from kit.rules.sums.referee import check_board
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import JOKERS, joker_for

# A spot is a cell as one integer, so that a step is an addition.
Spot = int
Grid = dict[Spot, str]
ACROSS, DOWN = 1, 8 * MAX_REACH
STEPS = (ACROSS, DOWN)
# The tiles of a grid that a new line could cross, by value, each with that line's direction.
Crossings = dict[str, list[tuple[Spot, int]]]


class Placement(NamedTuple):
    """A line, the spot of its first tile, and the step from each tile to the next."""

    text: str
    start: Spot
    step: int

    @property
    def spots(self) -> range:
        return range(self.start, self.start + len(self.text) * self.step, self.step)

    @property
    def grid(self) -> Grid:
        return dict(zip(self.spots, self.text, strict=True))


def spot_of(cell: Cell) -> Spot:
    return cell[0] + cell[1] * DOWN


def cell_of(spot: Spot) -> Cell:
    row, column = divmod(spot + DOWN // 2, DOWN)
    return column - DOWN // 2, row


def sideways(step: int) -> int:
    return ACROSS + DOWN - step


def faces_of(grid: Grid) -> str:
    return "".join(grid.values())


def lines_in(grid: Grid) -> Iterator[Placement]:
    """Yield every row and column of two or more touching tiles."""
    for step in STEPS:
        for start in grid:
            if start + step in grid and start - step not in grid:
                text, spot = "", start
                while spot in grid:
                    text, spot = text + grid[spot], spot + step
                yield Placement(text, start, step)


def crossings_in(grid: Grid) -> Crossings:
    crossings: Crossings = {}
    for step in STEPS:
        for spot, face in grid.items():
            if spot + step not in grid and spot - step not in grid:
                crossings.setdefault(face, []).append((spot, step))
    return crossings


def places_for(
    text: str, face: str, grid: Grid, crossings: list[tuple[Spot, int]]
) -> Iterator[Placement]:
    """Yield each way to lay a line through one of the crossings that show this face."""
    places = [place for place, other in enumerate(text) if other == face]
    for spot, step in crossings:
        for place in places:
            if _has_room(grid, line := Placement(text, spot - place * step, step)):
                yield line


def _has_room(grid: Grid, line: Placement) -> bool:
    """Tell whether a line matches the tiles that it crosses, and touches no other."""
    text, spot, step = line
    if spot - step in grid or spot + len(text) * step in grid:
        return False
    side = sideways(step)
    for face in text:
        if grid[spot] != face if spot in grid else spot + side in grid or spot - side in grid:
            return False
        spot += step
    return True


def valid_part(grid: Grid, rules: SumRules) -> Grid:
    """Take tiles away until what is left is one valid grid."""
    while True:
        lines = list(lines_in(grid))
        false = [line for line in lines if not _is_valid(line.text, rules)]
        kept = {spot: grid[spot] for line in lines if line not in false for spot in line.spots}
        if not false:
            return max(_connected_parts(kept), key=len, default={})
        if len(kept) == len(grid):
            # Every tile of this false line is also in a true one, which has to go with it.
            del kept[false[0].start]
        grid = kept


def _is_valid(text: str, rules: SumRules) -> bool:
    return not any(joker in text for joker in JOKERS) and is_true(text, rules)


def _connected_parts(grid: Grid) -> Iterator[Grid]:
    unseen = dict(grid)
    while unseen:
        piece = dict([unseen.popitem()])
        frontier = list(piece)
        for spot in frontier:
            for beside in (spot + ACROSS, spot - ACROSS, spot + DOWN, spot - DOWN):
                if beside in unseen:
                    piece[beside] = unseen.pop(beside)
                    frontier.append(beside)
        yield piece


def read_board(board: Board, rules: SumRules) -> Grid:
    """Read a player's board, giving the jokers of its true lines the referee's values."""
    grid = {spot_of(tile.cell): tile.reads for tile in board.tiles}
    if any(face in JOKERS for face in grid.values()):
        for verdict in filter(None, check_board(board, rules).equations):
            grid.update(zip(map(spot_of, verdict.cells), verdict.line, strict=True))
    return grid


def assign_tiles(grid: Grid, hand: str, laid: Grid) -> Grid:
    """Choose the tile of a hand for each spot, keeping the `laid` faces where they can stay."""
    stock = Counter(hand)
    missing = Counter(grid.values()) - stock
    for value, count in missing.items():
        stock[joker_for(value)] -= count
    faces = {}
    # A joker that is already laid has first claim, and a tile that is already laid has the next.
    for spot in sorted(
        grid, key=lambda s: (laid.get(s) != joker_for(grid[s]), laid.get(s) != grid[s])
    ):
        value, joker = grid[spot], joker_for(grid[spot])
        stays = laid.get(spot) == joker
        if missing[value] and (stays or not stock[value]):
            missing[value] -= 1
            faces[spot] = joker
        else:
            faces[spot] = joker if stays and stock[joker] else value
            stock[faces[spot]] -= 1
    return faces


def as_board(grid: Grid, hand: str, laid: Grid) -> Board:
    """Turn a grid into a `Board` made of a hand's tiles, with each joker named."""
    faces = assign_tiles(grid, hand, laid)
    cells = {spot: cell_of(spot) for spot in grid}
    columns, rows = zip(*(cells.values() or [(0, 0)]), strict=True)
    stays = laid and max(map(abs, columns + rows)) <= MAX_REACH
    left, top = (0, 0) if stays else (min(columns), min(rows))
    return Board(
        tuple(
            Tile((column - left, row - top), faces[spot], grid[spot] * (faces[spot] in JOKERS))
            for spot, (column, row) in cells.items()
        )
    )
