"""The skills of dividing: within the tables, with a remainder, and by one digit."""

from collections.abc import Iterator
from random import Random

from kit.coach.mistakes import Array
from kit.course.figures import Counters
from kit.course.lesson import Exercise, Key
from kit.course.skills.arithmetic import is_round
from kit.course.skills.gap_sums import DIVIDE, Sum, draw_sum, sum_skill
from kit.course.skills.skill import Numbers, Skill, WrongAnswer, wrong_answer
from kit.course.tasks.questions import GiveNumber
from kit.course.tasks.task import Answer, Result
from kit.language import Message, Translator, message

# What a question about eggs in boxes asks for. Its numbers hold a place in this list.
_WANTED = ("full", "left", "needed")


def _fact(level: int, random: Random) -> Sum:
    divisor = random.choice(((2, 5, 10), (3, 4, 5), (6, 7, 8, 9))[level - 1])
    return Sum(
        divisor * random.randint(2 if level == 1 else 3, 5 if level == 1 else 10), DIVIDE, divisor
    )


def _times_what(asked: Sum) -> Message:
    return message("skills.hint.times_what", a=asked.a, b=asked.b)


def _digit_by_digit(a: int, b: int) -> int:
    """Divide each digit on its own, and drop what is left of it."""
    return int("".join(str(int(digit) // b) for digit in str(a)))


def _by_one_digit(level: int, random: Random) -> Sum:
    """Divide two digits that each divide, then carry a remainder, then meet a 0 in the quotient."""
    quotients = (range(13, 45), range(13, 50), range(101, 300))[level - 1]
    divisors = (range(2, 4), range(2, 7), range(3, 10))[level - 1]

    def fits(quotient: int, b: int) -> bool:
        if is_round(quotient):
            return False
        if level == 3:
            return quotient * b < 1000 and "0" in str(quotient)
        is_plain = _digit_by_digit(quotient * b, b) == quotient
        return quotient * b < 100 and is_plain == (level == 1)

    quotient, _, b, _ = draw_sum(random, quotients, DIVIDE, divisors, fits)
    return Sum(quotient * b, DIVIDE, b)


def _remainder_not_carried(asked: Sum) -> Iterator[WrongAnswer]:
    if (result := _digit_by_digit(asked.a, asked.b)) != asked.result:
        yield wrong_answer("remainder_not_carried", result)


def _draw_eggs(level: int, random: Random) -> Numbers:
    """Draw some eggs, a size of box, and what is asked. The answers to the three differ."""
    size = random.choice(((2, 3, 4, 5), (3, 4, 5, 6), (6, 7, 8, 9, 12))[level - 1])
    left = random.randrange(1, size)
    boxes = range(2, 6) if level == 1 else range(4, 11)
    full = random.choice([n for n in boxes if left not in (n, n + 1)])
    return full * size + left, size, random.choice(((0, 1), (0, 1, 2), (1, 2, 2))[level - 1])


def _answers(eggs: int, size: int) -> tuple[int, int, int]:
    return eggs // size, eggs % size, eggs // size + 1


def _ask_eggs(numbers: Numbers, level: int, say: Translator) -> Exercise:
    eggs, size, wanted = numbers
    answer = str(_answers(eggs, size)[wanted])
    return Exercise(
        say(f"skills.ask.boxes.{_WANTED[wanted]}", eggs=eggs, size=size),
        GiveNumber(answer),
        hints=(say("skills.hint.not_past", eggs=eggs, size=size),),
        key=Key(Answer(answer)),
    )


def _work_through_eggs(numbers: Numbers, say: Translator) -> Result:
    eggs, size, wanted = numbers
    full, left, _ = answers = _answers(eggs, size)
    step = message(
        "skills.step.boxes",
        full=full,
        size=size,
        packed=eggs - left,
        left=left,
        so=message(f"skills.step.so.{_WANTED[wanted]}", n=answers[wanted]),
    )
    return Result(True, (step,), picture=Array(full, size, left))


def _wrong_about_eggs(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    eggs, size, wanted = numbers
    full, left, _ = _answers(eggs, size)
    if _WANTED[wanted] == "left":
        yield wrong_answer("quotient_as_remainder", full)
    else:
        yield wrong_answer("remainder_as_result", left)
    if _WANTED[wanted] == "needed":
        yield wrong_answer("remainder_dropped", full)


SKILLS = (
    sum_skill(
        code="division",
        area="multiplying",
        ages=(8, 9),
        seconds=20,
        needs=("table_2", "table_5"),
        mistakes=("next_fact", "wrong_operation"),
        is_by_heart=True,
        draw=_fact,
        hint=_times_what,
        picture=lambda asked: Counters((asked.b,) * asked.result),
    ),
    Skill(
        code="remainders",
        area="multiplying",
        ages=(9, 10),
        seconds=35,
        needs=("division",),
        mistakes=("remainder_dropped", "remainder_as_result", "quotient_as_remainder"),
        draw=_draw_eggs,
        ask=_ask_eggs,
        work_through=_work_through_eggs,
        wrong_answers=_wrong_about_eggs,
    ),
    sum_skill(
        code="short_division",
        area="multiplying",
        ages=(9, 11),
        seconds=45,
        needs=("remainders",),
        mistakes=("remainder_not_carried", "zero_left_out", "end_zero_lost", "wrong_operation"),
        draw=_by_one_digit,
        hint=lambda asked: message("skills.hint.from_the_left", b=asked.b),
        other_answers=_remainder_not_carried,
    ),
)
