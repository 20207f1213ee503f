import re
from collections import Counter

import pytest
from msgspec.structs import replace

from kit import printouts as p
from kit.coach.geometry import CHALLENGES
from kit.coach.puzzles import KINDS, puzzle_from_code
from kit.games.decks import load_deck
from kit.language import Translator, message
from kit.printouts import wall
from kit.printouts.rules import valid_sums
from kit.rules import Board, SumRules, Word, check_board
from kit.rules.sums.bag import fill_bag
from kit.rules.sums.rules import PRESETS
from tests.printouts.classroom import played
from tests.printouts.reading import (
    MM,
    assert_printable,
    pages_of,
    refusal,
    squeezed,
    text_of,
    whole_text,
)

ENGLISH = p.Paper("A4", "en")
TIGHTEST = p.Paper("Letter", "fr")  # The shorter page, and the longer words.
NAMES = ["Léa", "Ζωή", "Дмитрий", "<b>Tom", "W" * 30, "Marie-Charlotte de La Rochefou"]
CODE = re.compile(r"1\w{3}-\w{4}")

# Each printout, and its number of pages.
PRINTOUTS = {
    "tiles": (lambda paper: p.tile_sheets("11+", paper=paper), 4),
    "words": (lambda paper: p.word_cards(load_deck(paper.language), 9, paper=paper), 1),
    "shapes": (lambda paper: p.shape_cards(paper=paper), 1),
    "drawing rules": (lambda paper: p.rules_sheet("lines_and_circles", paper=paper), 1),
    "sums rules": (lambda paper: p.rules_sheet("crossed_sums", paper=paper), 1),
    "drawing scores": (lambda paper: p.score_sheet("lines_and_circles", paper=paper), 1),
    "sums scores": (lambda paper: p.score_sheet("crossed_sums", paper=paper), 1),
    "puzzles": (lambda paper: p.puzzle_sheets(p.puzzle_sets(), NAMES[4:5], paper=paper), 2),
    "challenges": (lambda paper: p.challenge_sheets(["square", "incircle"], paper=paper), 2),
    "wall": (lambda paper: p.wall_sheets([played(NAMES, load_deck("en"), 2)], paper=paper), 2),
}


def figures(page, least, most):
    """Give the bold characters of a size in millimetres: the faces of tiles."""
    bold = (char for char in page.chars if char["fontname"].endswith("Bold"))
    return [char for char in bold if least < char["size"] / MM < most]


def faces(chars, joker="?"):
    return "".join(char["text"] for char in chars).replace("−", "-").replace("★", joker)


@pytest.mark.parametrize("paper", [ENGLISH, TIGHTEST], ids=["A4 en", "Letter fr"])
@pytest.mark.parametrize("name", PRINTOUTS)
def test_each_printout_fits_its_pages_in_black_and_white(name, paper):
    make, count = PRINTOUTS[name]
    printout = make(paper)
    pages = pages_of(printout)
    assert (len(pages), printout.warnings) == (count, ())
    for page in pages:
        assert_printable(page)


@pytest.mark.parametrize(("preset", "players"), [("6-7", 2), ("8-10", 6)])
def test_S1_the_tiles_are_the_bag_and_only_the_blue_have_striped_backs(preset, players):
    white, white_backs, blue, blue_backs = pages_of(p.tile_sheets(preset, players))
    signs = figures(blue, 10, 13)
    printed = faces(figures(white, 10, 13)) + faces(signs, "#")
    assert Counter(printed) == Counter(fill_bag(preset, players))
    assert set(faces(signs, "#")) <= set("+-×÷=#")
    assert not white_backs.rects
    (back,) = blue_backs.rects
    for sign in signs:
        assert back["x0"] < blue.width - sign["x1"] < blue.width - sign["x0"] < back["x1"]
        assert back["top"] < sign["top"] < sign["bottom"] < back["bottom"]


@pytest.mark.parametrize(
    ("levels", "cards"),
    [((12, 2, 2), 2), ((1, 0, 0), 1), ((0, 0, 1), 1), ((0, 20, 0), 3), ((60, 1, 3), 10)],
)
def test_D2_every_word_of_any_deck_is_on_one_card(levels, cards):
    counts = zip(("plain", "green", "red"), levels, strict=True)
    deck = [Word(f"[{level}{n}]", level=level) for level, count in counts for n in range(count)]
    printout = p.word_cards(deck)
    assert Counter(re.findall(r"\[\w+]", whole_text(printout))) == Counter(map(str, deck))
    borders = [c for page in pages_of(printout) for c in page.curves if c["height"] > 60 * MM]
    assert len([border for border in borders if border["width"] > 50 * MM]) == cards


def test_D4_the_green_and_red_words_are_marked_without_colour():
    deck = [Word("plain"), Word("easy", level="green"), Word("hard", level="red")]
    assert "☺easy★hard" in whole_text(p.word_cards(deck + [Word("more")] * 5))


@pytest.mark.parametrize("level", ["plain", "green", "red"])
def test_word_cards_explain_their_marks_only_if_they_have_some(level):
    deck = [Word(f"word{n}") for n in range(6)] + [Word("owl", level=level)]
    assert ("markstheeasy" in whole_text(p.word_cards(deck))) == (level != "plain")


def test_a_long_word_stays_on_its_card():
    (page,) = pages_of(p.word_cards([Word("Z" * 80)]))
    letters = [char for char in page.chars if char["text"] == "Z"]
    assert len(letters) == 80
    assert max(char["x1"] for char in letters) < (15 + 57.5) * MM


def test_D16_the_shape_cards_are_named_in_the_papers_language():
    text = whole_text(p.shape_cards(paper=TIGHTEST))
    assert "carrétrianglehexagoneétoileovaledômecroissantgouttecœurnuage" in text


def test_the_rules_say_what_the_presets_referee_would_ask():
    assert "Neverabove20." in whole_text(p.rules_sheet("crossed_sums", "6-7", paper=ENGLISH))
    assert "come before" in valid_sums(PRESETS["11+"], Translator("en"))
    strict = SumRules(left_to_right=True, required_operation="×")
    assert valid_sums(strict, Translator("en")).endswith("a ×. Work strictly from left to right.")


def test_one_set_gives_every_pupil_the_same_sheet_under_their_own_name():
    sets = p.puzzle_sets(each=2)
    *sheets, key = map(text_of, pages_of(p.puzzle_sheets(sets, NAMES[:3])))
    assert [name in sheet for name, sheet in zip(NAMES, sheets, strict=False)] == [True] * 3
    for page in (*sheets, key):
        assert tuple(map(puzzle_from_code, CODE.findall(page))) == sets[0]


def test_a_set_for_each_gives_different_sheets_and_a_key_by_name():
    sets = p.puzzle_sets(sets=3, each=2)
    *sheets, key = map(text_of, pages_of(p.puzzle_sheets(sets, NAMES[:3], paper=ENGLISH)))
    codes = [CODE.findall(sheet) for sheet in sheets]
    assert codes == [[puzzle.code for puzzle in puzzles] for puzzles in sets]
    assert len({(puzzle.board, puzzle.rack) for puzzles in sets for puzzle in puzzles}) == 6
    assert list(map(CODE.findall, re.split("|".join(NAMES[:3]), key)[1:])) == codes


@pytest.mark.parametrize("kind", KINDS)
def test_the_sheet_shows_the_puzzles_tiles_and_the_key_a_valid_answer(kind):
    sets = p.puzzle_sets(kind, grade=2, each=1)
    ((puzzle,),) = sets
    sheet, key = pages_of(p.puzzle_sheets(sets))
    assert Counter(faces(figures(sheet, 3.8, 6.1))) == Counter(puzzle.tiles)
    tiles = figures(key, 3.2, 3.4)
    x0, y0 = tiles[0]["x0"], tiles[0]["top"]
    places = ((round((c["x0"] - x0) / 5.5 / MM), round((c["top"] - y0) / 5.5 / MM)) for c in tiles)
    answer = Board.from_cells(dict(zip(places, faces(tiles), strict=True)))
    assert answer.to_text() == puzzle.answer.to_text()
    assert check_board(answer, puzzle.rules)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("grade", "most"), [(1, 1), (3, 2)])
def test_four_puzzles_take_one_page_or_two_if_they_are_large(kind, grade, most):
    sets = p.puzzle_sets(kind, grade=grade, sets=2)
    assert len(pages_of(p.puzzle_sheets(sets, ["", ""], key=False, paper=TIGHTEST))) <= 2 * most


def test_too_few_puzzles_to_go_round_are_shared_but_never_twice_on_a_sheet(monkeypatch):
    five = p.puzzle_sets(each=5)[0]
    monkeypatch.setattr("kit.printouts.puzzles.make_puzzle", lambda *recipe: five[recipe[3] % 5])
    assert [len({puzzle.code for puzzle in each}) for each in p.puzzle_sets(sets=3)] == [4] * 3
    assert refusal(lambda: p.puzzle_sets(each=6)) == "puzzles.too_few"


def test_all_the_challenges_fit_two_to_a_page_with_their_hints():
    pages = pages_of(p.challenge_sheets([*CHALLENGES], hints=True, key=False, paper=TIGHTEST))
    assert len(pages) == len(CHALLENGES) / 2
    for n, challenge in enumerate(CHALLENGES.values()):
        for said in (challenge.title, challenge.instructions, challenge.hint):
            assert squeezed(TIGHTEST.say(said)) in text_of(pages[n // 2])


def test_a_challenge_is_on_5_mm_squares_and_only_its_key_has_the_answer_and_the_hint():
    first, second, key = pages_of(p.challenge_sheets(["target"], NAMES[:2], paper=ENGLISH))
    hint = squeezed(ENGLISH.say(CHALLENGES["target"].hint))
    assert [hint in text_of(page) for page in (first, second, key)] == [False, False, True]
    assert "Ζωή" in text_of(second)
    assert len(key.curves) - len(first.curves) == 3
    xs = sorted(line["x0"] / MM for line in first.lines if line["height"] > 90 * MM)
    assert [x - xs[0] for x in xs] == pytest.approx(range(0, 101, 5), abs=0.05)


def test_the_wall_hangs_every_games_drawings_and_can_leave_out_the_names():
    first = played(["Ada", "Bob", "Cyd"], [Word("owl")], 3)
    other = replace(first, header=replace(first.header, game="crossed_sums"))
    records = [first, other, played(["Dov", "Eve", "Fay"], [Word("fox")])]
    text = whole_text(p.wall_sheets(records))
    assert (text.count("owl"), text.count("fox"), text.count("Ada")) == (6, 2, 2)
    nameless = whole_text(p.wall_sheets(records, names=False))
    assert nameless == re.sub("(Ada|Bob|Cyd|Dov|Eve|Fay)·", "", text)


def test_D7_a_struck_drawing_is_never_on_the_wall():
    text = whole_text(p.wall_sheets([played(["Ada", "Bob", "Cyd"], [Word("owl")], 3, strike=1)]))
    assert (text.count("owl"), text.count("Bob")) == (4, 0)


def test_a_wall_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(wall, "MAX_DRAWINGS", 4)
    record = played(NAMES, [Word("owl")])
    assert refusal(lambda: p.wall_sheets([record])) == "paper.wall.too_many"


def test_a_name_that_cannot_be_printed_is_warned_of_by_each_printout():
    names = ["李明", "Ada", "Bob"]
    for printout in (
        p.puzzle_sheets(p.puzzle_sets(each=1), names),
        p.challenge_sheets(["square"], names),
        p.wall_sheets([played(names, [Word("owl")], 2)]),
        p.word_cards([Word(name) for name in names]),
    ):
        assert printout.warnings == (message("paper.unprintable", text="李明"),)


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (lambda: p.word_cards([]), "count"),
        (lambda: p.word_cards([Word("owl")] * 20_001), "count"),
        (lambda: p.word_cards([Word("o" * 201)]), "too_long"),
        (lambda: p.puzzle_sets(sets=501), "count"),
        (lambda: p.puzzle_sheets(p.puzzle_sets(), ["o" * 201]), "too_long"),
        (lambda: p.challenge_sheets(["square"], ["Léa"] * 501), "count"),
        (lambda: p.wall_sheets([]), "wall.empty"),
    ],
)
def test_bad_input_is_refused_in_both_languages(action, code):
    assert refusal(action) == f"paper.{code}"
