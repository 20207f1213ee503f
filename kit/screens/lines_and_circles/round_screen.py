"""What every step of a round needs on a screen: the word, and who is awaited."""

from collections.abc import Callable

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.views import DrawingView, RoundView, SlateView
from kit.games.word_pictures import picture_of
from kit.rules.game import Skip
from kit.rules.young import is_young_words
from kit.screens.slate.word import secret_heading
from kit.ui.nodes import Child, Node, box, button
from kit.ui.screen import Screen


class RoundScreen(Screen[DrawingView]):
    """The base of a player's screen in Lines and Circles."""

    @property
    def is_easy(self) -> bool:
        return is_young_words(self.view.options.words)

    @property
    def has_robot(self) -> bool:
        return self.view.options.mode == "robot"

    def secret_word(self, round: RoundView) -> Node:
        picture = picture_of(round.word, self.view.options.language)
        return secret_heading(round.word, picture, self.say)

    def is_awaited(self, round: RoundView) -> bool:
        return self.snapshot.viewer in round.waiting_for

    def who_is_awaited(self, round: RoundView) -> Child:
        seats = round.waiting_for
        return self.faces(*seats), self.say_of(f"round.waiting.{round.phase}", seats)

    def hurry(self, round: RoundView) -> Child:
        """Make the buttons that skip the players whom the table is waiting for (C2)."""
        is_playing = self.snapshot.viewer in self.view.still_in
        if not (is_playing and round.can_skip) or self.is_awaited(round):
            return None
        return box("row", (self._skip_button(round, seat) for seat in round.waiting_for[:3]))

    def _skip_button(self, round: RoundView, seat: int) -> Node:
        say, name = self.say, self.name(seat)
        label, title = say("screen.skip", name=name), say("round.skip_title", name=name)
        ask = self.asking(title, say("round.skip_means"), label, Skip(seat))
        has_asked = (seat, self.snapshot.viewer) in round.skips
        return button(label, None if has_asked else ask, "quiet", key=f"skip {seat}")

    def judge(self, slate: SlateView, right: bool) -> m.Judge | None:
        return m.Judge(slate.seat, right) if slate.can_judge else None

    def challenge(self, slate: SlateView) -> Callable[[], object] | None:
        """Return what a press on a drawing's flag does, if it can be challenged (D7)."""
        if not slate.can_challenge:
            return None
        say, move = self.say, m.Challenge(slate.seat)
        title = say("round.challenge_title", name=self.name(slate.seat))
        return self.asking(title, say("round.challenge_means"), say("round.challenge"), move)
