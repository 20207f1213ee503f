"""Every printout, with its few settings, as a PDF in A4 or US Letter."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

from kit import printouts as sheets
from kit.coach.geometry.challenges import CHALLENGES
from kit.coach.puzzles import puzzle_from_code
from kit.files.decks import THEMES, make_deck
from kit.files.kept_lists import CLASS_LISTS, latest_words
from kit.language import Message
from kit.printouts import SIZES, Paper, Printout
from kit.rules.record import Record
from kit.screens.menu.forms import Form
from kit.screens.teacher.library import Library, LibraryPage
from kit.screens.teacher.list_pickers import deck_settings
from kit.screens.teacher.page import download_button, notes
from kit.tables.new_records import Choices
from kit.tables.worker import PAPERWORK
from kit.ui.nodes import Child, Node, box, button, choice, drop_down, switch, words

_GAMES = ("lines_and_circles", "crossed_sums")
_UNNAMED = (1, 10, 15, 20, 25, 30, 35)
_CARDS = (9, 18, 36, 72)
_WORDS_A_CARD = 6  # Those that the die picks.


class Printouts(LibraryPage):
    """Each printout has a method that shows its settings, and one that prints it."""

    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._form = Form(Choices(game="puzzle"))
        self._warnings: tuple[Message, ...] = ()
        self._picked: dict[str, Any] = {
            "kind": "puzzles",
            "size": "A4",
            "game": _GAMES[0],
            "pupils": 1,  # A number of unnamed sheets, or a kept class's title.
            "each": 4,
            "different": False,
            "key": True,
            "hints": False,
            "names": True,
            "grade": 1,
            "cards": 18,
            "theme": None,
            "players": 6,
        }
        self._kinds: dict[str, tuple[Callable[[], Child], Callable[[Paper], None]]] = {
            "puzzles": (self._puzzle_settings, self._puzzles),
            "challenges": (self._challenge_settings, self._challenges),
            "wall": (self._wall_settings, self._wall),
            "tiles": (self._tile_settings, self._tiles),
            "word_cards": (self._card_settings, self._word_cards),
            "shape_cards": (tuple, lambda paper: self._print(sheets.shape_cards, paper=paper)),
            "scores": (self._game, self._scores),
            "rules": (self._rule_settings, self._rules),
        }

    def render(self) -> Node:
        say, kind = self.say, self._picked["kind"]
        kinds = (
            button(say(f"printouts.kind.{k}"), partial(self._pick, "kind", k), pressed=k == kind)
            for k in self._kinds
        )
        about = words(say(f"printouts.about.{kind}"), style="label")
        bottom = box(
            "heading-row",
            choice(say("printouts.size"), {s: s for s in SIZES}, *self._setting("size")),
            download_button(say("printouts.download"), self._download, "primary"),
        )
        settings = box("settings", about, self._kinds[kind][0]())
        return box(
            "page two printouts",
            box("kinds", kinds, role="group", aria_label=say("teacher.tab.paper")),
            box("column", settings, notes(self._warnings, say, "trouble"), bottom),
        )

    def _download(self) -> None:
        self._kinds[self._picked["kind"]][1](Paper(self._picked["size"], self.say.language))

    def _print(self, make: Callable[..., Printout], /, *given: Any, **named: Any) -> None:
        self.panel.work(partial(make, *given, **named), self._handing_over(), PAPERWORK)

    def _handing_over(self) -> Callable[[Printout], None]:
        """Name the file now: another kind may be picked while it is made."""
        name = self.say(f"printouts.kind.{self._picked['kind']}")

        def hand_over(printout: Printout) -> None:
            self._warnings = printout.warnings
            self.panel.download(f"{name}.pdf", printout.pdf, "application/pdf")

        return hand_over

    def _puzzle_settings(self) -> Child:
        if self._form.choices.code.strip():
            return self._form.main(self.say), self._pupils(), self._switch("key")
        counts = {n: str(n) for n in (2, 4, 6, 8, 12)}
        return (
            self._form.main(self.say),
            box("pair", self._pupils(), self._list("each", counts)),
            box("pair", self._switch("different"), self._switch("key")),
        )

    def _puzzles(self, paper: Paper) -> None:
        self._print(_puzzle_sheets, self._form.choices, dict(self._picked), self._names(), paper)

    def _challenge_settings(self) -> Child:
        grades = sorted({challenge.grade for challenge in CHALLENGES.values()})
        ages = {grade: self.say(f"options.ages.{grade}") for grade in grades}
        return (
            choice(self.say("options.preset"), ages, *self._setting("grade")),
            self._pupils(),
            box("pair", self._switch("hints"), self._switch("key")),
        )

    def _challenges(self, paper: Paper) -> None:
        picked = self._picked
        chosen = [name for name, each in CHALLENGES.items() if each.grade == picked["grade"]]
        hints, key = picked["hints"], picked["key"]
        self._print(
            sheets.challenge_sheets, chosen, self._names(), hints=hints, key=key, paper=paper
        )

    def _wall_settings(self) -> Child:
        return box(
            "heading-row", self.library.tick_all(), self._switch("names")
        ), self.library.render()

    def _wall(self, paper: Paper) -> None:
        make = partial(_wall_sheets, self._picked["names"], paper)
        self.library.work_on_ticked(make, self._handing_over())

    def _tile_settings(self) -> Child:
        players = {n: str(n) for n in range(1, 7)}
        label = self.say("printouts.players")
        return self._form.preset(self.say), choice(label, players, *self._setting("players"))

    def _tiles(self, paper: Paper) -> None:
        self._print(
            sheets.tile_sheets, self._form.choices.preset, self._picked["players"], paper=paper
        )

    def _card_settings(self) -> Child:
        counts = {n: str(n) for n in _CARDS} | {None: self.say("printouts.every_word")}
        themes: dict[str | None, str] = {None: self.say("options.any_theme")}
        themes |= {theme: self.say(f"decks.theme.{theme}") for theme in THEMES}
        return (
            deck_settings(self._form.choices, self.say, self._form.set),
            box("pair", self._list("theme", themes), self._list("cards", counts)),
        )

    def _word_cards(self, paper: Paper) -> None:
        asked, cards = self._form.choices, self._picked["cards"]
        # Mixed, ours only fill the cards up: a shuffle of the whole deck would drown the teacher's.
        fills = asked.mixed and cards
        needed = cards * _WORDS_A_CARD if fills else 1
        is_whole = asked.mixed and not fills
        own = latest_words(asked.word_list, asked.own_words)
        deck = make_deck(own, self.say.language, is_whole, needed, self._picked["theme"])
        self._print(sheets.word_cards, deck, cards, _seed(), paper=paper)

    def _game(self) -> Node:
        games = {game: self.say(f"menu.game.{game}") for game in _GAMES}
        return choice(self.say("printouts.game"), games, *self._setting("game"))

    def _scores(self, paper: Paper) -> None:
        self._print(sheets.score_sheet, self._picked["game"], paper=paper)

    def _rule_settings(self) -> Child:
        return self._game(), self._picked["game"] == "crossed_sums" and self._form.preset(self.say)

    def _rules(self, paper: Paper) -> None:
        self._print(
            sheets.rules_sheet, self._picked["game"], self._form.choices.preset, paper=paper
        )

    def _pupils(self) -> Node:
        options: dict[int | str, str] = {k.title: k.title for k in CLASS_LISTS.browse()[0]}
        if self._picked["pupils"] not in (*options, *_UNNAMED):  # That class has been deleted.
            self._picked["pupils"] = 1
        options |= {n: self.say("printouts.unnamed", n=n) for n in _UNNAMED}
        return self._list("pupils", options)

    def _names(self) -> list[str]:
        if isinstance(pupils := self._picked["pupils"], int):
            return [""] * pupils
        return [pupil.name for pupil in CLASS_LISTS.open(pupils).pupils]

    def _list(self, name: str, options: dict[Any, str]) -> Node:
        return drop_down(self.say(f"printouts.{name}"), options, *self._setting(name))

    def _switch(self, name: str) -> Node:
        return switch(self.say(f"printouts.{name}"), *self._setting(name))

    def _setting(self, name: str) -> tuple[Any, Callable[[Any], None]]:
        return self._picked[name], partial(self._pick, name)

    def _pick(self, name: str, value: Any) -> None:
        self._picked[name], self._warnings = value, ()


def _puzzle_sheets(
    asked: Choices, picked: dict[str, Any], names: list[str], paper: Paper
) -> Printout:
    if asked.code.strip():
        sets: Any = [[puzzle_from_code(asked.code)]]
    else:
        sort = asked.puzzle, asked.preset, asked.grade, _seed(), asked.topic
        count = len(names) if picked["different"] else 1
        sets = sheets.puzzle_sets(*sort, sets=count, each=picked["each"])
    return sheets.puzzle_sheets(sets, names, key=picked["key"], paper=paper)


def _wall_sheets(names: bool, paper: Paper, records: list[Record], _: list[Message]) -> Printout:
    return sheets.wall_sheets(records, names=names, paper=paper)


def _seed() -> int:
    return secrets.randbelow(10**6)
