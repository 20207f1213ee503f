"""Prints each pupil's own series on one page, and a key that names the likely wrong answers."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from string import ascii_uppercase

from msgspec.structs import replace

from kit.coach.mistakes import short_name
from kit.course.figures import Grid
from kit.course.lesson import Exercise
from kit.course.progress.past import Past
from kit.course.progress.series import Series, make_series
from kit.course.progress.standing import standings
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.judging import likely_mistakes
from kit.course.skills.question import Question
from kit.course.tasks.task import Blanks, MatForm, SlateForm
from kit.files.limits import MOST_NAMES
from kit.formulas import Piece
from kit.language import Translator, message
from kit.pictures.figures import figure_scene
from kit.pictures.palette import PAPER
from kit.pictures.scene import Scene
from kit.printouts.blocks import HEIGHT, Block, Picture, Prose, Row, Sheet, grid
from kit.printouts.exercises import answer_alone, blank_blocks, figure_blocks, mat_blocks, prose
from kit.printouts.printing import (
    A4,
    SIZES,
    Paper,
    Printout,
    check_count,
    check_labels,
    height_measurer,
    print_sheets,
)
from kit.rules.sums.lines import text_of
from kit.rules.sums.tiles import printed

_ACROSS = 3
_TO_DRAW_ON, _TO_LOOK_AT, _IN_THE_KEY = 56, 26, 20  # The greatest height of a picture.
_WRITTEN_SECONDS = 35  # A sum that takes so long is worked out in writing.
_ROOM_TO_WORK = Picture(Scene(20, 20), 20, 20)
_MOST_WRONG = 2  # Likely wrong answers, for each question of the key.
_PLAIN_INSTRUCTIONS = "skills.ask.result", "skills.ask.gap"
_TIED = "\N{NO-BREAK SPACE}"
_APART = _TIED * 4 + " "


def today_sheets(
    pupils: Sequence[tuple[str, Past]],
    skill: str = "",
    seed: int = 0,
    *,
    key: bool = True,
    paper: Paper = A4,
) -> Printout:
    """Print a series for each name and past, on one `skill` only if given; then the answers."""
    check_count(len(pupils), MOST_NAMES, "pupils")
    check_labels(name for name, _ in pupils)
    say, random, measure = paper.say, Random(seed), height_measurer(paper)
    title = say(SKILLS[skill].name if skill else "menu.game.today")
    sheets, answers = [], list[Block]()
    for number, (name, past) in enumerate(pupils, 1):
        questions = _that_fit(make_series(past, random, say.language, skill), measure, paper)
        # A sheet with no name needs a number, by which its answers can be found.
        label = name or say("sending.sheet", n=number)
        sheets.append(Sheet(title if name else f"{title} · {label}", _page(questions, say), name))
        answers += [_answers(label, questions, _habits(past), say)] if key else []
    if key:
        note = Prose(message("sending.key_means"), "note")
        sheets.append(Sheet(message("paper.key"), (note, *answers)))
    return print_sheets(sheets, paper)


def _that_fit(series: Series, measure: Callable[[Block], float], paper: Paper) -> list[Question]:
    """Return the questions for one page, then the ending. What is most needed is left out last."""
    say, height = paper.say, HEIGHT + SIZES[paper.size][1] - SIZES["Letter"][1]
    room = height - measure(_ending(series.ending.exercise, 99, say))
    heights = [
        measure(grid([_cell(step.question, 99, say)], _ACROSS, framed=True)[0])
        for step in series.steps
    ]
    needs = [("pinned", "wrong", "new", "easy", "due").index(step.why) for step in series.steps]
    kept: list[int] = []
    for index in sorted(range(len(heights)), key=needs.__getitem__):
        tried = sorted([*kept, index], key=lambda each: (heights[each], each))
        rows = (tried[start : start + _ACROSS] for start in range(0, len(tried), _ACROSS))
        if sum(heights[row[-1]] for row in rows) <= room:
            kept = tried
    return [*(series.steps[index].question for index in kept), series.ending]


def _page(questions: Sequence[Question], say: Translator) -> tuple[Block, ...]:
    *steps, ending = questions
    cells = [_cell(question, number, say) for number, question in enumerate(steps, 1)]
    return *grid(cells, _ACROSS, framed=True), _ending(ending.exercise, len(questions), say)


def _cell(question: Question, number: int, say: Translator) -> tuple[Block, ...]:
    """Lay out a question. A sum with a gap needs no instruction, which leaves room for more."""
    exercise = question.exercise
    instruction, *pictures = _asked(exercise, number)
    is_long = SKILLS[question.skill].seconds >= _WRITTEN_SECONDS
    is_written = is_long and isinstance(exercise.task.form, Blanks) and not pictures
    room = (_ROOM_TO_WORK,) if is_written else ()
    match blanks := _to_write_on(exercise, say):
        case [Prose() as line] if exercise.question in map(say, _PLAIN_INSTRUCTIONS):
            return replace(line, label=str(number), style="body"), *pictures, *room
    return instruction, *pictures, *blanks, *room


def _ending(exercise: Exercise, number: int, say: Translator) -> Row:
    """Lay out the slate or the grid beside the words, and any tiles under those."""
    work, *tiles = _to_write_on(exercise, say)
    halves = Row(((*_asked(exercise, number), *tiles), (work,)), (2, 3))
    return Row(((halves,),), framed=True)


def _asked(exercise: Exercise, number: int) -> tuple[Block, ...]:
    is_drawn = isinstance(exercise.task.form, SlateForm)
    shown = _no_higher(figure_blocks(exercise.picture), _TO_LOOK_AT * (1.5 if is_drawn else 1))
    return prose(exercise.question, str(number)), *shown


def _to_write_on(exercise: Exercise, say: Translator) -> tuple[Block, ...]:
    match form := exercise.task.form:
        case SlateForm():
            return (Picture(figure_scene(form.backdrop, PAPER), _TO_DRAW_ON, _TO_DRAW_ON),)
        case MatForm():
            grid_alone = *figure_blocks(Grid(form.board)), Prose(message("sending.ring"), "note")
            blocks = tuple(mat_blocks(exercise, form, say)) if form.pinned else grid_alone
            return _no_higher(blocks, _TO_DRAW_ON)
    return tuple(blank_blocks(form, say)) if isinstance(form, Blanks) else ()


def _no_higher(blocks: Sequence[Block], height: float) -> tuple[Block, ...]:
    return tuple(replace(b, height=height) if isinstance(b, Picture) else b for b in blocks)


def _habits(past: Past) -> set[str]:
    return {each.habit for each in standings(past.attempts, past.today).values()}


def _answers(name: str, questions: Sequence[Question], habits: set[str], say: Translator) -> Row:
    """Lay out one pupil's key. Each wrong answer has a letter, and each letter is named below."""
    letters: dict[str, str] = {}
    typed, drawn = list[Piece](), list[tuple[Block, ...]]()
    for number, question in enumerate(questions, 1):
        form, key = question.exercise.task.form, question.exercise.key
        assert key
        if isinstance(form, SlateForm):
            solved = figure_blocks(replace(form.backdrop, drawing=key.answer.drawing))
            drawn.append((Prose(f"{number})", "note"), *_no_higher(solved, _IN_THE_KEY)))
            continue
        if isinstance(form, Blanks):
            right = answer_alone(form, key.answer, say)
            wrong = _wrong(question, form, habits, letters, say)
            typed += [f"{number}){_TIED}**", *right, "**", *wrong, _APART]
        else:
            lines = ", ".join(printed(text_of(line)) for line in key.answer.board.lines())
            typed += [f"{number}){_TIED}**{lines}**", _APART]
    legend = " · ".join(
        f"{letter}{_TIED}{say(short_name(code))}" for code, letter in letters.items()
    )
    words = Prose(name, "heading"), prose(typed, style="note"), Prose(legend, "note")
    across = min(len(drawn), _ACROSS)
    return Row((words, grid(drawn, across)), (7, across)) if drawn else Row((words,))


def _wrong(
    question: Question, form: Blanks, habits: set[str], letters: dict[str, str], say: Translator
) -> Iterator[Piece]:
    named = [(a, r.mistake) for a, r in likely_mistakes(question, say.language) if r.mistake]
    named.sort(key=lambda each: each[1] not in habits)  # The pupil's own is the likeliest.
    for answer, code in named[:_MOST_WRONG]:
        laps, place = divmod(len(letters), len(ascii_uppercase))
        letter = letters.setdefault(code, ascii_uppercase[place] * (laps + 1))
        yield from (f"{_TIED}[", *answer_alone(form, answer, say), f"{_TIED}{letter}]")
