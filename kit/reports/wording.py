"""Puts the grid into words, which are the same on the screen and in every download."""

from kit.coach.mistakes import short_name
from kit.course.progress.reteaching import ToReteach
from kit.course.progress.standing import LEAST_TRIES, NEEDS_HELP, RECENT_TRIES, SECURE, Standing
from kit.course.skills.catalogue import SKILLS
from kit.formulas import plain_text, read_message, without_bold
from kit.language import Translator
from kit.reports.grid import Grid
from kit.reports.reteaching import WorkedExample
from kit.rules.sums.tiles import printed_line


def skill_name(skill: str, say: Translator) -> str:
    return say(SKILLS[skill].name)


def mistake_name(code: str, say: Translator) -> str:
    return say(short_name(code)) if code else ""


def standing_text(standing: Standing, say: Translator) -> str:
    """Say how a pupil stands, and name the mistake that recurs, if one does."""
    status = say(f"progress.status.{standing.status}")
    if standing.habit:
        return say("progress.with_mistake", what=status, mistake=short_name(standing.habit))
    return status


def point_title(point: ToReteach, say: Translator) -> str:
    skill = skill_name(point.skill, say)
    if point.mistake:
        return say("progress.with_mistake", what=skill, mistake=short_name(point.mistake))
    return skill


def example_lines(point: ToReteach, say: Translator) -> list[str]:
    return list(
        dict.fromkeys(printed_line(each.line, say.language) for each in point.examples if each.line)
    )


def example_text(example: WorkedExample, say: Translator) -> str:
    """Write an example on one line: the question with its answer, then the working."""
    right = example.right
    reasons = (plain_text(without_bold(read_message(each, say))) for each in right.reasons)
    parts = printed_line(right.line, say.language), " ".join(reasons), *right.steps
    return " | ".join(" ".join(part.split()) for part in parts if part)


def method_text(say: Translator) -> tuple[str, ...]:
    """Tell the method in two sentences, then what its words mean and how far to trust it."""
    levels = say(
        "progress.method_levels",
        secure=round(100 * SECURE),
        weak=round(100 * NEEDS_HELP),
        misses=RECENT_TRIES // 2,
        recent=RECENT_TRIES,
        tries=LEAST_TRIES,
    )
    return (
        say("progress.method"),
        levels,
        say("progress.method_reteach"),
        say("progress.method_caution"),
    )


def why_nothing_to_reteach(grid: Grid, say: Translator) -> str:
    rows = grid.standings.values()
    is_known = any(each.status != "too_little" for row in rows for each in row.values())
    return say("progress.nothing_to_reteach" if is_known else "progress.too_early")
