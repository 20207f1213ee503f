"""Builds a lesson's two notebooks: the pupil's copy and the teacher's."""

from collections.abc import Callable, Iterator
from html import escape
from typing import Any

from msgspec.structs import replace
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from kit.course.figures import Chalk, Figure, Grid
from kit.course.lesson import Code, Exercise, Key, Lesson, Round, Section, Step, TeacherNote, Text
from kit.course.start_button import button_source
from kit.course.tasks.questions import Predict
from kit.course.tasks.task import Answer, Blank, Blanks, MatForm, Option, Program, SlateForm
from kit.language import Translator
from kit.rules.sums.tiles import printed

_LOCKED = {"deletable": False, "editable": False}
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


class PupilCopy:
    """Builds the pupil's notebook. `image` stores a figure, and returns Markdown that shows it."""

    font_size = 18

    def __init__(self, lesson: Lesson, image: Callable[[Figure], str]) -> None:
        self.lesson, self.image, self.say = lesson, image, Translator(lesson.language)

    def notebook(self) -> Any:
        cells = list(self._cells())
        commands = ["notebook:run-all-cells", *["notebook:move-cursor-up"] * len(cells)]
        label, stem = escape(self.say("exercises.copy.start")), f"{self.lesson.number:02}_"
        cells.insert(1, _folded(button_source(label, stem, commands, self.font_size)))
        for number, cell in enumerate(cells, 1):
            cell.id = f"cell-{number}"
        return new_notebook(cells=cells, metadata={"kernelspec": _KERNEL})

    def _cells(self) -> Iterator[Any]:
        yield _markdown(self._title(), self._aims())
        yield _folded(f"{self._opening()})\nlesson")
        yield from self._steps(self.lesson.for_pupils(), widgets=True)
        yield _folded("lesson.hand_in()")

    def _steps(self, lesson: Lesson, *, widgets: bool) -> Iterator[Any]:
        rounds = 0
        for step in lesson.steps:
            if isinstance(step, Code):
                yield new_code_cell(step.answer or step.source)
            elif isinstance(step, Exercise) and widgets:
                yield _folded(f'lesson.show("{step.name}")')
            else:
                yield _markdown(*self._texts(step))
            if isinstance(step, Round):
                yield _folded(f"lesson.play({(rounds := rounds + 1)})")

    def _opening(self) -> str:
        call = f'open_lesson({self.lesson.number}, "{self.lesson.language}"'
        return f"from kit.exercises import open_lesson\n\nlesson = {call}"

    def _title(self) -> str:
        return f"# {self.lesson.number}. {self.lesson.title}"

    def _aims(self) -> str:
        aims = "\n".join(f"- {aim}" for aim in self.lesson.aims)
        return f"{self.say('exercises.copy.aims')}\n\n{aims}"

    def _texts(self, step: Step) -> list[str]:
        if isinstance(step, Section):
            return [f"## {step.title}"]
        if isinstance(step, Text):
            return [step.text, self._image(step.picture)]
        return [step.text] if isinstance(step, Round) else []

    def _image(self, figure: Figure | None) -> str:
        return "" if figure is None else self.image(figure)


class TeacherCopy(PupilCopy):
    """Builds the teacher's notebook: notes, answers, and the pupils' pages to project."""

    font_size = 15

    def _cells(self) -> Iterator[Any]:
        lesson, say = self.lesson, self.say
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
        yield from self._steps(lesson, widgets=False)
        yield _markdown(f"## {say('exercises.copy.paper')}", lesson.paper)
        yield _markdown(f"*{say('exercises.copy.untried')}*")

    def _texts(self, step: Step) -> list[str]:
        if isinstance(step, Section) and step.minutes:
            return [f"## {step.title} ({step.minutes} min)"]
        if isinstance(step, TeacherNote):
            return ["\n".join(f"> {line}".rstrip() for line in step.text.splitlines())]
        return list(self._exercise(step)) if isinstance(step, Exercise) else super()._texts(step)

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
            case MatForm():
                if answer:
                    return self._image(Grid(answer.board))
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


def _markdown(*paragraphs: str) -> Any:
    return new_markdown_cell("\n\n".join(filter(None, paragraphs)), metadata=_LOCKED)


def _folded(source: str) -> Any:
    return new_code_cell(source, metadata=_LOCKED | {"jupyter": {"source_hidden": True}})
