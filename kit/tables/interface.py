"""What the coach and the computer players need from the table that holds them."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from kit.games.description import AnyDescription
from kit.rules.game import Actor, GameState, Move, Note, Viewer
from kit.rules.record import Header
from kit.tables.clock import Clock
from kit.tables.seats import Snapshot


class TableInterface(Protocol):
    """The part of a `Table` that the coach and the computer players use."""

    header: Header[Any]
    description: AnyDescription
    state: GameState
    clock: Clock
    random: Random

    def snapshot(self, viewer: Viewer) -> Snapshot[Any]: ...

    def play(self, actor: Actor, move: Move) -> object: ...

    def note(self, actor: Actor, notes: Sequence[Note], move_id: str = "") -> None: ...

    def changed(self) -> None: ...
