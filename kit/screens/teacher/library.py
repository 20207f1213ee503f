"""The list of saved games, which the tabs of games, reports and printouts share."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from kit.files import class_files
from kit.files.brought_games import brought_games
from kit.files.file_kinds import FileKind, kind_of
from kit.files.history_file import bring_history
from kit.files.kept_lists import CLASS_LISTS, ClassList
from kit.files.pupil_ids import may_be
from kit.files.records import DamagedRecord
from kit.files.saved_games import SavedGame, keep_games, saved_games, started
from kit.games.description import describe
from kit.language import ArdoiseError, Message, Translator, message
from kit.rules.game import require
from kit.rules.names import name_key
from kit.rules.record import Header, Pupil, Record
from kit.screens.teacher.game_captions import HandInScore, hand_in_scores, row_caption
from kit.screens.teacher.game_files import upload_of
from kit.screens.teacher_page import (
    Page,
    caption,
    game_name,
    good_news,
    notes,
)
from kit.tables.worker import LOADER, PAPERWORK
from kit.ui.deferred import Deferred
from kit.ui.nodes import Child, Node, box, button, drop_down, node, switch, words
from kit.ui.panel import Panel

Made = TypeVar("Made")

_ROWS_AT_ONCE = 40
_MOST_NAMED = 40

# Given the name and the games of an undamaged file just imported, returns what to offer for it.
Offer = Callable[[str, list[Record]], Child]
_Brought = list[tuple[str, class_files.Rescue]]


class _Listing(NamedTuple):
    """The saved games and classes on disk. `own` has the keys of the games given as `others`."""

    games: list[SavedGame]
    troubles: list[Message]
    own: set[str]
    classes: list[ClassList]


class Library:
    """The saved games, as a list to filter and tick.

    `others` are games that are not files here, such as those of a room. They start ticked.
    """

    def __init__(self, panel: Panel, others: Sequence[SavedGame], offer: Offer | None) -> None:
        self.panel, self._others, self._offer = panel, others, offer
        self._offered: Child = None
        self._is_listed = False
        self._scores = Deferred[dict[bytes, HandInScore]](panel, LOADER, hand_in_scores, {})
        self._all: list[SavedGame] = []
        self._classes: dict[str, dict[str, Pupil]] = {}  # By title, then by id.
        self._listed: set[str] = set()  # The id of every pupil of those classes.
        self._filter: int | str | None = None  # A number of days, or a class's title.
        self.upload = upload_of(self._import_file, self._warn, "history")
        self.history_upload = upload_of(
            partial(self._import_file, expected="history"), self._warn, "history"
        )
        # Called after each file, with its class if it was a class's history.
        self.on_import: Callable[[ClassList | None], object] | None = None
        self._history: ClassList | None = None
        self._ticked: set[str] = set()
        self._troubles: list[Message] = []
        self._refusals: list[Message] = []  # Several files may come at once, so they stay on show.
        self._imported: dict[str, Header[object]] = {}  # By id.
        self._shown = _ROWS_AT_ONCE

    def reload(self) -> None:
        self.panel.work(partial(_list, self._others), self._show)

    def _show(self, listing: _Listing) -> None:
        self._all, self._troubles, own, kept = listing
        self._ticked |= set() if self._is_listed else own
        self._is_listed = True
        self._classes = {each.title: {pupil.id: pupil for pupil in each.pupils} for each in kept}
        self._listed = {pupil.id for each in kept for pupil in each.pupils}
        if isinstance(self._filter, str) and self._filter not in self._classes:
            self._filter = None

    @property
    def games(self) -> list[SavedGame]:
        """The games that pass the filter. One that does not is ignored, even if it is ticked."""
        return [saved for saved in self._all if self._is_shown(saved.outline)]

    def forget_uploads(self) -> None:
        self._refusals.clear()
        self._imported.clear()
        self._offered = self._history = None

    @property
    def ticked(self) -> list[SavedGame]:
        return [saved for saved in self.games if saved.key in self._ticked]

    def work_on_ticked(
        self,
        make: Callable[[list[Record], list[Message]], Made],
        then: Callable[[Made], object],
        with_names: bool = True,
    ) -> None:
        """Have a worker read the ticked games, earliest first, and make something of them.

        `make` is also given a warning for each damaged game. The list shows those too.
        """

        def take(found: tuple[Made | ArdoiseError, list[Message]]) -> None:
            made, warnings = found
            for warning in warnings:
                self._warn(warning)
            if isinstance(made, ArdoiseError):
                raise made
            then(made)

        require(self.ticked, "teacher.none_ticked")
        job = partial(_read_and_make, self.ticked[::-1], make, self.panel.say, with_names)
        self.panel.work(job, take, PAPERWORK)

    def read(self, saved: SavedGame, then: Callable[[Record], object]) -> None:
        """Read one game as far as possible, and warn if part of it is damaged."""

        def take(found: tuple[Record | None, bool]) -> None:
            record, is_whole = found
            if not is_whole:
                self.panel.notify(_damage(saved.header, record, self.panel.say))
            if record:
                then(record)

        self.panel.work(saved.sound_part, take)

    def render(self, buttons: Callable[[SavedGame], Child] = lambda _: None) -> Child:
        say, hidden = self.panel.say, len(self.games) - self._shown
        if not self._all:
            empty = self._is_listed and words(say("teacher.no_games"))
            return self.news(*self._troubles), box("middle grows", empty)
        shown = self.games[: self._shown]
        lessons = [saved.data for saved in shown if describe(saved.outline.game).is_hand_in]
        scores = self._scores(lessons) if lessons else {}
        rows = (self._row(saved, scores.get(saved.data), buttons(saved)) for saved in shown)
        more = partial(setattr, self, "_shown", self._shown + _ROWS_AT_ONCE)
        older = hidden > 0 and node("li", "", button(say("teacher.older", n=hidden), more, "quiet"))
        return self.news(*self._troubles), node("ul", "rows", rows, older)

    def news(self, *troubles: Message) -> Child:
        """Say what the files that were brought have added, and what was wrong with them."""
        say, kept = self.panel.say, self._history
        news = _brought(list(self._imported.values())) if self._imported else None
        history = message("progress.files.brought", title=kept.title) if kept else None
        told = good_news(history, say), good_news(news, say)
        return told, self._offered, self.warnings(*troubles)

    def warnings(self, *others: Message) -> Child:
        return notes([*self._refusals, *others], self.panel.say, "trouble")

    def tick_all(self) -> Child:
        say, games = self.panel.say, self.games
        label = say("teacher.all", n=len(self.ticked), of=len(games))
        is_all = 0 < len(self.ticked) == len(games)
        options: dict[int | str | None, str] = {None: say("teacher.any_day")}
        options |= {1: say("teacher.today"), 7: say("teacher.week")}
        options |= {title: title for title in self._classes}
        return self._all and box(
            "among",
            switch(label, is_all, partial(self._tick, games), "all games"),
            drop_down(
                say("teacher.among"), options, self._filter, partial(setattr, self, "_filter")
            ),
        )

    def _is_shown(self, header: Header[object]) -> bool:
        if isinstance(self._filter, str):
            # A name that was typed, as on a hand-in, has no id of any class.
            typed = [name for id_, name in header.names.items() if id_ not in self._listed]
            pupils = self._classes[self._filter]
            return not pupils.keys().isdisjoint(header.names) or any(
                may_be(name, pupil) for name in typed for pupil in pupils.values()
            )
        if self._filter is None:
            return True
        moment = started(header)
        return bool(moment and (date.today() - moment.date()).days < self._filter)

    def _row(self, saved: SavedGame, score: HandInScore | None, buttons: Child) -> Node:
        say, key = self.panel.say, saved.key
        title, details = row_caption(saved, score, say)
        tick = switch(title, key in self._ticked, partial(self._tick, [saved]), f"tick {key}")
        tick.children[1:] = [caption(title, details)]
        return node("li", "", tick, box("tools-of-row", buttons), key=f"game {key}")

    def _tick(self, games: Iterable[SavedGame], is_on: bool) -> None:
        keys = {saved.key for saved in games}
        self._ticked = self._ticked | keys if is_on else self._ticked - keys

    def _import_file(self, name: str, data: bytes, expected: FileKind = "games") -> None:
        work = partial(self.panel.work, refused=self._warn)
        if (kind_of(data) or expected) == "history":
            work(partial(bring_history, data, name), self._show_history)
        else:
            job = partial(_keep_and_list, name, data, self._others)
            work(job, lambda found: self._show_imported(*found))

    def _show_history(self, kept: ClassList) -> None:
        self._history = kept
        if self.on_import:
            self.on_import(kept)

    def _show_imported(self, files: _Brought, listing: _Listing) -> None:
        self._filter = None
        self._show(listing)
        headers = {game.header.id: game.header for _, rescue in files for game in rescue.games}
        imported = [saved for saved in self.games if saved.outline.id in headers]
        self._tick(imported, True)
        # However old they are, they come first, where the teacher will look for them.
        self._all.sort(key=lambda saved: saved.key not in self._ticked)
        self._imported |= headers
        for name, rescue in files:
            self._remark_on(name, rescue)
        if self.on_import:
            self.on_import(None)

    def _remark_on(self, name: str, rescue: class_files.Rescue) -> None:
        records, damaged, losses = rescue
        for loss in losses:
            is_damage = isinstance(loss, DamagedRecord)
            self._warn(message("teacher.damaged_part", name=name) if is_damage else loss.reason)
        for record in damaged:
            why = _damage(record.header, record, self.panel.say)
            self._warn(message("teacher.in_file", name=name, why=why))
        if self._offer and not (damaged or losses):
            self._offered = self._offer(name, records) or self._offered

    def _warn(self, refusal: Message) -> None:
        self._refusals = [refusal, *(each for each in self._refusals if each != refusal)]


class LibraryPage(Page):
    """A page that lists the saved games. What is ticked on one is ticked on the others."""

    def __init__(self, library: Library) -> None:
        super().__init__(library.panel)
        self.library = library

    def open(self) -> None:
        self.library.reload()

    def close(self) -> None:
        self.library.forget_uploads()


def _brought(headers: Sequence[Header[object]]) -> Message:
    """Count the games that were brought. If they are pupils' own work, say whose it is."""
    if any(describe(each.game).use != "task" for each in headers):
        return message("teacher.brought", n=len(headers))
    count = message("teacher.brought_hand_ins", n=len(headers))
    names = sorted({name for each in headers for name in each.names.values()}, key=name_key)
    is_listed = 0 < len(names) <= _MOST_NAMED
    return message("teacher.brought_from", count=count, names=tuple(names)) if is_listed else count


def _list(others: Sequence[SavedGame]) -> _Listing:
    games, troubles = saved_games(others)
    files = {saved.outline.id: saved.data for saved in others}
    copies = (saved for saved in games if saved.outline.id in files)
    own = {saved.key for saved in copies if saved.data.startswith(files[saved.outline.id])}
    return _Listing(games, troubles, own, CLASS_LISTS.browse()[0])


def _keep_and_list(
    name: str, data: bytes, others: Sequence[SavedGame]
) -> tuple[_Brought, _Listing]:
    files = brought_games(data, name)
    keep_games([game for _, rescue in files for game in rescue.games])
    return files, _list(others)


def _read_and_make(
    games: Sequence[SavedGame],
    make: Callable[[list[Record], list[Message]], Made],
    say: Translator,
    with_names: bool,
) -> tuple[Made | ArdoiseError, list[Message]]:
    """Read games and call `make`. Return its result or its error, and warnings of damage."""
    records, warnings, told = [], [], []
    for saved in games:
        record, is_whole = saved.sound_part()
        records += [record] if record else []
        if not is_whole:
            told.append(_damage(saved.header, record, say))
            nameless = _damage(replace(saved.header, names={}), record, say)
            warnings.append(told[-1] if with_names else nameless)
    try:
        return make(records, warnings) if records else ArdoiseError(warnings[0]), told
    except ArdoiseError as error:
        return error, told


def _damage(header: Header[object], sound: Record | None, say: Translator) -> Message:
    code = "teacher.damaged_end" if sound else "teacher.damaged_whole"
    return message(code, name=game_name(header, say))
