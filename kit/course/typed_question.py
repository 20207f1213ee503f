"""Makes an exercise of what a teacher types on the spot: a sum alone, or any question."""

import operator
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise

from msgspec import Struct
from msgspec.structs import replace

from kit.course.figures import Chalk
from kit.course.from_own_lesson import SQUARE, reading_of, step_of
from kit.course.lesson import Exercise, Key
from kit.course.own_lesson import Question
from kit.course.tasks import algebra
from kit.course.tasks.fillings import NUMBER_GAP, SYMBOL_GAP, check_readable, true_answers
from kit.course.tasks.gaps import FillNumbers
from kit.course.tasks.keys import as_printed
from kit.course.tasks.questions import Choose, Predict
from kit.course.tasks.solving import Solve, solve_task
from kit.course.tasks.sums import FillGaps, gaps_task
from kit.course.tasks.task import BETWEEN, Answer, Option
from kit.course.tasks.unmarked import DrawAnything, WriteAnything
from kit.language import ArdoiseError, Translator, message
from kit.rules.drawing.elements import Drawing
from kit.rules.game import Refusal, require
from kit.rules.sums.rules import SumRules
from kit.rules.typed import (
    approximate,
    read_calculation,
    read_number,
    read_relation,
    write_exact,
    write_with_bar,
)

LONGEST_SUM = 60
MOST_GAPS = 3
_MOST_FILLINGS = 100
_GAP = r"_+|\?+|…|\.{3,}|\[ *\]|☐"  # What a keyboard has in place of □.
_TIMES = rf"(?<=[\d){NUMBER_GAP}]) *[xX] *(?=[\d({NUMBER_GAP}])"
_HAS_WORDS = r"[^\W\d_xX²³½¼¾]|[xX]{2}|\$"
_HAS_OPERATION = r"[\d)²³%□xX] *[-−+×*÷:/=<>≤≥^○]|[√²³]|= *\d"
_OPENING = r"(?i)^(?:what is|work out|calculate|solve|combien (?:font|fait)|calculez?|résous) *:? *"
_HOLDS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}


class TypedQuestion(Struct, frozen=True):
    """A teacher's draft. With no `answer`, a sum is worked out, and anything else is not marked.

    `others` are the options beside the answer. Pupils draw on the `figure`, or look at it.
    """

    text: str = ""
    answer: str = ""
    others: tuple[str, ...] = ()
    figure: Drawing = Drawing()
    is_drawn: bool = False  # Pupils answer with a drawing.


def exercise_of(typed: TypedQuestion, language: str) -> Exercise:
    """Make the exercise, or say what must change in the draft."""
    text = typed.text.strip()
    require(text or typed.figure, "own.no_words")
    if typed.is_drawn:
        on = Chalk(given=typed.figure, grid=SQUARE) if typed.figure else Chalk()
        return Exercise(text, DrawAnything(on))
    picture = Chalk(typed.figure, grid=SQUARE) if typed.figure else None
    return replace(_written(typed, text, language), picture=picture)


def _written(typed: TypedQuestion, text: str, language: str) -> Exercise:
    answer = typed.answer.strip()
    others = list(dict.fromkeys(filter(None, map(str.strip, typed.others))))
    if others and not answer:
        require(len(others) > 1, "projected.one_option")
        return Exercise(text, Predict(tuple(Option(each, each) for each in others), ""))
    if not others and _is_sum(line := re.sub(_OPENING, "", text)):
        exercise = _from_sum(line, language)
        require(not answer or exercise.judge(Answer(answer), language), "projected.other_answer")
        return exercise
    if not answer:
        return Exercise(text, WriteAnything())
    page = Question(text=text or "?", answer=answer, others=tuple(others))
    reading_of(page, language)
    made = step_of(page, language)
    assert isinstance(made, Exercise)
    return replace(made, question=text)


def _is_sum(text: str) -> bool:
    line = re.sub(_TIMES, "×", re.sub(_GAP, NUMBER_GAP, text))
    return bool(re.search(_HAS_OPERATION, line)) and not re.search(_HAS_WORDS, line)


def _from_sum(text: str, language: str) -> Exercise:
    require(len(text) <= LONGEST_SUM, "exercises.algebra.too_long", limit=LONGEST_SUM)
    line, say = _line_of(text), Translator(language)
    task: FillGaps | FillNumbers | Solve
    if re.search("[xX]", line):
        task, words = solve_task(line, language), say("projected.ask.solve")
        answers = _solutions(line, language)
    elif NUMBER_GAP in line or SYMBOL_GAP in line:
        is_result = re.fullmatch(f"[^={NUMBER_GAP}{SYMBOL_GAP}]+= *{NUMBER_GAP}", line)
        task = _with_gaps(line, language)
        words = say("skills.ask.result" if is_result else "projected.ask.fill")
        answers = true_answers(task.pattern, task.rules, language)
        if "/" in task.pattern:
            answers = (_as_fractions(answer, language) for answer in answers)
    else:
        return _true_or_false(line, language)
    for answer in islice(answers, _MOST_FILLINGS):
        with suppress(ArdoiseError):
            if task.check(answer, language):
                return Exercise(words, task, key=Key(answer))
    raise Refusal("projected.no_answer")


def _line_of(text: str) -> str:
    """Write "7x8", "7×8 ?" and "7*8=" alike, as a line with a gap."""
    line = re.sub(r"(?<=[\d)xX²³%]) *\?$", "", text)
    line = re.sub(_GAP, NUMBER_GAP, line).replace("<=", "≤").replace(">=", "≥").replace(":", "÷")
    if not re.search("[xX]", with_times := re.sub(_TIMES, "×", line)):
        line = with_times
    if line.endswith("="):
        return line + NUMBER_GAP
    return line if re.search("[=<>≤≥xX○□]", line) else f"{line}={NUMBER_GAP}"


def _with_gaps(line: str, language: str) -> FillGaps | FillNumbers:
    gaps = line.count(NUMBER_GAP) + line.count(SYMBOL_GAP)
    require(gaps <= MOST_GAPS, "projected.too_many_gaps", limit=MOST_GAPS)
    require("=" in line or SYMBOL_GAP in line, "projected.no_equals")
    check_readable(line, language)
    if line.count("/") > 1:  # These are fractions, which tiles would write as divisions.
        return FillNumbers(line)
    return gaps_task(line, SumRules(brackets="(" in line), language)


def _as_fractions(answer: Answer, language: str) -> Answer:
    with suppress(ArdoiseError):  # A gap may hold a symbol.
        numbers = [read_number(part, language) for part in answer.text.split(BETWEEN)]
        return Answer(BETWEEN.join(map(write_with_bar, numbers)))
    return answer


def _solutions(line: str, language: str) -> Iterator[Answer]:
    relation = read_relation(line, language)
    if relation.sign != "=":
        return iter([Answer(algebra.solution_of(relation).written(language))])
    roots = [root for root in algebra.solutions(relation) if root is not None]
    return iter([Answer(BETWEEN.join(write_exact(root, language) for root in roots))])


def _true_or_false(line: str, language: str) -> Exercise:
    """Ask whether a line with no gap, such as 2/3<3/4, is true."""
    pieces = re.split("([=<>≤≥])", line)
    sides = [approximate(read_calculation(side, language)) for side in pieces[::2]]
    pairs = zip(pieces[1::2], pairwise(sides), strict=True)
    answer = "true" if all(_HOLDS[sign](a, b) for sign, (a, b) in pairs) else "false"
    options = tuple(Option(word, message(f"exercises.{word}")) for word in ("true", "false"))
    words = Translator(language)("projected.ask.true_or_false", line=as_printed(line, language))
    return Exercise(words, Choose(options, (answer,)), key=Key(Answer(answer)))
