from datetime import date, timedelta
from random import Random

import pytest

from kit.coach.geometry.challenges import CHALLENGES
from kit.coach.model_drawings import load_gallery
from kit.coach.puzzles import make_puzzle
from kit.files.records import read_record, write_record
from kit.games.big_hand.game import Award, BigHandOptions
from kit.games.challenge.game import ChallengeOptions, Check
from kit.games.crossed_sums.moves import Call
from kit.games.free_sums.game import FreeSumsOptions
from kit.games.gallery.game import GalleryOptions, Hang
from kit.games.lines_and_circles.moves import Strike
from kit.games.puzzle.game import PuzzleOptions
from kit.reports import as_csv, as_html, as_xlsx, make_report
from kit.reports.tables import all_tables
from kit.reports.totals import Share
from kit.rules.codec import encode
from kit.rules.drawing.sketch import Draw
from kit.rules.game import TEACHER, End, Note
from kit.rules.record import Record
from kit.rules.sums.layout import Lay, TypeLine
from kit.rules.sums.rules import SumRules
from kit.tables.new_records import record_for
from kit.tables.seats import AskHint
from tests.reports.term import (
    FIRST_DAY,
    NAMES,
    drawing_game,
    drawing_table,
    mistake,
    noted,
    only_notes,
    record_of,
    seated,
    sums_game,
    term,
)
from tests.tables.seating import open_table, sums_record

BORROWS = ("62-28=46", "51-18=47", "72-36=44", "81-28=67")
CARRIES = ("28+7=25", "36+8=34", "47+6=43", "59+4=53")


def played(record, *moves):
    table, _, kept = open_table(record)
    for actor, move in moves:
        table.play(actor, move)
    return record_of(table, kept, record.entries)


def with_slips(*lines_by_seat):
    notes = (mistake(seat, line) for seat, lines in enumerate(lines_by_seat) for line in lines)
    return noted(sums_game(), *notes)


def pupils(*records, **options):
    return {pupil.name: pupil for pupil in make_report(records, "en", **options).pupils}


def test_a_game_at_a_real_table_gives_its_sums_hints_and_mistakes():
    record = played(
        sums_record("12×3=36+1", "62-28=46+1"),
        (0, AskHint()),
        (0, TypeLine("12×3=36")),
        (0, Call()),
        (1, TypeLine("62-28=46")),
        (1, Call()),
        (TEACHER, End()),
    )
    lea, tom = (pupil.alone for pupil in pupils(seated(record, "Léa", "Tom")).values())
    assert (lea.games, lea.sums, lea.hints, lea.false_lines) == (1, 1, 1, ())
    assert lea.operations == {"+": 0, "-": 0, "×": 1, "÷": 0}
    assert lea.sizes == (0, 0, 1, 0, 0)
    assert (tom.sums, tom.hints) == (0, 0)
    assert [(false_line.line, false_line.code) for false_line in tom.false_lines] == [
        ("62-28=46", "smaller_from_larger")
    ]


@pytest.mark.parametrize(
    ("line", "size"), [("5+5=10", 0), ("5+6=11", 1), ("100÷5=20", 2), ("1000+1=1001", 4)]
)
def test_a_sum_is_as_large_as_its_largest_number(line, size):
    record = played(record_for("free_sums", FreeSumsOptions()), (0, TypeLine(line)))
    assert make_report([record]).whole_class.sizes.index(1) == size


def test_a_leading_minus_is_no_subtraction():
    options = FreeSumsOptions(rules=SumRules(leading_minus=True))
    record = played(record_for("free_sums", options), (0, TypeLine("-3+5=2")))
    assert make_report([record]).whole_class.operations == {"+": 1, "-": 0, "×": 0, "÷": 0}


def test_a_puzzle_counts_the_sums_that_the_pupil_completed_and_not_those_given():
    puzzle = make_puzzle("swap", "8-10", 3)
    start = record_for("puzzle", PuzzleOptions(puzzle))
    left = make_report([played(start, (TEACHER, End()))]).whole_class
    solved = make_report([played(start, (0, Lay(puzzle.answer)))]).whole_class
    assert (left.sums, left.solved("puzzle")) == (0, Share(0, 1))
    assert solved.sums > 0
    assert solved.solved("puzzle") == Share(1, 1)


def test_each_puzzle_is_listed_with_its_code_its_result_and_its_hints():
    first, second = (make_puzzle("gaps", "8-10", 1, seed) for seed in (1, 2))
    solving = (0, AskHint()), (0, AskHint()), (0, Lay(first.answer))
    solved = played(record_for("puzzle", PuzzleOptions(first)), *solving)
    left = played(record_for("puzzle", PuzzleOptions(second)), (TEACHER, End()))
    report = make_report([seated(solved, "Léa", id="1"), seated(left, "Léa", id="2")], "en")
    assert all_tables(report)[-1].rows == [
        ("Léa", FIRST_DAY, f"Puzzles · Code: {first.code}", "Right", 2),
        ("Léa", FIRST_DAY, f"Puzzles · Code: {second.code}", "Not yet", 0),
    ]
    own_page = as_html(report).partition('id="pupil-1"')[2]
    assert all(text in own_page for text in (first.code, second.code, "✓ Right", "✗ Not yet"))


def test_a_construction_and_a_big_hand_count_too():
    answer = Draw(CHALLENGES["triangle"].answer.elements)
    built = played(record_for("challenge", ChallengeOptions()), (0, answer), (0, Check()))
    options = BigHandOptions(rules=SumRules(), bag="123456+-=", size=9)
    big = played(record_for("big_hand", options), (TEACHER, TypeLine("1+2=3")), (TEACHER, Award(0)))
    work = make_report([built, big]).whole_class
    assert (work.games, work.sums, work.solved("challenge")) == (2, 1, Share(1, 1))


def test_the_gallery_gives_the_pupils_own_drawing_and_not_the_model():
    exhibit = load_gallery("en")[0]
    own = exhibit.drawing.elements[:2]
    start = record_for("gallery", GalleryOptions((exhibit,), "draw"))
    [drawn] = make_report([played(start, (0, Draw(own)), (0, Hang()))]).whole_class.drawings
    assert (drawn.word, drawn.drawing.elements) == (exhibit.word.text, own)


def test_a_game_that_reports_nothing_counts_by_its_notes_and_odd_notes_do_no_harm():
    record = only_notes(
        "free_drawing",
        Note("hint", 0),
        Note("hint", 7),
        Note("mistake"),
        Note("mistake", 0),
        Note("applause", 0, {"n": 3}),
        Note("exercise", 0, {"tries": "many"}),
        *(Note("mistake", 0, {"line": n, "code": "a_later_one"}) for n in range(3)),
        *(Note("mistake", 0, {"line": digit * 9000, "code": "next_fact"}) for digit in "789"),
    )
    report = make_report([record])
    assert (report.whole_class.hints, report.first_day) == (1, None)
    assert {code: len(own) for code, own in report.whole_class.mistakes.items()} == {
        "next_fact": 3,
        "": 3,
    }
    assert all(write(report) for write in (as_html, as_csv, as_xlsx))


def test_a_game_that_nobody_began_does_not_count():
    unplayed = seated(Record(sums_game().header), "Léa", "Tom", "Ana")
    assert make_report([unplayed]) == make_report([])


def test_the_same_game_counts_once_and_the_longer_is_kept():
    whole = seated(sums_game(), "Léa", "Tom", "Ana")
    part = Record(whole.header, whole.entries[:6])
    assert make_report([part]) != make_report([whole])
    for records in ([part, whole, whole], [whole, part]):
        assert make_report(records) == make_report([whole])


def test_neither_the_order_of_the_games_nor_a_trip_through_files_changes_anything():
    records = list(term(weeks=3, names=NAMES[:6]))
    again = [read_record(write_record(record), "game") for record in records]
    Random(1).shuffle(again)
    assert make_report(iter(again)) == make_report(records)


def test_unnamed_seats_count_for_the_class_only_and_computers_not_at_all():
    game = with_slips(BORROWS[:1], BORROWS[:2], BORROWS)
    everyone = pupils(seated(game, "A", "B", "C"))
    report = make_report([seated(game, "A", "", 2)])
    assert [pupil.name for pupil in report.pupils] == ["A"]
    assert report.whole_class.sums == everyone["A"].alone.sums + everyone["B"].alone.sums
    assert len(report.whole_class.false_lines) == 3


def test_C4_shared_work_is_shown_as_shared_and_counts_once_for_the_class():
    together = seated(with_slips(BORROWS), "Léa&Tom", 1, 1)
    report = make_report([together, seated(sums_game(1), "Léa", 1, 1, id="alone")])
    lea, tom = report.pupils
    assert (lea.partners, tom.partners, tom.alone) == (("Tom",), ("Léa",), None)
    assert (lea.alone.false_lines, len(lea.shared.false_lines)) == ((), 4)
    assert report.whole_class.sums == lea.alone.sums + lea.shared.sums
    assert (report.grid.attempts["Tom"], report.grid.habits("Léa")) == ([], {})


def test_a_pupil_adds_up_by_id_under_their_latest_name():
    early = seated(sums_game(), "1:Léo", 1, 1)
    late = seated(sums_game(), "1:Léo P.", 1, 1, id="later", day=date(2026, 10, 1))
    assert {name: p.alone.games for name, p in pupils(late, early).items()} == {"Léo P.": 2}


def test_one_name_under_two_ids_is_one_pupil():
    typed = seated(sums_game(), "1:lea", 1, 1)
    listed = seated(sums_game(), "2:Léa", 1, 1, id="later", day=date(2026, 10, 1))
    assert [pupil.alone.games for pupil in pupils(typed, listed).values()] == [2]
    assert list(pupils(typed, listed)) == ["Léa"]


@pytest.mark.parametrize("seats", [("1:Léa", "2:Léa", "Léa (1)"), ("1:Léa&2:Léa", "Léa (1)", 1)])
def test_namesakes_who_met_in_a_game_stay_apart(seats):
    found = pupils(seated(sums_game(), *seats), seated(sums_game(), "3:Léa", 1, 1, id="other"))
    assert sorted(found) == ["Léa (1)", "Léa (2)", "Léa (3)", "Léa (4)"]


def test_without_names_no_name_or_id_is_left_and_the_order_is_not_the_alphabet():
    names = [f"Zz{letter}" for letter in "abcdefghi"]
    records = list(term(weeks=3, names=names))
    named, unnamed = make_report(records, "en"), make_report(records, "en", with_names=False)
    assert b"Zza" in encode(named)
    assert b"Zz" not in encode(unnamed)
    assert [pupil.name for pupil in unnamed.pupils] == [f"Pupil {n}" for n in range(1, 10)]
    before, after = ([pupil.alone.progress for pupil in r.pupils] for r in (named, unnamed))
    assert before != after
    assert set(before) == set(after)


def test_the_chosen_games_have_their_own_grid_and_a_mistake_made_twice_does_not_recur():
    game = Record(sums_game().header)
    notes = [mistake(n, line) for n, own in enumerate((BORROWS, CARRIES[:2])) for line in own]
    report = make_report([seated(noted(game, *notes), "Ana", "Ben", "Cléo")], "en")
    assert [(each.mistake, each.pupils) for each in report.grid.reteach] == [
        ("smaller_from_larger", ("Ana",))
    ]
    summary = all_tables(report)[0]
    habits = [row[summary.headings.index("Recurring mistakes")] for row in summary.rows[1:]]
    assert habits == ["Smaller digit from larger\u00a0(4)", "", ""]


def test_a_mistake_that_has_stopped_is_no_longer_worth_reteaching():
    slips = noted(Record(sums_game().header), *(mistake(0, line) for line in BORROWS))
    old = seated(slips, "Ana", 1, 1, id="old")
    later = seated(sums_game(), "Ben", 1, 1, day=FIRST_DAY + timedelta(weeks=20))
    assert make_report([old]).grid.reteach
    report = make_report([old, later])
    assert report.grid.reteach == ()
    assert list(report.pupils[0].alone.mistakes) == ["smaller_from_larger"]


@pytest.mark.parametrize(
    ("days", "unit", "steps"), [(3, "day", 3), (21, "week", 3), (200, "month", 7), (700, "year", 3)]
)
def test_progress_is_told_in_periods_that_fit_a_chart(days, unit, steps):
    hinted = only_notes("free_drawing", Note("hint", 0))
    records = (seated(hinted, "Ana", id=str(n), day=FIRST_DAY + timedelta(n)) for n in range(days))
    report = make_report(records)
    assert (report.unit, len(report.whole_class.progress)) == (unit, steps)
    assert sum(step.hints for step in report.whole_class.progress) == days


@pytest.mark.parametrize(("mode", "players"), [("ring", 3), ("teams", 4), ("together", 2)])
@pytest.mark.parametrize("skill", [0, 1])
def test_words_drawn_and_guessed(mode, players, skill):
    table, kept = drawing_table(players=players, skill=skill, mode=mode, rounds=2)
    work = make_report([record_of(table, kept)]).whole_class
    asked = 4 if mode == "teams" else 2
    assert work.guessed == Share(asked * skill, asked)
    assert sum(drawn.fate == "guessed" for drawn in work.drawings) == asked * skill
    assert len(work.drawings) == sum(len(round.slates) for round in table.state.rounds)
    assert {drawn.word for drawn in work.drawings} == {r.word.text for r in table.state.rounds}


def test_D7_a_drawing_struck_even_after_the_game_never_appears():
    table, kept = drawing_table(rounds=1)
    before, round = record_of(table, kept), table.state.round
    for slate in round.slates:
        assert table.play(TEACHER, Strike(slate.seat, 1)) is None
    assert "<svg" in as_html(make_report([before]))
    report = make_report([record_of(table, kept), before])
    assert (report.whole_class.drawings, report.whole_class.guesses) == ((), ())
    assert "<svg" not in as_html(report)


def test_a_game_can_be_reported_at_any_moment():
    game = drawing_game()
    moments = (Record(game.header, game.entries[:n]) for n in range(0, len(game.entries), 3))
    counts = [len(make_report([record]).whole_class.drawings) for record in moments]
    assert counts == sorted(counts)
    assert (counts[0], counts[-1] > 9) == (0, True)


def test_a_round_that_is_cut_off_is_no_miss():
    game = record_of(*drawing_table(skill=0, rounds=1))
    guessing = [
        n
        for n, e in enumerate(game.entries)
        if "Pass" in repr(e.events) or "Guess" in repr(e.events)
    ]
    cut_off = Record(game.header, game.entries[: guessing[0] + 1])
    assert make_report([game]).whole_class.guessed == Share(0, 1)
    assert make_report([cut_off]).whole_class.guessed == Share(0, 0)


def test_names_that_differ_by_a_vowel_sign_are_two_pupils():
    games = [seated(sums_game(), name, 1, 1, id=name) for name in ("राम", "रमा")]
    assert set(pupils(*games)) == {"राम", "रमा"}


def test_two_spellings_that_a_stored_room_seated_at_once_stay_two_pupils():
    tables = [seated(sums_game(), name, 1, 1, id=name) for name in ("Léo", "Leo")]
    assert set(pupils(*tables)) == {"Léo", "Leo"}
