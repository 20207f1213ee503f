"""What the questions on fractions, decimals, negatives and equations are made of."""

from fractions import Fraction

from kit.course.figures import Figure
from kit.course.lesson import AnyTask, Exercise, Key
from kit.course.tasks.task import Answer
from kit.formulas import read_message, with_dollars
from kit.language import Message, Translator, message
from kit.rules.typed import write_exact, write_with_bar

WORK_IT_OUT = message("skills.ask.result")


def typed_exercise(
    wording: Message,
    task: AnyTask,
    key: str,
    hint: Message,
    say: Translator,
    picture: Figure | None = None,
) -> Exercise:
    """Make an exercise, with its fractions typeset. Only a key with a bar may be answered so."""
    question, help = (with_dollars(read_message(each, say)) for each in (wording, hint))
    return Exercise(
        question,
        task,
        picture=picture,
        hints=(help,),
        key=Key(Answer(key)),
        in_digits="/" not in key,
    )


def decimal(value: Fraction | int, say: Translator) -> str:
    """Write a number with the language's decimal sign, or with a bar if its digits never end."""
    return write_exact(Fraction(value), say.language)


def signed(value: Fraction | int) -> str:
    """Write a whole number or a fraction, with a true minus sign."""
    return write_with_bar(Fraction(value))


def bracketed(value: int) -> str:
    """Write a number that follows a sign of operation."""
    return f"({signed(value)})" if value < 0 else str(value)
