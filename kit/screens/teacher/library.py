"""The saved games as a list to tick, which the pages of games, reports and paper share."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import lru_cache, partial
from typing import Any

from msgspec.structs import replace

from kit.coach.exercises.game import LessonGame
from kit.coach.exercises.marks import Score, marks_of, score_of
from kit.files import bundles
from kit.files.archive import Saved, keep_games, saved_games, started
from kit.files.pupils import may_be
from kit.files.records import SUFFIX, DamagedRecord, read_record, write_record
from kit.files.shelf import CLASS_LISTS
from kit.language import ArdoiseError, Message, Voice, message
from kit.rules.game import TEACHER, require
from kit.rules.record import Header, Pupil, Record, replay
from kit.screens.teacher.parts import (
    Page,
    caption,
    game_details,
    game_name,
    game_title,
    good_news,
    notes,
)
from kit.screens.teacher.transfers import Upload
from kit.tables.headers import seat_names
from kit.ui.nodes import Child, Node, box, button, drop_down, node, switch, words
from kit.ui.panel import Panel

_ROWS_AT_ONCE = 40

# It is given the name and the games of a whole file that was just opened, and returns what to show.
Offer = Callable[[str, list[Record]], Child]


class Library:
    """`others` gives games that are not files here, such as those of a room. They start ticked."""

    def __init__(
        self,
        panel: Panel,
        others: Callable[[], Iterable[Record]] = tuple,
        offer: Offer | None = None,
    ) -> None:
        self.panel, self._others, self._offer = panel, others, offer
        self._offered: Child = None
        self._to_tick = {record.header.id: write_record(record) for record in others()}
        self._all: list[Saved] = []
        self._classes: dict[str, tuple[Pupil, ...]] = {}  # By title.
        self._listed: set[str] = set()  # The id of every pupil of those classes.
        self._among: int | str | None = None  # So many days, or a class.
        self.upload = _upload(self._bring, self._tell)
        self._ticked: set[str] = set()
        self._troubles: list[Message] = []
        self._refusals: list[Message] = []  # Several files may come at once, so they stay on show.
        self._brought: set[str] = set()
        self._shown = _ROWS_AT_ONCE

    def reload(self) -> None:
        self._all, self._troubles = saved_games(self._others())
        own, self._to_tick = self._to_tick, {}
        copies = (saved for saved in self._all if saved.header.id in own)
        self._tick((saved for saved in copies if saved.data.startswith(own[saved.header.id])), True)
        kept, _ = CLASS_LISTS.browse()
        self._classes = {each.title: each.pupils for each in kept}
        self._listed = {pupil.id for each in kept for pupil in each.pupils}
        if isinstance(self._among, str) and self._among not in self._classes:
            self._among = None

    @property
    def games(self) -> list[Saved]:
        """Those on show. A game that is hidden does not count, even if it was ticked."""
        return [saved for saved in self._all if self._is_shown(saved.header)]

    def forget_uploads(self) -> None:
        self._refusals.clear()
        self._brought.clear()
        self._offered = None

    @property
    def ticked(self) -> list[Saved]:
        return [saved for saved in self.games if saved.key in self._ticked]

    def records(self) -> list[Record]:
        """Return what can be read of the ticked games, earliest first."""
        return self.read_ticked()[0]

    def read_ticked(self, with_names: bool = True) -> tuple[list[Record], list[Message]]:
        """Also return a warning for each damaged game. The list shows those too."""
        require(self.ticked, "teacher.none_ticked")
        records, warnings = [], []
        for saved in reversed(self.ticked):
            record, is_whole = saved.sound_part()
            if record:
                records.append(record)
            if not is_whole:
                self._tell(self._damage(saved.header, record))
                warnings.append(self._damage(saved.header, record, with_names))
        if not records:
            raise ArdoiseError(warnings[0])
        return records, warnings

    def read(self, saved: Saved) -> Record:
        """Return what can be read of one game, with a notice if that is not all."""
        record, is_whole = saved.sound_part()
        if not record:
            raise ArdoiseError(self._damage(saved.header, record))
        if not is_whole:
            self.panel.notify(self._damage(saved.header, record))
        return record

    def _damage(
        self, header: Header[Any], sound: Record | None, with_names: bool = True
    ) -> Message:
        header = header if with_names else replace(header, names={})
        code = "teacher.damaged_end" if sound else "teacher.damaged_whole"
        return message(code, name=game_name(header, self.panel.say))

    def render(self, buttons: Callable[[Saved], Child] = lambda _: None) -> Child:
        say, hidden = self.panel.say, len(self.games) - self._shown
        troubles = notes([*self._refusals, *self._troubles], say, "trouble")
        if not self._all:
            return troubles, box("middle grows", words(say("teacher.no_games")))
        rows = (self._row(saved, buttons(saved)) for saved in self.games[: self._shown])
        more = partial(setattr, self, "_shown", self._shown + _ROWS_AT_ONCE)
        older = hidden > 0 and node("li", "", button(say("teacher.older", n=hidden), more, "quiet"))
        news = message("teacher.brought", n=len(self._brought)) if self._brought else None
        return good_news(news, say), self._offered, troubles, node("ul", "rows", rows, older)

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
            drop_down(say("teacher.among"), options, self._among, partial(setattr, self, "_among")),
        )

    def _is_shown(self, header: Header[Any]) -> bool:
        if isinstance(self._among, str):
            # A name that was typed, as on a hand-in, has no id of any class.
            typed = [name for id_, name in header.names.items() if id_ not in self._listed]
            return any(
                pupil.id in header.names or any(may_be(name, pupil) for name in typed)
                for pupil in self._classes[self._among]
            )
        if self._among is None:
            return True
        moment = started(header)
        return bool(moment and (date.today() - moment.date()).days < self._among)

    def _row(self, saved: Saved, buttons: Child) -> Node:
        say, key = self.panel.say, saved.key
        title, details = _caption(saved, say)
        tick = switch(title, key in self._ticked, partial(self._tick, [saved]), f"tick {key}")
        tick.children[1:] = [caption(title, details)]
        return node("li", "", tick, box("tools-of-row", buttons), key=f"game {key}")

    def _tick(self, games: Iterable[Saved], is_on: bool) -> None:
        keys = {saved.key for saved in games}
        self._ticked = self._ticked | keys if is_on else self._ticked - keys

    def _bring(self, name: str, data: bytes) -> None:
        records, damaged, losses = bundles.rescue_games(data, name)
        keep_games(records)
        self._among = None
        self.reload()
        ids = {record.header.id for record in records}
        brought = [saved for saved in self.games if saved.header.id in ids]
        self._tick(brought, True)
        # However old they are, they come first, where the teacher will look for them.
        self._all.sort(key=lambda saved: saved.key not in self._ticked)
        self._brought |= ids
        for loss in losses:
            is_damage = isinstance(loss, DamagedRecord)
            self._tell(message("teacher.damaged_part", name=name) if is_damage else loss.reason)
        for record in damaged:
            why = self._damage(record.header, record)
            self._tell(message("teacher.in_file", name=name, why=why))
        if self._offer and not (damaged or losses):
            self._offered = self._offer(name, records) or self._offered

    def _tell(self, refusal: Message) -> None:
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


def _caption(saved: Saved, say: Voice) -> tuple[str, str]:
    """Give a row's title and details. A hand-in has no end: it leads with a name and a score."""
    header, title = saved.header, game_title(saved.header, say)
    if header.game != "lesson":
        title = title if saved.is_over else say("teacher.unfinished", game=title)
        return title, game_details(header, say)
    score, is_whole = _lesson_score(saved.data)
    name = seat_names(header)[0] if header.names else title
    title = say("teacher.lesson_score", name=name, n=score.solved, total=score.total)
    title = title if is_whole else say("teacher.damaged_row", game=title)
    return title, game_details(replace(header, names={}), say)


@lru_cache(maxsize=256)  # The list asks again each time that it is drawn.
def _lesson_score(data: bytes) -> tuple[Score, bool]:
    """Add up the marks in a listed lesson as far as it can be read, and say if that is all."""
    header = read_record(data.partition(b"\n")[0], "").header
    (record, is_whole), game = Saved(header, data).sound_part(), LessonGame()
    state = replay(game, header, record.entries if record else ())
    return score_of(marks_of(game.view(state, TEACHER))), is_whole


def download_games(panel: Panel, records: Sequence[Record]) -> None:
    """Hand the browser one file: that of a game, or that of a room if there are several."""
    header, is_one = records[0].header, len(records) == 1
    data = write_record(records[0]) if is_one else bundles.write_room(records)
    if len(data) > bundles.MAX_MEGABYTES * 10**6:
        raise ArdoiseError("teacher.too_many_games", limit=bundles.MAX_MEGABYTES)
    title = (
        game_title(header, panel.say) if is_one else panel.say("teacher.n_games", n=len(records))
    )
    moment = started(header)
    when = f" {moment:%Y-%m-%d %Hh%M}" if moment else ""
    panel.download(f"{title}{when}{SUFFIX}", data)


def games_upload(
    receive: Callable[[str, list[Record]], object], refuse: Callable[[Message], object]
) -> Upload:
    """Make a button's upload that hands over a file's name and its games, if it is whole."""
    return _upload(lambda name, data: receive(name, bundles.read_games(data, name)), refuse)


def _upload(take: Callable[[str, bytes], object], refuse: Callable[[Message], object]) -> Upload:
    limit = bundles.MAX_MEGABYTES
    return Upload(
        take, limit * 10**6, lambda name: message("saves.too_large", name=name, limit=limit), refuse
    )
