"""A report as tables of plain cells, which the spreadsheets and the page share."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from kit.coach.mistakes import short_name
from kit.course.marks import ExerciseMark, Score
from kit.course.progress.attempt import Attempt
from kit.formulas import plain_text, read_dollars
from kit.games.activity import Activity, HandedIn, TaskResult, one_line
from kit.games.description import describe, games_for
from kit.language import Translator
from kit.reports.cells import LINES_SHOWN, Cell, ReportTable, Row
from kit.reports.grid_tables import grid_table, miss_rows, reteach_rows, standing_rows
from kit.reports.lessons import MarkBook
from kit.reports.report import Report
from kit.reports.totals import SIZES, WorkTotals
from kit.rules.sums.tiles import OPERATIONS, printed, printed_line

TASKS = tuple(game for game in games_for("task") if describe(game).has_report_columns)
_SCORE = "solved tried total first_try tries"
_BY = "solved_by tried_by hand_ins first_try tries"
_PERIOD = "start sums slips hints to_guess guessed"
_STANDING = "standing chance right tries last"
_MARK = "result tries hints question"


def size_names(say: Translator) -> list[str]:
    between = (say("reports.size.between", low=a + 1, high=b) for a, b in pairwise((-1, *SIZES)))
    return [*between, say("reports.size.over", low=SIZES[-1])]


def who_did(activity: Activity, say: Translator) -> str:
    if len(activity.who) > 1:
        return say("reports.together", names=activity.who)
    if isinstance(activity, HandedIn) and activity.copy:
        return say("reports.copy_by", name=activity.who[0], n=activity.copy)
    return activity.who[0] if activity.who else ""


def copy_name(work: WorkTotals, say: Translator) -> str:
    """Name one of a pupil's `copies`."""
    return say("reports.copy_of", lesson=work.hand_ins[0].lesson, n=work.hand_ins[0].copy)


def task_cells(task: TaskResult, say: Translator) -> Row:
    """Say which task it was, how it went, and how many hints it took."""
    name = (say(f"menu.game.{task.game}"), say(task.name) if task.name else "")
    result = say("reports.state.solved" if task.ok else "reports.state.tried")
    return one_line(" · ".join(filter(None, name))), result, task.hints


def main_table(report: Report) -> ReportTable:
    """Give the summary of the games or, if the report is of the grid alone, the grid."""
    is_grid = report.pupils and not report.has_games
    return grid_table(report.grid, Translator(report.language)) if is_grid else _summary(report)


def all_tables(report: Report) -> list[ReportTable]:
    """Give the main table, then each other that has something in it."""
    say, work, grid = Translator(report.language), report.whole_class, report.grid
    others = (
        *([grid_table(grid, say)] if report.has_games and grid.skills else []),
        _sheet("reteach", "skill mistake pupils lines example codes", reteach_rows(grid, say), say),
        _sheet("standings", f"pupil skill {_STANDING}", standing_rows(grid, say), say),
        _sheet("misses", "pupil day skill line mistake hints", miss_rows(grid, say), say),
        _sheet("slips", "pupil day line mistake", _false_lines(work, say), say),
        _sheet("progress", f"pupil work {_PERIOD}", _progress(report, say), say),
        _sheet("words", "pupil day word result elements", _words(work, say), say),
        _sheet("tasks", "pupil day task result hints", _tasks(work, say), say),
        _sheet("hand_ins", f"pupil day lesson {_SCORE}", _hand_ins(report, say), say),
        _sheet("exercises", f"lesson exercise question {_BY}", _exercises(report), say),
        _sheet("lessons", f"pupil day lesson exercise {_MARK}", _marks(report, say), say),
        _sheet("warnings", "warning", ((warning,) for warning in report.warnings), say),
    )
    return [main_table(report), *(sheet for sheet in others if sheet.rows)]


def _summary(report: Report) -> ReportTable:
    """Give a row to the class, to each pupil's own work, and to work that is shown apart.

    The last columns are one for each exercise, since a CSV file holds no other table.
    """
    say = Translator(report.language)
    exercises = [(book, *each) for book in report.lessons for each in book.exercises]
    headings = (
        *_headings("pupil work games sums slips hints", say),
        *(say("reports.column.with_sign", sign=printed(sign)) for sign in OPERATIONS),
        *(say("reports.column.of_size", size=size) for size in size_names(say)),
        *_headings("drawn drawn_guessed to_guess guessed", say),
        *(say(f"reports.{what}.{kind}") for kind in TASKS for what in ("tried", "solved")),
        *_headings(f"{_SCORE} habits lines", say),
        *(
            say("reports.column.asked", name=mark.name, lesson=book.lesson, question=asked(mark))
            for book, mark, _ in exercises
        ),
    )
    rows: list[Row] = []
    for name, how, work in _works(report, say):
        if work is report.whole_class:
            results = [say("reports.solved_by", n=s.solved, total=s.total) for *_, s in exercises]
        else:
            results = [result for book in report.lessons for result in _results(work, book, say)]
        is_own = any(work is pupil.alone for pupil in report.pupils)
        habits = _habits(report.grid.habits(name) if is_own else {}, say)
        rows.append((name, how, *_figures(work), *habits, *results))
    return ReportTable(say("reports.sheet.summary"), headings, rows)


def _sheet(name: str, columns: str, rows: Iterator[Row], say: Translator) -> ReportTable:
    return ReportTable(say(f"reports.sheet.{name}"), _headings(columns, say), list(rows))


def _headings(columns: str, say: Translator) -> tuple[str, ...]:
    return tuple(say(f"reports.column.{column}") for column in columns.split())


def _works(report: Report, say: Translator) -> Iterator[tuple[str, str, WorkTotals]]:
    yield say("reports.whole_class"), say("reports.all_work"), report.whole_class
    for pupil in report.pupils:
        if pupil.alone:
            yield pupil.name, say("reports.alone"), pupil.alone
        for work in pupil.copies:
            yield pupil.name, copy_name(work, say), work
        if pupil.shared:
            yield pupil.name, say("reports.shared_with", names=pupil.partners), pupil.shared


def _figures(work: WorkTotals) -> Iterator[Cell]:
    yield from (work.games, work.sums, len(work.false_lines), work.hints)
    yield from (*work.operations.values(), *work.sizes)
    yield from (len(work.drawings), sum(drawn.fate == "guessed" for drawn in work.drawings))
    for share in (work.guessed, *map(work.solved, TASKS)):
        yield from (share.total, share.good)
    yield from _score(work.exercises)


def _habits(habits: Mapping[str, Sequence[Attempt]], say: Translator) -> Row:
    named = (say("reports.habit", name=short_name(c), n=len(own)) for c, own in habits.items())
    lines = (
        ", ".join(printed_line(each.line, say.language) for each in own[:LINES_SHOWN])
        for own in habits.values()
    )
    return " | ".join(named), " | ".join(lines)


def _false_lines(work: WorkTotals, say: Translator) -> Iterator[Row]:
    for false_line in work.false_lines:
        mistake = say(short_name(false_line.code)) if false_line.code else ""
        yield who_did(false_line, say), false_line.day, printed_line(false_line.line), mistake


def _progress(report: Report, say: Translator) -> Iterator[Row]:
    for name, how, work in _works(report, say):
        for step in work.progress:
            lines = step.lines.good, step.lines.total - step.lines.good
            yield name, how, step.start, *lines, step.hints, step.words.total, step.words.good


def _words(work: WorkTotals, say: Translator) -> Iterator[Row]:
    for drawn in work.drawings:
        fate = say(f"reports.fate.{drawn.fate}")
        yield who_did(drawn, say), drawn.day, drawn.word, fate, drawn.drawing.count
    for guess in work.guesses:
        fate = say("reports.fate.found" if guess.ok else "reports.fate.not_found")
        yield who_did(guess, say), guess.day, guess.word, fate, None


def _tasks(work: WorkTotals, say: Translator) -> Iterator[Row]:
    return ((who_did(task, say), task.day, *task_cells(task, say)) for task in work.tasks)


def _hand_ins(report: Report, say: Translator) -> Iterator[Row]:
    for hand_in in (each for book in report.lessons for each in book.hand_ins):
        yield who_did(hand_in, say), hand_in.day, hand_in.lesson, *_score(hand_in.score)


def asked(mark: ExerciseMark) -> str:
    """Return an exercise's question, with its formulas as plain text."""
    return plain_text(read_dollars(mark.question))


def _exercises(report: Report) -> Iterator[Row]:
    for book in report.lessons:
        for mark, score in book.exercises:
            yield book.lesson, mark.name, asked(mark), *_score(score)


def _marks(report: Report, say: Translator) -> Iterator[Row]:
    for hand_in in (each for book in report.lessons for each in book.hand_ins):
        whose = who_did(hand_in, say), hand_in.day, hand_in.lesson
        for mark in hand_in.marks:
            result = say(f"reports.state.{mark.state}")
            yield *whose, mark.name, result, mark.tries, mark.hints, asked(mark)


def _score(score: Score) -> Row:
    return score.solved, score.tried, score.total, score.first_try, score.tries


def _results(work: WorkTotals, book: MarkBook, say: Translator) -> list[str]:
    """Say how each exercise of a lesson went for a pupil, in each of their hand-ins."""
    own = [hand_in.marks for hand_in in work.hand_ins if hand_in in book.hand_ins]
    return [
        " | ".join(say(f"reports.mark.{marks[n].state}", n=marks[n].tries) for marks in own)
        for n in range(len(book.hand_ins[0].marks))
    ]
