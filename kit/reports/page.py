"""A report as one HTML page with no script, which needs no other file and prints well."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from kit.coach.mistakes import short_name
from kit.coach.puzzles import Puzzle
from kit.course.figures import Figure
from kit.files.setup_codes import puzzle_setup, site_link
from kit.formulas import Formula, Piece, mathml_of, read_dollars, read_message, without_bold
from kit.formulas.styles import formula_styles, with_font
from kit.games.activity import Drawn
from kit.language import Translator
from kit.pictures.figures import figure_scene
from kit.pictures.palette import PAPER
from kit.pictures.slate import slate_scene
from kit.pictures.svg import svg_of
from kit.pictures.tiles import board_scene, localised
from kit.reports.cells import LINES_SHOWN
from kit.reports.chart import chart_scene
from kit.reports.grid import STATUSES
from kit.reports.periods import Unit, written
from kit.reports.report import Report
from kit.reports.reteaching import puzzles_for, worked_example
from kit.reports.tables import TASKS, asked, copy_name, size_names, task_cells, who_did
from kit.reports.totals import WorkTotals
from kit.reports.wording import (
    example_lines,
    method_text,
    point_title,
    skill_name,
    standing_text,
    why_nothing_to_reteach,
)
from kit.rules.sums.tiles import printed, printed_line

WALL = 18
HARD_WORDS = 12
_LABELS: dict[Unit, str] = {"day": "MMMd", "week": "MMMd", "month": "yMMM", "year": "y"}
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def as_html(report: Report, site: str | None = None) -> str:
    """Write the page. With the address of a site, its puzzles carry QR codes."""
    say = Translator(report.language)
    grid = report.grid
    return _TEMPLATES.get_template("page.html").render(
        report=report,
        grid=grid,
        points=[(p, worked_example(p, say.language), puzzles_for(p)) for p in grid.reteach],
        why_nothing=why_nothing_to_reteach(grid, say),
        method=method_text(say),
        skill_name=partial(skill_name, say=say),
        standing_text=partial(standing_text, say=say),
        point_title=partial(point_title, say=say),
        example_lines=partial(example_lines, say=say),
        told=lambda said: _markup(read_message(said, say)),
        figure_svg=partial(_figure_svg, say=say),
        say=say,
        short_name=short_name,
        printed=printed,
        printed_line=partial(printed_line, language=say.language),
        asked=asked,
        typeset=lambda text: _markup(read_dollars(text)),
        formula_styles=with_font(formula_styles()) if _has_formulas(report) else "",
        written=partial(written, language=report.language),
        who_did=partial(who_did, say=say),
        copy_name=partial(copy_name, say=say),
        hard_words=_hard_words,
        chart=partial(_chart, unit=report.unit, say=say),
        puzzle_svg=partial(_puzzle_svg, say=say),
        qr_svg=site and partial(_qr_svg, site=site, say=say),
        drawing_svg=_drawing_svg,
        size_names=size_names(say),
        task_cells=partial(task_cells, say=say),
        TASKS=TASKS,
        WALL=WALL,
        LINES_SHOWN=LINES_SHOWN,
        STATUSES=STATUSES,
    )


def _has_formulas(report: Report) -> bool:
    questions = (mark.question for book in report.lessons for mark, _ in book.exercises)
    pieces = (piece for each in questions for piece in read_dollars(each))
    return any(isinstance(piece, Formula) for piece in pieces)


def _markup(pieces: Sequence[Piece]) -> Markup:
    formula = Markup('<span class="formula">{}</span>')
    return Markup().join(
        piece if isinstance(piece, str) else formula.format(Markup(mathml_of(piece.latex)))
        for piece in without_bold(pieces)
    )


def _chart(work: WorkTotals, what: str, height: int, unit: Unit, say: Translator) -> str:
    """Chart the "lines" or the "words" of each period, if there are two periods to compare."""
    shares = ((step.start, step.lines if what == "lines" else step.words) for step in work.progress)
    bars = [(written(day, say.language, _LABELS[unit]), s) for day, s in shares if s.total]
    if len(bars) < 2:
        return ""
    told = (say("reports.bar", period=label, good=s.good, total=s.total) for label, s in bars)
    return svg_of(chart_scene(bars, height, say), label=" ".join(told))


def _hard_words(work: WorkTotals) -> tuple[str, ...]:
    missed = Counter(guess.word for guess in reversed(work.guesses) if not guess.ok)
    return tuple(word for word, _ in missed.most_common(HARD_WORDS))


def _qr_svg(puzzle: Puzzle, site: str, say: Translator) -> str:
    import segno

    code = segno.make_qr(site_link(site, puzzle_setup(puzzle.code, say.language)))
    title = say("links.paper.scan", site=site)
    return code.svg_inline(omitsize=True, light="#fff", svgclass="qr-code", title=title)


def _puzzle_svg(puzzle: Puzzle, say: Translator) -> str:
    scene = board_scene(puzzle.board, gaps=puzzle.gaps, palette=PAPER)
    return svg_of(scene, scene.width * 0.4, say(f"puzzles.kind.{puzzle.kind}"))


def _figure_svg(figure: Figure, say: Translator) -> str:
    return svg_of(
        localised(figure_scene(figure, PAPER), say.language), label=say("progress.example")
    )


def _drawing_svg(drawn: Drawn) -> str:
    return svg_of(slate_scene(drawn.drawing, palette=PAPER), label=drawn.word)
