"""For the youngest, the coach shows a picture and one short sentence, with the rest a tap away."""

import re
from random import Random

import pytest

import kit
from kit import exercises as ex
from kit.coach.puzzles import KINDS, make_puzzle
from kit.course.catalogue import load_lesson
from kit.course.tasks.task import quoted
from kit.games.exercise_moves import TakeHint
from kit.language import LANGUAGES, Translator, message
from kit.language.catalogue import sentences
from kit.rules import Board, SumRules, check_equation
from kit.rules.sums.layout import Lay
from kit.screens.coach.short import LONGEST, in_short
from kit.ui.still import still_of
from tests.language.test_catalogues import forms, known_codes, placeholders
from tests.lessons.doing import moves_for
from tests.screens.lesson.opening import at_exercise, with_class
from tests.screens.mat.test_typing_sums import AtTable, at_puzzle
from tests.tables.seating import sums_record
from tests.ui.pressing import gesture, press, write

MOST_WORDS = 10
# Everything in these areas can be said at a mat, but for what only a program or a form is told.
AREAS = "verdict", "hints", "puzzle_hints", "sums"
NOT_SAID = re.compile(r"verdict\.(side\.|board\.wrong_line)|hints\.(bad_rung|then)|sums\.(tie|bag)")


def is_one_short_sentence(text):
    words = re.findall(r"[^\W\d]+(?:[’-]\w+)*", text)
    return len(words) <= MOST_WORDS and len(text) <= LONGEST and not re.search(r"[.!?] +\w", text)


def first_seen(panel):
    """The part of what the coach says that a young pupil sees before any tap."""
    (*_, said) = (each for each in with_class(panel, "speech", "feedback") if each.children)
    (first, *_) = said.children
    if "told" not in first.attributes.get("class", "").split():
        return said
    assert first.attributes["class"] == "told young"
    return first.children[0]


def explained(line, preset="6-7"):
    panel = AtTable(sums_record(line, preset=preset))
    panel.table.play(0, Lay(Board.from_text(line)))
    (half,) = panel.screen.halves
    assert panel.tree
    x, y, size, _ = half.mat.positions.box_of((len(line), 0))
    gesture(panel, (x + size / 2, y + size / 2))
    return panel


def wrong_sums(count):
    random = Random(7)
    while count:
        a, b, c, d = (random.randint(0, 10) for _ in range(4))
        sign = random.choice("+-")
        lines = f"{a}{sign}{b}={c}", f"{c}={a}{sign}{b}", f"{a}+{b}={c}+{d}", f"1{a % 10}-{b}={c}"
        if not check_equation(line := random.choice(lines), SumRules.for_age(6)):
            count -= 1
            yield line


def test_four_and_three_earn_one_sentence_and_a_number_line_and_the_rest_on_a_tap():
    panel = explained("4+3=6")
    assert first_seen(panel).text == "4 + 3 makes 7."
    assert [each.attributes["aria-valuenow"] for each in with_class(panel, "marker")] == [4, 4]
    press(panel, "Tell me more")
    (told,) = with_class(panel, "told")
    assert told.attributes["class"] == "told young open"
    assert "Count only the hops." in told.children[1].text


def test_older_pupils_get_the_short_form_only_where_the_style_sheet_chooses_it():
    (told,) = with_class(explained("4+3=6", "8-10"), "told")
    assert told.attributes["class"] == "told"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_wrong_sum_earns_one_short_sentence_and_a_false_one_a_picture(language):
    kit.set_language(language)
    for line in wrong_sums(60):
        seen = first_seen(explained(line))
        assert is_one_short_sentence(seen.text), (line, seen.text)
        is_false = check_equation(line, SumRules.for_age(6)).code == "false"
        is_plain = re.search(r"[-+]0|(^|=)0\+", line) is None  # No picture has 0 hops.
        assert any("movable" in each.attributes for each in seen.walk()) or not (
            is_false and is_plain
        ), line


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_every_rung_of_a_young_puzzles_hints_is_one_short_sentence(kind, language):
    kit.set_language(language)
    for seed in range(3):
        panel = at_puzzle(make_puzzle(kind, "6-7", 2, seed))
        assert is_one_short_sentence(with_class(panel, "prompt")[0].text)
        for _ in range(4):
            press(panel, panel.say("mat.hint"))
            assert is_one_short_sentence(first_seen(panel).text), first_seen(panel).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_can_be_said_at_a_mat_has_a_form_of_one_short_sentence(language):
    said = {code: each for area in AREAS for code, each in sentences(language, area).items()}
    said |= {code.removeprefix("short."): s for code, s in sentences(language, "short").items()}
    texts = (form for code in said if not NOT_SAID.match(code) for form in forms(said[code]))
    filled = (re.sub(r"\{\w+\}", "12", text) for text in texts)
    assert [text for text in filled if not is_one_short_sentence(text)] == []


def test_a_short_form_uses_only_the_values_of_its_message():
    for code, short in sentences("en", "short").items():
        whole = code.removeprefix("short.")
        assert whole in known_codes()
        assert placeholders(short) <= placeholders(sentences("en", whole.split(".")[0])[whole])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_young_lesson_says_one_short_thing_at_a_time(number, language):
    kit.set_language(language)
    for exercise in load_lesson(number, language).exercises.values():
        if not exercise.key:
            continue
        panel = at_exercise(number, exercise.name, language)
        assert panel.tree
        for hint in exercise.hints:
            panel.table.play(0, TakeHint(exercise.name))
            assert first_seen(panel).text == Translator()(in_short(quoted(hint)))
        for answer in (*exercise.key.wrong, exercise.key.answer):
            for move in moves_for(exercise, answer):
                panel.table.play(0, move)
            text = first_seen(panel).text
            is_authors = any(reply.startswith(text) for reply in exercise.replies.values())
            assert len(text) <= LONGEST if is_authors else is_one_short_sentence(text), text


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("Say 4. Count on 3 more.", "Say 4. Count on 3 more."),
        (f"Take 2.5 away. {'Then go on. ' * 5}", "Take 2.5 away."),
        (
            f"Try $3! + 1$ **now. Here** too! {'Then go on. ' * 5}",
            "Try $3! + 1$ **now. Here** too!",
        ),
        ("word " * 20 + "end", "word " * 20 + "end"),
        pytest.param(*["**word** or " * 40 + "end"] * 2, id="bold words, read in one way only"),
    ],
)
def test_an_authors_long_words_are_cut_only_at_the_end_of_a_sentence(text, short):
    assert in_short(quoted(text)) == quoted(short)


def test_of_two_pieces_of_advice_the_short_form_is_what_to_do_first():
    lift, use = message("hints.lift", n=1), message("hints.call")
    assert in_short(message("hints.then", finding=lift, advice=use)) == lift
    both = message("hints.then", finding=message("hints.done"), advice=use)
    assert Translator("en")(in_short(both)) == "Call “Sum!”"


def test_a_still_has_the_whole_explanation_once_and_nothing_to_press_or_move():
    book = ex.open_lesson(3, "en")
    book.sign("Ada")
    write(widget := book.show(1), "Gap 1", "12")
    press(widget, "Check")
    still = still_of(widget.panel.still())
    assert "8 + 4 makes 12, but 12 + 5 makes 17" in still.text
    assert "The two sides" not in still.text
    assert still.html.count("<img") == 1
    assert still.html.count("<p>") == len(still.text.splitlines())


def test_a_young_pupils_false_call_is_answered_with_the_picture_of_the_sum():
    panel = AtTable(sums_record("4+3=6", preset="6-7"))
    panel.table.play(0, Lay(Board.from_text("4+3=6")))
    press(panel, "Sum!")
    assert first_seen(panel).plain() == first_seen(explained("4+3=6")).plain()


@pytest.mark.parametrize(("preset", "is_offered"), [("6-7", False), ("8-10", True)])
def test_a_young_pupils_mat_has_only_the_tools_that_she_needs(preset, is_offered):
    (tools,) = with_class(AtTable(sums_record("4+3=7", preset=preset)), "tools")
    names = {each.key.partition(": ")[2] for each in tools.walk()}
    assert {"undo", "send_back", "hint"} <= names
    assert ("redo" in names, "sort" in names) == (is_offered, is_offered)
