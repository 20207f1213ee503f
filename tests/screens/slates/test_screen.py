from kit.course.lesson import Exercise
from kit.course.skills.question import Question
from kit.course.tasks.questions import Predict
from kit.screens.slates.screen import SlatesScreen
from kit.tables.local_seat import LocalSeat
from kit.ui.panel import Panel
from tests.games.slates.questions import BORROWING, HALF, VOTE, YES_OR_NO
from tests.games.slates.slate import Slate
from tests.ui.pressing import buttons, nodes, press, styled


class Device(Panel):
    def __init__(self, question):
        super().__init__("en")
        self.slate = Slate(question)
        self.slate.watchers.append(self.refresh)
        self.screen = SlatesScreen(self, LocalSeat(self.slate, 0))

    def render(self):
        return self.screen.render()

    def type(self, text):
        self.act("blank 0", text)

    @property
    def typed(self):
        return [field.attributes["value"] for field in nodes(self, "input")]

    @property
    def chalked(self):
        return "".join(styled(self, "filled")[0].text.split())


def test_a_slate_is_held_up_changed_and_marked():
    device = Device(BORROWING)
    assert "Hint" not in buttons(device)
    device.type("44")
    press(device, "Hold it up")
    assert (device.chalked, buttons(device)) == ("44", ["Change"])
    press(device, "Change")
    assert device.typed == ["44"]
    device.type("36")
    press(device, "Hold it up")
    device.slate.reveal("turned")
    assert (device.chalked, buttons(device), styled(device, "right")) == ("36", [], [])
    device.slate.reveal("marked")
    assert styled(device, "right")
    assert device.tree.attributes["sound"] == ["true", 1]
    device.slate.ask(HALF)
    assert device.typed == [""]


def test_a_change_that_is_cut_short_by_the_turn_leaves_the_first_answer_up():
    device = Device(BORROWING)
    device.type("36")
    press(device, "Hold it up", "Change")
    device.type("x")
    press(device, "Hold it up")
    assert (device.typed, bool(styled(device, "said"))) == (["x"], True)
    device.slate.reveal("turned")
    assert device.chalked == "36"


def test_what_is_half_written_at_the_turn_stays_and_can_be_finished():
    device = Device(BORROWING)
    device.type("3")
    scope = device.tree.attributes["scope"]
    device.slate.reveal("marked")
    assert (device.typed, device.tree.attributes["scope"]) == (["3"], scope)
    assert "You can still finish." in device.tree.text
    device.type("36")
    press(device, "Check")
    assert styled(device, "right")


def test_a_vote_is_never_right_or_wrong():
    plain = Question(Exercise("Cats?", Predict(YES_OR_NO, "")))
    for question, told in ((VOTE, "It just fits."), (plain, "Look at the board.")):
        device = Device(question)
        press(device, "No", "Hold it up")
        device.slate.reveal("marked")
        assert told in device.tree.text
        assert styled(device, "right") == styled(device, "wrong") == []
