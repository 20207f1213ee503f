"""Builds a crossword of true lines that is small enough for a screen or half a page."""

from collections.abc import Iterator

from kit.coach.puzzles.solutions import Faces
from kit.coach.puzzles.v1.dice import Dice
from kit.coach.puzzles.v1.levels import Ranges
from kit.coach.puzzles.v1.lines import draw_line
from kit.rules.sums.board import ACROSS, DOWN, Board, Cell, step

WIDTH, HEIGHT = 13, 9
_LINES_TRIED = 6


def draw_grid(dice: Dice, ranges: Ranges, topic: str, size: int) -> Board:
    """Build a random grid of different sums that cross. If one finds no room, start afresh."""
    while True:
        lines = [draw_line(dice, ranges, topic)]
        faces = {(column, 0): face for column, face in enumerate(lines[0])}
        while len(lines) < size and (added := _next_line(faces, lines, dice, ranges, topic)):
            lines.append("".join(added.values()))
            faces |= added
        if len(lines) == size:
            left, top = (min(axis) for axis in zip(*faces, strict=True))
            return Board.from_cells({(x - left, y - top): face for (x, y), face in faces.items()})


def _next_line(
    faces: Faces, used: list[str], dice: Dice, ranges: Ranges, topic: str
) -> Faces | None:
    """Lay a line where it crosses most. Some topics' lines are too long to go down."""
    for wanted in (topic, "any"):
        lines = [draw_line(dice, ranges, wanted) for _ in range(_LINES_TRIED)]
        places = [place for line in lines if line not in used for place in _places(line, faces)]
        if places:
            most = max(len(place.keys() & faces.keys()) for place in places)
            return dice.pick([p for p in places if len(p.keys() & faces.keys()) == most])
    return None


def _places(line: str, faces: Faces) -> Iterator[Faces]:
    left, top, right, bottom = (
        end(axis) for end in (min, max) for axis in zip(*faces, strict=True)
    )
    for cell, face in faces.items():
        for direction in (ACROSS, DOWN):
            if face not in line or step(cell, direction) in faces:
                continue
            for i in (i for i, own in enumerate(line) if own == face):
                start = step(cell, direction, -i)
                end = step(start, direction, len(line) - 1)
                width = max(right, end[0]) - min(left, start[0])
                height = max(bottom, end[1]) - min(top, start[1])
                if width < WIDTH and height < HEIGHT and _fits(line, start, direction, faces):
                    yield {step(start, direction, k): own for k, own in enumerate(line)}


def _fits(line: str, start: Cell, direction: Cell, faces: Faces) -> bool:
    """Tell whether a line would touch the grid only where it crosses it."""
    (x, y), (dx, dy) = start, direction
    if (x - dx, y - dy) in faces:
        return False
    for face in line:
        if (x, y) in faces:
            if faces[x, y] != face or (x + dx, y + dy) in faces:
                return False
        elif (x + dy, y + dx) in faces or (x - dy, y - dx) in faces:
            return False
        x, y = x + dx, y + dy
    return (x, y) not in faces
