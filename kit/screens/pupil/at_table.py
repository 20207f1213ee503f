"""A pupil at a table of a room: the game's own screen, under a bar that says who they are."""

from functools import partial

from kit.language import Message
from kit.rooms import messages as m
from kit.rooms.remote import PupilLink, RemoteSeat
from kit.rooms.views import PupilView
from kit.screens.desk import consequences
from kit.screens.registry import screens_of
from kit.ui.nodes import Child, Node, button, dialog, node, words
from kit.ui.panel import Panel
from kit.ui.screen import bar


class AtTable:
    """It lasts as long as its table."""

    def __init__(self, panel: Panel, link: PupilLink, seat: RemoteSeat) -> None:
        self.panel, self.say, self.link, self.seat = panel, panel.say, link, seat
        self.screen = screens_of(seat.snapshot.game).screen(panel, seat)
        self.is_leaving = False

    def render(self, place: PupilView) -> list[Child]:
        say, snapshot = self.say, self.seat.snapshot
        self.screen.afterwards = self._afterwards(place)
        body = self.screen.render()
        leave = partial(self._offer_to_leave, place)
        names = say("game.group", names=place.names)
        who = button(
            say("join.change"),
            leave,
            "who-is-here",
            symbol="people",
            content=node("span", "", names),
        )
        who.attributes |= {"aria-label": f"{names}: {say('join.change')}"}
        is_free = place.is_out and not snapshot.is_over
        news = self._news(place), is_free and self._next_puzzle("join.puzzle")
        paused = dialog(say("stage.paused"), words(say("join.listen")), style="hush")
        return [
            bar(self.screen, who, news),
            body,
            snapshot.paused and not snapshot.is_over and paused,
        ]

    def _news(self, place: PupilView) -> Child:
        if trouble := self.link.trouble:
            return words(self.say(trouble), style="trouble")
        if place.moves_to and not place.has_task:
            return words(self.say("join.moving", n=place.moves_to), style="meanwhile")
        waiting = self.say("join.late" if place.is_late else "join.waiting")
        return place.doing == "waiting" and words(waiting, style="meanwhile")

    def _afterwards(self, place: PupilView) -> Child:
        say = self.say
        if place.doing != "game":
            return self._next_puzzle("join.another" if place.doing == "waiting" else "join.puzzle")
        if not place.can_replay or place.wants_again:
            return words(say("join.others" if place.wants_again else "join.listen"))
        again = self._asking(m.Again(self.seat.snapshot.table))
        return button(say("menu.again"), again, "primary", symbol="redo", focus=True)

    def _next_puzzle(self, code: str) -> Node:
        action = self._asking(m.NextPuzzle(self.seat.snapshot.table))
        return button(self.say(code), action, "primary", symbol="next", focus=True)

    def _offer_to_leave(self, place: PupilView) -> None:
        title, means = self.say("join.change"), consequences.of_handing_on(place)
        self.panel.confirm(title, " ".join(map(self.say, means)), title, self._leave)

    def _leave(self) -> None:
        def reply(refusal: Message | None) -> None:
            self.is_leaving = not refusal
            self.panel.notify(refusal)

        self.is_leaving = True
        self.link.ask(m.HandOn(), reply)

    def _asking(self, wish: m.PupilRequest) -> partial[str]:
        return partial(self.link.ask, wish, self.panel.notify)
