"""A kind of printout, and the settings that all share. A game's `printouts.py` lists `KINDS`."""

import secrets
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from kit.files.kept_animals import animals_of_class
from kit.files.kept_lists import CLASS_LISTS
from kit.files.practice_settings import last_class
from kit.language import Translator
from kit.printouts import Paper, Printout
from kit.rules.record import Pupil
from kit.screens.fields import Fields
from kit.screens.pupil_picker import Pickable, PupilPicker
from kit.ui.nodes import Child, Node, Picked, box, button, dialog, drop_down, switch

_UNNAMED = (1, 10, 15, 20, 25, 30, 35)

Job = Callable[[], Printout]  # A worker process calls it.


class PrintSettings:
    """Holds the settings of the printouts page, by name, and makes their fields."""

    def __init__(self, say: Translator, changed: Callable[[], object]) -> None:
        self.say, self._changed = say, changed
        # "pupils" is a number of unnamed sheets, or a kept class's title.
        self.picked: dict[str, Any] = {"pupils": 1, "key": True}
        self._picker = PupilPicker()
        self._is_picking = self._has_picked_class = False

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

    def pupils(self, prefers_class: bool = False) -> Node:
        """Make the field that says whom the sheets are for: a class, some of it, or no names."""
        say = self.say
        labels: dict[int | str, str] = {k.title: k.title for k in CLASS_LISTS.browse()[0]}
        if prefers_class and not self._has_picked_class and (kept := last_class()):
            self._pick_class(kept.title)
        if self.picked["pupils"] not in (*labels, *_UNNAMED):  # That class has been deleted.
            self.picked["pupils"] = 1
        labels |= {n: say("printouts.unnamed", n=n) for n in _UNNAMED}
        field = drop_down(say("printouts.pupils"), labels, self.picked["pupils"], self._pick_class)
        if not self.listed():
            return field
        pick, label = partial(setattr, self, "_is_picking", True), self._picker.label(say)
        return box("pair whom", field, button(label, pick, key="for whom", symbol="people"))

    def picker(self) -> Child:
        """Show the dialog that picks some pupils of the class, if it is open."""
        if not (self._is_picking and (listed := self.listed())):
            return None
        say, animals = self.say, animals_of_class(pupil.id for pupil in listed)
        pupils = self._picker.render(say, [Pickable((p,), (animals[p.id],)) for p in listed])
        close = partial(setattr, self, "_is_picking", False)
        done = button(say("menu.done"), close, "primary", key="close", focus=True)
        return dialog(say("sending.who"), pupils, done, style="broad")

    def listed(self) -> tuple[Pupil, ...]:
        """Return the pupils of the class that is picked, or none if the sheets have no names."""
        title = self.picked["pupils"]
        return () if isinstance(title, int) else CLASS_LISTS.open(title).pupils

    def chosen(self) -> list[Pupil]:
        listed = self.listed()
        return [pupil for pupil in listed if pupil.id in self._picker.picked] or list(listed)

    def names(self) -> list[str]:
        if isinstance(copies := self.picked["pupils"], int):
            return [""] * copies
        return [pupil.name for pupil in self.chosen()]

    def _pick_class(self, title_or_copies: int | str) -> None:
        self._picker, self._has_picked_class = PupilPicker(), True
        self.bound("pupils")[1](title_or_copies)


class PrintoutKind(NamedTuple):
    """A printout: its name in the catalogues, its fields, and the job that prints it.

    Both functions are given the settings, and the form or the set-up of its game. The second may
    read the data folder, which its job cannot.
    """

    name: str
    fields: Callable[[PrintSettings, Fields[Any]], Child]
    job: Callable[[PrintSettings, Any, Paper], Job]


def new_seed() -> int:
    return secrets.randbelow(10**6)
