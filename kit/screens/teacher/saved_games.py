"""The teacher's tab of saved games: download, upload, resume, watch or delete them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from kit.files.binder import on_binder
from kit.files.forgetting import delete_games
from kit.files.saved_games import SavedGame
from kit.language import Message, Translator
from kit.rules.record import Record
from kit.screens.teacher.game_files import download_games, file_of
from kit.screens.teacher.library import Library, LibraryPage
from kit.screens.teacher.playback import Playback
from kit.screens.teacher_page import game_name
from kit.ui.nodes import Child, Node, box, button, words

# It is given a game, and the file to go on with if there is one. It may raise an `ArdoiseError`.
Resume = Callable[[Record, Path | None], object]


class SavedGames(LibraryPage):
    """The page that lists the saved games. With no `resume`, they can only be watched."""

    def __init__(self, library: Library, resume: Resume | None = None) -> None:
        super().__init__(library)
        self._resume = resume
        self.playback: Playback | None = None

    def close(self) -> None:
        super().close()
        self.playback = None

    def cover(self) -> Node | None:
        return self.playback.render(self.close) if self.playback else None

    def render(self) -> Node:
        say, library = self.say, self.library
        download = self._download_ticked
        top = box(
            "heading-row",
            library.tick_all(),
            library.games and button(say("teacher.download_ticked"), download, symbol="download"),
            self._delete_ticked(),
            library.upload.render(say("teacher.bring"), "primary", several=True),
        )
        return box(
            "page column",
            on_binder() and words(say("teacher.binder"), style="trouble"),
            top,
            library.render(self._buttons),
        )

    def _buttons(self, saved: SavedGame) -> Child:
        say, key = self.say, saved.key
        resume = partial(self._resume_game, saved)
        download = partial(self.library.read, saved, lambda one: download_games(self.panel, [one]))
        delete = partial(self._delete, [saved])
        return (
            self._resume
            and not saved.is_over
            and button(say("teacher.resume"), resume, key=f"resume {key}", symbol="play"),
            button(say("teacher.watch"), partial(self._watch, saved), key=f"watch {key}"),
            button(say("teacher.download"), download, "tool", key=f"get {key}", symbol="download"),
            saved.paths
            and self.delete_button(game_name(saved.header, say), key, delete, "history.game_goes"),
        )

    def _download_ticked(self) -> None:
        make = partial(_file_of, self.say)
        self.library.work_on_ticked(make, lambda file: self.panel.download(*file))

    def _resume_game(self, saved: SavedGame) -> None:
        if resume := self._resume:
            self.library.read(saved, lambda record: resume(record, saved.unfinished_path))

    def _watch(self, saved: SavedGame) -> None:
        def play_back(record: Record) -> None:
            show = partial(setattr, self, "playback")
            self.panel.work(partial(Playback, self.panel, record), show)

        self.library.read(saved, play_back)

    def _delete_ticked(self) -> Child:
        """Offer to delete many games at once, as at the end of a year. A room's are not files."""
        games = [saved for saved in self.library.ticked if saved.paths]
        name, delete = self.say("teacher.n_games", n=len(games)), partial(self._delete, games)
        return len(games) > 1 and self.delete_button(name, "ticked", delete, "history.games_go")

    def _delete(self, games: list[SavedGame]) -> None:
        self.panel.work(partial(delete_games, games), lambda _: self.library.reload())


def _file_of(say: Translator, records: list[Record], _: list[Message]) -> tuple[str, bytes]:
    return file_of(records, say)
