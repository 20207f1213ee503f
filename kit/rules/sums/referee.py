"""The referee: checks a line or a whole board, jokers included."""

import re
from collections.abc import Sequence
from itertools import chain, combinations, islice, product

from kit.language import current_language, known_language
from kit.rules.sums.board import Board, Cell, Run, text_of
from kit.rules.sums.crossings import (
    can_share_jokers,
    cells_of,
    joined,
    judge_alone,
    judge_lines,
    search_for,
    sharing_jokers,
)
from kit.rules.sums.equations import judge
from kit.rules.sums.jokers import ALWAYS_EXACT, JokerSearch
from kit.rules.sums.rules import SumRules, rules_or_default
from kit.rules.sums.tiles import (
    DIGITS,
    MARK,
    MAX_JOKERS,
    MAX_LINE,
    UNKNOWN,
    TileError,
    as_faces,
    count_jokers,
)
from kit.rules.sums.verdicts import BoardVerdict, Verdict
from kit.rules.typed import Unreadable, read_line
from kit.rules.typed.tokens import DECIMAL

# Five jokers join at most six lines, so with the bag's jokers every choice is tried.
_MOST_CHOICES = 2 ** (ALWAYS_EXACT + 1)
_NEEDS_READING = re.compile(r"[^-+×÷=0-9()?#x]")
_DIGITS_APART = re.compile(r"\d +\d")


def check_equation(
    text: str, rules: SumRules | None = None, language: str | None = None
) -> Verdict:
    """Judge a line that was typed in a language, by default the current one. Any text will do."""
    rules = rules_or_default(rules)
    if not isinstance(text, str):
        raise TileError("tiles.not_text")
    if len(text) > MAX_LINE:
        return Verdict(text[:MAX_LINE], "too_long", rules)
    faces = as_faces(text, UNKNOWN if rules.unknown else "")
    line = faces.replace(" ", "")
    if _NEEDS_READING.search(line) or (line != faces and _DIGITS_APART.search(faces)):
        # Only now is the reader needed: it takes several times as long as the verdict.
        try:
            language = known_language(language) if language else current_language()
            line = read_sum(text, rules, language)
        except Unreadable as error:
            return Verdict(text, "unknown_symbol", rules, unread=error.reason)
    if not (jokers := count_jokers(line)) and UNKNOWN not in line:
        return Verdict(line, judge(line, rules), rules)
    if jokers > MAX_JOKERS:
        return Verdict(line, "too_many_jokers", rules)
    return Verdict(*judge_alone(line, JokerSearch(rules, jokers)), rules)


def read_sum(text: str, rules: SumRules, language: str) -> str:
    """Turn a typed sum into tiles, with those that the rules add, or raise `Unreadable`."""
    return read_faces(text, rules.extra_tiles, language)


def read_faces(text: str, extra: str, language: str) -> str:
    """Turn a typed sum into tiles, among which may be the `extra` ones, or raise `Unreadable`."""
    if MARK in extra and as_faces(text.strip(), extra) == MARK:
        return MARK  # For a gap.
    return read_line(text, language, DECIMAL * (MARK in extra) + UNKNOWN * (UNKNOWN in extra))


def check_board(board: Board, rules: SumRules | None = None) -> BoardVerdict:
    """Judge a grid: it must be connected, and each of its lines a valid sum (S3).

    The result has `ok`, `message`, a `Verdict` for each line in `equations`, `x` and `solutions`.
    """
    if not isinstance(board, Board):
        raise TileError("tiles.not_a_board")
    verdicts = judge_lines(board.lines(), rules_or_default(rules))
    if not verdicts:
        return BoardVerdict("no_sum" if board else "empty")
    if not all(verdicts):
        return BoardVerdict("wrong_line", verdicts)
    return BoardVerdict("true" if board.is_connected() else "apart", verdicts)


def load_referee() -> None:
    """Load sympy and numpy, which the first verdicts would otherwise wait for."""
    check_equation("??+1=11", language="en")


def tiles_used(board: Board, rules: SumRules) -> set[Cell]:
    """Return the cells of the largest connected group of valid lines. Digits break ties (S12)."""
    cells, laid = board.cells, board.lines()
    search = search_for(laid, rules)
    valid = [line for line in laid if judge_alone(text_of(line), search)[1] == "true"]
    sharing = sharing_jokers(valid)
    shared = set(chain(*sharing))
    certain = [line for line in valid if line not in shared]
    choices = islice(product(*(_choices(group, search) for group in sharing)), _MOST_CHOICES)
    groups = (
        {tile.cell for line in group for tile in line}
        for lines in ([*certain, *chain(*kept)] for kept in choices)
        for group in joined(lines, list(map(cells_of, lines)))
    )

    def worth(group: set[Cell]) -> tuple[int, int]:
        return len(group), digit_total("".join(cells[cell].face for cell in group))

    return max(groups, key=worth, default=set())


def _choices(group: list[Run], search: JokerSearch) -> list[Sequence[Run]]:
    """List the largest subsets of some lines that agree on the values of their jokers."""
    places = range(len(group))
    subsets = (set(kept) for size in places for kept in combinations(places, len(group) - size))
    agreeing: list[set[int]] = []
    for kept in islice(subsets, _MOST_CHOICES):
        if not any(kept <= fuller for fuller in agreeing):
            agreeing += [kept] if can_share_jokers([group[i] for i in kept], search) else []
    return [[group[i] for i in kept] for kept in agreeing or [{0}]]


def digit_total(faces: str) -> int:
    """Add up the digits of some tiles. Symbols and jokers count 0 (S12)."""
    return sum(int(face) for face in faces if face in DIGITS)
