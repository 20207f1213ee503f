"""The skills of fractions as numbers: equal fractions, adding them, and multiplying them."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd, lcm
from random import Random

from kit.course.lesson import Exercise
from kit.course.skills.skill import Numbers, Skill, WrongAnswer, wrong_answer
from kit.course.skills.typed_answers import WORK_IT_OUT, typed_exercise
from kit.course.tasks.gaps import FillNumbers
from kit.course.tasks.questions import GiveNumber
from kit.course.tasks.task import Result
from kit.language import Translator, message

_TOP, _BOTTOM = 0, 1
_BOX = r"\square"


def _top_for(bottom: int, random: Random) -> int:
    """Draw the top of a fraction below 1, in its lowest terms."""
    return random.choice([top for top in range(1, bottom) if gcd(top, bottom) == 1])


def _bar(top: int, bottom: int) -> str:
    """Write a fraction as it stands, unless it is a whole number."""
    return f"{top}/{bottom}" if top % bottom else str(top // bottom)


def _and_lowest(top: int, bottom: int) -> str:
    return " = ".join(dict.fromkeys((f"{top}/{bottom}", str(Fraction(top, bottom)))))


def _wrong_fractions(right: Fraction, results: dict[str, tuple[int, int]]) -> Iterator[WrongAnswer]:
    """Yield those that are wrong. Two of one value are written alike, so that the tie shows."""
    texts: dict[Fraction, str] = {}
    for code, (top, bottom) in results.items():
        if top > 0 and bottom > 0 and (value := Fraction(top, bottom)) != right:
            yield wrong_answer(code, texts.setdefault(value, _bar(top, bottom)))


# Equal fractions. The numbers: the top and the bottom of each, and which of the second's is asked.


def _draw_equal(level: int, random: Random) -> Numbers:
    bottom = random.randint(2, 5) if level == 1 else random.randint(3, 8)
    top = _top_for(bottom, random)
    if level == 1:
        first, second = 1, random.randint(2, 4)
    elif level == 2:  # Up or down.
        first, second = random.sample((1, random.randint(3, 8)), 2)
    else:  # Neither is a multiple of the other.
        first, second = random.sample((random.choice((2, 4)), 3, 5), 2)
    gap = _TOP if level == 1 else random.choice((_TOP, _BOTTOM))
    return top * first, bottom * first, top * second, bottom * second, gap


def _ask_equal(numbers: Numbers, level: int, say: Translator) -> Exercise:
    a, b, c, d, gap = numbers
    key, (top, bottom) = (str(c), (_BOX, d)) if gap == _TOP else (str(d), (c, _BOX))
    fractions = rf"$\frac{{{a}}}{{{b}}}=\frac{{{top}}}{{{bottom}}}$"
    task = GiveNumber(key, shown=(fractions, "□ ="))
    start, end = (b, d) if gap == _TOP else (a, c)
    if level == 3:
        hint = message("fractions.hint.simplify", fraction=f"{a}/{b}")
    else:
        hint = message("fractions.hint.same_factor", start=start, end=end)
    return typed_exercise(message("skills.ask.gap"), task, key, hint, say)


def _scale_both(numbers: Numbers, say: Translator) -> Result:
    a, b, c, d, _ = numbers
    down, up, lowest = gcd(a, b), gcd(c, d), Fraction(a, b)
    top, bottom = lowest.as_integer_ratio()
    steps = []
    if down > 1:
        steps.append(f"{a}/{b} = ({a} ÷ {down})/({b} ÷ {down}) = {lowest}")
    if up > 1:
        steps.append(f"{lowest} = ({top} × {up})/({bottom} × {up}) = {c}/{d}")
    return Result(True, (message("fractions.step.same_factor"),), tuple(steps))


def _wrong_equals(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    a, b, c, d, gap = numbers
    own, right, start, end = (a, c, b, d) if gap == _TOP else (b, d, a, c)
    results = {"same_added": own + end - start, "one_part_changed": own}
    if max(start, end) % min(start, end) == 0:
        results["factor_given"] = max(start, end) // min(start, end)
    return (wrong_answer(code, n) for code, n in results.items() if 0 < n != right)


# Adding. The numbers: the top and the bottom of each. In a subtraction, the second top is negative.


def _draw_terms(level: int, random: Random) -> Numbers:
    if level == 1:
        bottom = random.choice((5, 6, 7, 8, 9, 10, 12))
        top = random.randint(1, bottom - 2)
        return top, bottom, random.randint(1, bottom - top - 1), bottom
    small = random.randint(2, 5)
    if level == 2:
        large = small * random.randint(2, 3)
    else:
        large = random.choice([n for n in range(small + 1, 10) if n % small])
    terms = [Fraction(_top_for(bottom, random), bottom) for bottom in (small, large)]
    is_subtraction = level == 3 and random.random() < 0.5
    first, second = (max(terms), -min(terms)) if is_subtraction else random.sample(terms, 2)
    return *first.as_integer_ratio(), *second.as_integer_ratio()


def _sum_of(a: int, b: int, c: int, d: int) -> str:
    return f"{a}/{b} {'+' if c > 0 else '−'} {abs(c)}/{d}"


def _ask_sum(numbers: Numbers, level: int, say: Translator) -> Exercise:
    a, b, c, d = numbers
    key = f"{a + c}/{b}" if b == d else str(Fraction(a, b) + Fraction(c, d))
    if b == d:
        hint = message("fractions.hint.count_parts", part=f"1/{b}")
    else:
        hint = message("fractions.hint.same_bottom", a=b, b=d)
    task = FillNumbers(f"{_sum_of(*numbers)} = □".replace(" ", ""))
    return typed_exercise(WORK_IT_OUT, task, key, hint, say)


def _over_one_bottom(numbers: Numbers, say: Translator) -> Result:
    a, b, c, d = numbers
    common = lcm(b, d)
    first, second = a * common // b, c * common // d
    sums = dict.fromkeys((_sum_of(*numbers), _sum_of(first, common, second, common)))
    worked = " = ".join((*sums, _and_lowest(first + second, common)))
    code = "fractions.step.count_parts" if b == d else "fractions.step.same_bottom"
    return Result(True, (message(code, n=common),), (worked,))


def _wrong_sums(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    a, b, c, d = numbers
    tops = abs(a + c)
    results = {
        "tops_and_bottoms_added": (tops, b + d if c > 0 else abs(b - d)),
        "tops_not_scaled": (tops, lcm(b, d)),
    }
    if b * d != lcm(b, d):
        results["bottoms_multiplied"] = tops, b * d
    return _wrong_fractions(Fraction(a, b) + Fraction(c, d), results)


# Multiplying. The numbers: the top and the bottom of each. A whole number's bottom is 1.


def _draw_factors(level: int, random: Random) -> Numbers:
    while True:
        b, d = (random.randint(*((3, 9), (2, 7), (3, 9))[level - 1]) for _ in range(2))
        if level == 1:
            a, b = random.randint(2, 6), 1
        else:
            b = d if level == 2 and random.random() < 0.3 else b
            a = _top_for(b, random)
        c = _top_for(d, random) + d * (level == 3)  # The last level has one above 1, and cancels.
        cancels = gcd(a * c, b * d) > 1
        if a * c % (b * d) and (level < 3 or cancels):
            return a, b, c, d


def _product_of(a: int, b: int, c: int, d: int) -> str:
    return f"{_bar(a, b)} × {c}/{d}"


def _ask_product(numbers: Numbers, level: int, say: Translator) -> Exercise:
    a, b, c, d = numbers
    if b == 1:
        hint = message("fractions.hint.so_many_times", n=a, fraction=f"{c}/{d}")
    else:
        hint = message("fractions.hint.part_of_a_part", first=f"1/{b}", second=f"1/{d}")
    task = FillNumbers(f"{_product_of(*numbers)} = □".replace(" ", ""))
    return typed_exercise(WORK_IT_OUT, task, str(Fraction(a * c, b * d)), hint, say)


def _multiply_across(numbers: Numbers, say: Translator) -> Result:
    a, b, c, d = numbers
    below = d if b == 1 else f"({b} × {d})"
    worked = f"{_product_of(*numbers)} = ({a} × {c})/{below} = {_and_lowest(a * c, b * d)}"
    code = "fractions.step.times_whole" if b == 1 else "fractions.step.times"
    return Result(True, (message(code),), (worked,))


def _wrong_products(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    a, b, c, d = numbers
    if b == 1:
        results = {"both_parts_multiplied": (a * c, a * d), "bottom_times_whole": (c, a * d)}
    else:
        results = {"cross_multiplied": (a * d, b * c)}
    if b == d:
        results["bottom_kept"] = a * c, b
    return _wrong_fractions(Fraction(a * c, b * d), results)


SKILLS = (
    Skill(
        code="equivalent_fractions",
        area="fractions",
        ages=(9, 11),
        seconds=30,
        needs=("fraction_of",),
        mistakes=("same_added", "one_part_changed", "factor_given"),
        draw=_draw_equal,
        ask=_ask_equal,
        work_through=_scale_both,
        wrong_answers=_wrong_equals,
    ),
    Skill(
        code="add_fractions",
        area="fractions",
        ages=(10, 13),
        seconds=45,
        needs=("equivalent_fractions",),
        mistakes=("tops_and_bottoms_added", "tops_not_scaled", "bottoms_multiplied"),
        draw=_draw_terms,
        ask=_ask_sum,
        work_through=_over_one_bottom,
        wrong_answers=_wrong_sums,
    ),
    Skill(
        code="multiply_fractions",
        area="fractions",
        ages=(11, 14),
        seconds=35,
        needs=("equivalent_fractions",),
        mistakes=("both_parts_multiplied", "cross_multiplied", "bottom_kept", "bottom_times_whole"),
        draw=_draw_factors,
        ask=_ask_product,
        work_through=_multiply_across,
        wrong_answers=_wrong_products,
    ),
)
