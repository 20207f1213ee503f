import json

import pytest

from kit.language import ArdoiseError
from kit.pictures.scene import Box, Disc, Ink, Scene
from kit.ui.nodes import box, button, dialog, text_field
from kit.ui.panel import Panel
from kit.widgets.painter import COMMANDS, Painter
from kit.widgets.panel_widget import PanelWidget
from tests.ui.pressing import buttons, press


class Counter(Panel):
    def __init__(self):
        super().__init__()
        self.count, self.name, self.is_asking, self.sent = 0, "", False, []
        PanelWidget(self).send = lambda content, buffers=None: self.sent.append(content)

    def render(self):
        return box(
            "",
            text_field("Name", self.name, lambda name: setattr(self, "name", name), limit=5),
            button("Add", lambda: setattr(self, "count", self.count + 1)),
            button("Off", None),
            button("Bad", self.refuse),
            button("Bug", lambda: 1 / 0),
            self.is_asking and dialog("Sure?", button("Yes", list)),
            scope=self.count,
        )

    def refuse(self):
        raise ArdoiseError("game.not_now")

    def hear(self, **request):
        self.host._handle_custom_msg({"kind": "act", "scope": str(self.count)} | request, [])


def test_a_page_is_sent_the_tree_when_it_says_hello_and_after_each_action():
    panel = Counter()
    panel.refresh()
    panel.host._handle_custom_msg({"kind": "hello"}, [])
    panel.hear(key="Add", fields={"Name": "Ana Maria"})
    assert [message["kind"] for message in panel.sent] == ["tree", "tree"]
    assert (panel.count, panel.name) == (1, "Ana M")


def test_nothing_on_show_is_in_the_widgets_state():
    panel = Counter()
    panel.host._handle_custom_msg({"kind": "hello"}, [])
    panel.hear(fields={"Name": "Zorya"})
    assert "Zorya" in json.dumps(panel.sent)
    assert "Zorya" not in json.dumps(panel.host.get_state())


def test_a_second_tap_does_not_act_on_the_next_step():
    panel = Counter()
    for _ in range(2):
        panel.hear(key="Add", scope="0")
    assert panel.count == 1


@pytest.mark.parametrize("junk", [{"key": "Off"}, {"key": "Gone"}, {"key": 3}, {"fields": []}])
def test_only_what_is_on_show_can_act(junk):
    panel = Counter()
    panel.hear(**junk)
    panel.is_asking = True
    panel.refresh()
    panel.hear(key="Add")
    assert panel.count == 0


def test_bad_input_is_a_notice_until_the_next_action():
    panel = Counter()
    press(panel, "Bad")
    assert "cannot be done" in panel.tree.text
    press(panel, "Add")
    assert "cannot be done" not in panel.tree.text


def test_a_fault_is_shown_in_the_widget(own_faults):
    panel = Counter()
    panel.hear(key="Bug")
    assert isinstance(own_faults.pop(), ZeroDivisionError)
    assert "ZeroDivisionError" in panel.sent[-1]["text"]


def painted(painter, *parts):
    frames = []
    painter._manager._send_custom = lambda commands, buffers: frames.append(commands)
    painter.paint(Scene(100, 100, parts), 2)
    names = {number: name for name, number in COMMANDS.items()}
    return [[names[command[0]] for command in frame] for frame in frames]


def test_each_frame_is_one_message_that_names_its_canvas_and_paints_only_what_changed():
    painter, ink = Painter(), Ink(fill="#ffffff")
    left, right = Disc((10, 10), 5, ink), Box((80, 80), 10, 10, ink)
    assert len(painted(painter, left)) == 1
    assert painted(painter, left) == []
    (frame,) = painted(painter, left, right)
    assert (frame[0], "arc" in frame, "arcTo" in frame) == ("switchCanvas", False, True)
    painter.forget()
    assert "arc" in painted(painter, left, right)[0]


@pytest.mark.parametrize("radius", [-1, float("nan")])
def test_what_would_kill_a_canvas_is_never_sent(radius):
    (frame,) = painted(Painter(), Disc((10, 10), radius, Ink(fill="#ffffff")))
    assert "arc" not in frame


def test_a_second_tap_does_not_act_on_a_button_that_has_changed_its_meaning():
    panel = Counter()
    panel.render = lambda: button(f"Take {panel.count}", add, key="take")

    def add():
        panel.count += 1

    for _ in range(2):
        panel.hear(key="take", label="Take 0", scope="")
    assert panel.count == 1
    panel.hear(key="take", label="Take 1", scope="")
    assert panel.count == 2


def test_a_question_bars_the_screen_and_acts_only_on_yes():
    panel, done = Counter(), []
    for answer in ("Cancel", "End it"):
        panel.confirm("End the game?", "It cannot be resumed.", "End it", lambda: done.append(1))
        assert (buttons(panel), done) == (["Cancel", "End it"], [])
        press(panel, answer)
    assert (done, "Add" in buttons(panel)) == ([1], True)


def test_a_question_lapses_when_the_screen_moves_on():
    panel = Counter()
    panel.confirm("End the game?", "It cannot be resumed.", "End it", list)
    panel.count += 1
    panel.refresh()
    assert "End it" not in buttons(panel)
