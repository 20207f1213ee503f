"""The options of each game, as forms. The menu and the teacher's desk both use them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from kit.coach import geometry
from kit.coach.puzzles import GRADES, KINDS, topics_for
from kit.files.decks import THEMES
from kit.language import Translator
from kit.rules.sums.rules import PRESETS
from kit.rules.sums.tiles import OPERATIONS, printed
from kit.screens.lesson.picker import lesson_list
from kit.screens.lines_and_circles.deck_warnings import word_notes
from kit.screens.teacher.list_pickers import deck_settings
from kit.tables.new_records import Choices
from kit.ui.nodes import (
    Child,
    Node,
    box,
    button,
    choice,
    drop_down,
    node,
    switch,
    text_field,
)

_SWITCHES = (
    "whole_numbers",
    "never_negative",
    "unmixed",
    "no_shortcuts",
    "left_to_right",
    "leading_minus",
)
_LARGEST = (10, 20, 50, 100, 1000, 10_000)
_DRAWINGS = (3, 6, 10, 20)
_MINUTES = (3, 5, 10, 15, 20, 30, 45)
# Several games have these, some behind "More options", where one left by another would go unseen.
_PER_GAME = ("minutes", "contest", "hints", "switches")


class Form:
    """It holds the choices so far. `main` gives the few that matter most, and `more` the rest."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self._last: dict[str, Choices] = {}  # Each game's choices, as they were left.

    def set(self, name: str, value: Any) -> None:
        if name == "game":
            self._turn_to(value)
        # A code would overrule whatever is picked after it.
        uncoded = {"code": ""} if name in ("puzzle", "grade", "topic") else {}
        self.choices = replace(self.choices, **{name: value}, **uncoded)

    def main(self, say: Translator) -> Child:
        match self.choices.game:
            case "crossed_sums":
                return self.preset(say), self._contest(say)
            case "puzzle":
                return self._puzzle(say)
            case "challenge":
                return self._challenges(say)
            case "lesson":
                return lesson_list(self.choices.lesson, say, self._setter("lesson"))
            case "big_hand":
                return self.preset(say), self._number(say, "hand_size", (12, 18, 24, 36, 48))
            case "show":
                return self._number(say, "drawings", _DRAWINGS)
            case "gallery":
                task = self._choice(say, "task", {"guess": "guess", "draw": "draw"})
                return task, self._number(say, "drawings", _DRAWINGS)
        modes = {mode: mode for mode in ("ring", "teams", "together")}
        levels = {level: level for level in ("green", "die", "red")}
        deck = deck_settings(self.choices, say, self.set)
        return (
            self._choice(say, "mode", modes),
            self._choice(say, "words", levels),
            deck,
            self.notes(say),
        )

    def notes(self, say: Translator) -> Child:
        """Say what cannot be played as it was chosen."""
        has_words = self.choices.game == "lines_and_circles"
        notes = word_notes(self.choices, say.language) if has_words else ()
        return [node("p", "note", say(note), role="status") for note in notes]

    def more(self, say: Translator) -> Child:
        """Return the other options, or None if the game has none."""
        minutes = {n: say("options.n_minutes", n=n) for n in _with(_MINUTES, self.choices.minutes)}
        limit = self._list(say, "minutes", {None: say("options.no_limit")} | minutes)
        match self.choices.game:
            case "lines_and_circles":
                return self._drawing(say), limit
            case "crossed_sums":
                bag = self._switch(say, "gentle"), self._switch(say, "full_bag")
                return bag, self._hints(say), self._sum_rules(say), limit
            case "big_hand":
                return self._sum_rules(say), limit
            case "puzzle":
                return self._contest(say), self._hints(say), limit
        return None if self.choices.game in ("challenge", "lesson") else limit

    def preset(self, say: Translator) -> Node:
        presets = {preset: say(f"options.presets.{index}") for index, preset in enumerate(PRESETS)}
        return choice(say("options.preset"), presets, self.choices.preset, self._pick_preset)

    def _turn_to(self, game: str) -> None:
        self._last[self.choices.game] = self.choices
        last = self._last.get(game, Choices())
        if last.preset != self.choices.preset:
            last = replace(last, switches=None)  # They were changes to another age's rules.
        self.choices = replace(self.choices, **{name: getattr(last, name) for name in _PER_GAME})

    def _drawing(self, say: Translator) -> Child:
        themes = {None: say("options.any_theme")} | {t: say(f"decks.theme.{t}") for t in THEMES}
        counts = _with((2, 4, 6, 8, 10, 12), self.choices.rounds)
        rounds = {None: say("options.usual_rounds")} | {n: str(n) for n in counts}
        return (
            self._switch(say, "shape_cards"),
            self.choices.mode == "ring" and self._switch(say, "favourite"),
            self._switch(say, "count_first"),
            self._list(say, "theme", themes),
            self._list(say, "rounds", rounds),
        )

    def _sum_rules(self, say: Translator) -> Child:
        rules = self.choices.rules
        sizes = _with(_LARGEST, rules.largest)
        largest = {None: say("options.no_limit")} | {n: str(n) for n in sizes}
        required = {None: say("options.none")} | {sign: printed(sign) for sign in rules.operations}
        bare = partial(self._rule, "needs_operation")
        return (
            self._operations(say),
            drop_down(
                say("options.largest"), largest, rules.largest, partial(self._rule, "largest")
            ),
            drop_down(
                say("options.required"),
                required,
                rules.required_operation,
                partial(self._rule, "required_operation"),
            ),
            (
                switch(say(f"options.rule.{name}"), getattr(rules, name), partial(self._rule, name))
                for name in _SWITCHES
            ),
            switch(say("options.rule.bare"), not rules.needs_operation, lambda on: bare(not on)),
        )

    def _puzzle(self, say: Translator) -> Child:
        kinds = {kind: say(f"puzzles.kind.{kind}") for kind in KINDS}
        grades = {grade: say(f"puzzles.grade.{grade}") for grade in GRADES}
        topics = {topic: say(f"puzzles.topic.{topic}") for topic in topics_for(self.choices.preset)}
        code = text_field(
            say("options.code"),
            self.choices.code,
            self._setter("code"),
            limit=20,
            enter=say("menu.start"),
            autocapitalize="characters",
        )
        return (
            self.preset(say),
            box("pair", self._list(say, "puzzle", kinds), self._list(say, "grade", grades)),
            self._list(say, "topic", topics),
            code,
        )

    def _challenges(self, say: Translator) -> Child:
        """List the challenges of one grade. To pick a grade picks the first of its challenges."""
        challenges = geometry.CHALLENGES
        chosen, pick = challenges[self.choices.challenge], self._setter("challenge")
        firsts = {each.grade: name for name, each in reversed(list(challenges.items()))}
        ages = {firsts[grade]: say(f"options.ages.{grade}") for grade in sorted(firsts)}
        listed = (
            button(say(each.title), partial(pick, name), pressed=each is chosen)
            for name, each in challenges.items()
            if each.grade == chosen.grade
        )
        return (
            choice(say("options.preset"), ages, firsts[chosen.grade], pick),
            box("challenge-list", listed, role="group", aria_label=say("options.challenge")),
        )

    def _contest(self, say: Translator) -> Node:
        return self._choice(say, "contest", {False: "coach", True: "contest"})

    def _hints(self, say: Translator) -> Node:
        counts = _with((0, 3, 5, 10, 20), self.choices.hints)
        hints = {n: str(n) if n else say("options.none") for n in counts}
        return self._list(say, "hints", {None: say("options.no_limit")} | hints)

    def _operations(self, say: Translator) -> Node:
        allowed, label = self.choices.rules.operations, say("options.operations")
        signs = (
            button(printed(sign), partial(self._toggle, sign), pressed=sign in allowed)
            for sign in OPERATIONS
        )
        row = box("choice", signs, role="group", aria_label=label)
        return box("setting", node("span", "label", label), row)

    def _toggle(self, sign: str) -> None:
        rules = self.choices.rules
        allowed = "".join(set(rules.operations) ^ {sign})
        required = None if rules.required_operation == sign else rules.required_operation
        self.set("switches", replace(rules, operations=allowed, required_operation=required))

    def _rule(self, name: str, value: Any) -> None:
        self.set("switches", replace(self.choices.rules, **{name: value}))

    def _pick_preset(self, preset: str) -> None:
        topic = self.choices.topic if self.choices.topic in topics_for(preset) else "any"
        self.choices = replace(self.choices, preset=preset, switches=None, topic=topic, code="")

    def _choice(self, say: Translator, name: str, codes: dict[Any, str]) -> Node:
        options = {value: say(f"options.is.{code}") for value, code in codes.items()}
        return choice(
            say(f"options.{name}"), options, getattr(self.choices, name), self._setter(name)
        )

    def _number(self, say: Translator, name: str, numbers: tuple[int, ...]) -> Node:
        value = getattr(self.choices, name)
        options = {n: str(n) for n in _with(numbers, value)}
        return choice(say(f"options.{name}"), options, value, self._setter(name))

    def _list(self, say: Translator, name: str, options: dict[Any, str]) -> Node:
        return drop_down(
            say(f"options.{name}"), options, getattr(self.choices, name), self._setter(name)
        )

    def _switch(self, say: Translator, name: str) -> Node:
        return switch(say(f"options.{name}"), getattr(self.choices, name), self._setter(name))

    def _setter(self, name: str) -> Callable[[Any], None]:
        if name == "contest":
            # A hint would tell a contestant whether their grid is right.
            return lambda on: setattr(
                self, "choices", replace(self.choices, contest=on, hints=0 if on else None)
            )
        return partial(self.set, name)


def _with(usual: tuple[int, ...], chosen: int | None) -> list[int]:
    """Offer the chosen number too: a link or a lesson may hold any."""
    return sorted({*usual} if chosen is None else {*usual, chosen})
