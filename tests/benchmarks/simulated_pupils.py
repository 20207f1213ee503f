"""Simulated pupils, who know some things, slip, guess, and may have one wrong method or weak table.

They are written apart from the code that names mistakes and rates skills, and import none of it.
They do not learn, and their figures are invented: they say nothing of real children.
"""

import re
from dataclasses import dataclass, field
from math import exp
from random import Random

from kit.course.skills.catalogue import SKILLS
from kit.course.tasks.task import Answer, Blanks
from kit.rules.drawing.elements import Drawing
from tests.benchmarks.children_methods import METHODS, WrongMethod

# Each is added to the log-odds of knowing a question.
ABILITIES = {"weak": -1.3, "middling": 0.0, "strong": 1.3}
MIDWAY = 0.8  # For a middling pupil at level 2, halfway through learning a skill: 69%.
A_YEAR, MOST_YEARS = 0.7, 4
A_LEVEL = -0.9
SPREAD = 0.6  # The standard deviation between one pupil's skills.

SLIPS, SOUND_SLIPS = 0.05, 0.1  # Of the questions that a pupil knows.
SIGN_SLIPS = 0.4  # Of the slips on a question with a negative number.
METHOD_USED = 0.8  # Of the questions on which it gives a wrong answer.
LUCKY_FACT = 0.15  # An unknown fact is still reached, by counting on or by luck.

TABLE_AGES = {2: (7,), 5: (7,), 3: (8,), 4: (8,), 6: (9, 10), 7: (9, 10), 8: (9, 10), 9: (9, 10)}


@dataclass
class SimulatedPupil:
    """A pupil. `planted_skills` are those that their method or their weak table spoils."""

    age: int
    random: Random
    ability: str = "middling"
    is_sound: bool = False  # They know every skill that is begun by their age.
    method: WrongMethod | None = None
    weak_table: int = 0
    unknown_facts: frozenset[int] = frozenset()  # So many times the weak table's number.
    leanings: dict[str, float] = field(init=False)

    def __post_init__(self):
        self.leanings = {code: self.random.gauss(0, SPREAD) for code in SKILLS}

    @property
    def planted_mistake(self):
        return self.method.mistake if self.method else ""

    @property
    def planted_skills(self):
        if self.weak_table:
            return (f"table_{self.weak_table}",)
        return self.method.skills if self.method else ()

    def chance_of_knowing(self, skill, level):
        """Give the chance of knowing a question, before slips and whatever is planted."""
        if skill not in SKILLS:  # A puzzle to end on.
            return 0.9
        first, last = SKILLS[skill].ages
        if self.is_sound and first <= self.age:
            return 1.0
        years = min(self.age - (first + last) / 2, MOST_YEARS)
        odds = MIDWAY + A_YEAR * years + A_LEVEL * (level - 2)
        return 1 / (1 + exp(-(odds + ABILITIES[self.ability] + self.leanings[skill])))

    def answer(self, question):
        answer = self._first_thought(question)
        # A screen sends 6/3 back, to be worked out, and does not count it as a try.
        bar = re.fullmatch(r"(\d+)/(\d+)", answer.text)
        if bar and int(bar[1]) % int(bar[2]) == 0:
            return Answer(str(int(bar[1]) // int(bar[2])))
        return answer

    def _first_thought(self, question):
        exercise, random = question.exercise, self.random
        right, shown = exercise.key.answer, shown_by(exercise)
        by_method = self.method.answer(shown) if self.method else None
        is_misled = by_method is not None and str(by_method) != right.text.replace("−", "-")
        if is_misled and random.random() < METHOD_USED:
            return Answer(str(by_method))
        if self._is_an_unknown_fact(shown, right):
            return right if random.random() < LUCKY_FACT else self._guess(exercise)
        if random.random() >= self.chance_of_knowing(question.skill, question.level):
            return self._guess(exercise)
        slips = random.random() < (SOUND_SLIPS if self.is_sound else SLIPS)
        return self._slip(exercise) if slips else right

    def _is_an_unknown_fact(self, shown, right):
        fact = re.fullmatch(r"(\d+)×(\d+)=\d+", shown.replace("□", right.text))
        if not (fact and self.weak_table):
            return False
        factors = sorted(map(int, fact.groups()))
        return any(factors == sorted((self.weak_table, times)) for times in self.unknown_facts)

    def _guess(self, exercise):
        """Answer what is not known: any option, a number of about the right size, or a slip."""
        right, random = exercise.key.answer, self.random
        if options := options_of(exercise):
            return Answer(random.choice(options))
        if right.text.isdigit() and random.random() < 0.5:
            n = int(right.text)
            reach = max(3, n // 4)
            return Answer(str(random.randint(max(n - reach, 0), n + reach)))
        return self._slip(exercise)

    def _slip(self, exercise):
        """Give a wrong answer that is close to the right one."""
        right, random = exercise.key.answer, self.random
        if options := [each for each in options_of(exercise) if each != right.text]:
            return Answer(random.choice(options))
        if not right.text:
            return _unfinished(right, random)
        if re.search(r"^-|[(=]-", shown_by(exercise)) and random.random() < SIGN_SLIPS:
            return Answer(right.text[1:] if right.text[0] in "-−" else f"-{right.text}")
        numbers = list(re.finditer(r"\d+", right.text))
        found = random.choice(numbers)
        is_whole = right.text.isdigit()
        slipped = _slipped(int(found[0]), shown_by(exercise), random) if is_whole else None
        digits = _one_digit_wrong(found[0], random) if slipped is None else str(slipped)
        return Answer(right.text[: found.start()] + digits + right.text[found.end() :])


def shown_by(exercise):
    """Give what a pupil reads: the line with its gap, the equation, or the question and options."""
    task = exercise.task
    if line := getattr(task, "pattern", "") or getattr(task, "equation", ""):
        return "".join(line.split()).replace("−", "-")
    words, *_ = getattr(task, "shown", ()) or [exercise.question]
    words = re.sub(r"\\frac\{(.+?)\}\{(.+?)\}", r"\1/\2", words)
    words = words.replace("$", "").replace("\\square", "□")
    return " | ".join([words, *options_of(exercise)])


def options_of(exercise):
    form = exercise.task.form
    return [each.value for each in form.blanks[0].options] if isinstance(form, Blanks) else []


def _slipped(n, shown, random):
    """Be one out, ten out, on a neighbouring fact, or swap two digits. None is a wrong digit."""
    fact = re.fullmatch(r"(\d|1[012])×(\d|1[012])=□", shown)
    near = [n + way * int(factor) for factor in fact.groups() for way in (-1, 1)] if fact else []
    swapped = [int(str(n)[:-2] + str(n)[:-3:-1])] if n > 10 and n % 10 else []
    kinds = [([n - 1, n + 1], 4), ([n - 10, n + 10] * (n > 20), 2), (near, 8), (swapped, 1)]
    possible = [([m for m in slips if m >= 0 and m != n], weight) for slips, weight in kinds]
    choices, weights = zip(*[each for each in possible if each[0]], ([None], 3), strict=True)
    return random.choice(random.choices(choices, weights)[0])


def _one_digit_wrong(digits, random):
    place = random.randrange(len(digits))
    other = random.choice([d for d in "123456789" if d != digits[place]])
    return digits[:place] + other + digits[place + 1 :]


def _unfinished(right, random):
    """Leave an element out of a drawing. Tiles, and a drawing of one element, are done right."""
    if len(elements := list(right.drawing)) < 2:
        return right
    elements.pop(random.randrange(len(elements)))
    return Answer(drawing=Drawing(elements))


def ordinary_pupil(age, ability, random):
    return SimulatedPupil(age, random, ability)


def sound_pupil(age, random):
    """Make a pupil who knows everything of their age, and slips one time in ten."""
    return SimulatedPupil(age, random, is_sound=True)


def pupil_with_method(mistake, random, ability="middling"):
    """Make a pupil with one of `METHODS`, of an age at which children have it."""
    method = METHODS[mistake]
    return SimulatedPupil(random.choice(method.ages), random, ability, method=method)


def pupil_with_weak_table(table, random, ability="middling"):
    """Make a pupil who lacks about half the facts of a table of `TABLE_AGES`, mostly hard ones."""
    unknown = frozenset(random.sample((3, 4, 6, 7, 8, 9, 11, 12), 6))
    age = random.choice(TABLE_AGES[table])
    return SimulatedPupil(age, random, ability, weak_table=table, unknown_facts=unknown)
