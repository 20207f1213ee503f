"""The referee: checks a line or a whole board, jokers included."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice, product

from kit.language import current_language, known_language
from kit.rules.sums.board import Board, Cell, Run, text_of
from kit.rules.sums.equations import judge
from kit.rules.sums.grammar import UNKNOWN_SYMBOL, shape_fault
from kit.rules.sums.jokers import ALWAYS_EXACT, JokerSearch, Naming, TooManyJokers, read
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.rules.sums.tiles import (
    BLUE_JOKER,
    DIGITS,
    JOKERS,
    MAX_JOKERS,
    MAX_LINE,
    WHITE_JOKER,
    TileError,
    as_faces,
    count_jokers,
)
from kit.rules.sums.verdicts import BoardVerdict, Verdict
from kit.rules.typed import Unreadable, read_line

# Five jokers join at most six lines, so with the bag's jokers every choice is tried.
_MOST_CHOICES = 2 ** (ALWAYS_EXACT + 1)
_DIGITS_APART = re.compile(r"\d +\d")


def check_equation(
    text: str, rules: SumRules | None = None, language: str | None = None
) -> Verdict:
    """Judge a line that was typed in a language, by default the current one. Any text will do."""
    rules = _or_default(rules)
    if not isinstance(text, str):
        raise TileError("tiles.not_text")
    if len(text) > MAX_LINE:
        return Verdict(text[:MAX_LINE], "too_long", rules)
    faces = as_faces(text)
    line = faces.replace(" ", "")
    if UNKNOWN_SYMBOL.search(line) or (line != faces and _DIGITS_APART.search(faces)):
        # Only now is the reader needed: it takes several times as long as the verdict.
        try:
            line = read_line(text, known_language(language) if language else current_language())
        except Unreadable as error:
            return Verdict(text, "unknown_symbol", rules, unread=error.reason)
    if not (jokers := count_jokers(line)):
        return Verdict(line, judge(line, rules), rules)
    if jokers > MAX_JOKERS:
        return Verdict(line, "too_many_jokers", rules)
    return Verdict(*_judge_alone(line, JokerSearch(rules, jokers)), rules)


def check_board(board: Board, rules: SumRules | None = None) -> BoardVerdict:
    """Judge a grid: it must be connected, and each of its lines a valid sum (S3)."""
    if not isinstance(board, Board):
        raise TileError("tiles.not_a_board")
    rules = _or_default(rules)
    lines = board.lines()
    search = _search_for(board, rules)
    judged = {line: _judge_alone(text_of(line), search) for line in lines}
    for group in _sharing_jokers([line for line in lines if judged[line][1] == "true"]):
        judged |= _judge_together(group, search)
    verdicts = tuple(Verdict(*judged[line], rules, _cells(line)) for line in lines)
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
    search = _search_for(board, rules)
    cells = board.cells
    valid = [line for line in board.lines() if _judge_alone(text_of(line), search)[1] == "true"]
    sharing = _sharing_jokers(valid)
    shared = set(chain(*sharing))
    certain = [line for line in valid if line not in shared]
    choices = islice(product(*(_choices(group, search) for group in sharing)), _MOST_CHOICES)
    groups = (
        {tile.cell for line in group for tile in line}
        for lines in ([*certain, *chain(*kept)] for kept in choices)
        for group in _joined(lines, list(map(_cells, lines)))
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
            agreeing += [kept] if _can_share_jokers([group[i] for i in kept], search) else []
    return [[group[i] for i in kept] for kept in agreeing or [{0}]]


def digit_total(faces: str) -> int:
    """Add up the digits of some tiles. Symbols and jokers count 0 (S12)."""
    return sum(int(face) for face in faces if face in DIGITS)


def _or_default(rules: object) -> SumRules:
    if not isinstance(rules, SumRules | None):
        raise TileError("tiles.not_rules")
    return rules or DEFAULT_RULES


def _search_for(board: Board, rules: SumRules) -> JokerSearch:
    return JokerSearch(rules, sum(tile.reads in JOKERS for tile in board.tiles))


def _cells(line: Run) -> tuple[Cell, ...]:
    return tuple([tile.cell for tile in line])


def _judge_alone(line: str, search: JokerSearch) -> tuple[str, str]:
    """Return a line's best reading and its code, ignoring the lines that cross it."""
    if len(line) > MAX_LINE:
        return line, "too_long"
    if not count_jokers(line):
        return line, judge(line, search.rules)
    try:
        for reading in search.readings(line):
            return reading, "true"
        if any(search.shapes(line)):
            return line, "no_joker_value"
    except TooManyJokers:
        return line, "name_a_joker"
    # No value gives it a sum's shape, so any one shows the fault.
    sample = line.replace(WHITE_JOKER, "1").replace(BLUE_JOKER, search.rules.operations[0])
    fault = shape_fault(sample, search.rules) or "no_joker_value"
    return line, "no_joker_value" if fault == "leading_zero" else fault


def _judge_together(group: list[Run], search: JokerSearch) -> dict[Run, tuple[str, str]]:
    """Judge lines that share jokers, each of which must have one value in both (S8)."""
    kept: list[Run] = []
    naming: Naming = {}
    judged = {}
    for line in group:
        try:
            found = search.name([*kept, line])
        except TooManyJokers:
            judged[line] = text_of(line), "name_a_joker"
            continue
        if found is None:
            judged[line] = text_of(line), "joker_clash"
        else:
            kept, naming = [*kept, line], found
    return judged | {line: (read(line, naming), "true") for line in kept}


def _can_share_jokers(lines: Sequence[Run], search: JokerSearch) -> bool:
    try:
        return all(search.name(group) is not None for group in _sharing_jokers(lines))
    except TooManyJokers:
        return False


def _sharing_jokers(lines: Sequence[Run]) -> list[list[Run]]:
    jokers = [[tile.cell for tile in line if tile.reads in JOKERS] for line in lines]
    return [group for group in _joined(lines, jokers) if len(group) > 1]


def _joined(lines: Sequence[Run], cells: Sequence[Sequence[Cell]]) -> Iterator[list[Run]]:
    """Group the lines that are linked by one of the cells given for each."""
    through = defaultdict(list)
    for i, own in enumerate(cells):
        for cell in own:
            through[cell].append(i)
    seen: set[int] = set()
    for start in range(len(lines)):
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for i in group:
            linked = sorted({other for cell in cells[i] for other in through[cell]} - seen)
            seen.update(linked)
            group += linked
        yield [lines[i] for i in group]
