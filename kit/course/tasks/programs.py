"""Python tasks and their checks. The pupil's kernel runs the function; a check gets the results."""

import json
from collections import Counter
from math import isclose
from typing import Any

import msgspec
from msgspec import Struct

from kit.course.tasks.task import Answer, Program, Result, Task, right, wrong
from kit.language import Message
from kit.rules.codec import decode
from kit.rules.game import Refusal, require
from kit.rules.sums.referee import check_equation
from kit.rules.sums.tiles import DIGITS, printed


class Call(Struct, frozen=True, omit_defaults=True):
    """The result of one call of a pupil's function: its value, or what went wrong.

    An answer's first call also holds the `source` of the function's cell, for the teacher to read.
    """

    value: Any = None
    fault: Message | None = None
    source: str = ""


class _FunctionTask(Task, frozen=True):
    program: Program

    @property
    def form(self) -> Program:
        return self.program

    def check(self, answer: Answer, language: str) -> Result:
        try:
            calls = decode(answer.text, list[Call])
        except msgspec.DecodeError:
            raise Refusal("exercises.python.run_it") from None
        for index, call in enumerate(calls[: len(self.program.calls)]):
            arguments = json.loads(self.program.calls[index])
            shown = f"{self.program.name}({', '.join(map(repr, arguments))})"
            if call.fault:
                return wrong("exercises.python.fault", call=shown, why=call.fault)
            if not (result := self.judge(index, shown, call.value)):
                return result
        require(len(calls) == len(self.program.calls), "exercises.python.run_it")
        return right()

    def judge(self, index: int, call: str, value: Any) -> Result:
        raise NotImplementedError


class Returns(_FunctionTask, frozen=True, tag="Returns"):
    """A task: write a function that returns the `expected` JSON values, floats to `within`."""

    expected: tuple[str, ...]
    within: float = 1e-9

    def judge(self, index: int, call: str, value: Any) -> Result:
        expected = json.loads(self.expected[index])
        if isinstance(value, float | int) and isinstance(expected, float):
            is_right = abs(value) < 1e300 and isclose(value, expected, abs_tol=self.within)
        else:
            is_right = value == expected
        if is_right:
            return right()
        code = "exercises.python.nothing" if value is None else "exercises.python.other"
        return wrong(code, call=call, value=repr(value)[:80], expected=repr(expected)[:80])


class FindsSums(_FunctionTask, frozen=True, tag="FindsSums"):
    """A task: write a function that returns any true sum that a hand's tiles can make."""

    def judge(self, index: int, call: str, value: Any) -> Result:
        if not (value and isinstance(value, str)):
            return wrong("exercises.python.no_sum", call=call)
        if not (verdict := check_equation(value)):
            return wrong("exercises.python.false", call=call, line=value[:40], why=verdict.reason)
        hand = Counter(json.loads(self.program.calls[index])[0])
        lacking = Counter(verdict.line) - hand
        jokers = Counter("?" if face in DIGITS else "#" for face in lacking.elements())
        if jokers - hand:
            return wrong("exercises.python.not_in_hand", call=call, line=printed(verdict.line))
        return right()
