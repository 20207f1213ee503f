"""The times tables, each a skill of its own."""

from functools import partial
from random import Random

from kit.course.figures import Counters
from kit.course.skills.gap_sums import FIRST, RESULT, SECOND, TIMES, Sum, sum_skill
from kit.course.skills.skill import Skill
from kit.language import Message, message

# In teaching order: each table's first age, and the table that it builds on.
_TABLES = {
    2: (7, 0),
    10: (7, 0),
    5: (7, 10),
    3: (8, 2),
    4: (8, 2),
    6: (8, 3),
    8: (8, 4),
    9: (9, 10),
    7: (9, 5),
    11: (9, 10),
    12: (9, 10),
}
_TIMES = ((2, 3, 4, 5, 10), (3, 4, 5, 6, 7, 8, 9), (6, 7, 8, 9, 11, 12))  # At each level.


def level_of_fact(times: int) -> int:
    """Return the first level that asks for so many times a table's number."""
    return next(level for level, asked in enumerate(_TIMES, 1) if times in asked)


def _fact(table: int, level: int, random: Random) -> Sum:
    """Draw a first fact, then any up to ten times, then a hard one that may be asked backwards."""
    times = random.choice(_TIMES[level - 1])
    is_backwards = level == 3 and random.random() < 0.5
    if random.random() < 0.5:
        return Sum(table, TIMES, times, SECOND if is_backwards else RESULT)
    return Sum(times, TIMES, table, FIRST if is_backwards else RESULT)


def _table_hint(table: int, asked: Sum) -> Message:
    """Start from a fact that is easier to remember, and is not the one asked."""
    times = asked.a * asked.b // table
    if asked.gap != RESULT:
        return message("skills.hint.count_to", n=table, total=asked.result)
    if times in (2, 5, 10) and table not in (2, 10):
        return message("skills.hint.count_in", n=times, times=table)
    if level_of_fact(times) == 1:
        return message("skills.hint.count_in", n=table, times=times)
    known = 5 if times < 9 else 10
    code = "skills.hint.one_fewer" if times < known else "skills.hint.count_on_from"
    return message(code, known=known, n=table, product=known * table)


def _groups(asked: Sum) -> Counters | None:
    """Show equal groups. An `Array` would give the answer away, with its running totals."""
    groups, size = sorted((asked.a, asked.b))
    return Counters((size,) * groups) if asked.result <= 50 else None


def _table(table: int) -> Skill:
    age, built_on = _TABLES[table]
    return sum_skill(
        code=f"table_{table}",
        area="tables",
        ages=(age, age + 1),
        seconds=10,
        needs=(f"table_{built_on}",) if built_on else ("adding", "tens_and_ones"),
        mistakes=("next_fact", "wrong_operation"),
        is_by_heart=True,
        draw=partial(_fact, table),
        hint=partial(_table_hint, table),
        picture=_groups,
    )


SKILLS = tuple(map(_table, _TABLES))
