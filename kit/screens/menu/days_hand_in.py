"""The dialog in which a child on the site gets their days of practice as one file."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from kit.files.class_files import write_room
from kit.files.days_work import is_of_today, saves_of_pupil
from kit.files.practice_settings import handed_in, note_handed_in
from kit.files.records import hand_in_name
from kit.files.saved_games import SavedGame
from kit.language import message
from kit.rules.game import require
from kit.rules.names import clean_name, name_key
from kit.rules.record import MAX_NAME, Pupil
from kit.screens.teacher_page import game_title, good_news
from kit.ui.nodes import (
    Child,
    Node,
    box,
    button,
    choice,
    dialog,
    labelled,
    switch,
    text_field,
    words,
)
from kit.ui.panel import Panel


class DaysHandIn:
    """Hands in the days that have not gone yet or, if a file was lost, all of them.

    Under a new name they all go again, since the teacher could not tell whose the others were.
    """

    def __init__(self, panel: Panel, game: str) -> None:
        self.panel, self._game = panel, game
        self._pupils: Sequence[Pupil] = ()
        self._pupil: Pupil | None = None
        self._saves: list[SavedGame] = []
        self._new: list[SavedGame] = []
        self._takes_all, self._file = False, ""
        self._name = self._signed = ""  # As it is typed, and as the last file was signed.

    def button(self, press: Callable[[], object]) -> Node:
        return button(self.panel.say("links.hand_in.title"), press, symbol="download")

    def open(self, pupils: Sequence[Pupil]) -> None:
        self._pupils = pupils
        self._pick(pupils[0])

    def render(self) -> Child:
        if not self._pupil:
            return None
        say, names = self.panel.say, {pupil: pupil.name for pupil in self._pupils}
        new = self._new if name_key(self._name) == name_key(self._signed) else self._saves
        chosen = self._saves if self._takes_all else new
        days = len({saved.header.started[:10] for saved in chosen})
        holds = say("today.file_holds" if days else "today.nothing_new", n=days)
        take_all, keep = partial(setattr, self, "_takes_all"), partial(setattr, self, "_name")
        label = say("exercises.name")
        done = message("links.hand_in.done", file=self._file) if self._file else None
        close = button(say("panel.close"), partial(setattr, self, "_pupil", None), key="close")
        get = partial(self._download, self._pupil, chosen) if chosen else None
        return dialog(
            say("links.hand_in.title"),
            len(names) > 1 and choice(say("today.whose"), names, self._pupil, self._pick),
            labelled(label, text_field(label, self._name, keep, limit=MAX_NAME)),
            words(holds),
            new != self._saves and switch(say("today.all_days"), self._takes_all, take_all),
            good_news(done, say),
            words(say("links.hand_in.how")),
            box(
                "row",
                close,
                button(
                    say("links.hand_in.get"), get, "primary once", symbol="download", focus=True
                ),
            ),
            style="hand-in",
        )

    def _pick(self, pupil: Pupil) -> None:
        def show(saves: list[SavedGame]) -> None:
            sent = handed_in(pupil.id)
            self._saves, self._new = saves, [s for s in saves if s.header.id not in sent.games]
            self._pupil, self._takes_all, self._file = pupil, False, ""
            self._name = self._signed = sent.name or pupil.name

        self.panel.work(partial(saves_of_pupil, self._game, pupil.id), show)

    def _download(self, pupil: Pupil, chosen: Sequence[SavedGame]) -> None:
        require(name := clean_name(self._name), "exercises.no_name")
        sound = filter(None, (saved.sound_part()[0] for saved in chosen))
        records = [replace(r, header=replace(r.header, names={pupil.id: name})) for r in sound]
        require(records, "today.nothing_new")
        latest = records[-1].header
        title = f"{game_title(latest, self.panel.say)} {latest.started[:10]}"
        self._file = hand_in_name(latest, title)
        self.panel.download(self._file, write_room(records))
        # A series that may yet be finished goes again next time.
        closed = (saved for saved in chosen if saved.is_over or not is_of_today(saved.header))
        note_handed_in(pupil.id, name, [saved.header.id for saved in closed])
