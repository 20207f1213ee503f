"""An author hears of a mistake when the cell runs."""

import inspect
import warnings
from fractions import Fraction
from random import Random

import numpy as np
import pytest
import sympy

import kit
from kit import exercises as ex
from kit.coach import name_mistake
from kit.course.figures import Figure
from kit.course.lesson import Step
from kit.games.exercise_work import fresh_work
from kit.games.lesson.views import LessonState, pages_of
from kit.pictures.figures import figure_scene
from kit.rules import ArdoiseError, Board, Circle, Line, SumRules, Word
from kit.rules.arguments import ArdoiseWarning
from kit.rules.codec import decode, encode

pytestmark = pytest.mark.filterwarnings("error::kit.rules.arguments.ArdoiseWarning")

LINE = Line((20, 20), (40, 60))
NAMES = {name: getattr(ex, name) for name in ex.__all__} | {
    "LINE": LINE,
    "Circle": Circle,
    "Line": Line,
    "SumRules": SumRules,
    "Word": Word,
    "Board": Board,
    "name_mistake": name_mistake,
}


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ('fill_gaps("", "2+2=□", answer=5)', "refuses its own answer, 5.*makes 4, not 5"),
        ('solve("", "x²=9", answer="±3", also=[3])', "refuses its own answer, 3"),
        ('solve("", "2x=6", wrong=["6/2"])', "accepts '6/2'"),
        ('check_function("", "f", [(1, 2)], answer="f = abs")', r"f\(1\) gives 1"),
        ('check_function("", "f", [(1, 1)], wrong=["f = abs"])', "accepts"),
        ('check_function("", "f", [(1, 1), (1, 2)])', "different results"),
        ('check_function("", "f", [])', "any function passes"),
        ('check_function("", "my f", [(1, 1)])', "cannot be the name"),
        ('check_player("", "f", ["129+="])', "make no true sum"),
        ('predict("", [], "")', "no option"),
        ('number("", answer=1.5, within=-1, also=[2])', "refuses"),
        ('fill_gaps("", "0×□=5")', "no answer"),
        ('fill_gaps("", "6+__=18")', "Each _ is a gap of its own"),
        ('fill_gaps("", "2○2=7")', "no answer"),
        ('fill_gaps("", "15+9=□", rules=SumRules.for_age(6))', "no answer"),
        ('true_or_false("", "2+3")', "neither true nor false"),
        ('write_sum("", keeps="2+3×4=21")', "No brackets"),
        ('write_sum("", value=30, rules=SumRules.for_age(6))', "No sum"),
        ('build_sum("", "129+=")', "no true grid"),
        ('build_sum("", "123+=", value=7)', "no true grid"),
        ('build_sum("", "12", start="_+_=9")', "no true grid"),
        ('mend_grid("", "1+2=9")', "No swap"),
        ('mend_grid("", "1+2=3")', "true already"),
        ('draw("", 2, lines=2, circles=1)', "budget of 2"),
        ('draw("", 1, like=[Circle((0, 0), 5)])', "off the slate"),
        ('find_axes("", [LINE, Line((20, 20), (90, 20)), Circle((70, 70), 5)])', "no axis"),
        ('solve("", "x²=-1")', "No real number"),
        ('solve("", "x³=2")', "cannot be written"),
        ('solve("", "x+1=x")', "No x is left"),
        ('solve("", "x²<4")', "must be linear"),
        ('draw_equation("", "y=x²")', "no line or circle"),
        ('draw_equation("", "y=50")', "no line or circle"),
        ('game_round("", "chess")', "no game “chess”"),
        ('choose("", "abc", answer="a")', "“options” should be a list"),
        ('text("", "cat.png")', "“picture” should be.*left out"),
        ('write_sum("", rules=None)', "“rules” should be"),
        ('text("$\\frac12$")', "backslash"),
    ],
)
def test_a_mistake_that_version_1_accepted_warns(call, said):
    with pytest.warns(ArdoiseWarning, match=said):
        assert eval(call, dict(NAMES)) is not None


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("slate(axes=(-10, 10))", "“axes” should be a list of 4 numbers"),
        ("balance(3, 4)", r"In balance\(\): “left” should be a list, not 3"),
        ("balance([3], [4, 'a'])", r"“right\[1\]” should be a whole number or None, not 'a'"),
        ("text(None)", "“words” should be a text, not None"),
        ("solve('Find x.')", "“equation” is missing"),
        ("solve('', 'x=1', hint='')", "no option “hint”.*hints"),
        ("solve('', 'x=1', equation='x=2')", "given twice"),
        ("build_sum('', '2x=3', x=1.5)", r"SumRules\(unknown=True\)"),
        ("Workbook('T').add(1, lambda: number('', answer=1))", "takes one argument"),
        ("array(1, 2, 3)", "Too many arguments"),
        ("array(10**6, 10**6)", "too large"),
        ("check_function('', 'f', [(LINE, 1)])", "plain data"),
        ("Board.from_cells(3)", "Board"),
        ("name_mistake('1+2=4', 3)", "SumRules"),
        ("Word(3)", "A word is a text"),
    ],
)
def test_a_call_that_cannot_work_names_its_fault(call, said):
    with pytest.raises(ArdoiseError, match=said):
        eval(call, dict(NAMES))


def test_a_widget_that_is_given_for_its_value_is_told_so():
    canvas = kit.DrawingCanvas([Circle((50, 50), 20)])
    for call in (kit.coach.guess_drawing, kit.coach.describe_drawing, kit.rules.check_board):
        with pytest.raises(ArdoiseError, match=r"’s \.value"):
            call(canvas)
    with pytest.raises(ArdoiseError, match=r"not DrawingCanvas\(.*\)\.$"):
        ex.array(canvas, 2)  # Its value would not do either.


def test_a_warning_points_at_the_authors_line_each_time_in_their_language():
    kit.set_language("fr")
    cell = compile("pass\nfill_gaps('', '2+2=□', answer=5)", "cell", "exec")
    with warnings.catch_warnings(record=True, action="default") as caught:
        names = dict(NAMES)
        exec(cell, names)
        exec(cell, names)
    assert [(each.filename, each.lineno) for each in caught] == [("cell", 2)] * 2
    assert "propre réponse" in str(caught[0].message)


def test_other_libraries_numbers_and_any_iterable_are_no_mistake():
    assert ex.array(np.int64(2), sympy.Integer(3)) == ex.array(2, 3.0)
    assert encode(ex.slate(iter([LINE]), axes=np.array([-5, 5, -5, 5]))) == encode(
        ex.slate([LINE], axes=(-5, 5, -5, 5))
    )
    assert ex.choose("", (n for n in range(3)), answer=2).check(2)


def test_a_wrong_function_that_never_ends_does_not_hold_up_the_cell():
    endless = "def f(n):\n    while True:\n        pass"
    assert ex.check_function("", "f", [(1, 1)], answer="f = abs", wrong=[endless]).key


def test_help_keeps_the_signature():
    assert list(inspect.signature(ex.solve).parameters) == ["question", "equation", "extras"]
    assert ex.solve.__doc__.startswith("Find every x")


def test_a_number_line_may_start_below_zero():
    assert figure_scene(ex.number_line(-2, 5)).width > figure_scene(ex.number_line(0, 3)).width


GOOD_CALLS = {
    ex.predict: {"question": "", "options": ["a"], "then": "", "picture": None},
    ex.choose: {"question": "", "options": ["a"], "answer": "a", "hints": "", "replies": {}},
    ex.number: {"question": "", "within": 0, "answer": 3, "also": [], "expect": ""},
    ex.fill_gaps: {"question": "", "line": "1+_=3", "rules": SumRules(), "answer": 2},
    ex.write_sum: {"question": "", "value": 3, "uses": "1", "keeps": "", "wrong": []},
    ex.build_sum: {"question": "", "rack": "123+=", "start": "", "sums_wanted": 1, "x": None},
    ex.draw: {"question": "", "budget": 2, "lines": 1, "like": [], "on": ex.slate()},
    ex.solve: {"question": "", "equation": "2x=4", "answer": 2},
    ex.write_equation: {"question": "", "target": "2x=4"},
    ex.check_function: {"question": "", "name": "f", "cases": [(1, 2)], "answer": None},
    ex.balance: {"left": [1], "right": [1]},
    ex.array: {"rows": 1, "columns": 1},
    ex.slate: {"drawing": [], "points": [], "grid": 0, "axes": ()},
    ex.text: {"words": "", "picture": None},
}
ODD = [None, True, -2, 2.5, float("nan"), "abc", b"x", [], [1, 2], [None], {"a": 1}, len, LINE]


@pytest.mark.parametrize("make", GOOD_CALLS, ids=lambda make: make.__name__)
def test_any_call_is_refused_in_words_or_makes_what_can_be_shown(make):
    good, random = GOOD_CALLS[make], Random(0)
    for name in good:
        for odd in random.sample(ODD, 7):
            try:
                with warnings.catch_warnings(action="ignore"):
                    made = make(**good | {name: odd})
            except ArdoiseError:
                continue
            lesson = ex.lesson("T", made if isinstance(made, Step) else ex.text("", made))
            works = {name: fresh_work(each) for name, each in lesson.exercises.items()}
            (page,) = pages_of(LessonState(lesson, works))
            assert encode(page)
            assert decode(encode(lesson), type(lesson))
            if isinstance(picture := page.step.picture, Figure):
                assert figure_scene(picture)


@pytest.mark.parametrize(
    "call",
    [
        "text('', slate(grid=0.5, axes=(-1, 2, -1, 2)), reveals='yes')",
        "draw('', 2.5, circles=True, symmetric=None)",
        "build_sum('', '123+=', both_sides='', rules=SumRules(brackets=1))",
        "section('Warm-up', 2.5)",
        "text('', counters(True))",
    ],
)
def test_a_slip_that_goes_through_leaves_the_hand_ins_readable(call):
    with warnings.catch_warnings(action="ignore"):
        lesson = ex.lesson("T", eval(call, dict(NAMES)))
    assert decode(encode(lesson), type(lesson)) == lesson


def test_a_grid_may_have_a_decimal_step():
    assert ex.slate(grid=0.1, axes=(0, 1, 0, 1)).grid * 3 == Fraction(3, 10)


def test_a_decimal_in_a_sum_is_told_the_rule_that_allows_it():
    with pytest.warns(ArdoiseWarning) as heard:
        ex.true_or_false("", "0.1+0.2=0.3")
    assert "SumRules(decimals=True)" in str(heard[0].message)
    allowed = ex.true_or_false("", "0.1+0.2=0.3", rules=SumRules(decimals=True))
    assert allowed.check((0.3, True))
