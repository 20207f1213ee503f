"""The puzzle or the drawing on which a series ends. It practises no one skill."""

from collections.abc import Callable
from functools import partial
from random import Random

from kit.coach.geometry import CHALLENGES
from kit.coach.puzzles import Kind, Puzzle, make_puzzle
from kit.coach.puzzles.codes import SEEDS
from kit.course.figures import Chalk
from kit.course.lesson import Exercise, Key
from kit.course.skills.question import Question
from kit.course.skills.squared_paper import (
    SQUARE,
    UPRIGHT,
    Corner,
    outline,
    path,
    through_the_middle,
)
from kit.course.tasks.drawings import Construct, DrawWithin, Reflect
from kit.course.tasks.sums import LayTiles
from kit.course.tasks.task import Answer, MatForm
from kit.language import Translator
from kit.rules.drawing.elements import Line

# The right half of each picture's outline, from the top, the simplest first.
_PICTURES: dict[str, tuple[Corner, ...]] = {
    "tent": ((0, 3), (4, -3)),
    "kite": ((0, 4), (2, 2), (0, -4)),
    "flowerpot": ((3, 2), (2, -3)),
    "house": ((0, 3), (3, 0), (3, -4)),
    "gem": ((2, 3), (4, 1), (0, -4)),
    "hourglass": ((3, 4), (1, 0), (3, -4)),
    "arrow": ((0, 4), (3, 0), (1, 0), (1, -4)),
    "crown": ((0, 3), (2, 0), (4, 3), (3, -3)),
    "heart": ((0, 1), (1, 3), (3, 3), (4, 1), (0, -4)),
    "cat": ((1, 2), (3, 4), (4, -1), (2, -3)),
    "mushroom": ((2, 3), (4, 0), (1, 0), (1, -4)),
    "rocket": ((0, 4), (2, 1), (2, -2), (4, -4), (1, -3)),
    "star": ((0, 4), (1, 1), (4, 1), (2, -1), (3, -4), (0, -2)),
    "fir": ((0, 4), (2, 1), (1, 1), (3, -2), (1, -2), (1, -4)),
    "butterfly": ((0, 1), (3, 4), (4, 2), (2, 0), (4, -2), (2, -4), (0, -1)),
    "shirt": ((0, 2), (1, 3), (2, 3), (4, 1), (3, 0), (2, 1), (2, -4)),
}
_NAMES = tuple(_PICTURES)
_TO_JOIN = _NAMES[:4], _NAMES[:6], _NAMES[3:8]  # By level.
_TO_MIRROR = _NAMES[3:10], _NAMES[6:13], _NAMES[9:]
_SPARE_LINES = 3  # A child may draw one side in two strokes.

_GRADES: dict[Kind, tuple[int, ...]] = {"gaps": (1, 2, 2), "target": (1, 1, 2), "swap": (1, 1, 2)}
_COLUMNS, _ROWS = 8, 6  # What a phone shows of a mat.
_DRAWS = 10  # Of puzzles, for one that fits.
_MOST_ELEMENTS = 4  # Of a challenge that takes a minute or two.

_Maker = Callable[[Random, Translator], Exercise]


def ending_for(age: int, level: int, random: Random, language: str) -> Question:
    """Make a small tile puzzle or a drawing, by lot among those that suit an age and a level."""
    return Question(random.choice(_makers(age, level))(random, Translator(language)))


def _makers(age: int, level: int) -> list[_Maker]:
    preset = "6-7" if age < 8 else "8-10" if age < 11 else "11+"
    puzzles = [partial(_puzzle, kind, preset, by[level - 1]) for kind, by in _GRADES.items()]
    mirrored = partial(_mirrored, _TO_MIRROR[max(level - 2, 0) if age < 8 else level - 1])
    if age < 8:
        return [*puzzles, partial(_dots, _TO_JOIN[level - 1]), mirrored]
    return [*puzzles, mirrored, partial(_challenge, min(level, 2) + (age > 10))]


def _puzzle(kind: Kind, preset: str, grade: int, random: Random, say: Translator) -> Exercise:
    drawn = (make_puzzle(kind, preset, grade, random.randrange(SEEDS)) for _ in range(_DRAWS))
    puzzle, is_swap = min(drawn, key=_overflow), kind == "swap"
    tiles = MatForm(puzzle.rack, puzzle.board, puzzle.gaps, pinned=not is_swap)
    return Exercise(
        say(puzzle.task),
        LayTiles(tiles, rules=puzzle.rules, changes=2 if is_swap else None),
        hints=(say(f"endings.hint.{kind}"),),
        key=Key(Answer(board=puzzle.answer)),
    )


def _overflow(puzzle: Puzzle) -> int:
    """Count the columns and rows of a puzzle that a phone would not show."""
    left, top, right, bottom = puzzle.answer.bounds
    return max(right - left + 1 - _COLUMNS, 0) + max(bottom - top + 1 - _ROWS, 0)


def _dots(names: tuple[str, ...], random: Random, say: Translator) -> Exercise:
    half = _PICTURES[name := random.choice(names)]
    shift = random.randint(-1, 1) * all(x < 4 for x, _ in half)
    whole = outline((x + shift, y) for x, y in (*half, *((-x, y) for x, y in half[::-1] if x)))
    dots = tuple(line.start for line in whole if isinstance(line, Line))
    return Exercise(
        say("endings.dots", picture=say(f"endings.picture.{name}")),
        DrawWithin(whole.count + _SPARE_LINES, Chalk(points=dots, grid=SQUARE), like=whole),
        picture=Chalk(whole, grid=SQUARE),
        hints=(say("endings.hint.dots"),),
        key=Key(Answer(drawing=whole)),
    )


def _mirrored(names: tuple[str, ...], random: Random, say: Translator) -> Exercise:
    half, side = _PICTURES[name := random.choice(names)], random.choice((-1, 1))
    corners = dict.fromkeys(((0, half[0][1]), *half, (0, half[-1][1])))
    given, image = (path((way * x, y) for x, y in corners) for way in (side, -side))
    return Exercise(
        say("endings.mirror", picture=say(f"endings.picture.{name}")),
        Reflect(Chalk(given=given, dashed=through_the_middle(UPRIGHT), grid=SQUARE)),
        hints=(say("endings.hint.mirror"),),
        key=Key(Answer(drawing=image)),
    )


def _challenge(grade: int, random: Random, say: Translator) -> Exercise:
    quick = [c for c in CHALLENGES.values() if c.grade == grade and c.budget <= _MOST_ELEMENTS]
    challenge = random.choice(quick)
    return Exercise(
        say(challenge.instructions),
        Construct(challenge.name),
        hints=(say(challenge.hint),),
        key=Key(Answer(drawing=challenge.answer)),
    )
