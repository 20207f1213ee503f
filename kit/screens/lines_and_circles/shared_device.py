"""Lines and Circles at one screen: the device is passed round, behind a cover."""

from collections.abc import Callable
from functools import partial

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.views import RoundView, SlateView
from kit.rules.game import PROJECTOR, Move
from kit.screens.lines_and_circles.cards import die_picture
from kit.screens.lines_and_circles.robot import robot_face
from kit.screens.lines_and_circles.screen import DrawingScreen
from kit.tables.local_seat import LocalSeat
from kit.tables.table import Table
from kit.ui.nodes import Child, Node, box, button, dialog, heading, words
from kit.ui.panel import Panel
from kit.ui.screen import focused

_IN_SECRET = ("read", "draw", "answer")


class SharedDevice(DrawingScreen):
    """The screen of a device that is passed round. It shows the view of whoever holds it.

    Between two players it shows the projector's view, which has no secret.
    """

    def __init__(self, panel: Panel, table: Table) -> None:
        super().__init__(panel, LocalSeat(table, PROJECTOR))
        self._table = table
        self._taken: object = None  # The turn whose player has lifted the cover.
        self._challenged: tuple[int, int] | None = None  # The round and drawer of an open vote.

    def cover(self) -> None:
        self._taken = None

    def render(self) -> Node:
        self.seat = LocalSeat(self._table, PROJECTOR)
        if not (round := self.view.round):
            return super().render()
        holder = self._holder(round)
        turn = round.number, holder
        if round.phase in _IN_SECRET and self._taken != turn:
            self.close()
            return self._cover(round, holder)
        self.seat = LocalSeat(self._table, holder)
        screen = super().render()
        challenged = (s for s in round.slates if (round.number, s.seat) == self._challenged)
        screen.children += [self._vote(slate) for slate in challenged if self.challenge(slate)]
        return screen

    def play(self, move: Move) -> None:
        """Play a move. A verdict is agreed aloud, and sent from a seat that may give it."""
        seat = self._judges(move.drawer)[0] if isinstance(move, m.Judge) else self.snapshot.viewer
        LocalSeat(self._table, seat).send(move, self.panel.notify)

    def judge(self, slate: SlateView, right: bool) -> m.Judge | None:
        return m.Judge(slate.seat, right) if self._judges(slate.seat) else None

    def challenge(self, slate: SlateView) -> Callable[[], object] | None:
        open_vote = partial(setattr, self, "_challenged", (len(self.view.sheet), slate.seat))
        return open_vote if self._challengers(slate.seat) else None

    def reading_note(self, round: RoundView) -> Child:
        others = _reading_along(round)
        return others and words(self.say_of("round.all_know", others))

    def _holder(self, round: RoundView) -> int:
        """Return who holds the device. While the robot guesses, any player's view will do."""
        seats = round.guessers if round.phase == "judge" else round.waiting_for
        return (seats or self.view.still_in)[0]

    def _cover(self, round: RoundView, holder: int) -> Node:
        lift = partial(setattr, self, "_taken", (round.number, holder))
        others, label = _reading_along(round), self.say_of("round.i_am", [holder])
        guessers_away = others and self._guessers_away(round)
        return box(
            "middle cover",
            round.die and round.phase == "read" and die_picture(round.die, self.say),
            self.faces(holder, style="huge"),
            focused(heading(self.say("round.pass_to", name=self.name(holder)))),
            others and words(self.faces(*others), self.say_of("round.read_along", others)),
            words(guessers_away or self.say("round.look_away")),
            button(label, lift, "primary", key="lift", content=(self.faces(holder), label)),
            scope=f"cover {round.number} {holder}",
        )

    def _guessers_away(self, round: RoundView) -> Child:
        if self.has_robot:
            return robot_face(self.say), self.say("robot_table.not_looking")
        return self.faces(*round.guessers), self.say_of("round.guessers_away", round.guessers)

    def _seats_that(self, can: Callable[[SlateView], bool], drawer: int) -> list[int]:
        """List the seats in whose own view a drawer's slate passes a test."""
        seen = {seat: self._table.snapshot(seat).view.round.slates for seat in self.view.still_in}
        return [seat for seat in seen if any(s.seat == drawer and can(s) for s in seen[seat])]

    def _judges(self, drawer: int) -> list[int]:
        return self._seats_that(lambda slate: slate.can_judge, drawer)

    def _challengers(self, drawer: int) -> list[int]:
        return self._seats_that(lambda slate: slate.can_challenge, drawer)

    def _vote(self, slate: SlateView) -> Node:
        """Ask who sees writing in a drawing (D7). Each taps their own name."""
        yet_to_vote = self._challengers(slate.seat)
        # A name stays in its place after its vote, so that no other slides under the finger.
        voters = (
            button(
                self.name(seat),
                partial(self._vote_against, slate.seat, seat) if seat in yet_to_vote else None,
                key=f"vote {seat}",
                pressed=seat in slate.challengers,
                content=(self.faces(seat), self.name(seat)),
            )
            for seat in sorted({*yet_to_vote, *slate.challengers})
        )
        close = partial(setattr, self, "_challenged", None)
        return dialog(
            self.say("round.who_sees_writing", name=self.name(slate.seat)),
            words(self.say("round.vote")),
            box("row", voters),
            button(self.say("panel.close"), close, key="close", focus=True),
        )

    def _vote_against(self, drawer: int, voter: int) -> None:
        LocalSeat(self._table, voter).send(m.Challenge(drawer), self.panel.notify)


def _reading_along(round: RoundView) -> tuple[int, ...]:
    """Return who reads the word with the first drawer, and so may ask for another (D5)."""
    return round.waiting_for[1:] if round.phase == "read" and not round.changed else ()
