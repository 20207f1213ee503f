"""The teacher's Album tab: a class's best drawing of each word, to look at, print or remove."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from kit import printouts
from kit.files.albums import albums
from kit.files.practice_settings import last_class
from kit.files.removed_drawings import remove_drawing
from kit.files.seen_drawings import note_as_seen, seen_drawings
from kit.games.album import class_album
from kit.games.setup import Setup
from kit.games.show.description import ShowSetup
from kit.language import Message, message
from kit.language.catalogue import LANGUAGES
from kit.rules.drawing.elements import Drawing
from kit.rules.names import name_key
from kit.rules.record import Pupil
from kit.screens.album_titles import album_titles
from kit.screens.slate.slate import drawing_picture
from kit.screens.teacher_page import Page, download_button, good_news
from kit.tables.first_reading import read_new_saves
from kit.tables.job_queue import start
from kit.tables.worker import PAPERWORK
from kit.ui.nodes import Child, Node, box, button, dialog, drop_down, heading, node, words
from kit.ui.panel import Panel

_AT_ONCE = 60


class _Which(NamedTuple):
    """An album, by its key, in one language."""

    key: str
    language: str


class _Shown(NamedTuple):
    """A drawing on the page, with its `drawers`' names."""

    key: str
    word: str
    drawing: Drawing
    drawers: str


class _Loaded(NamedTuple):
    """The album on show, with its new drawings first, and all those that could be picked."""

    which: _Which
    drawings: list[_Shown]
    choices: list[_Which]


class AlbumPage(Page):
    """The page of the albums. With `set_up`, Mystery drawing can be started from it."""

    def __init__(self, panel: Panel, set_up: Callable[[Setup], object] | None) -> None:
        super().__init__(panel)
        self._set_up = set_up
        self._picked: _Which | None = None
        self._loaded: _Loaded | None = None
        self._enlarged: _Shown | None = None
        self._news: Message | None = None
        self._focus = ""  # The word whose dialog was last closed.
        self._most = _AT_ONCE
        self._seen: frozenset[str] = frozenset()  # As the page opened. Other drawings are new.
        self._replays = self._asked = 0

    @property
    def has_focus(self) -> bool:
        return bool(self._focus)

    def open(self) -> None:
        self._seen = seen_drawings()
        self._load()

    def close(self) -> None:
        self._loaded = self._enlarged = self._news = None
        self._focus, self._most, self._asked = "", _AT_ONCE, self._asked + 1

    def render(self) -> Node:
        say, loaded = self.say, self._loaded
        if not loaded:
            return box("page middle", node("p", "", say("album.loading"), role="status"))
        body = self._drawings(loaded.drawings)
        return box("page column album", self._tools(loaded), body, good_news(self._news, say))

    def dialog(self) -> Child:
        if not (shown := self._enlarged):
            return None
        say, remove = self.say, partial(self._remove, shown)
        count = say("elements.count", n=shown.drawing.count)
        ask = partial(self.panel.ask, "album.removing", remove, word=shown.word)
        buttons = box(
            "column",
            shown.drawers and words(say("album.by", names=shown.drawers)),
            button(say("wall.replay"), partial(self._enlarge, shown), symbol="play"),
            button(say("album.remove"), ask, symbol="bin"),
            button(say("panel.close"), self._close_dialog, "primary", key="close", focus=True),
        )
        drawn = drawing_picture(shown.drawing, count, self._replays)
        return dialog(f"{shown.word} · {count}", box("row", drawn, buttons), style="held")

    def _tools(self, loaded: _Loaded) -> Node:
        say, titles = self.say, self._titles(loaded)
        which: Child = heading(titles[loaded.which])
        if len(titles) > 1:
            which = drop_down(say("lists.class"), titles, loaded.which, self._pick)
        setup = ShowSetup(language=loaded.which.language, album=loaded.which.key)
        play = self._set_up and partial(self._set_up, setup)
        buttons = loaded.drawings and (
            download_button(say("album.print"), partial(self._print, loaded), symbol="print"),
            play and button(say("album.play"), play, "primary", symbol="play"),
        )
        return box("heading-row", box("among", which), buttons)

    def _titles(self, loaded: _Loaded) -> dict[_Which, str]:
        say, titles = self.say, album_titles(self.say)

        def title(which: _Which) -> str:
            name = titles.get(which.key, "")
            is_usual = which.language == say.language
            return name if is_usual else say(f"album.in.{which.language}", title=name)

        return {which: title(which) for which in loaded.choices}

    def _drawings(self, drawings: list[_Shown]) -> Child:
        say, hidden = self.say, len(drawings) - self._most
        if not drawings:
            return box("middle grows", heading(say("album.empty")), words(say("album.how")))
        more = partial(self._show_first, self._most + _AT_ONCE, drawings)
        rest = hidden > 0 and box("row wide", button(say("album.more", n=hidden), more))
        thumbnails = map(self._thumbnail, drawings[: self._most])
        return words(say("album.about"), style="label"), box("wall", thumbnails, rest)

    def _show_first(self, most: int, drawings: list[_Shown]) -> None:
        self._most = most
        note_as_seen(each.key for each in drawings[:most])

    def _thumbnail(self, shown: _Shown) -> Node:
        count = self.say("elements.count", n=shown.drawing.count)
        texts = node("b", "", shown.word), node("span", "", count)
        drawers = shown.drawers and node("span", "name", shown.drawers)
        new = shown.key not in self._seen and node("span", "standing", self.say("album.new"))
        return button(
            shown.word,
            partial(self._enlarge, shown),
            "hung",
            key=f"drawing {shown.key}",
            content=(drawing_picture(shown.drawing, ""), texts, drawers, new),
            focus=shown.word == self._focus,
        )

    def _enlarge(self, shown: _Shown) -> None:
        self._enlarged, self._replays = shown, self._replays + 1
        self._news, self._focus = None, ""

    def _close_dialog(self) -> None:
        self._focus, self._enlarged = self._enlarged.word if self._enlarged else "", None

    def _pick(self, which: _Which) -> None:
        self._picked, self._most, self._news, self._focus = which, _AT_ONCE, None, ""
        self._load()

    def _remove(self, shown: _Shown) -> None:
        remove_drawing(shown.key)
        self._close_dialog()
        self._load(removed=shown.word)

    def _load(self, removed: str = "") -> None:
        def show(loaded: _Loaded) -> None:
            if asked == self._asked:
                self._loaded = loaded
                self._show_first(self._most, loaded.drawings)
                is_replaced = any(each.word == removed for each in loaded.drawings)
                code = "album.replaced" if is_replaced else "album.removed"
                self._news = message(code, word=removed) if removed else None

        async def read() -> None:
            await read_new_saves()
            self.panel.work(partial(_read, keys, self.say.language, picked, self._seen), show)

        self._asked = asked = self._asked + 1
        picked = self._loaded.which if removed and self._loaded else self._picked
        keys = list(album_titles(self.say))
        start(read())

    def _print(self, loaded: _Loaded) -> None:
        panel, paper = self.panel, printouts.Paper(language=self.say.language)
        title = message("album.title", title=self._titles(loaded)[loaded.which])
        drawings = [(each.word, each.drawing, each.drawers) for each in loaded.drawings]

        def hand_over(printout: printouts.Printout) -> None:
            name = f"{self.say('teacher.tab.album')} {date.today()}.pdf"
            panel.download(name, printout.pdf, "application/pdf")
            if printout.warnings:
                panel.notify(printout.warnings[0])

        panel.work(partial(printouts.drawing_sheets, title, drawings, paper), hand_over, PAPERWORK)


def _read(keys: list[str], language: str, picked: _Which | None, seen: frozenset[str]) -> _Loaded:
    """Read the album that was `picked`, or else one with drawings, of the last class if it can."""
    known, last = albums(), last_class()
    entries = {_Which(key, each): known.best(key, each) for key in keys for each in LANGUAGES}
    # The last key is that of the pupils on no list, of whom there may be none.
    usual = {_Which(key, language) for key in keys[:-1] or keys}
    choices = [which for which in entries if entries[which] or which in (*usual, picked)]

    def likelihood(which: _Which) -> tuple[bool, ...]:
        is_last = last is not None and which.key == class_album(last.title)
        return which == picked, bool(entries[which]), is_last, which.language == language

    which = max(choices, key=likelihood)
    drawings = [
        _Shown(noted.key, noted.word, noted.exhibit.drawing, _names(drawers))
        for noted, _, drawers in entries[which]
    ]
    drawings.sort(key=lambda each: (each.key in seen, name_key(each.word)))
    return _Loaded(which, drawings, choices)


def _names(drawers: tuple[Pupil, ...]) -> str:
    return ", ".join(each.name for each in drawers if each.name)
