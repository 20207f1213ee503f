"""The form that makes an exercise from a figure, which the teacher draws on squared paper."""

from functools import partial

from kit.course.figures import Chalk
from kit.course.from_own_lesson import AXES, SQUARE, answer_drawn
from kit.course.own_lesson import MOST_ELEMENTS, FromFigure
from kit.language import ArdoiseError
from kit.pictures.figures import backdrop_parts, figure_scene
from kit.rules.drawing import sketch
from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.sketch import Edit, SlateOptions
from kit.rules.game import Move, require
from kit.rules.history import History
from kit.screens.editor.page_forms import WorkAreaForm
from kit.screens.exercise.pictures import described
from kit.screens.slate.slate import Slate
from kit.tables.seats import Reply
from kit.ui.nodes import Child, Node, choice, picture
from kit.ui.panel import Panel

_OPTIONS = SlateOptions(budget=MOST_ELEMENTS)


class FigureForm(WorkAreaForm[FromFigure]):
    """The form for a figure. The mirror line shows from the start, to draw half a figure on."""

    name = "figure"
    kinds = ("copy", "budget", "mirror")

    def __init__(self, panel: Panel, page: FromFigure, language: str) -> None:
        super().__init__(panel, page, language)
        self._sketch = History(page.figure)
        self._slate = Slate(panel, self._edit)
        self._slate.has_grid, self._slate.step, self._slate.counts = True, SQUARE, False
        self.is_at_work_area = not page.figure

    @property
    def is_changed(self) -> bool:
        return super().is_changed or self._sketch.now != self.page.figure

    @property
    def drawing(self) -> Drawing:
        return self._sketch.now

    def work_area(self, aside: Child, has_mirror_line: bool = True) -> Node:
        dashed = self._mirror_line if has_mirror_line else Drawing()
        under = backdrop_parts(Chalk(dashed=dashed, grid=SQUARE))
        return self._slate.render(sketch.view_of(self._sketch, _OPTIONS), aside, under=under)

    def take_work(self) -> None:
        require(self._sketch.now, "own.no_figure")
        self.set("figure", self._sketch.now)

    def preview(self) -> Child:
        page, say = self.page, self.say
        if page.kind != "mirror":
            return self._picture(Chalk(page.figure, grid=SQUARE))
        solved = Chalk(answer_drawn(page), page.figure, dashed=self._mirror_line, grid=SQUARE)
        axes = {axis: say(f"own.axis.{axis}") for axis in AXES}
        pick = choice(say("own.mirror_line"), axes, page.axis, partial(self.set, "axis"))
        return self._picture(solved), pick

    def _picture(self, chalk: Chalk) -> Node:
        return picture(figure_scene(chalk), described(chalk, self.say), "model")

    @property
    def _mirror_line(self) -> Drawing:
        return Drawing((AXES[self.page.axis],))

    def _edit(self, move: Move, reply: Reply) -> None:
        assert isinstance(move, Edit)
        try:
            self._sketch = sketch.after(self._sketch, sketch.edit(self._sketch, 0, move, _OPTIONS))
        except ArdoiseError as error:
            reply(error.reason)
        else:
            reply(None)
