"""Asks, once, for the class and its age, and lets them be changed later."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from kit.files.kept_lists import CLASS_LISTS, ClassList, keep_class, numbered
from kit.files.practice_settings import remember_class, set_age, usual_age
from kit.files.site import on_site
from kit.games.setup import AGES, PersonalSetup
from kit.language import LANGUAGES, ArdoiseError, Translator
from kit.rules.game import require
from kit.rules.names import clean_name, find_pupil
from kit.rules.record import MAX_NAME, Pupil
from kit.screens.age_pickers import age_buttons, age_drop_down
from kit.screens.fields import Fields
from kit.screens.registry import screens_of
from kit.ui.nodes import (
    Child,
    Node,
    box,
    button,
    choice,
    dialog,
    drop_down,
    heading,
    text_field,
    words,
)
from kit.ui.panel import Panel

_LONGEST_LIST = 4000


def is_family(kept: ClassList) -> bool:
    """Tell whether a list is that of the children at home, who add their own names to it."""
    return any(kept.title == Translator(language)("today.family") for language in LANGUAGES)


class ClassForms:
    """The forms of a class's page. `changed` is called once anything has been kept."""

    def __init__(
        self,
        panel: Panel,
        form: Fields[PersonalSetup],
        changed: Callable[[], object],
        begin: Callable[[Pupil | None], object],
    ) -> None:
        self._panel, self._form, self._changed, self._begin = panel, form, changed, begin
        self._names, self._dialog = "", ""
        self._is_for_class = not on_site()
        # Only a link gives an age. With none picked, nobody starts at a wrong one by haste.
        self._age = form.setup.age if form.setup != type(form.setup)() else None

    def open(self) -> None:
        self._dialog = "change"

    def add(self) -> None:
        self._dialog, self._names, self._age = "add", "", None

    def first_time(self, classes: Sequence[ClassList], kept: ClassList | None) -> Node:
        """Ask the one thing that is missing: the age, which class, or else the names."""
        say = self._panel.say
        if kept:
            question = say("today.how_old", title=kept.title)
            ages = age_buttons(question, partial(self._set_age, kept.pupils))
            return box("middle", heading(question), ages, words(say("today.can_change")))
        if classes:
            picks = (button(each.title, partial(self._turn_to, each)) for each in classes)
            return box("middle", heading(say("today.which_class")), box("row ticks", picks))
        if not self._is_for_class:
            for_class = partial(setattr, self, "_is_for_class", True)
            other = button(say("today.for_a_class"), for_class, "quiet")
            return box("middle", heading(say("today.hello")), self._child_form(None, other))
        keep, label = partial(setattr, self, "_names"), say("today.names")
        names = text_field(label, self._names, keep, limit=_LONGEST_LIST, lines=5, focus=True)
        start = button(say("menu.start"), self._keep_class, "primary once", symbol="play")
        nameless = button(say("today.nameless"), self._try_it, "quiet")
        form = box("newcomer", names, self._age_choice(), box("row", nameless, start))
        return box("middle", heading(say("today.who_is_in")), form)

    def dialog(
        self, classes: Sequence[ClassList], kept: ClassList | None, ages: Mapping[str, int]
    ) -> Child:
        say, close = self._panel.say, partial(setattr, self, "_dialog", "")
        if not (kept and self._dialog):
            return None
        if self._dialog == "add":
            cancel = button(say("panel.cancel"), close, key="close", symbol="close")
            return dialog(say("today.hello"), self._child_form(kept, cancel))
        titles = {each: each.title for each in classes}
        usual = usual_age(pupil.id for pupil in kept.pupils)
        self._form.say = say

        def age_of(label: str, pupils: Sequence[Pupil], age: int | None) -> Node:
            return age_drop_down(label, say, age, partial(self._set_age, pupils))

        options = box(
            "options",
            len(classes) > 1 and drop_down(say("lists.class"), titles, kept, self._turn_to),
            screens_of(self._form.setup.game).more_options(self._form),
            not is_family(kept) and age_of(say("today.age_of_all"), kept.pupils, usual),
            (
                age_of(say("today.age_of", name=each.name), [each], ages.get(each.id, usual))
                for each in kept.pupils
            ),
        )
        where = say(
            "today.names_are", teachers=say("teacher.title"), tab=say("teacher.tab.classes")
        )
        done = button(say("menu.done"), close, "primary", key="close", focus=True)
        return dialog(
            say("today.change"), options, words(where, style="label"), done, style="broad"
        )

    def _child_form(self, family: ClassList | None, aside: Node) -> Node:
        say, keep = self._panel.say, partial(setattr, self, "_names")
        start, add = say("menu.start"), partial(self._keep_child, family)
        return box(
            "newcomer",
            text_field(
                say("today.name"), self._names, keep, limit=MAX_NAME, enter=start, focus=True
            ),
            self._age_choice(),
            box("row", aside, button(start, add, "primary once", symbol="play")),
        )

    def _age_choice(self) -> Node:
        label, ages = self._panel.say("today.age"), {age: str(age) for age in AGES}
        return choice(label, ages, self._age or 0, partial(setattr, self, "_age"))

    def _picked_age(self) -> int:
        require(self._age, "today.no_age")
        return self._age or AGES[0]

    def _keep_child(self, family: ClassList | None) -> None:
        """Add a child to those at home, and start. A namesake must add to their name."""
        require(name := clean_name(self._names), "exercises.no_name")
        if family and (namesake := find_pupil(name, family.pupils)):
            raise ArdoiseError("today.name_taken", name=namesake.name)
        title = family.title if family else self._panel.say("today.family")
        age, family = self._picked_age(), CLASS_LISTS.find(title)
        pupils = family.pupils if family else ()
        if not (family and find_pupil(name, pupils)):
            family = keep_class(title, [*(each.name for each in pupils), name])
        child = find_pupil(name, family.pupils) or family.pupils[-1]
        remember_class(family)
        set_age([child.id], age)
        self._begin(child)

    def _keep_class(self) -> None:
        names = [name for name in map(clean_name, re.split("[\n,;]", self._names)) if name]
        require(names, "today.no_names")
        age, titles = self._picked_age(), numbered(self._panel.say("today.my_class"))
        kept = keep_class(next(title for title in titles if not CLASS_LISTS.find(title)), names)
        remember_class(kept)
        self._set_age(kept.pupils, age)

    def _try_it(self) -> None:
        self._form.set("age", self._picked_age())
        self._begin(None)

    def _turn_to(self, kept: ClassList) -> None:
        remember_class(kept)
        self._dialog = ""
        self._changed()

    def _set_age(self, pupils: Sequence[Pupil], age: int) -> None:
        set_age([pupil.id for pupil in pupils], age)
        self._changed()
