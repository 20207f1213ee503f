"""How often a mistake is named by luck, and how often a real one gets its name."""

from random import Random
from time import process_time

from kit.coach.mistakes import name_mistake
from kit.coach.mistakes.methods import METHODS
from kit.coach.mistakes.naming import _methods_that_explain
from kit.rules import check_equation
from kit.rules.sums.equations import work_out
from kit.rules.sums.rules import PRESETS
from tests.benchmarks.figures import Figure

DRAWS = 4000


def sums(rules, random, digits, operations):
    """Draw the left sides of a preset's valid lines, with their whole results of 0 or more."""
    while True:
        numbers = [random.randrange(10 ** random.choice(digits)) for _ in range(operations + 1)]
        side = "".join(f"{random.choice(rules.operations)}{number}" for number in numbers)[1:]
        value = work_out(side, rules)[0].value
        if (
            value is not None
            and value.q == 1
            and value >= 0
            and check_equation(f"{side}={value}", rules)
        ):
            yield side, int(value)


def luck(rules, digits, operations, results):
    """Return the shares of wrong results that are named, and that at least one method fits."""
    random, named, fitted = Random(0), 0, 0
    for _, (side, value) in zip(
        range(DRAWS), sums(rules, random, digits, operations), strict=False
    ):
        line = f"{side}={random.choice([n for n in results(value) if n != value])}"
        named += name_mistake(line, rules) is not None
        fitted += any(_methods_that_explain(work_out(line, rules), rules))
    return named / DRAWS, fitted / DRAWS


def anywhere(value):
    return range(100)


def near(value):
    return range(max(0, value - 10), value + 11)


def real_mistakes():
    """Follow each method on sums where it goes wrong, the same number of times."""
    random = Random(0)
    for method in METHODS:
        found = 0
        while found < 60:
            a, b = (random.randrange(10 ** random.randint(1, 3)) for _ in range(2))
            operation = random.choice(method.operations)
            if results := list(method.results(a, operation, b) if b or operation != "÷" else ()):
                line = f"{a}{operation}{b}={random.choice(results)}"
                if check_equation(line).code == "false":
                    found += 1
                    yield line, method.code


def run():
    families = {
        "one operation, numbers of 1 to 3 digits": ((1, 2, 3), 1),
        "one operation, one-digit numbers": ((1,), 1),
        "two operations, numbers of 1 or 2 digits": ((1, 2), 2),
    }
    for preset, rules in PRESETS.items():
        for family, shape in families.items():
            named, fitted = luck(rules, *shape, anywhere)
            what = f"Named by luck, result from 0 to 99, ages {preset}, {family}"
            yield Figure(
                what, f"{named:.1%}", f"{fitted:.1%} fit a method", "under 10%", named < 0.1
            )
        named, fitted = luck(rules, (1, 2, 3), 1, near)
        what = f"Named by luck, result within 10, ages {preset}, one operation"
        yield Figure(what, f"{named:.1%}", f"{fitted:.1%} fit a method")

    cases = list(real_mistakes())
    start = process_time()
    first = [(name_mistake(line), code) for line, code in cases]
    spent = process_time() - start
    again = [(name_mistake(line, shown=[code]), code) for line, code in cases]
    for when, names in (("the first time", first), ("once it has been shown", again)):
        right = sum(bool(mistake) and mistake.code == code for mistake, code in names) / len(names)
        other = sum(bool(mistake) and mistake.code != code for mistake, code in names) / len(names)
        what = f"A simulated wrong method gets its own name, {when}"
        yield Figure(what, f"{right:.1%}", f"{other:.1%} get another name")
    start = process_time()
    for line, _ in cases:
        assert check_equation(line).reason
    referee = (process_time() - start) / len(cases)
    yield Figure(
        "CPU time to name a mistake",
        f"{spent / len(cases) * 1000:.2f} ms",
        f"{referee * 1000:.2f} ms for the referee's reason",
    )
