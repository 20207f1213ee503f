"""The desk's page during Slates up and a led lesson: the class's display, and one way on."""

from collections.abc import Callable
from functools import partial

from kit.course.lesson import Exercise
from kit.course.skills.catalogue import SKILLS
from kit.course.tasks.questions import Predict
from kit.games.lesson.description import LessonSetup
from kit.rooms import messages as m
from kit.rooms.views import ClassSlates, RoomView
from kit.screens.desk.console import Console
from kit.screens.desk.invitation import Invite
from kit.screens.desk.led_lesson import LedLesson, led_lesson, lesson_views
from kit.screens.desk.slates_dialog import SlatesDialog
from kit.screens.desk.slates_up import SlatesUp
from kit.ui.faces import faces
from kit.ui.nodes import Child, Node, box, button, node, words
from kit.ui.screen import full_screen_button


class SlatesPage:
    """Takes the place of the desk's tables. Shown to the class, it keeps only its last row."""

    def __init__(self, console: Console) -> None:
        self._console, self._asker = console, SlatesUp(console)
        self._faces_class = False

    def is_on(self, room: RoomView) -> bool:
        return bool(self._asker.is_choosing or room.slates or led_lesson(room))

    def step(self, room: RoomView) -> object:
        """Name the step, so that a press which was meant for an earlier one is dropped."""
        if self._asker.is_choosing:
            return self._asker.chooser.tab
        return room.slates and (room.slates.number, room.slates.stage), room.led_page

    def start_buttons(self) -> Node:
        """Make the button that asks at once, joined to one that lets the teacher choose first."""
        say, asker = self._console.say, self._asker
        start = button(say("slates_up.title"), asker.start, "daily", symbol="open_hand")
        choose = button(say("slates_up.choose"), asker.choose, "daily tool", symbol="down")
        return box("choice slates-buttons", start, choose)

    def lead_button(self, room: RoomView) -> Child:
        """Offer to lead the class's lesson, from the page that half of them have reached."""
        if not isinstance(setup := room.task, LessonSetup):
            return None
        views = lesson_views(self._console.link, room).values()
        pages = sorted(min(view.page, len(view.pages) - 1) for view in views) or [0]
        lead = partial(self._asker.lead, setup, pages[(len(pages) - 1) // 2])
        return button(self._console.say("slates_up.lead"), lead, symbol="teacher")

    def render(self, room: RoomView, invite: Invite, tools: Child, alerts: Child) -> Child:
        """Show the page, with the desk's own `tools` in its bar."""
        console, say, asker = self._console, self._console.say, self._asker
        if asker.is_choosing:
            leave = partial(setattr, asker, "is_choosing", False)
            back = button(say("exercises.back"), leave, "tool", symbol="back")
            return asker.chooser.render(back), alerts
        slates, led = room.slates, led_lesson(room)
        display = console.display.render(room, invite if self._faces_class else None, say, True)
        moves = self._question_moves(slates, led) if slates else led and self._page_moves(led)
        if room.paused:
            moves = self._go_on("stage.go_on", m.Switch("paused", False), "play")
        face = partial(setattr, self, "_faces_class", not self._faces_class)
        if self._faces_class:
            back = button(say("slates_up.face_desk"), face, "tool", symbol="back")
            return display, box("way-on", back, full_screen_button(console.panel), moves), alerts
        bar = box(
            "bar",
            self._leave_button(slates, led),
            button(say("slates_up.choose"), asker.choose, symbol="menu"),
            box("status", led and words(f"{led.place + 1} / {len(led.pages)}")),
            button(say("slates_up.face_class"), face, "face-class", symbol="people"),
            tools,
        )
        body = box("slates-desk", display, slates and self._waiting(room, slates))
        return bar, alerts, body, box("way-on", moves)

    def _leave_button(self, slates: ClassSlates | None, led: LedLesson | None) -> Node:
        command_button = self._console.command_button
        if not slates:
            return command_button("slates_up.let_go", m.LetGo(), symbol="flag")
        label = "slates_up.back_to_lesson" if led else "slates_up.stop"
        return command_button(label, m.StopSlates(slates.number), symbol="back" if led else "flag")

    def _waiting(self, room: RoomView, slates: ClassSlates) -> Child:
        """List those who have no slate up, for as long as the class is writing."""
        if slates.stage != "writing":
            return None
        say = self._console.say
        names = [
            node(
                "li",
                "",
                faces(each.animals, say),
                say(each.name),
                each.standing == "away" and node("small", "", " ", say("desk.standing.away")),
            )
            for each in room.members
            if each.id in slates.waiting
        ]
        title = "waiting" if names else "all_up" if room.members else "nobody"
        heading = node("b", "", say(f"slates_up.{title}"))
        skill = SKILLS.get(slates.question.skill)
        about = skill and words(say(skill.name), style="label")
        return box("not-yet", about, heading, names and node("ul", "", names), tabindex=0)

    def _question_moves(self, slates: ClassSlates, led: LedLesson | None) -> Child:
        console, say = self._console, self._console.say
        label = "slates_up.look_first" if slates.stage == "writing" else "slates_up.look"
        look = console.dialog_button(
            label, SlatesDialog(console, slates.question).render, "", "eye"
        )
        if console.display.enlarged(slates):
            show_all = partial(console.display.enlarge, slates, None)
            look = button(say("slates_up.all_answers"), show_all, symbol="see_all")
        has_like = slates.stage != "writing" and slates.question.skill in SKILLS
        similar = partial(self._asker.ask_similar, slates)
        like = has_like and button(say("slates_up.similar"), similar, "once", symbol="redo")
        return look, like, self._next_stage(slates, led)

    def _next_stage(self, slates: ClassSlates, led: LedLesson | None) -> Node:
        exercise, marking = slates.question.exercise, m.Reveal(slates.number, "marked")
        if slates.stage == "writing":
            label = (
                "slates_up.show_votes" if isinstance(exercise.task, Predict) else "slates_up.turn"
            )
            return self._go_on(label, m.Reveal(slates.number, "turned"), "eye")
        if slates.stage == "turned" and exercise.is_marked:
            return self._go_on("slates_up.mark", marking, "tick")
        if slates.stage == "turned" and isinstance(exercise.task, Predict) and exercise.task.then:
            return self._go_on("slates_up.what_happens", marking, "play")
        if led:
            return self._next_page(led)
        return self._go_on("slates_up.next", partial(self._asker.ask_next, slates), "next")

    def _page_moves(self, led: LedLesson) -> Child:
        say, step = self._console.say, led.page.step
        back = self._console.command_button("slates_up.previous_page", led.turn(-1), "", "", "back")
        ask = isinstance(step, Exercise) and partial(self._asker.ask_of_lesson, [step])
        asking = ask and button(say("slates_up.title"), ask, "once", symbol="open_hand")
        return back, asking, self._next_page(led)

    def _next_page(self, led: LedLesson) -> Node:
        if turn := led.turn(1):
            return self._go_on("slates_up.next_page", turn, "next")
        return self._go_on("slates_up.end_lesson", m.LetGo(), "flag")

    def _go_on(self, code: str, act: m.Command | Callable[[], object], symbol: str) -> Node:
        """Make the one large button. It keeps its place and the focus, so Enter leads on."""
        action = act if callable(act) else partial(self._console.send, act)
        label = self._console.say(code)
        return button(label, action, "primary once", key="go on", symbol=symbol, focus=True)
