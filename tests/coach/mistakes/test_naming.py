import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.coach.mistakes import (
    CODES,
    Array,
    Columns,
    Mistake,
    NumberLine,
    name_mistake,
    short_name,
    would_get_wrong,
)
from kit.coach.mistakes.methods import METHODS
from kit.language import Translator
from kit.rules import SumRules, check_equation
from kit.rules.codec import decode, encode
from kit.rules.sums.rules import PRESETS

TYPED = SumRules(brackets=True, leading_minus=True)
EXAMPLES = {
    "2+3×4=20": "left_to_right",
    "3+4=7+2=9": "and_then",
    "8+4=12+5": "and_then",
    "52-38=26": "smaller_from_larger",
    "27+15=32": "carry_forgotten",
    "27+15=312": "columns_side_by_side",
    "3-8=5": "turned_round",
    "2÷8=4": "turned_round",
    "7×0=7": "times_zero",
    "3×4=7": "wrong_operation",
    "6×7=48": "next_fact",
    "7÷2=3": "remainder_dropped",
    "42÷6=8": "next_fact",
    "10-3+2=5": "right_first",
    "12÷2×3=2": "right_first",
    "3+4+2=7": "stopped_early",
    "7×1=1": "times_one",
    "7+0=0": "zero_wipes_out",
    "0÷5=5": "zero_divided",
    "7÷7=0": "divided_by_itself",
    "612÷6=12": "zero_left_out",
    "30×20=60": "end_zero_lost",
    "20+3=203": "numbers_joined",
    "17÷5=2": "remainder_as_result",
    "8+3=10": "start_counted",
    "8-3=6": "start_counted",
    "7+6=31": "digits_reversed",
    "27+15=15": "digits_added",
    "23+14=47": "needless_carry",
    "57-23=24": "needless_borrow",
    "34+5=84": "not_lined_up",
    "27+15=51": "wrong_digit_carried",
    "52-38=24": "borrow_not_paid",
    "52-38=20": "zero_for_borrow",
    "68-5=53": "blank_as_one",
    "368-5=253": "blank_as_one",
    "368-25=243": "blank_as_one",
    "640-271=371": "zero_minus_digit",
    "305-127=278": "borrow_from_zero",
    "305-127=88": "borrow_across_zero",
    "305-127=188": "borrow_stops_at_zero",
    "47×6=242": "times_carry_forgotten",
    "47×6=2442": "products_side_by_side",
    "47×6=482": "carry_added_first",
    "23×3=29": "only_ones_multiplied",
    "24×13=96": "row_not_shifted",
    "23×12=26": "column_by_column",
}
SWITCHED = [
    ("2+3×4=14", SumRules(left_to_right=True), "times_first"),
    ("2×(3+4)=10", TYPED, "brackets_ignored"),
    ("-3+5=-8", TYPED, "minus_spread"),
]
CASES = [(line, None, code) for line, code in EXAMPLES.items()] + SWITCHED


def code_of(line, rules=None, shown=()):
    mistake = name_mistake(line, rules, shown)
    return mistake and mistake.code


@pytest.mark.parametrize(("line", "rules", "code"), CASES)
def test_each_example_gets_its_name_and_says_maybe(line, rules, code):
    mistake = name_mistake(line, rules)
    assert mistake.code == code
    assert Translator("en")(mistake.message).startswith("Maybe")
    assert "peut-être" in Translator("fr")(mistake.message)
    assert decode(encode(mistake), Mistake) == mistake


def test_every_method_has_an_example_and_a_name_of_its_own():
    assert {code for _, _, code in CASES} == set(CODES)
    for language in ("en", "fr"):
        assert len({Translator(language)(short_name(code)) for code in CODES}) == len(CODES) >= 25


@pytest.mark.parametrize(
    ("line", "rules", "code"),
    [
        ("2+3=6", PRESETS["6-7"], None),
        ("2+3=6", PRESETS["8-10"], "wrong_operation"),
        ("8-2=4", PRESETS["6-7"], None),  # 8÷2.
        ("5+3=2", PRESETS["6-7"], "wrong_operation"),
        ("5+3=2", SumRules(operations="+"), None),
        ("5+3=2", SumRules(required_operation="+"), "wrong_operation"),
        ("15-8=23", PRESETS["6-7"], None),  # 15+8 is past 20.
        ("5+1=5", PRESETS["11+"], None),  # 5×1 is a shortcut.
        ("6×7=48", PRESETS["6-7"], None),
        ("2+3×4=20", PRESETS["8-10"], None),
        ("9-3-5=11", None, "right_first"),
        ("9-3-5=11", PRESETS["6-7"], None),  # By way of 3−5.
        ("12÷2÷4=24", PRESETS["8-10"], None),  # By way of 2÷4.
        ("3+4=34", PRESETS["6-7"], "numbers_joined"),
        ("18-5=3", PRESETS["6-7"], "blank_as_one"),
    ],
)
def test_only_a_method_that_the_rules_allow_is_named(line, rules, code):
    assert code_of(line, rules) == code


@pytest.mark.parametrize(
    ("line", "step"), [("3-8=5", "not enough to take 8 away"), ("2÷8=4", "does not go into it")]
)
def test_the_worked_step_has_no_negative_or_fraction_if_the_rules_have_none(line, step):
    mistake = name_mistake(line, PRESETS["8-10"])
    assert (mistake.code, mistake.picture) == ("turned_round", None)
    assert step in Translator("en")(mistake.message)


def test_the_youngest_never_hear_of_times_sharing_or_negatives():
    lines = (
        f"{a}{sign}{b}={c}" for a, sign, b, c in product(range(11), "+-", range(11), range(21))
    )
    named = filter(None, (name_mistake(line, PRESETS["6-7"]) for line in lines))
    told = [Translator("en")(mistake.message) for mistake in named]
    assert len(told) > 100
    assert not [words for words in told if re.search(r"[×÷/]|−\d|below zero", words)]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("32=27+15", "carry_forgotten"),
        ("27+15=30+2", "carry_forgotten"),
        ("4×8=32=27+15", "carry_forgotten"),
        ("27+15+100=132", "carry_forgotten"),
        ("5+7×0=12", "times_zero"),
        (" 6 x 7 = 48 ", "next_fact"),
        ("100-27+15=68", None),  # 27+15 is no step of this side.
    ],
)
def test_the_wrong_step_may_be_anywhere_in_the_line(line, code):
    assert code_of(line) == code


def test_a_tie_goes_to_the_special_case_then_to_the_childs_habit_or_is_not_named():
    assert code_of("7×0=7", shown=["wrong_operation"]) == "times_zero"
    assert code_of("3-8=5", shown=["smaller_from_larger"]) == "turned_round"
    assert code_of("4×2=6") is None  # 4+2, or 3×2.
    assert code_of("4×2=6", shown=["next_fact", "times_zero"]) == "next_fact"
    assert code_of("4×2=6", shown=["wrong_operation"]) == "wrong_operation"
    assert code_of("4×2=6", shown=["wrong_operation", "next_fact"]) is None


def test_it_never_fires_on_a_true_line_even_one_that_the_preset_forbids():
    for a, b in product(range(0, 40, 3), range(13)):
        for line in (f"{a}+{b}={a + b}", f"{a + b}-{b}={a}", f"{a}×{b}={a * b}", f"{a}+0={a}+0"):
            assert name_mistake(line, PRESETS["6-7"], CODES) is None


@pytest.mark.parametrize("line", ["", "2+", "3+4", "7÷0=7", "?+1=0", "<b>", "5=6", "9" * 5000])
def test_what_is_not_a_false_sum_is_not_named(line):
    assert name_mistake(line) is None


@given(st.integers(0, 1200), st.sampled_from("+-×÷"), st.integers(0, 130) | st.integers(0, 10**30))
def test_whatever_a_method_gives_can_be_explained(a, operation, b):
    if (operation, b) == ("÷", 0):
        return
    for method in METHODS:
        for result in method.results(a, operation, b):
            line = f"{a}{operation}{b}={result}"
            if mistake := name_mistake(line, shown=[method.code]):
                assert not check_equation(line)
                assert Translator("fr")(mistake.message) != Translator("en")(mistake.message)


@pytest.mark.parametrize(
    ("line", "step", "picture"),
    [
        ("27+15=32", "7 + 5 = 12: write 2 and carry 1", Columns(27, "+", 15, 42, ("", "1"))),
        ("305-127=88", "15 − 7 = 8", Columns(305, "-", 127, 178, ("15", "9", "2"))),
        ("47×6=242", "40 × 6 + 7 × 6 = 240 + 42 = 282", Columns(47, "×", 6, 282, ("", "4"))),
        ("24×13=96", "240 + 72 = 312", Columns(24, "×", 13, 312, (), (72, 240))),
        ("68-5=53", "A blank counts as 0", Columns(68, "-", 5, 63, ("", ""), shows_blanks=True)),
        ("3-8=5", "below zero, to −5", NumberLine(3, -8)),
        ("3+8=10", "Start on 8 and make 3 hops on", NumberLine(8, 3)),
        ("6×7=48", "5 × 7 = 35", Array(6, 7)),
        ("7÷2=3", "with 1 left over", Array(3, 2, 1)),
        ("2+3×4=20", "3 × 4 = 12 and 2 + 12 = 14", None),
        ("8+4=12+5", "8 + 4 = 12 and 12 + 5 = 17", None),
    ],
)
def test_the_answer_is_a_worked_step_and_a_picture(line, step, picture):
    mistake = name_mistake(line)
    assert step in Translator("en")(mistake.message)
    assert mistake.picture == picture


def test_a_line_invites_a_mistake_only_if_the_method_would_get_it_wrong():
    assert would_get_wrong("27+15=42", "carry_forgotten", SumRules())
    assert not would_get_wrong("21+15=36", "carry_forgotten", SumRules())
    assert not would_get_wrong("3×4+2=14", "left_to_right", SumRules())
