"""A pupil's screen in Draw for the robot."""

from functools import partial

from kit.games.robot.game import Pass
from kit.games.robot.state import Card, RobotView, Round, score_of, wall_of
from kit.games.word_pictures import picture_of
from kit.rules.drawing.unveiling import Next
from kit.screens.slate.loading import load_robot
from kit.screens.slate.robot_speech import robot_saying
from kit.screens.slate.slate import Slate
from kit.screens.slate.wall import Wall
from kit.screens.slate.word import word_heading
from kit.tables.seats import Seat
from kit.ui.celebration import celebration, counted
from kit.ui.nodes import Child, Node, box, button, heading, node, words
from kit.ui.panel import Panel
from kit.ui.screen import Screen
from kit.ui.sound_cue import SoundCue
from kit.ui.speech import voiced

_FEW_LOOKS = 5  # From here on, the robot says how many it has left.


class RobotScreen(Screen[RobotView]):
    """A slate, with the word to draw and the robot beside it."""

    def __init__(self, panel: Panel, seat: Seat) -> None:
        super().__init__(panel, seat)
        self.slate = Slate(panel, seat.send)
        self.slate.shows_how = True
        self.slate.young_kinds = () if self.view.is_young else None
        self.wall = Wall(panel)
        self._verdicts = SoundCue(panel)

    def status(self) -> Child:
        view = self.view
        if self.snapshot.outcome:
            return self.say("menu.game.robot")
        number = node("b", "", self.say("robot.number", n=len(view.rounds), of=view.words))
        score = counted(self.say("screen.points", n=score_of(view.rounds)))
        return number, score, self.countdown(self.snapshot.ends)

    def render(self) -> Node:
        if self.snapshot.outcome:
            return self._ending()
        view, round = self.view, self.view.round
        step, word = f"{len(view.rounds)} {round.is_over}", round.card.word.text
        beaten = _best_beaten(round)
        self._verdicts.follow(step, "true" if round.is_found and not beaten else None)
        aside = (
            voiced(word_heading(word, picture_of(word, view.language))),
            self._robot(round),
            words(self._result(round) if round.is_over else self._aim(round.card), style="aim"),
            box("column in-reach", self._next_button() if round.is_over else self._pass_button()),
        )
        self.slate.read_only = round.is_over
        cheer = beaten and celebration(f"{self.snapshot.table} {step}")
        made = box("with-robot", cheer, self.slate.render(view.sketch, aside), scope=step)
        made.prepare = load_robot
        return made

    def _robot(self, round: Round) -> Node:
        say, saying = self.say, partial(robot_saying, look=round.looks)
        emoji = picture_of(round.guess, self.view.language)
        if round.is_found:
            return saying("glad", say("robot.knows", word=round.guess), emoji)
        if round.is_given_up:
            return saying("puzzled", say("robot.gives_up"))
        if not round.drawing:
            return saying("waiting", say("robot.waits"))
        if round.guess:
            return saying("guessing", say("robot.guesses", word=round.guess), emoji)
        return saying("puzzled", say("robot.no_idea"))

    def _aim(self, card: Card) -> Child:
        """Say what there is to beat, or that the robot will soon give up."""
        say, left = self.say, self.view.looks_left
        if left <= _FEW_LOOKS:
            return node("b", "", say("robot.looks_left", n=left))
        if card.own_best and card.class_best:  # A phone has room for one line.
            return say("robot.both_bests", n=card.own_best, of_class=card.class_best)
        if card.own_best:
            return say("robot.own_best", n=card.own_best)
        return say("robot.class_best", n=card.class_best) if card.class_best else say("robot.aim")

    def _result(self, round: Round) -> Child:
        if not round.is_found:
            return self.say("robot.no_looks_left", n=round.looks)
        points, beaten = self.say("robot.points", n=round.points), _best_beaten(round)
        return node("b", "", points), beaten and node("span", "", self.say(beaten))

    def _next_button(self) -> Node:
        code = "robot.next" if len(self.view.rounds) < self.view.words else "round.podium"
        return self.move_button(code, Next(), "primary", symbol="next")

    def _pass_button(self) -> Node:
        say, label = self.say, self.say("robot.pass")
        ask = self.asking(say("robot.pass_title"), say("robot.pass_means"), label, Pass())
        return button(label, ask, "quiet", symbol="forward")

    def _ending(self) -> Node:
        say, view = self.say, self.view
        found = sum(round.is_found for round in view.rounds)
        records = sum(_best_beaten(round) is not None for round in view.rounds)
        result = (
            heading(counted(say("screen.points", n=score_of(view.rounds)))),
            words(say("robot.found", n=found, of=view.words) if found else say("robot.none_found")),
            records and words(say("robot.records", n=records)),
        )
        labels = {each: self._label(view.rounds[each.round - 1]) for each in wall_of(view.rounds)}
        return self.ending(result, self.wall.labelled(labels))

    def _label(self, round: Round) -> str:
        word, points = round.card.word.text, self.say("screen.points", n=round.points)
        return f"✓ {word} · {points}" if round.is_found else word


def _best_beaten(round: Round) -> str | None:
    """Return the code of the cheer for the best that a round has beaten, if any."""
    if round.beats(round.card.class_best):
        return "robot.class_record"
    return "robot.own_record" if round.beats(round.card.own_best) else None
