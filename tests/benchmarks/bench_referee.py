"""The referee's speed: on new lines, on large boards, past each limit, and on hard jokers.

Times are processor time. The hard cases are the slowest that we could contrive, not proved bounds.
"""

from contextlib import suppress
from itertools import repeat
from random import Random
from time import process_time

from sympy import Eq
from sympy.parsing.sympy_parser import parse_expr

from kit.rules import ArdoiseError, Board, Drawing, Line, SumRules, check_board, check_equation
from kit.rules.sums.referee import tiles_used
from kit.rules.sums.rules import DEFAULT_RULES, PRESETS
from tests.benchmarks.figures import Figure
from tests.benchmarks.random_grids import random_grid, worth

RULES = [DEFAULT_RULES, *PRESETS.values(), SumRules(brackets=True, whole_numbers=True)]
TAILS = ["", "+1-1" * 44, "×7÷9" * 44]


def cpu(action, *arguments):
    start = process_time()
    action(*arguments)
    return process_time() - start


def new_lines(random, count):
    """Make lines of one or two operations on numbers up to 999; about half are true."""
    for _ in range(count):
        left = str(random.randint(1, 999))
        for _ in range(random.choice((1, 1, 2))):
            left += random.choice("+-×÷") + str(random.randint(1, random.choice((9, 99))))
        yield f"{left}={abs(int(worth(left))) + (random.random() < 0.3)}"


def plain_sympy(line):
    return bool(Eq(*map(parse_expr, line.replace("×", "*").replace("÷", "/").split("="))))


def on_new_lines():
    lines = list(dict.fromkeys(new_lines(Random(0), 5000)))
    ours = theirs = 0
    assert check_equation("1+1=2").ok == plain_sympy("1+1=2")
    for batch in (lines[i::10] for i in range(10)):
        mine, other = [], []
        ours += cpu(mine.extend, (check_equation(line).ok for line in batch))
        theirs += cpu(other.extend, map(plain_sympy, batch))
        assert mine == other
    return Figure(
        f"`check_equation(...).ok` on {len(lines)} lines, each seen once",
        f"{ours / len(lines) * 1e6:.1f} µs, {theirs / ours:.0f} times as fast",
        f"`parse_expr` and `Eq`: {theirs / len(lines) * 1e6:.0f} µs",
        "20 times",
        theirs / ours >= 20,
    )


def on_ten_times_the_tiles():
    random = Random(0)
    small, large = ([random_grid(size, random) for _ in range(5)] for size in (20, 218))
    times = [min(cpu(list, map(check_board, b * 4)) for _ in range(9)) / 20 for b in (small, large)]
    sizes = [sum(map(len, boards)) / 5 for boards in (small, large)]
    ratio = times[1] / times[0] * 10 * sizes[0] / sizes[1]
    return Figure(
        "`check_board` on ten times the tiles",
        f"{sizes[1]:.0f} tiles: {times[1] * 1e3:.2f} ms, {ratio:.1f} times for ten times the tiles",
        f"{sizes[0]:.0f} tiles: {times[0] * 1e3:.2f} ms",
        "12 times or less",
        ratio <= 12,
    )


def refuse(action, argument):
    with suppress(ArdoiseError):
        assert not action(argument)


def past_the_limits():
    line = Line((0, 0), (1, 1))
    cases = {
        "200 characters": [(check_equation, "1+" * 10**7), (check_equation, "1" * 201)],
        "500 tiles": [(Board.from_text, gap * 999_000 + "1" * 501) for gap in ".\n1"],
        "12 jokers": [(check_equation, "?" * 200), (Board.from_text, "?" * 500)],
        "500 elements": [(Drawing, [line] * 10**6), (Drawing, repeat(line))],
    }
    for limit, tries in cases.items():
        slowest = max(cpu(refuse, *case) for case in tries)
        what = f"Slowest refusal past {limit}"
        yield Figure(what, f"{slowest * 1e3:.2f} ms", "", "under 0.5 s", slowest < 0.5)


def hard_lines(whites, blues, tails):
    """Give lines with no answer, or with very many that a switch forbids."""
    digits, spread = "?" * whites or "2", "×".join("?" * whites) or "2"
    for start in (digits, f"{digits}×0", f"({spread})", spread.replace("×", "÷")):
        for tail in tails:
            yield start + "#7" * blues + tail + ("=0" if "0" in start else "=11")


def hard_boards(jokers):
    """Give combs whose back suits almost any jokers but not the last tooth's, and many clashes."""
    back = "+".join(["?×0"] * (jokers - 1) + ["?"]) + "=1"
    teeth = ["×0=0"] * (jokers - 1) + ["+1=3"]
    comb = "\n".join([back, *("...".join(row) for row in zip(*teeth, strict=True))])
    # Here each of the last two teeth suits the back, but not both at once.
    pair = comb.replace("?×0+?=1", "?+0+?=3").replace("×...+", "+...+")
    pair = pair.replace("0...3", "2...3")
    clashes = "\n\n".join(["?+1=2\n+\n2\n=\n4"] * jokers)
    for grid in (clashes, comb, *(g.replace("=", "+0" * 70 + "=", 1) for g in (comb, pair))):
        room = 500 - len(Board.from_text(grid))
        yield Board.from_text(grid + "\n\n1+1=2" * (room // 5))


def slowest_of(what, cases, is_exact):
    timed = []
    for action, thing, rules in cases:
        results = []
        timed.append((cpu(results.extend, map(action, [thing], [rules])), str(thing)[:24]))
        verdicts = getattr(results[0], "equations", results)
        assert not is_exact or all(getattr(v, "code", "") != "name_a_joker" for v in verdicts)
    slowest, text = max(timed)
    measured = f"{slowest:.2f} s, on `{text.split()[0]}`…"
    median = f"median of {len(timed)}: {sorted(timed)[len(timed) // 2][0] * 1e3:.0f} ms"
    target, met = ("exact", True) if is_exact else ("under 1 s", slowest < 1)
    return Figure(f"Slowest verdict, {what}", measured, median, target, met)


def on_jokers(what, mixes, tails=TAILS, rules=RULES, on_boards=()):
    lines = [line for mix in mixes for line in hard_lines(*mix, tails)]
    boards = [b for jokers in on_boards for b in hard_boards(jokers)]
    cases = [(check_equation, line, r) for line in lines for r in rules]
    cases += [(action, b, DEFAULT_RULES) for b in boards for action in (check_board, tiles_used)]
    return slowest_of(what, cases, is_exact=max(map(sum, mixes)) <= 5)


def on_x():
    """Time lines at the limits, whose coefficients are products of large primes."""
    rules = SumRules(brackets=True, unknown=True)
    lines = [
        "x×x=9999999967×999999937",
        "x×x=9999999967×999999937(x+1)",
        "xxxxx=4294967311×429496729(x+1)",
        "(xx-2)(xxx-3)÷(x-5)=1234567890123456",
        "(" * 95 + "x" + ")" * 95 + "=1+1",
    ]
    check_equation("x×x=2", rules)
    cases = [(check_equation, line, rules) for line in lines]
    return slowest_of("a line with x", cases, is_exact=False)


def run():
    yield on_new_lines()
    yield on_ten_times_the_tiles()
    yield from past_the_limits()
    yield on_x()
    check_equation("??+1=11")  # numpy loads once.
    yield on_jokers("the bag's 3 white and 2 blue jokers", [(3, 2)], on_boards=[3])
    yield on_jokers("any 5 jokers", [(5, 0), (1, 4), (0, 5)], TAILS[::2], RULES[::4], [5])
    yield on_jokers(
        "6 to 12 jokers", [(6, 0), (12, 0), (4, 4), (0, 9)], TAILS[::2], RULES[::4], [6, 9, 12]
    )
