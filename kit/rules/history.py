"""Undo and redo, for a board or a drawing."""

from typing import Generic, Literal, TypeVar

from msgspec import Struct

from kit.rules.game import Move, require

DEPTH = 100

Item = TypeVar("Item")
ChangeKind = Literal["edit", "undo", "redo"]


class Undo(Move, frozen=True):
    """Take back the player's last change."""


class Redo(Move, frozen=True):
    """Repeat the last change that was undone."""


class History(Struct, Generic[Item], frozen=True):
    """A board or drawing as it is now, with the stacks of its versions for undo and redo."""

    now: Item
    past: tuple[Item, ...] = ()
    future: tuple[Item, ...] = ()

    def target_of(self, move: Undo | Redo) -> tuple[Item, ChangeKind]:
        """Return the version that an undo or a redo would bring back, or refuse."""
        if isinstance(move, Undo):
            require(self.past, "game.nothing_to_undo")
            return self.past[-1], "undo"
        require(self.future, "game.nothing_to_redo")
        return self.future[-1], "redo"

    def after(self, item: Item, how: ChangeKind) -> "History[Item]":
        if how == "undo":
            return History(item, self.past[:-1], (*self.future, self.now))
        if how == "redo":
            return History(item, (*self.past, self.now), self.future[:-1])
        return self if item == self.now else History(item, (*self.past, self.now)[-DEPTH:])
