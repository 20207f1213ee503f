"""Judges the lines of a grid, which share the values of their jokers and of x."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from kit.rules.sums.equations import judge
from kit.rules.sums.grammar import shape_fault
from kit.rules.sums.jokers import JokerSearch, Naming, TooManyJokers, read
from kit.rules.sums.lines import Cell, Run, text_of
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import BLUE_JOKER, JOKERS, MAX_LINE, UNKNOWN, WHITE_JOKER, count_jokers
from kit.rules.sums.unknown import clashing, solve
from kit.rules.sums.verdicts import Verdict


def judge_lines(lines: Sequence[Run], rules: SumRules) -> tuple[Verdict, ...]:
    search = search_for(lines, rules)
    judged = {line: judge_alone(text_of(line), search) for line in lines}
    for group in sharing_jokers([line for line in lines if judged[line][1] == "true"]):
        judged |= _judge_together(group, search)
    verdicts = tuple(Verdict(*judged[line], rules, cells_of(line)) for line in lines)
    return tuple(_sharing_x(verdicts, rules)) if rules.unknown else verdicts


def search_for(lines: Sequence[Run], rules: SumRules) -> JokerSearch:
    jokers = {tile.cell for line in lines for tile in line if tile.reads in JOKERS}
    return JokerSearch(rules, len(jokers))


def cells_of(line: Run) -> tuple[Cell, ...]:
    return tuple([tile.cell for tile in line])


def _sharing_x(verdicts: Sequence[Verdict], rules: SumRules) -> Iterator[Verdict]:
    """Tell each line with x of the others. If they disagree, none of them is taken to be right."""
    lines = list(dict.fromkeys(v.line for v in verdicts if v.ok and UNKNOWN in v.line))
    at_odds = clashing(lines, rules)
    for verdict in verdicts:
        if verdict.line in at_odds:
            others = tuple(line for line in lines if line in at_odds and line != verdict.line)
            yield replace(verdict, code="x_clash", others=others)
        elif verdict.line in lines and not at_odds:
            yield replace(verdict, others=tuple(line for line in lines if line != verdict.line))
        else:
            yield verdict


def judge_alone(line: str, search: JokerSearch) -> tuple[str, str]:
    """Return a line's best reading and its code, ignoring the lines that cross it."""
    if len(line) > MAX_LINE:
        return line, "too_long"
    if UNKNOWN in line:
        return line, solve(line, search.rules).code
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


def can_share_jokers(lines: Sequence[Run], search: JokerSearch) -> bool:
    try:
        return all(search.name(group) is not None for group in sharing_jokers(lines))
    except TooManyJokers:
        return False


def sharing_jokers(lines: Sequence[Run]) -> list[list[Run]]:
    jokers = [[tile.cell for tile in line if tile.reads in JOKERS] for line in lines]
    return [group for group in joined(lines, jokers) if len(group) > 1]


def joined(lines: Sequence[Run], cells: Sequence[Sequence[Cell]]) -> Iterator[list[Run]]:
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
