"""The picker of the pupils for whom something is meant: everyone, a table, or single faces."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from kit.language import Translator
from kit.rules.names import name_key
from kit.rules.record import Pupil
from kit.ui.faces import faces
from kit.ui.nodes import Child, Node, box, button, group, icon, node


class Pickable(NamedTuple):
    """Pupils who are picked together, since they share a device, and their animals."""

    pupils: tuple[Pupil, ...]
    animals: tuple[str, ...]
    note: str = ""  # Said under their names.

    @property
    def ids(self) -> list[str]:
        return [pupil.id for pupil in self.pupils]


class PupilPicker:
    """Holds the ids of the pupils who are picked. With none, it stands for everyone."""

    def __init__(self, picked: Iterable[str] = ()) -> None:
        self.picked = tuple(picked)

    def label(self, say: Translator) -> str:
        return say("desk.pupils", n=len(self.picked)) if self.picked else say("sending.everyone")

    def render(
        self,
        say: Translator,
        pupils: Sequence[Pickable],
        groups: Mapping[str, Collection[str]] | None = None,
    ) -> Child:
        """Show a button for each pupil, under one for each of the `groups`, by its label."""
        others = [id_ for each in pupils for id_ in each.ids if id_ not in self.picked]
        pick = partial(setattr, self, "picked")
        shortcuts = (
            button(say("sending.everyone"), partial(pick, ()), pressed=not self.picked),
            [self._toggle_button(label, ids) for label, ids in (groups or {}).items()],
            button(say("sending.others"), partial(pick, tuple(others)) if self.picked else None),
        )
        in_order = sorted(pupils, key=lambda each: name_key(each.pupils[0].name))
        listed = group("picker", say("sending.who"), (self._face(each, say) for each in in_order))
        return box("pupils picking", box("row", shortcuts), listed)

    def _face(self, each: Pickable, say: Translator) -> Node:
        name = say("game.group", names=tuple(pupil.name for pupil in each.pupils))
        content = (
            faces(each.animals, say),
            node("span", "name", name, each.note and node("small", "", each.note)),
            self._has(each.ids) and icon("tick"),
        )
        return self._toggle_button(name, each.ids, f"pick {each.ids[0]}", content)

    def _toggle_button(
        self, label: str, ids: Collection[str], key: str | None = None, content: Child = None
    ) -> Node:
        toggle = partial(self._toggle, ids)
        return button(label, toggle, key=key, pressed=self._has(ids), content=content)

    def _has(self, ids: Collection[str]) -> bool:
        return all(id_ in self.picked for id_ in ids)

    def _toggle(self, ids: Collection[str]) -> None:
        others = tuple(id_ for id_ in self.picked if id_ not in ids)
        self.picked = others if self._has(ids) else (*others, *ids)
