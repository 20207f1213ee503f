"""One player's screen in Lines and Circles, from the die to the last stroke, and at the end."""

from functools import partial

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.views import RoundView
from kit.rules.drawing.sketch import SketchView
from kit.rules.game import Outcome
from kit.screens.lines_and_circles.cards import die_picture, word_card
from kit.screens.lines_and_circles.results import who_left, winners
from kit.screens.lines_and_circles.reveals import RevealScreen
from kit.screens.lines_and_circles.robot import robot_face
from kit.screens.slate.loading import load_robot
from kit.screens.slate.slate import Slate, shape_picture
from kit.screens.slate.wall import Wall
from kit.tables.seats import Seat
from kit.ui.celebration import counted, stage
from kit.ui.keypad import keypad
from kit.ui.nodes import Child, Node, box, button, heading, icon, node, text_field, words
from kit.ui.panel import Panel


class DrawingScreen(RevealScreen):
    """One seat's screen, from the die to the podium. It also serves for the projector's seat."""

    def __init__(self, panel: Panel, seat: Seat) -> None:
        super().__init__(panel, seat)
        self._slate: Slate | None = None
        self._drawer: object = None  # The round and the seat that the slate was made for.
        self._wall = Wall(panel)

    def close(self) -> None:
        if self._slate:
            self.panel.announce("")  # The announcement of the last stroke is secret too.
        self._slate = self._drawer = None

    def status(self) -> Child:
        view, round = self.view, self.view.round
        if not round:
            return self.say("menu.game.lines_and_circles")
        number = self.say("round.number", n=round.number, of=view.rounds)
        who = self.faces(*round.guessers), self.say_of("round.guesser", round.guessers)
        robot = robot_face(self.say), self.say("robot_table.guesser")
        guesser = node("span", "guesser", robot if self.has_robot else who)
        return (
            node("b", "", number),
            view.options.mode != "teams" and guesser,
            self.countdown(self.snapshot.ends),
        )

    def render(self) -> Node:
        view, round = self.view, self.view.round
        if not view.sketch:
            self.close()
        if view.outcome or not round:
            return self._ending(view.outcome) if view.outcome else box("middle")
        shown = sum(slate.revealed for slate in round.slates)
        step = round.number, round.phase, self.snapshot.viewer, round.changed, shown
        scope = self.at_step((*step, bool(view.sketch), self.is_awaited(round)))
        made = box("step-of-game", self._step(round), scope=scope)
        made.prepare = load_robot if self.has_robot else None
        return made

    def _step(self, round: RoundView) -> Child:
        if sketch := self.view.sketch:
            return self._drawing(round, sketch)
        if round.phase == "roll":
            return self._rolling(round)
        if round.phase not in ("read", "draw"):
            return self.reveal(round)
        return self._reading(round) if self.is_awaited(round) else self._waiting(round)

    def _rolling(self, round: RoundView) -> Node:
        if self.is_awaited(round):
            roll = self.move_button("round.roll", m.Roll(), "primary", symbol="die")
            title = heading(self.say_of("round.you_guess", round.guessers))
            who = box(
                "row roller", self.faces(*round.guessers, style="huge"), die_picture(5, self.say)
            )
            return box("middle", who, title, words(self.say("round.aim")), roll)
        card = self._card(round)
        waiting = (
            heading(self.faces(*round.guessers), self.say_of("round.rolling", round.guessers)),
            self.hurry(round),
        )
        return box("middle across", card, box("column", waiting))

    def _reading(self, round: RoundView) -> Node:
        word = words(self.say("round.your_word")), self.secret_word(round)
        column = box(
            "column",
            not self.is_easy and (round.die and die_picture(round.die, self.say), word),
            self._shape(round),
            self.reading_note(round),
            self.move_button("round.ready", m.Ready(), "primary", symbol="freehand"),
            round.can_change_word and self._another_word_button(round),
        )
        card = box("easy-word", word) if self.is_easy else self._card(round)
        return box("middle across", card, column)

    def _card(self, round: RoundView) -> Child:
        language = self.view.options.language
        return round.card and word_card(round.card, round.word, language, self.say)

    def reading_note(self, round: RoundView) -> Child:
        """Return a note for other players who read the word on this screen."""
        return None

    def _another_word_button(self, round: RoundView) -> Node:
        if round.phase == "read":
            return self.move_button("round.another_word", m.AnotherWord(), symbol="question")
        say, move = self.say, m.AnotherWord()
        means, yes = say("round.change_word_means"), say("round.change_word_yes")
        ask = self.asking(say("round.change_word"), means, yes, move)
        return button(say("round.another_word"), ask, symbol="question")

    def _shape(self, round: RoundView) -> Child:
        name = round.shape and self.say(f"elements.many.{round.shape}")
        return round.shape and words(
            shape_picture(round.shape), self.say("round.shape", shapes=name or ""), style="shape"
        )

    def _drawing(self, round: RoundView, sketch: SketchView) -> Node:
        counts_first, drawer = self.view.options.count_first, (round.number, self.snapshot.viewer)
        if not self._slate or self._drawer != drawer:
            self.close()  # A new canvas for each drawer: not a pixel of the last drawing remains.
            self._slate, self._drawer = Slate(self.panel, self.seat.send), drawer
            self._slate.counts, self._slate.warns_of_writing = not counts_first, True
            self._slate.young_kinds = () if self.is_easy else None
            self._slate.shows_how = True
        label, keep = self.say("round.your_count"), partial(setattr, self, "typed")
        count = text_field(label, self.typed, keep, limit=3, enter="finish", inputmode="none")
        finish = button(
            self.say("round.finish"), self._finish, "primary", key="finish", symbol="tick"
        )
        aside = (
            self.secret_word(round),
            words(self.say("round.few"), style="aim"),
            self._shape(round),
            self.countdown(round.due, "urgent"),
            box("column in-reach", counts_first and (count, keypad(self.say, "", "")), finish),
        )
        return self._slate.render(sketch, aside)

    def _finish(self) -> None:
        typed = self.typed.strip()
        self.play(m.Finish(int(typed) if typed.isascii() and typed.isdigit() else None))

    def _waiting(self, round: RoundView) -> Node:
        awaited = stage(
            box("row awaited", self.faces(*round.waiting_for, style="hero"), icon("freehand")),
            heading(self.say_of(f"round.waiting.{round.phase}", round.waiting_for)),
            occasion=None,
        )
        return box(
            "middle",
            round.die and die_picture(round.die, self.say),
            awaited,
            self.countdown(round.due, "urgent"),
            round.can_count_down
            and self.move_button("round.countdown", m.Countdown(), "primary", focus=False),
            self.hurry(round),
        )

    def _ending(self, outcome: Outcome) -> Node:
        view, names = self.view, self.names(range(len(outcome.scores)))
        verdict: Child = self.podium(outcome, team_size=2 if view.options.mode == "teams" else 1)
        if view.options.mode == "together":
            verdict = heading(counted(self.say(winners(self.snapshot)), self.snapshot.table))
        faces = [self.faces(seat) for seat in range(len(names))]
        why = (words(self.say(each)) for each in who_left(self.snapshot))
        return self.ending((verdict, why), self._wall.render(view.wall, names, faces))
