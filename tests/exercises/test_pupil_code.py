"""What Check judges after each run of a cell, in an IPython shell."""

import sys
from itertools import count
from types import SimpleNamespace

import comm
import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from kit import exercises as ex
from kit.course.tasks.programs import Call
from kit.course.tasks.task import Answer
from kit.exercises import while_loops
from kit.exercises.pupil_code import COMM_TARGET
from kit.language import ArdoiseError, Translator
from kit.rules.codec import decode

RIGHT = "def double(n):\n    return 2 * n"
DOUBLE = ex.check_function("Double it.", "double", [(4, 8)])


@pytest.fixture
def shell(monkeypatch, tmp_path):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    yield InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    InteractiveShell.clear_instance()


@pytest.fixture
def work(shell):
    work = ex.Workbook("Doubles")
    work.add(1, DOUBLE)
    work.sign("Ada")
    return work


@pytest.fixture
def fast_clock(monkeypatch):
    monkeypatch.setattr(while_loops, "time", SimpleNamespace(monotonic=count(0, 0.01).__next__))


def answer(work):
    return work.panel.code.try_program(DOUBLE.task.form)


def verdict(work):
    try:
        result = DOUBLE.task.check(Answer(answer(work)), "en")
    except ArdoiseError as refusal:
        return str(refusal)
    return "right" if result.ok else Translator()(result.reasons[0])


@pytest.mark.parametrize(
    ("changed", "cell", "said"),
    [
        ("def double(n)\n    return n", "a", "SyntaxError"),
        ("def double(n)\n    return n", "b", "SyntaxError"),
        ("def double(n)\n    return n", None, "SyntaxError"),
        ("df double(n):\n    return n", "a", "SyntaxError"),
        ("def double(n):\nreturn n", "a", "IndentationError"),
        ("1 / 0\ndef double(n):\n    return n", "a", "ZeroDivisionError"),
        ("def duble(n):\n    return n", "a", "no function called double"),
        ("# def double(n):\n#     return n", "a", "no function called double"),
    ],
)
def test_the_old_function_is_not_judged_once_its_cell_has_changed(shell, work, changed, cell, said):
    shell.run_cell(RIGHT, cell_id="a")
    assert verdict(work) == "right"
    shell.run_cell(changed, cell_id=cell)
    assert said in verdict(work)
    shell.run_cell(RIGHT, cell_id="a")
    assert verdict(work) == "right"


def test_an_error_after_the_function_or_in_another_cell_does_not_count(shell, work):
    shell.run_cell(f"{RIGHT}\ndouble()", cell_id="a")
    shell.run_cell("double(", cell_id="b")
    assert verdict(work) == "right"


def test_a_helper_whose_cell_is_broken_is_named(shell, work):
    shell.run_cell("def add(a, b): return a + b", cell_id="a")
    shell.run_cell("def double(n): return [add(n, n) for _ in 'x'][0]", cell_id="b")
    shell.run_cell("def add(a, b) return a - b", cell_id="a")
    assert "The cell of add stopped with an error" in verdict(work)


def test_an_answer_holds_the_cells_that_its_function_needs(shell, work):
    cells = ["import math", "unused = 1", "TWO = 2", "def double(n): return math.prod([TWO, n])"]
    for cell in cells:
        shell.run_cell(cell, cell_id=cell)
    (call,) = decode(answer(work), list[Call])
    *needed, own = call.source.split("\n\n")
    assert (sorted(needed), own) == (["TWO = 2", "import math"], cells[-1])


def test_a_function_counts_only_for_the_pupil_who_ran_it(shell, work):
    shell.run_cell(RIGHT, cell_id="a")
    for name in ("", "Bo", "", "Cy"):
        work.sign(name)
    assert "still the last pupil’s" in verdict(work)
    work.sign("ADA")
    assert verdict(work) == "right"
    work.sign("Bo")
    shell.run_cell(RIGHT, cell_id="a")
    assert verdict(work) == "right"


def test_the_page_is_told_of_each_new_pupil_and_not_of_a_new_spelling(work, monkeypatch):
    told, create = [], comm.create_comm

    def note(**keywords):
        if keywords["target_name"] == COMM_TARGET:
            told.append(keywords["data"]["pupil"])
        return create(**keywords)

    monkeypatch.setattr(comm, "create_comm", note)
    for name in ("Zoé", "zoe", "", "Bo", "ZOE"):
        work.sign(name)
    zoe, nobody, bo, again = told
    assert nobody is None
    assert zoe == again != bo


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("while True: pass", 1),
        ("def f():\n    while 1:\n        try: 1 / 0\n        except: continue\nf()", 2),
        ("for n in range(3):\n    while n == 1:\n        n = 1", 2),
    ],
)
def test_an_endless_while_is_stopped_with_advice(shell, work, fast_clock, source, line):
    error = shell.run_cell(source).error_in_exec
    assert f"The while loop on line {line} was stopped" in str(error)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("n = 0\nwhile n < 9: n += 1\nelse: n = -n\nn", -9),
        ("def f():\n    n = 0\n    while n < 300: n += 1\n    return n\nf() + f() + f()", 900),
        ("def f():\n    while True: yield 1\nsum(a for a, _ in zip(f(), range(2000)))", 2000),
    ],
)
def test_a_loop_that_ends_in_time_or_that_yields_is_left_to_run(
    shell, work, fast_clock, source, value
):
    assert shell.run_cell(source).result == value


def test_a_workbook_with_no_python_exercise_stops_no_loop(shell, fast_clock):
    ex.Workbook("Sums").add(1, ex.number("1 + 1", answer=2))
    assert shell.run_cell("n = 0\nwhile n < 2000: n += 1\nn").result == 2000
