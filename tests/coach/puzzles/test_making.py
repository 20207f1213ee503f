from itertools import combinations
from statistics import mean

import pytest

from kit.coach.mistakes import CODES
from kit.coach.puzzles import (
    GRADES,
    KINDS,
    TOPICS,
    Puzzle,
    PuzzleError,
    check_puzzle,
    class_set,
    codes,
    count_solutions,
    make_puzzle,
    practice_for,
    puzzle_from_code,
    puzzle_from_grid,
)
from kit.coach.puzzles.practice import TOPIC_OF, traps_in
from kit.language import LANGUAGES, ArdoiseError, Translator
from kit.rules import Board, SumRules
from kit.rules.codec import decode, encode

GRID = "12+3=15\n.×\n.4\n.=\n.8-2=6"


def refusal(action, *arguments, **options):
    with pytest.raises(ArdoiseError) as caught:
        action(*arguments, **options)
    assert all(Translator(language)(caught.value.reason) for language in LANGUAGES)
    return caught.value.reason.code


@pytest.mark.parametrize("seed", [0, 999_999, -1, 10**30])
@pytest.mark.parametrize("kind", KINDS)
def test_a_code_or_a_record_gives_the_puzzle_back(kind, seed):
    puzzle = make_puzzle(kind, "11+", 3, seed, "order")
    assert puzzle_from_code(puzzle.code) == puzzle == decode(encode(puzzle), Puzzle)


def test_a_code_may_be_typed_loosely():
    assert puzzle_from_code(" lc83 fobd ") == puzzle_from_code("1C83-F0BD")


def test_any_one_wrong_character_or_exchange_of_two_is_noticed():
    code = make_puzzle().code.replace("-", "")
    typos = {code[:i] + char + code[i + 1 :] for i in range(8) for char in codes._ALPHABET}
    for i, j in combinations(range(8), 2):
        typos.add(code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :])
    assert {refusal(puzzle_from_code, typo) for typo in typos - {code}} == {"puzzles.code_mistyped"}


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("", "code_length"),
        (None, "code_length"),
        ("1" * 10**6, "code_length"),
        ("1C83-F0BA", "code_character"),
        ("1000-0008", "code_mistyped"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_not_a_code_gets_a_clear_error(code, why):
    assert refusal(puzzle_from_code, code) == f"puzzles.{why}"


def test_a_code_of_a_later_version_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(codes, "VERSION", "2")
        code = make_puzzle().code
    assert refusal(puzzle_from_code, code) == "puzzles.code_newer"


@pytest.mark.parametrize(
    "options",
    [{"kind": "maze"}, {"preset": []}, {"grade": 1.0}, {"preset": "6-7", "topic": "tables"}],
)
def test_an_unknown_choice_lists_the_real_ones(options):
    assert refusal(make_puzzle, **options) == "puzzles.no_such_choice"


@pytest.mark.parametrize("kind", KINDS)
def test_each_grade_is_bigger_than_the_last_and_a_class_set_is_all_different(kind):
    sets = [class_set(kind, "6-7", grade) for grade in GRADES]
    for puzzles in sets:
        assert len({(puzzle.board, puzzle.rack) for puzzle in puzzles}) == 36
        assert puzzle_from_code(puzzles[-1].code) == puzzles[-1]
        assert all(p.answer.bounds[2] < 13 and p.answer.bounds[3] < 9 for p in puzzles)
    easy, medium, hard = (mean(len(puzzle.answer) for puzzle in puzzles) for puzzles in sets)
    assert easy < medium < hard


def test_a_set_that_cannot_be_made_is_refused():
    assert refusal(class_set, "hand", "6-7", 1, topic="zero_and_one") == "puzzles.too_few"


@pytest.mark.parametrize("kind", ["gaps", "hand", "swap"])
def test_a_teachers_grid_becomes_a_puzzle(kind):
    puzzle = puzzle_from_grid(GRID.replace("×", "#").replace("5", "?"), kind)
    assert puzzle.answer == Board.from_text(GRID) != puzzle.board
    assert check_puzzle(puzzle, puzzle.answer)
    assert kind == "hand" or count_solutions(puzzle) == 1


def test_a_teachers_sum_becomes_a_target_under_their_own_rules():
    puzzle = puzzle_from_grid("2+3×4=20", "target", SumRules(left_to_right=True))
    assert Translator("en")(puzzle.task).startswith("Make 20.")
    assert check_puzzle(puzzle, Board.from_text("3+2×4=20"))


@pytest.mark.parametrize(
    ("grid", "kind", "why"),
    [
        ("1+1=3", "gaps", "verdict.board.wrong_line"),
        ("", "gaps", "verdict.board.empty"),
        (GRID, "target", "puzzles.no_target"),
        ("1×1=1", "swap", "puzzles.no_swap"),
        ("1+" * 50 + "1=51", "gaps", "tiles.too_many"),
    ],
)
def test_a_grid_that_makes_no_puzzle_is_refused(grid, kind, why):
    assert refusal(puzzle_from_grid, grid, kind, grade=1) == why


def test_a_damaged_puzzle_is_refused():
    with pytest.raises(PuzzleError):
        Puzzle(kind="gaps", rules=SumRules(), gaps=((9, 9),), answer=Board.from_text("1+1=2"))


# These show only in a line that is false, or under a switch that no preset has.
UNTRAPPED = {
    "and_then", "remainder_dropped", "remainder_as_result", "turned_round",
    "times_first", "brackets_ignored", "minus_spread",
}  # fmt: skip


@pytest.mark.parametrize("code", CODES)
def test_practice_holds_sums_that_the_mistake_would_get_wrong(code):
    (puzzle,) = practice_for(code, "8-10", count=1)
    assert codes.recipe_of(puzzle.code).topic == TOPIC_OF[code]
    assert code in UNTRAPPED or traps_in(puzzle, code)


def test_practice_keeps_to_the_preset_when_it_can():
    def preset_used(code, preset):
        return codes.recipe_of(practice_for(code, preset, count=1)[0].code).preset

    assert preset_used("smaller_from_larger", "6-7") == "6-7"
    assert preset_used("times_zero", "11+") == preset_used("next_fact", "6-7") == "8-10"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_choice_has_a_name(language):
    for area, choices in (("kind", KINDS), ("grade", GRADES), ("topic", TOPICS)):
        assert len({Translator(language)(f"puzzles.{area}.{c}") for c in choices}) == len(choices)
