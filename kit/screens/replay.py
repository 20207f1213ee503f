"""Replays games that were played from code, with every player's card side by side."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from kit.games.description import describe
from kit.games.recordings import Recording
from kit.pictures.overview import Card, Overview, name_in
from kit.rules.names import name_key
from kit.screens.step_controls import step_controls
from kit.tables.clock import running_loop
from kit.tables.faults import reporting
from kit.ui.nodes import Node, box, button, drop_down, heading, picture, words
from kit.ui.panel import Panel
from kit.ui.screen import full_screen_button

_SECONDS_A_STEP = 0.35


class ReplayPanel(Panel):
    """Lets one of several games be chosen, then stepped through or played."""

    def __init__(self, recordings: Sequence[Recording], at_end: bool = False) -> None:
        super().__init__(recordings[0].language)
        self._recordings = recordings
        self._games_of = Counter(str(name) for each in recordings for name in each.names)
        [(self._player, _)] = self._games_of.most_common(1)  # Whose games are on offer.
        self._is_playing = False
        self._timer: asyncio.TimerHandle | None = None
        self._steps: Sequence[Overview] = ()
        self._chosen = self._step = 0
        self._choose(0)
        self._go_to(len(self._steps) if at_end else 1)

    def on_detach(self) -> None:
        self._pause()

    def still(self) -> Node:
        return self.tree  # A replay holds no secret.

    def render(self) -> Node:
        say, overview = self.say, self._steps[self._step - 1]
        lines, note = overview.lines, self._recordings[self._chosen].note
        if note and self._step == len(self._steps):
            lines = (*lines, note)
        label, action, symbol = (
            ("code_games.pause", self._pause, "pause")
            if self._is_playing
            else ("code_games.play", self._play, "play")
        )
        controls = box(
            "bar",
            button(say(label), action, "primary tool", key="play", symbol=symbol),
            step_controls(say, self._step, len(self._steps), self._go_to, is_main=False),
            full_screen_button(self),
        )
        return box(
            "screen replay",
            self._chooser(),
            box("bar commentary", (words(say(line)) for line in lines)),
            box("seats", map(self._card, overview.cards)),
            controls,
        )

    def _chooser(self) -> Node | None:
        """Offer the games; and the players too, since a class plays hundreds of games."""
        if len(self._recordings) < 2:
            return None
        say, names, player = self.say, self._games_of, self._player
        own = (pair for pair in enumerate(self._recordings) if player in pair[1].names)
        games = {
            index: f"{number}. {say(each.title or '')}"
            for number, (index, each) in enumerate(own, 1)
        }
        players = {name: name for name in sorted(names, key=name_key)}
        return box(
            "bar matches",
            len(names) > 2 and drop_down(say("code_games.player"), players, player, self._follow),
            drop_down(say("code_games.game"), games, self._chosen, self._choose),
        )

    def _card(self, card: Card) -> Node:
        return box(
            "seat",
            heading(name_in(self.say, card.title)),
            words(" · ".join(map(self.say, card.notes))),
            card.scene and picture(card.scene, card.text),
        )

    def _follow(self, player: str) -> None:
        self._player = player
        self._choose(next(n for n, each in enumerate(self._recordings) if player in each.names))

    def _choose(self, index: int) -> None:
        recording = self._recordings[index]
        self._chosen, self._steps = index, describe(recording.game).replay_steps(recording)
        self._go_to(1)

    def _go_to(self, step: int) -> None:
        self._pause()
        self._step = min(max(step, 1), len(self._steps))

    def _play(self) -> None:
        self._step %= len(self._steps)  # From the end, it starts again.
        self._advance()

    def _advance(self) -> None:
        self._step += 1
        self._is_playing = self._step < len(self._steps)
        if self._is_playing and (loop := running_loop()):
            self._timer = loop.call_later(_SECONDS_A_STEP, reporting(self._advance))
        self.refresh()

    def _pause(self) -> None:
        self._is_playing = False
        if self._timer:
            self._timer.cancel()
