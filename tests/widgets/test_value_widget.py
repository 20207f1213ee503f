"""What the canvas and the board have in common with every other ipywidget."""

import ipywidgets
import pytest
import traitlets

import kit
from kit.rules import ArdoiseError, Board, Circle, Drawing, Line
from kit.ui.panel import BrowserRequest

LINE, CIRCLE = Line((10, 10), (90, 10)), Circle((50, 50), 20)
BOTH = pytest.mark.parametrize(
    ("make", "value"),
    [(kit.DrawingCanvas, Drawing([LINE])), (kit.SumsBoard, Board.from_text("1+2=3"))],
    ids=["canvas", "board"],
)


def undo(widget):
    tree = widget.panel.tree
    (key,) = (node.key for node in tree.walk() if node.attributes.get("aria-label") == "Undo")
    widget.panel.receive(BrowserRequest("act", key, tree.attributes["scope"]))


@BOTH
def test_interactive_takes_it_and_calls_back_with_each_value(make, value):
    widget, seen = make(), []
    ipywidgets.interactive(lambda work: seen.append(work), work=widget)
    widget.value = value
    assert seen[-1] == value
    assert "work" in widget.panel.tree.text


@BOTH
def test_two_can_be_linked_both_ways(make, value):
    one, other = make(), make()
    traitlets.link((one, "value"), (other, "value"))
    one.value = value
    assert other.value == value
    undo(other)
    assert not one.value


@BOTH
def test_disabled_ignores_the_user_and_obeys_python(make, value):
    widget = make(disabled=True)
    widget.value = value
    undo(widget)
    assert widget.value == value
    widget.disabled = False
    undo(widget)
    assert not widget.value


@BOTH
def test_an_unknown_option_is_named(make, value):
    with pytest.raises(ArdoiseError, match=r"budjet.*layout"):
        make(value=value, budjet=3)


@pytest.mark.parametrize(
    ("make", "name"),
    [(kit.DrawingCanvas, "marks"), (kit.DrawingCanvas, "read_only"), (kit.SumsBoard, "coach")],
)
def test_a_word_for_a_switch_is_true_as_in_python_with_a_warning(make, name):
    with pytest.warns(UserWarning, match=f"{name} should be True or False. It is taken as True"):
        widget = make(**{name: "no"})
    assert getattr(widget, name) is True


@pytest.mark.parametrize(
    ("make", "name", "value"),
    [
        (kit.DrawingCanvas, "budget", 3),
        (kit.DrawingCanvas, "equations", True),
        (kit.SumsBoard, "tiles", "12+=3"),
        (kit.SumsBoard, "disabled", True),
    ],
)
def test_a_plain_option_can_be_linked_in_the_browser(make, name, value):
    widget = make()
    ipywidgets.jslink((make(), name), (widget, name))
    before = widget.panel.tree.plain()
    widget.set_state({name: value})
    assert (getattr(widget, name), widget.get_state()[name]) == (value, value)
    assert widget.panel.tree.plain() != before


def test_a_trait_that_can_only_be_read_is_no_option():
    with pytest.raises(ArdoiseError, match=r"rack.*tiles"):
        kit.SumsBoard(rack="123+=")


def test_an_option_is_observed_once_and_keeps_the_undo_history():
    canvas, seen = kit.DrawingCanvas([LINE]), []
    canvas.value = [LINE, CIRCLE]
    canvas.observe(lambda change: seen.append((change.name, change.old, change.new)))
    canvas.budget = canvas.budget = 10
    assert seen == [("budget", None, 10)]
    undo(canvas)
    assert list(canvas.value) == [LINE]


@pytest.mark.parametrize("budget", [0, "many"])
def test_a_refused_option_changes_nothing(budget):
    canvas, seen = kit.DrawingCanvas([LINE, CIRCLE], budget=5), []
    canvas.observe(seen.append)
    with pytest.raises(ArdoiseError):
        canvas.budget = budget
    assert (canvas.budget, canvas.value.count, seen) == (5, 2, [])


def test_no_observer_finds_a_trait_out_of_date():
    board, seen = kit.SumsBoard("1234+="), []
    board.observe(lambda _: seen.append((board.value.to_text(), board.rack)), ["value", "rack"])
    board.value = "1+2=3"
    assert seen == [("1+2=3", "4")] * 2


def test_notifications_can_be_held():
    canvas, seen = kit.DrawingCanvas(), []
    canvas.observe(lambda change: seen.append(change.new.count), "value")
    with canvas.hold_trait_notifications():
        canvas.value = [LINE]
        canvas.value = [LINE, CIRCLE]
        assert seen == []
    assert seen == [2]


def test_a_refused_widget_is_never_opened(monkeypatch):
    opened = []
    monkeypatch.setattr(ipywidgets.Widget, "open", opened.append)
    with pytest.raises(ArdoiseError):
        kit.DrawingCanvas([LINE, CIRCLE], budget=1)
    assert opened == []


@BOTH
def test_each_widget_has_a_language_of_its_own(make, value):
    french, other = make(value=value, language="fr-FR"), make(value=value)
    assert (french.language, other.language) == ("fr", "en")
    with pytest.raises(ArdoiseError, match="de"):
        french.language = "de"
    french.language = "en"
    undo(french)
    assert french.panel.tree.attributes["lang"] == "en"
