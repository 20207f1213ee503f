"""Lines and Circles at one screen: the device is passed round, behind a cover."""

from collections.abc import Callable
from functools import partial

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.views import RoundView, SlateView
from kit.rules.game import PROJECTOR, Move, Viewer
from kit.screens.lines_and_circles.cards import die_picture
from kit.screens.lines_and_circles.screen import DrawingScreen
from kit.tables.local_seat import LocalSeat
from kit.tables.table import Table
from kit.ui.nodes import Child, Node, box, button, dialog, heading, words
from kit.ui.panel import Panel
from kit.ui.screen import focused

_IN_SECRET = ("read", "draw", "answer")


class SharedDevice(DrawingScreen):
    """The screen sits in the seat of whoever holds the device, and so knows only what they may.

    While it is being passed, it sits in the projector's, which knows no secret.
    """

    def __init__(self, panel: Panel, table: Table) -> None:
        super().__init__(panel, LocalSeat(table, PROJECTOR))
        self._table = table
        self._taken: object = None  # The turn whose player has lifted the cover.
        self._challenged: tuple[int, int] | None = None  # The round and drawer of an open vote.

    def cover(self) -> None:
        self._taken = None

    def render(self) -> Node:
        self._sit(PROJECTOR)
        if not (round := self.view.round):
            return super().render()
        holder = round.guessers[0] if round.phase == "judge" else round.waiting_for[0]
        turn = round.number, holder
        if round.phase in _IN_SECRET and self._taken != turn:
            self.close()
            return self._cover(round, holder)
        self._sit(holder)
        screen = super().render()
        challenged = (s for s in round.slates if (round.number, s.seat) == self._challenged)
        screen.children += [self._vote(slate) for slate in challenged if self.challenge(slate)]
        return screen

    def play(self, move: Move) -> None:
        """Play a verdict in the name of a drawer who may give it: they answer aloud, together."""
        seat = self._judges(move.drawer)[0] if isinstance(move, m.Judge) else self.snapshot.viewer
        LocalSeat(self._table, seat).send(move, self.panel.notify)

    def judge(self, slate: SlateView, right: bool) -> m.Judge | None:
        return m.Judge(slate.seat, right) if self._judges(slate.seat) else None

    def challenge(self, slate: SlateView) -> Callable[[], object] | None:
        vote = len(self.view.sheet), slate.seat
        return partial(self._open_vote, vote) if self._challengers(slate.seat) else None

    def reading_note(self, round: RoundView) -> Child:
        others = _reading_along(round)
        return others and words(self.say_of("round.all_know", others))

    def _sit(self, viewer: Viewer) -> None:
        self.seat = LocalSeat(self._table, viewer)

    def _cover(self, round: RoundView, holder: int) -> Node:
        lift = partial(setattr, self, "_taken", (round.number, holder))
        others = _reading_along(round)
        away = (
            self.say_of("round.guessers_away", round.guessers)
            if others
            else self.say("round.look_away")
        )
        return box(
            "middle cover",
            round.die and round.phase == "read" and die_picture(round.die, self.say),
            focused(heading(self.say("round.pass_to", name=self.name(holder)))),
            others and words(self.say_of("round.read_along", others)),
            words(away),
            button(self.say_of("round.i_am", [holder]), lift, "primary", key="lift"),
            scope=f"cover {round.number} {holder}",
        )

    def _as_seen_by_each(self, drawer: int) -> dict[int, SlateView]:
        rounds = {seat: self._table.snapshot(seat).view.round for seat in self.view.still_in}
        return {seat: s for seat, seen in rounds.items() for s in seen.slates if s.seat == drawer}

    def _judges(self, drawer: int) -> list[int]:
        return [seat for seat, slate in self._as_seen_by_each(drawer).items() if slate.can_judge]

    def _challengers(self, drawer: int) -> list[int]:
        return [
            seat for seat, slate in self._as_seen_by_each(drawer).items() if slate.can_challenge
        ]

    def _open_vote(self, vote: tuple[int, int] | None) -> None:
        self._challenged = vote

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
            )
            for seat in sorted({*yet_to_vote, *slate.challengers})
        )
        return dialog(
            self.say("round.who_sees_writing", name=self.name(slate.seat)),
            words(self.say("round.vote")),
            box("row", voters),
            button(
                self.say("panel.close"), partial(self._open_vote, None), key="close", focus=True
            ),
        )

    def _vote_against(self, drawer: int, voter: int) -> None:
        LocalSeat(self._table, voter).send(m.Challenge(drawer), self.panel.notify)


def _reading_along(round: RoundView) -> tuple[int, ...]:
    """Return who reads with the first drawer, so as to ask for another word in time (D5)."""
    return round.waiting_for[1:] if round.phase == "read" and not round.changed else ()
