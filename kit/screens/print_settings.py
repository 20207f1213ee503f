"""A kind of printout, and the settings that all share. A game's `printouts.py` lists `KINDS`."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from kit.files.kept_lists import CLASS_LISTS
from kit.language import Translator
from kit.printouts import Paper, Printout
from kit.screens.fields import Fields
from kit.ui.nodes import Child, Node, Picked, drop_down, switch

_UNNAMED = (1, 10, 15, 20, 25, 30, 35)

Job = Callable[[], Printout]  # A worker process calls it.


class PrintSettings:
    """Holds the settings of the printouts page, by name, and makes their fields."""

    def __init__(self, say: Translator, changed: Callable[[], object]) -> None:
        self.say, self._changed = say, changed
        # "pupils" is a number of unnamed sheets, or a kept class's title.
        self.picked: dict[str, Any] = {"pupils": 1, "key": True}

    def bound(self, name: str, default: object = None) -> tuple[Any, Callable[[Any], None]]:
        """Return a setting's value, and the function that sets it."""

        def pick(value: object) -> None:
            self.picked[name] = value
            self._changed()

        return self.picked.setdefault(name, default), pick

    def drop_down(self, name: str, labels: Mapping[Picked, str], default: object = None) -> Node:
        return drop_down(self.say(f"printouts.{name}"), labels, *self.bound(name, default))

    def switch(self, name: str, default: bool = False) -> Node:
        return switch(self.say(f"printouts.{name}"), *self.bound(name, default))

    def pupils(self) -> Node:
        labels: dict[int | str, str] = {k.title: k.title for k in CLASS_LISTS.browse()[0]}
        if self.picked["pupils"] not in (*labels, *_UNNAMED):  # That class has been deleted.
            self.picked["pupils"] = 1
        labels |= {n: self.say("printouts.unnamed", n=n) for n in _UNNAMED}
        return self.drop_down("pupils", labels)

    def names(self) -> list[str]:
        if isinstance(pupils := self.picked["pupils"], int):
            return [""] * pupils
        return [pupil.name for pupil in CLASS_LISTS.open(pupils).pupils]


class PrintoutKind(NamedTuple):
    """A printout: its name in the catalogues, its fields, and the job that prints it.

    Both functions are given the settings, and the form or the set-up of its game.
    """

    name: str
    fields: Callable[[PrintSettings, Fields[Any]], Child]
    job: Callable[[PrintSettings, Any, Paper], Job]


def new_seed() -> int:
    return secrets.randbelow(10**6)
