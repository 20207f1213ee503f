"""An unsteady finger does every drawing task, and never picks a tool."""

from random import Random

import pytest

import kit
from kit.coach.geometry import CHALLENGES, check_challenge
from kit.course.catalogue import lesson_numbers, load_lesson
from kit.course.tasks.task import SlateForm
from kit.games.exercise_moves import WorkOn
from kit.games.lines_and_circles.moves import Ready, Roll
from kit.games.setup import make_setup
from kit.games.show.game import DrawOwn
from kit.language import LANGUAGES, catalogue
from kit.pictures.slate import Frame
from kit.rules import Circle, Drawing, Line
from kit.rules.drawing.sketch import Redraw, kind_of
from kit.rules.game import TEACHER
from kit.rules.young import is_young_lesson
from kit.screens.exercise.card import ExerciseCard
from kit.tables.local_seat import LocalSeat
from kit.tables.new_records import new_record, record_for
from kit.tables.table import Table
from kit.ui.panel import Panel
from tests.rules.drawing.hands import arc, pairs
from tests.screens.challenge.test_constructions import at_challenge, drawn_on
from tests.screens.lines_and_circles.test_rounds import Device
from tests.screens.slate import wobbly
from tests.screens.slate.wobbly import CAREFUL, SIX_YEARS_OLD, TEN_YEARS_OLD
from tests.ui.pressing import gesture, label_of, nodes, press

TRIES = 12
SLATE = Frame()
EXERCISES = [
    (number, name)
    for number in lesson_numbers()
    for name, exercise in load_lesson(number, "en").exercises.items()
    if isinstance(exercise.task.form, SlateForm)
]


class AtExercise(Panel):
    def __init__(self, number, name, language="en"):
        super().__init__(language)
        self.lesson = load_lesson(number, language)
        self.exercise = self.lesson.exercises[name]
        self.seat = LocalSeat(Table(record_for("lesson", self.lesson)), 0)
        self.card = ExerciseCard(self, self.seat.send, self.view)

    @property
    def view(self):
        return self.seat.snapshot.view.exercises[self.exercise.name]

    def render(self):
        return self.card.render(self.view)

    def wipe(self):
        self.seat.send(WorkOn(self.exercise.name, Redraw(Drawing())), lambda refusal: None)
        self.refresh()

    def is_right(self):
        press(self, "Check")
        return self.view.result.ok


def trace(panel, elements, finger, random, frame=SLATE):
    for element in elements:
        gesture(panel, *wobbly.trace(element, frame, finger, random), finger=True)


def kinds(elements):
    return [kind_of(element) for element in elements]


@pytest.mark.parametrize(("number", "name"), EXERCISES)
def test_a_traced_answer_is_accepted_by_each_exercise(number, name):
    panel = AtExercise(number, name)
    options, answer = panel.view.form.slate_options, panel.exercise.key.answer.drawing
    finger = CAREFUL if panel.view.form.backdrop.grid == 5 else TEN_YEARS_OLD
    finger = SIX_YEARS_OLD if is_young_lesson(panel.lesson.ages) else finger
    for seed in range(TRIES):
        panel.wipe()
        trace(panel, answer, finger, Random(seed), Frame(options.area))
        assert kinds(panel.view.sketch.drawing) == kinds(answer), seed
        assert panel.is_right(), seed


@pytest.mark.parametrize("name", CHALLENGES)
def test_a_traced_answer_is_accepted_by_each_construction(name):
    menu, answer = at_challenge(name), CHALLENGES[name].answer
    finger, accepted = CAREFUL if CHALLENGES[name].grade > 1 else TEN_YEARS_OLD, 0
    for seed in range(TRIES):
        menu.local_game.screen.slate.play(Redraw(Drawing()))
        trace(menu, answer, finger, Random(seed))
        assert kinds(drawn_on(menu)) == kinds(answer), seed
        accepted += bool(check_challenge(CHALLENGES[name], drawn_on(menu)))
    # One of its centres is less than a hundredth of the slate from another crossing.
    assert accepted >= (TRIES * 2 // 3 if name == "angle_bisector" else TRIES)


def test_where_only_circles_are_drawn_a_straight_drag_is_a_radius():
    menu = at_challenge("target")
    for radius in (10, 20, 30):
        gesture(menu, *(SLATE.spot((50 + x, 50)) for x in range(radius + 1)), finger=True)
    assert drawn_on(menu) == CHALLENGES["target"].answer.elements


@pytest.mark.parametrize("tool", ["Freehand", "Line", "Circle"])
@pytest.mark.parametrize("is_finger", [True, False])
def test_the_lollipop_is_accepted_whichever_tool_traces_its_circle(tool, is_finger):
    panel = AtExercise(1, "1")
    circle, stick = panel.exercise.key.answer.drawing
    for seed in range(TRIES):
        panel.wipe()
        press(panel, tool)
        spots = wobbly.trace(circle, Frame(), SIX_YEARS_OLD, Random(seed))
        gesture(panel, *spots, finger=is_finger)
        press(panel, "Freehand")
        trace(panel, [stick], SIX_YEARS_OLD, Random(seed))
        assert panel.is_right(), seed


def test_one_stroke_may_trace_several_dashed_parts_and_going_over_one_again_costs_nothing():
    tent, lollipop, random = AtExercise(1, "7"), AtExercise(1, "1"), Random(0)
    corners = [complex(*Frame().spot(side.start)) for side in tent.view.form.backdrop.dashed]
    for _ in range(2):
        path = wobbly.straight_trace([*corners, corners[0]], SIX_YEARS_OLD, random)
        gesture(tent, *pairs(path), finger=True)
    assert (tent.view.sketch.drawing.count, tent.is_right()) == (3, True)
    stick = wobbly.straight_trace([53 + 93j, 53 + 53j], SIX_YEARS_OLD, random)
    gesture(lollipop, *pairs(stick + [53 + 33j + 20j * z for z in arc(350)]), finger=True)
    assert lollipop.is_right()


@pytest.mark.parametrize(
    "stray", [Circle((50, 50), 20), Circle((50, 70), 9), Line((30, 50), (30, 10))]
)
def test_a_stroke_away_from_the_dashes_stays_where_it_was_drawn(stray):
    panel = AtExercise(1, "1")
    trace(panel, [stray], CAREFUL, Random(0))
    (drawn,) = panel.view.sketch.drawing
    assert kind_of(drawn) == kind_of(stray)
    assert drawn not in panel.view.form.backdrop.dashed


@pytest.mark.parametrize(
    ("tool", "laps", "drawn"),
    [("Freehand", 0.75, ["circle"]), ("Circle", 0.75, ["circle"]), ("Freehand", 0.5, [])],
)
def test_a_young_pupils_wheel_may_lack_a_quarter_but_not_a_half(tool, laps, drawn):
    panel = AtExercise(1, "3")
    for seed in range(TRIES):
        panel.wipe()
        press(panel, tool)
        path = wobbly.round_trace(33 + 75j, 14, SIX_YEARS_OLD, Random(seed), (laps, laps))
        gesture(panel, *pairs(path), finger=True)
        assert kinds(panel.view.sketch.drawing) == drawn, seed
        assert all(each.radius == pytest.approx(14, abs=4) for each in panel.view.sketch.drawing)


def test_three_sides_of_a_square_are_no_open_wheel():
    panel = AtExercise(1, "6")
    path = wobbly.straight_trace([30 + 30j, 30 + 70j, 70 + 70j, 70 + 30j], CAREFUL, Random(0))
    gesture(panel, *pairs(path), finger=True)
    assert kinds(panel.view.sketch.drawing) == ["line"] * 3


def drawing_in(game, **choices):
    """Return the screen of someone who is drawing in a game."""
    players = {"lines_and_circles": 2, "show": 2, "gallery": 1}[game]
    table = Table(new_record(make_setup(game, **choices), [()] * players))
    if game == "lines_and_circles":
        table.play(TEACHER, Roll())
        (seat,) = table.snapshot(TEACHER).view.round.waiting_for
        table.play(seat, Ready())
    else:
        seat = TEACHER if game == "show" else 0
        table.play(seat, DrawOwn())
    return Device(table, seat)


@pytest.mark.parametrize(
    ("game", "choices"),
    [
        ("lines_and_circles", {"mode": "together"}),
        ("lines_and_circles", {"mode": "together", "words": "green"}),
        ("lines_and_circles", {"mode": "together", "shape_cards": True}),
        ("show", {}),
        ("gallery", {"task": "draw"}),
    ],
)
@pytest.mark.parametrize("tool", [None, "Line", "Circle"])
def test_in_each_game_a_circle_gives_a_circle_and_a_straight_stroke_a_line(game, choices, tool):
    device, random = drawing_in(game, **choices), Random(0)
    if tool:
        press(device, tool)
    for size in (4, 7, 12, 20, 35):
        shapes = [Circle((50, 50), size), Line((50 - size, 45), (50 + size, 55))]
        for shape in shapes[:1] if tool == "Circle" else shapes:  # That tool draws from the centre.
            trace(device, [shape], SIX_YEARS_OLD._replace(miss=1), random)
            assert kinds(device.screen.view.sketch.drawing) == kinds([shape]), shape
            press(device, "Undo")


def test_a_compass_still_draws_from_the_centre_even_if_it_swings():
    canvas = kit.DrawingCanvas(grid=True)
    press(canvas, "Circle")
    gesture(canvas, (53, 53), (63, 53), *pairs(53 + 53j + 20 * z for z in arc(180)), finger=True)
    assert canvas.value == Drawing([Circle((50, 50), 20)])


def test_what_is_smaller_than_a_square_of_the_grid_is_still_drawn():
    canvas = kit.DrawingCanvas(grid=10)
    trace(
        canvas,
        [Circle((30, 70), 3), Line((56.5, 20), (63.5, 20))],
        CAREFUL._replace(miss=0),
        Random(1),
    )
    assert kinds(canvas.value) == ["circle", "line"]


@pytest.mark.parametrize(
    ("number", "name", "tools"),
    [
        (1, "1", "Pencil Line Circle Erase Undo"),
        (1, "3", "Pencil Circle Erase Undo"),
        (1, "7", "Pencil Line Erase Undo"),
        (7, "1", "Pencil Line Circle Move Erase Undo Redo Grid"),
    ],
)
def test_a_young_pupil_sees_only_the_tools_that_the_task_needs(number, name, tools):
    assert tool_words(AtExercise(number, name)) == [*tools.split(), "How"]


def test_easy_words_are_drawn_with_few_tools():
    device = drawing_in("lines_and_circles", mode="together", words="green")
    assert tool_words(device) == ["Pencil", "Line", "Circle", "Erase", "Undo", "How"]


def tool_words(panel):
    return [n.text for n in nodes(panel, "span") if n.attributes.get("class") == "tool-word"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_tools_word_is_short_and_in_its_name(language):
    assert max(map(len, catalogue.sentences(language, "tools").values())) <= 8
    panel = AtExercise(7, "1", language)
    tools = [n for n in nodes(panel, "button") if "worded" in n.attributes.get("class", "")]
    assert len(tools) == len(tool_words(panel)) > 0
    assert all(tool.text.casefold() in label_of(tool).casefold() for tool in tools)
