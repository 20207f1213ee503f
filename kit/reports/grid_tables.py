"""The grid, what to reteach and the answers behind them, as tables of plain cells."""

from collections.abc import Iterator

from kit.language import Translator
from kit.reports.cells import ReportTable, Row
from kit.reports.grid import Grid
from kit.reports.reteaching import puzzles_for, worked_example
from kit.reports.wording import (
    example_lines,
    example_text,
    mistake_name,
    point_title,
    skill_name,
    standing_text,
)
from kit.rules.sums.tiles import printed_line


def grid_table(grid: Grid, say: Translator) -> ReportTable:
    """Give each pupil a row. It says what to reteach them, since a CSV file holds one table."""
    skills = (skill_name(skill, say) for skill in grid.skills)
    headings = say("reports.column.pupil"), say("reports.sheet.reteach"), *skills
    rows: list[Row] = []
    for id_, own in grid.standings.items():
        points = " | ".join(point_title(each, say) for each in grid.reteach if id_ in each.pupils)
        cells = (standing_text(own[skill], say) if skill in own else "" for skill in grid.skills)
        rows.append((grid.names[id_], points, *cells))
    return ReportTable(say("progress.title"), headings, rows)


def reteach_rows(grid: Grid, say: Translator) -> Iterator[Row]:
    for point in grid.reteach:
        yield (
            skill_name(point.skill, say),
            mistake_name(point.mistake, say),
            ", ".join(grid.names_of(point.pupils)),
            " | ".join(example_lines(point, say)),
            example_text(worked_example(point, say.language), say),
            ", ".join(puzzle.code for puzzle in puzzles_for(point)),
        )


def standing_rows(grid: Grid, say: Translator) -> Iterator[Row]:
    for id_, name in grid.names.items():
        for skill, each in grid.row(id_).items():
            chance = None if each.status == "too_little" else round(100 * each.chance)
            told = skill_name(skill, say), standing_text(each, say)
            yield name, *told, chance, each.right, each.tries, each.last


def miss_rows(grid: Grid, say: Translator) -> Iterator[Row]:
    for id_, name in grid.names.items():
        for each in (each for each in grid.attempts[id_] if not each.ok):
            told = (
                skill_name(each.skill, say),
                printed_line(each.line, say.language),
                mistake_name(each.mistake, say),
            )
            yield name, each.day, *told, each.hints
