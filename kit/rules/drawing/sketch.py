"""One player's slate, and the ways to change it. Every game of drawing uses it."""

from collections import Counter
from math import hypot

from msgspec import Struct

from kit.language import message
from kit.rules.drawing.elements import SLATE, Bounds, Circle, Drawing, Element, Line
from kit.rules.game import Event, Move, require
from kit.rules.history import History, How, Redo, Undo


class Draw(Move, frozen=True):
    """Add the elements of one gesture."""

    elements: tuple[Element, ...]


class Change(Move, frozen=True):
    """Move, resize or turn an element."""

    old: Element
    new: Element


class Erase(Move, frozen=True):
    """Rub elements out."""

    elements: tuple[Element, ...]


class Redraw(Move, frozen=True):
    """Replace the whole drawing."""

    drawing: Drawing


Edit = Draw | Change | Erase | Redraw | Undo | Redo
Sketch = History[Drawing]
BLANK: Sketch = History(Drawing())


class Sketched(Event, frozen=True, tag="Sketched"):
    """From the index `first`, so many elements of a drawing gave way to these."""

    seat: int
    first: int
    removed: int = 0
    added: tuple[Element, ...] = ()
    how: How = "edit"


class SlateOptions(Struct, frozen=True, omit_defaults=True):
    """What may be drawn, and where. `kinds` holds "line", "circle" and the names of shapes.

    In a `construction` a circle may run off the edge, as a compass does on paper.
    """

    kinds: tuple[str, ...] = ("line", "circle")
    area: Bounds = SLATE
    budget: int | None = None
    construction: bool = False

    def takes(self, element: Element) -> bool:
        """Tell whether there is room for an element."""
        if not (self.construction and isinstance(element, Circle)):
            return self.area.holds(element)
        (x, y), area = element.centre, self.area
        across, up = (x - area.left, area.right - x), (y - area.bottom, area.top - y)
        return min(*across, *up) >= 0 and element.radius < hypot(max(across), max(up))


class SketchView(Struct, frozen=True, omit_defaults=True):
    """All that a canvas shows."""

    drawing: Drawing = Drawing()
    easel: SlateOptions = SlateOptions()
    can_undo: bool = False
    can_redo: bool = False


def view_of(sketch: Sketch, easel: SlateOptions) -> SketchView:
    return SketchView(sketch.now, easel, bool(sketch.past), bool(sketch.future))


def kind_of(element: Element) -> str:
    if isinstance(element, Line):
        return "line"
    return "circle" if isinstance(element, Circle) else element.name


def edit(sketch: Sketch, seat: int, move: Edit, easel: SlateOptions) -> Sketched:
    """Decide a move that only changes a player's own drawing."""
    if isinstance(move, Undo | Redo):
        return _difference(seat, sketch.now, *sketch.travel(move))
    elements = list(sketch.now)
    match move:
        case Draw(added):
            elements += added
        case Change(old, new):
            require(old in elements, "drawing.no_such_element")
            elements[elements.index(old)] = new
        case Erase(erased):
            for element in Drawing(erased):
                require(element in elements, "drawing.no_such_element")
                elements.remove(element)
        case Redraw(drawing):
            elements = list(drawing)
    drawing = Drawing(tuple(elements))
    event = _difference(seat, sketch.now, drawing, "edit")
    allowed = tuple(message(f"elements.many.{kind}") for kind in easel.kinds)
    # The event also holds the elements that lie, untouched, between two that are rubbed out.
    replaced = sketch.now.elements[event.first : event.first + event.removed]
    for element in Counter(event.added) - Counter(replaced):
        require(kind_of(element) in easel.kinds, "drawing.not_allowed", kinds=allowed)
        require(easel.takes(element), "drawing.off_the_slate")
    if easel.budget is not None:
        require(drawing.count <= easel.budget, "drawing.over_budget", n=easel.budget)
    return event


def after(sketch: Sketch, event: Sketched) -> Sketch:
    elements = list(sketch.now)
    elements[event.first : event.first + event.removed] = event.added
    return sketch.then(Drawing(tuple(elements)), event.how)


def _difference(seat: int, before: Drawing, drawing: Drawing, how: How) -> Sketched:
    old, new = list(before), list(drawing)
    while old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    first = 0
    while first < min(len(old), len(new)) and old[first] == new[first]:
        first += 1
    return Sketched(seat, first, len(old) - first, tuple(new[first:]), how)
