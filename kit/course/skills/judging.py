"""Marks the answer to any question, names its wrong method, and shows the right one."""

from contextlib import suppress
from itertools import chain, repeat

from msgspec.structs import replace

from kit.course.skills import gap_sums
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.question import Question
from kit.course.skills.skill import Skill, WrongAnswer
from kit.course.tasks.fillings import pieces_of
from kit.course.tasks.gaps import FillNumbers
from kit.course.tasks.questions import Choose, GiveNumber
from kit.course.tasks.solving import Solve
from kit.course.tasks.sums import FillGaps, LayTiles, TrueOrFalse, WriteSum
from kit.course.tasks.task import BETWEEN, Answer, Result, Task, right
from kit.formulas import plain_text, read_dollars, without_bold
from kit.language import Translator, message
from kit.rules.game import Refusal
from kit.rules.sums.lines import text_of
from kit.rules.typed import Unreadable, read_numbers

_LONGEST_LINE = 160


def judge(question: Question, answer: Answer, language: str) -> Result:
    """Mark an answer. A wrong one has its `line`, and its `mistake` if one method gives it."""
    result = question.exercise.judge(answer, language)
    if result.ok:
        return result
    line = result.line or line_of(question, answer, language)
    if skill := _skill_of(question):
        # The coach tries every method on a bare line. A skill knows which of them to expect.
        say = Translator(language)
        answers = skill.wrong_answers(question.numbers, say)
        fitting = {each.code: each for each in answers if _fits(each, answer, language)}
        if len(fitting) == 1:
            (wrong,) = fitting.values()
            result = _explained(result, wrong, skill.work_through(question.numbers, say))
        elif result.mistake and not _asks_for_a_result(question.exercise.task):
            result = Result(False, result.reasons[:1])
    return replace(result, line=line)


def _explained(result: Result, wrong: WrongAnswer, working: Result) -> Result:
    """Name a wrong method and work the question through, after the referee's verdict, if any."""
    told = wrong.maybe
    for step in working.reasons:
        told = message("mistakes.told", maybe=told, step=step)
    reasons = (result.reasons[0], told) if result.line else (told,)
    return Result(False, reasons, working.steps, wrong.picture or working.picture, "", wrong.code)


def _asks_for_a_result(task: Task) -> bool:
    """Tell whether the pupil wrote what follows the =, as the coach takes for granted."""
    return isinstance(task, FillGaps) and task.pattern.endswith("=□")


def methods_that_give(question: Question, answer: Answer, language: str) -> list[str]:
    """List the codes of the wrong methods that give an answer. `judge` names only a lone one."""
    if skill := _skill_of(question):
        answers = skill.wrong_answers(question.numbers, Translator(language))
    else:
        typed = gap_sums.sum_in(question.exercise.task)
        answers = gap_sums.coached_answers(typed) if typed else ()
    return list(dict.fromkeys(each.code for each in answers if _fits(each, answer, language)))


def likely_mistakes(question: Question, language: str) -> list[tuple[Answer, Result]]:
    """List a wrong answer for each method that shows on a question, the commonest first."""
    found: dict[str, tuple[Answer, Result]] = {}
    for answer in _likely_answers(question, Translator(language)):
        with suppress(Refusal):
            if not (result := judge(question, answer, language)):
                found.setdefault(result.mistake or result.line, (answer, result))
    return list(found.values())


def worked_answer(question: Question, language: str) -> Result:
    """Show how a question is done. For one that is not a skill's, that may be no reason at all."""
    if skill := _skill_of(question):
        return skill.work_through(question.numbers, Translator(language))
    if typed := gap_sums.sum_in(question.exercise.task):
        return gap_sums.work_through(typed, Translator(language))
    with suppress(Refusal):
        if (key := question.exercise.key) and (result := judge(question, key.answer, language)):
            reasons = () if result.reasons == right().reasons else result.reasons
            return replace(result, reasons=reasons)
    return Result(True, ())


def line_of(question: Question, answer: Answer, language: str) -> str:
    """Write an answer together with its question, for the teacher: "7×8=54"."""
    return _line(question, answer, language)[:_LONGEST_LINE]


def _line(question: Question, answer: Answer, language: str) -> str:
    asked, parts = _in_plain_text(question.exercise.question), answer.text.split(BETWEEN)
    given = "; ".join(" ".join(part.split()) for part in parts)
    match task := question.exercise.task:
        case FillGaps(pattern) | FillNumbers(pattern):
            with suppress(Refusal):
                if isinstance(task, FillGaps):
                    return task.filled(answer, language)
            pieces = pieces_of(pattern)
            fillings = zip(pieces[1::2], chain(parts, repeat("")), strict=False)
            pieces[1::2] = [part.strip() or gap for gap, part in fillings]
            return "".join(pieces)
        case LayTiles():
            return "; ".join(map(text_of, answer.board.lines()))
        case WriteSum():
            return given
        case GiveNumber(shown=shown) if shown:
            return f"{_in_plain_text(' → '.join(shown))} {given}"
        case Choose(options):
            asked += f" ({_in_plain_text('; '.join(option.value for option in options))})"
        case Solve(equation):
            asked = equation
        case TrueOrFalse(line):
            verdicts = {
                word: Translator(language)(f"exercises.{word}") for word in ("true", "false")
            }
            asked, given = line, "; ".join(verdicts.get(part, part) for part in given.split("; "))
    # A long question is cut, so that the answer is kept.
    asked = asked if len(asked) < _LONGEST_LINE - 40 else asked[: _LONGEST_LINE - 41] + "…"
    return f"{asked} → {given}" if given else asked


def _in_plain_text(words: str) -> str:
    return " ".join(plain_text(without_bold(read_dollars(words))).split())


def _skill_of(question: Question) -> Skill | None:
    """Return the skill that generated a question. A lesson's may have a skill, but no numbers."""
    return SKILLS.get(question.skill) if question.numbers else None


def _likely_answers(question: Question, say: Translator) -> list[Answer]:
    if skill := _skill_of(question):
        clear = skill.clear_mistakes(question.numbers, say)
        return [each.answer for each in sorted(clear, key=lambda w: skill.mistakes.index(w.code))]
    key, typed = question.exercise.key, gap_sums.sum_in(question.exercise.task)
    if key and key.wrong:
        return list(key.wrong)
    return [each.answer for each in gap_sums.coached_answers(typed)] if typed else []


def _fits(wrong: WrongAnswer, answer: Answer, language: str) -> bool:
    if wrong.fits:
        return wrong.fits(answer)
    if not answer.text:
        return answer == wrong.answer
    return _values(answer.text, language) == _values(wrong.answer.text, language)


def _values(text: str, language: str) -> object:
    """Return what is equal for every spelling of a typed answer."""
    try:
        return [value for value, _ in read_numbers(text, language)]
    except Unreadable:
        return text.strip()
