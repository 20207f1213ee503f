"""A sketch is a drawing with its undo history. These are the moves and the event that edit it."""

from collections import Counter
from math import hypot

from msgspec import Struct
from msgspec.structs import replace

from kit.language import message
from kit.rules.drawing.elements import SLATE, Bounds, Circle, Drawing, Element, Line
from kit.rules.drawing.shapes import SHAPES
from kit.rules.game import Event, Move, require
from kit.rules.history import ChangeKind, History, Redo, Undo


class Draw(Move, frozen=True):
    """Add `elements` to your drawing: a `Line` or a `Circle`, or a list of them."""

    elements: tuple[Element, ...]


class Change(Move, frozen=True):
    """Move, resize or turn an element."""

    old: Element
    new: Element


class Erase(Move, frozen=True):
    """Remove elements from the drawing."""

    elements: tuple[Element, ...]


class Redraw(Move, frozen=True):
    """Replace the whole drawing."""

    drawing: Drawing


Edit = Draw | Change | Erase | Redraw | Undo | Redo
Sketch = History[Drawing]
BLANK: Sketch = History(Drawing())


class Sketched(Event, frozen=True, tag="Sketched"):
    """A drawing changed: from the index `first`, `removed` elements were replaced by `added`."""

    seat: int
    first: int
    removed: int = 0
    added: tuple[Element, ...] = ()
    how: ChangeKind = "edit"


ALL_KINDS = ("line", "circle", *SHAPES)


class SlateOptions(Struct, frozen=True, omit_defaults=True):
    """What may be drawn on a slate, and where. `kinds` holds "line", "circle" and shapes' names.

    In a `construction` a circle may run off the edge, as a compass does on paper. On a slate that
    `clips`, anything may. With `equations`, each element's equation is listed and can be edited.
    """

    kinds: tuple[str, ...] = ("line", "circle")
    area: Bounds = SLATE
    budget: int | None = None
    construction: bool = False
    clips: bool = False
    equations: bool = False

    def takes(self, element: Element) -> bool:
        """Tell whether an element fits in the slate's area."""
        if self.clips:
            return True
        if not (self.construction and isinstance(element, Circle)):
            return self.area.holds(element)
        (x, y), area = element.centre, self.area
        across, up = (x - area.left, area.right - x), (y - area.bottom, area.top - y)
        return min(*across, *up) >= 0 and element.radius < hypot(max(across), max(up))


class SketchView(Struct, frozen=True, omit_defaults=True):
    """A sketch as a screen shows it: the drawing, the slate's options, and undo and redo."""

    drawing: Drawing = Drawing()
    slate_options: SlateOptions = SlateOptions()
    can_undo: bool = False
    can_redo: bool = False


def view_of(sketch: Sketch, options: SlateOptions) -> SketchView:
    return SketchView(sketch.now, options, bool(sketch.past), bool(sketch.future))


def kind_of(element: Element) -> str:
    if isinstance(element, Line):
        return "line"
    return "circle" if isinstance(element, Circle) else element.name


def edit(sketch: Sketch, seat: int, move: Edit, options: SlateOptions) -> Sketched:
    """Check a move that edits a player's own drawing, and return its event."""
    if isinstance(move, Undo | Redo):
        return _difference(seat, sketch.now, *sketch.target_of(move))
    # In a game, a label would be a way to write the word.
    plain = tuple(map(_plain, edited(sketch.now, move, options)))
    return _difference(seat, sketch.now, Drawing(plain), "edit")


def edited(before: Drawing, move: Draw | Change | Erase | Redraw, options: SlateOptions) -> Drawing:
    """Return a drawing after a move, or refuse what the slate does not allow."""
    elements = list(before)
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
    allowed = tuple(message(f"elements.many.{kind}") for kind in options.kinds)
    for element in Counter(drawing) - Counter(before):
        require(kind_of(element) in options.kinds, "drawing.not_allowed", kinds=allowed)
        require(options.takes(element), "drawing.off_the_slate")
    # A drawing that was made before its budget was lowered can still be changed.
    if options.budget is not None and drawing.count > before.count:
        require(drawing.count <= options.budget, "drawing.over_budget", n=options.budget)
    return drawing


def _plain(element: Element) -> Element:
    is_styled = element.colour or element.label
    return replace(element, colour=None, label=None) if is_styled else element


def after(sketch: Sketch, event: Sketched) -> Sketch:
    return sketch.after(spliced(sketch.now, event), event.how)


def spliced(drawing: Drawing, event: Sketched) -> Drawing:
    elements = list(drawing)
    elements[event.first : event.first + event.removed] = event.added
    return Drawing(tuple(elements))


def _difference(seat: int, before: Drawing, drawing: Drawing, how: ChangeKind) -> Sketched:
    old, new = list(before), list(drawing)
    while old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    first = 0
    while first < min(len(old), len(new)) and old[first] == new[first]:
        first += 1
    return Sketched(seat, first, len(old) - first, tuple(new[first:]), how)
