"""A lesson of the course as two notebooks, the pupil's and the teacher's, with their pictures."""

from collections.abc import Iterator
from html import escape
from typing import Any

from msgspec.structs import replace
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from kit.course.figures import Chalk, Figure, Grid
from kit.course.lesson import (
    Code,
    Exercise,
    Key,
    Lesson,
    Round,
    Section,
    Step,
    TeacherNote,
    Text,
)
from kit.course.tasks.questions import Predict
from kit.course.tasks.task import Answer, Blank, Blanks, MatForm, Option, Program, SlateForm
from kit.language import Translator
from kit.pictures.figures import figure_scene
from kit.pictures.svg import svg_of
from kit.rules.sums.tiles import printed
from kit.screens.lesson.pictures import SLATE_PIXELS, described
from tests.notebooks.button import button

Cell = Any

_COUNTERS_ZOOM = 1.5
_LOCKED = {"deletable": False, "editable": False}


class Copy:
    """The pupil's copy. Its `pictures` are SVG files, by their path from its folder."""

    font_size = 18

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.say = lesson, Translator(lesson.language)
        self.pictures: dict[str, str] = {}
        cells = list(self._cells())
        commands = ["notebook:run-all-cells", *["notebook:move-cursor-up"] * len(cells)]
        label = escape(self.say("exercises.copy.start"))
        cells.insert(1, _folded(button(label, f"{lesson.number:02}_", commands, self.font_size)))
        for number, cell in enumerate(cells, 1):
            cell.id = f"cell-{number}"
        kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
        self.notebook = new_notebook(cells=cells, metadata={"kernelspec": kernel})

    def _cells(self) -> Iterator[Cell]:
        lesson, rounds = self.lesson, 0
        yield _markdown(self._title(), self._aims())
        yield _folded(f"{self._opening()})\nlesson")
        for step in lesson.for_pupils().steps:
            if isinstance(step, Code):
                yield new_code_cell(step.source)
            elif isinstance(step, Exercise):
                yield _folded(f'lesson.show("{step.name}")')
            else:
                yield _markdown(*self._told(step))
            if isinstance(step, Round):
                yield _folded(f"lesson.play({(rounds := rounds + 1)})")
        yield _folded("lesson.hand_in()")

    def _opening(self) -> str:
        call = f'open_lesson({self.lesson.number}, "{self.lesson.language}"'
        return f"from kit.exercises import open_lesson\n\nlesson = {call}"

    def _title(self) -> str:
        return f"# {self.lesson.number}. {self.lesson.title}"

    def _aims(self) -> str:
        aims = "\n".join(f"- {aim}" for aim in self.lesson.aims)
        return f"{self.say('exercises.copy.aims')}\n\n{aims}"

    def _told(self, step: Step) -> list[str]:
        if isinstance(step, Section):
            return [f"## {step.title}"]
        if isinstance(step, Text):
            return [step.text, self._image(step.picture)]
        return [step.text] if isinstance(step, Round) else []

    def _image(self, figure: Figure | None) -> str:
        if figure is None:
            return ""
        scene, label = figure_scene(figure), described(figure, self.say)
        width = scene.width if isinstance(figure, Grid) else scene.width * _COUNTERS_ZOOM
        svg = svg_of(scene, SLATE_PIXELS if isinstance(figure, Chalk) else width) + "\n"
        known = {content: path for path, content in self.pictures.items()}
        path = known.get(svg, f"pictures/{self.lesson.number:02}-{len(known) + 1:02}.svg")
        self.pictures[path] = svg
        return f"![{label}]({path})"


class TeachersCopy(Copy):
    """It is all text and pictures, but for the pupils' pages and the game, for a projector."""

    font_size = 15

    def _cells(self) -> Iterator[Cell]:
        lesson, say, rounds = self.lesson, self.say, 0
        sections = [step for step in lesson.steps if isinstance(step, Section)]
        minutes = sum(section.minutes for section in sections)
        rows = (f"| {each.minutes or '–'} | {each.title} |" for each in sections)
        yield _markdown(
            self._title(),
            say("exercises.copy.for_teacher", ages=lesson.ages, minutes=minutes),
            self._aims(),
            "\n".join((say("exercises.copy.timing"), "|--:|---|", *rows)),
            say("exercises.copy.how"),
        )
        yield _folded(f"{self._opening()}, teacher=True)\nlesson.pages()")
        for step in lesson.steps:
            if isinstance(step, Code):
                yield new_code_cell(step.answer or step.source)
            else:
                yield _markdown(*self._told(step))
            if isinstance(step, Round):
                yield _folded(f"lesson.play({(rounds := rounds + 1)})")
        yield _markdown(f"## {say('exercises.copy.paper')}", lesson.paper)
        yield _markdown(f"*{say('exercises.copy.untried')}*")

    def _told(self, step: Step) -> list[str]:
        if isinstance(step, Section) and step.minutes:
            return [f"## {step.title} ({step.minutes} min)"]
        if isinstance(step, TeacherNote):
            return ["\n".join(f"> {line}".rstrip() for line in step.text.splitlines())]
        return list(self._exercise(step)) if isinstance(step, Exercise) else super()._told(step)

    def _exercise(self, exercise: Exercise) -> Iterator[str]:
        say, key, task = self.say, exercise.key, exercise.task
        code = "exercises.copy.exercise" if exercise.is_marked else "exercises.copy.predict"
        yield from (f"### {say(code, name=exercise.name)}", exercise.question)
        yield self._image(exercise.picture)
        yield self._shown(exercise, None)
        if isinstance(task, Predict):
            yield from (say("exercises.copy.then", text=task.then), self._image(task.picture))
        if key:
            yield from self._key(exercise, key)
            yield key.expect
        if exercise.hints:
            hints = " ".join(exercise.hints)
            yield say("exercises.copy.hints", text=hints, n=len(exercise.hints))

    def _key(self, exercise: Exercise, key: Key) -> list[str]:
        """Give the answers a line each, or side by side if they are pictures."""
        kinds = {"answer": [key.answer], "also": key.also, "wrong": key.wrong[:2]}
        answers = [
            (f"exercises.copy.{kind}", self._shown(exercise, answer))
            for kind, each in kinds.items()
            for answer in each
        ]
        if not isinstance(exercise.task.form, MatForm | SlateForm):
            return [self.say(code, text=shown) for code, shown in answers]
        columns = ((self.say(code, text="").strip(), "---", shown) for code, shown in answers)
        return ["\n".join(f"| {' | '.join(row)} |" for row in zip(*columns, strict=True))]

    def _shown(self, exercise: Exercise, answer: Answer | None) -> str:
        """Show an exercise as it starts, or as it stands with an answer."""
        match form := exercise.task.form:
            case MatForm() if answer:
                return self._image(Grid(answer.board))
            case MatForm():
                rack = self.say("exercises.copy.rack", text=" ".join(map(printed, form.rack)))
                grid = Grid(form.board, form.gaps) if form.board or form.gaps else None
                return f"{self._image(grid)}\n\n{rack if form.rack else ''}".strip()
            case SlateForm():
                drawn = replace(form.backdrop, drawing=answer.drawing) if answer else form.backdrop
                return self._image(drawn) if drawn != Chalk() else ""
            case Program():
                return f"\n\n```python\n{answer.text}\n```" if answer else ""
        return self._filled(form, answer)

    def _filled(self, form: Blanks, answer: Answer | None) -> str:
        parts = iter(answer.parts(len(form.blanks)) if answer else ())

        def written(piece: str | Blank) -> str:
            if isinstance(piece, str):
                return piece
            if not answer:
                options = " / ".join(map(self._option, piece.options))
                return f"[{options}]" if options else "□"
            part = next(parts)
            picked = (self._option(option) for option in piece.options if option.value == part)
            return "**" + next(picked, part.replace("*", "×")) + "**"

        rows = (" ".join(map(written, row)) for row in form.rows)
        return "<br>".join(row for row in rows if row not in ("", "□"))

    def _option(self, option: Option) -> str:
        label = option.label if isinstance(option.label, str) else self.say(option.label)
        return f"{label} {self._image(option.picture)}".strip()


def _markdown(*paragraphs: str) -> Cell:
    return new_markdown_cell("\n\n".join(filter(None, paragraphs)), metadata=_LOCKED)


def _folded(source: str) -> Cell:
    return new_code_cell(source, metadata=_LOCKED | {"jupyter": {"source_hidden": True}})
