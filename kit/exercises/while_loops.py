"""Stops a `while` loop that never ends in a pupil's cell, which would freeze every exercise."""

import ast
import sys
import time
from collections.abc import Callable

from kit.course.limited_calls import SECONDS
from kit.language import ArdoiseError, Translator

# A loop of a few slow turns is waiting for something, such as an input() or a whole game.
_FEWEST_TURNS = 100
_PAUSING = ast.Yield | ast.YieldFrom | ast.Await


class EndlessLoop(ArdoiseError):
    """Ends a `while` loop whose time is up."""

    def __init__(self, line: int, language: str) -> None:
        super().__init__("running.endless_while", line=line, n=SECONDS)
        self._language = language

    def __str__(self) -> str:
        return Translator(self._language)(self.reason)

    def _render_traceback_(self) -> list[str]:
        """Have IPython show the advice alone."""
        return [str(self)]


class LoopTimer:
    """Times one run of one loop, which calls `tick` before each turn."""

    def __init__(self, line: int, language: str) -> None:
        self._line, self._language = line, language
        self._deadline, self._turns = time.monotonic() + SECONDS, 0

    def tick(self) -> bool:
        self._turns += 1
        is_up = self._turns > _FEWEST_TURNS and time.monotonic() > self._deadline
        # What traces the code is a debugger, or a Check, which has its own limit.
        if is_up and not sys.gettrace():
            raise EndlessLoop(self._line, self._language)
        return True


class LoopLimiter(ast.NodeTransformer):
    """Gives each `while` loop a `LoopTimer`, in the cells for which `language` returns one."""

    def __init__(self, language: Callable[[], str | None]) -> None:
        self._language = language

    def visit_While(self, node: ast.While) -> ast.stmt | list[ast.stmt]:
        self.generic_visit(node)
        language = self._language()
        if not language or any(isinstance(each, _PAUSING) for each in ast.walk(node)):
            return node
        timer = f"_loop_timer_{node.lineno}"
        added = ast.parse(
            f"from {__name__} import LoopTimer as {timer}\n"
            f"{timer} = {timer}({node.lineno}, {language!r})\n"
            f"{timer}.tick()"
        )
        for each in ast.walk(added):
            ast.copy_location(each, node.test)
        *setup, tick = added.body
        assert isinstance(tick, ast.Expr)
        node.test = ast.copy_location(ast.BoolOp(ast.And(), [tick.value, node.test]), node.test)
        return [*setup, node]
