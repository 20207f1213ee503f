"""Traits whose values come from a game, and the checks of the keywords that set them."""

from collections.abc import Sized
from typing import Any

from traitlets import Bunch, HasTraits, TraitType

from kit.language import message
from kit.rules.arguments import warn
from kit.rules.game import require


class GameTrait(TraitType[Any, Any]):
    """A widget's value or option. A new one takes effect at once, or raises and changes nothing.

    The widget stores them all together, so that no observer finds one of them out of date.
    """

    def get(self, obj: Any, cls: Any = None) -> Any:
        return obj._current[self.name]

    def set(self, obj: Any, value: Any) -> None:
        if value is not obj._current[self.name]:  # A linked widget sends it back.
            obj._change(self.name, value)


class HasGameTraits(HasTraits):
    """A widget that has some `GameTrait`s."""

    _current: dict[str, Any]  # Their values, by name.

    def _change(self, name: str, value: object) -> None:
        """Ask the game for a trait's new value, or raise `ArdoiseError`."""
        raise NotImplementedError

    def _notify_since(self, before: dict[str, Any]) -> None:
        """Tell the observers of each trait whose value is not what it was `before`."""
        after = self._current
        for name, old in before.items():
            if (new := after[name]) is not old and new != old:
                self.notify_change(Bunch(name=name, old=old, new=new, owner=self, type="change"))


def check_keywords(given: dict[str, Any], widget: type[HasTraits], *own: str) -> None:
    """Refuse a keyword that is no trait to be set, which ipywidgets would ignore.

    The message offers the widget's `own` options, and the usual ones that it has.
    """
    settable = {name for name, trait in widget.class_traits().items() if not trait.read_only}
    usual = [name for name in ("disabled", "layout") if name in settable]
    for name in given:
        require(name in settable, "exercises.bad.option", name=name[:40], known=(*own, *usual))


def read_switch(name: str, value: object) -> bool:
    """Read True or False as Python does, with a warning for such as "no", which is true."""
    is_on = bool(value)
    if isinstance(value, Sized):
        warn(message("mat.bad_switch", name=name, taken=str(is_on)))
    return is_on
