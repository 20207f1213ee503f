"""Writes the teacher's notebook of a lesson, with each exercise in a cell of its own."""

from collections.abc import Iterator
from typing import Any

from nbformat.v4 import new_code_cell, new_markdown_cell

from kit.course.figures import Chalk, Figure, Grid
from kit.course.lesson import Code, Exercise, Round, Section, Step, TeacherNote, Text
from kit.course.start_button import start_cell
from kit.exercises.copies.notebook import numbered
from kit.exercises.copies.pictures import inline
from kit.exercises.copies.tags import PUPIL, TEACHER
from kit.formulas import with_safe_dollars
from kit.language import Translator
from kit.pictures.figures import figure_scene
from kit.pictures.svg import svg_of
from kit.pictures.tiles import localised
from kit.screens.exercise.pictures import SLATE_PIXELS, described
from tools.lesson_sources import run_afresh
from tools.python_source import Call, Calls, Writer

_COUNTERS_ZOOM = 1.5


class TeacherCopy:
    """Runs a lesson's source in one language, and writes it out as a notebook."""

    def __init__(self, number: int, language: str) -> None:
        self._calls, self._say = Calls(), Translator(language)
        with self._calls.noting():
            self.lesson = run_afresh(number, language)
        self._writer = Writer(self._calls)

    def notebook(self) -> Any:
        lesson, say = self.lesson, self._say
        steps = [cell for step in lesson.steps for cell in self._cells(step)]
        aims = "\n".join(f"- {aim}" for aim in lesson.aims)
        options = {"language": lesson.language, "based_on": lesson.number, "teacher": True}
        opening = self._writer.written(Call("ex.Workbook", (lesson.title,), options), "work = ")
        return numbered(
            [
                _text(f"# {lesson.number}. {lesson.title}", say("copies.guide.aims"), aims),
                start_cell(lesson.language, for_pupils=False),
                _note(*self._plan()),
                new_code_cell(f"{self._writer.imports()}\n\n{opening}\nwork"),
                _note(say("copies.guide.project")),
                _tagged(TEACHER, new_code_cell("work.pages()")),
                *steps,
                new_code_cell("work.hand_in()"),
                _tagged(TEACHER, _text(f"## {say('exercises.copy.paper')}", lesson.paper)),
                _tagged(TEACHER, _text(f"*{say('copies.guide.untried')}*")),
            ]
        )

    def _plan(self) -> Iterator[str]:
        sections = [step for step in self.lesson.steps if isinstance(step, Section)]
        minutes = sum(section.minutes for section in sections)
        rows = (f"| {each.minutes or '–'} | {each.title} |" for each in sections)
        yield self._say("copies.guide.for_teacher", ages=self.lesson.ages, minutes=minutes)
        yield "\n".join((self._say("copies.guide.timing"), "|--:|---|", *rows))
        yield self._say("copies.guide.how")

    def _cells(self, step: Step) -> Iterator[Any]:
        match step:
            case Section(title, minutes):
                yield _text(f"## {title}")
                if minutes:
                    yield _note(self._say("copies.guide.minutes", n=minutes))
            case Text(text, picture):
                yield _text(text, self._image(picture)) if picture else _text(text)
            case TeacherNote(text):
                yield _note(text)
            case Code("", answer):
                yield _tagged(TEACHER, new_code_cell(answer))
            case Code(source, answer):
                if source or not answer:
                    yield _tagged(PUPIL, new_code_cell(source))
                if answer:
                    heading = f"# {self._say('copies.guide.solution')}\n" if source else ""
                    yield _tagged(TEACHER, new_code_cell(heading + answer))
            case Round(text):
                name, (_, *args), kwargs = self._call_for(step)
                yield _text(text)
                play = Call("work.play", (Call(name, ("", *args), kwargs),), {})
                yield new_code_cell(self._writer.written(play))
            case Exercise(name=name):
                variable = self._say("copies.guide.variable")
                made = self._writer.written(self._call_for(step), f"{variable} = ")
                label = self._writer.written(int(name) if name.isdecimal() else name)
                yield new_code_cell(f"{made}\nwork.add({label}, {variable})")

    def _call_for(self, step: Step) -> Call:
        """Find it by its place: a lesson holds a copy of each exercise, which has its number."""
        place = next(place for place, each in enumerate(self.lesson.steps) if each is step)
        _, *given = self._calls.last.args
        call = self._calls.of(given[place])
        assert call, step
        return call

    def _image(self, figure: Figure) -> str:
        scene = localised(figure_scene(figure), self._say.language)
        zoom = 1 if isinstance(figure, Grid) else _COUNTERS_ZOOM
        svg = svg_of(scene, SLATE_PIXELS if isinstance(figure, Chalk) else scene.width * zoom)
        return f"![{described(figure, self._say)}]({inline(svg.encode(), 'image/svg+xml')})"


def _text(*paragraphs: str) -> Any:
    return new_markdown_cell("\n\n".join(map(with_safe_dollars, paragraphs)))


def _note(*paragraphs: str) -> Any:
    cell = _tagged(TEACHER, _text(*paragraphs))
    cell.source = "\n".join(f"> {line}".rstrip() for line in cell.source.splitlines())
    return cell


def _tagged(tag: str, cell: Any) -> Any:
    cell.metadata.tags = [tag]
    return cell
