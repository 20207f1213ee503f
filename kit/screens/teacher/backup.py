"""The teacher's tab that says where things are kept, and backs them up or restores them."""

import os
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from kit.files import backup
from kit.files.browser_store import STORE
from kit.files.folders import data_folder
from kit.files.places import data_place, rooms_file
from kit.files.restoring import Restored, restore
from kit.files.saved_games import SavedGame
from kit.files.site import on_site
from kit.language import ArdoiseError, Message, message
from kit.screens.teacher.uploads import Upload
from kit.screens.teacher_page import Page, download_button, good_news, notes
from kit.tables.first_reading import read_new_saves
from kit.tables.job_queue import start
from kit.tables.worker import BULK
from kit.ui.nodes import Node, box, heading, node, words
from kit.ui.panel import Panel

if TYPE_CHECKING:
    from kit.rooms.link import Connector
    from kit.rooms.remote import DeskLink


class Backup(Page):
    """The page of the backup. The `network` leads to the server that holds live classes."""

    def __init__(self, panel: Panel, network: "Connector | None") -> None:
        super().__init__(panel)
        self._network = network
        self._link: DeskLink | None = None
        limit = backup.MAX_MEGABYTES * 10**6
        self._upload = Upload(self._restore, limit, backup.too_large, self._refuse, "backup")
        self._report()

    def close(self) -> None:
        self._hang_up()
        self._report()

    def render(self) -> Node:
        say, place = self.say, data_place()
        back_up = download_button(say("backup.back_up"), self._back_up, "primary")
        if self._is_busy:
            back_up.action, back_up.attributes["aria-busy"] = None, True
        where = node(
            "section",
            "",
            heading(say("backup.where")),
            words(node("b", "", say(f"backup.kept.{place}"))),
            place in ("computer", "hub") and words(str(data_folder()), style="folder"),
            words(say(f"backup.risk.{place}")),
            on_site() and words(say("backup.lasting" if STORE.is_lasting else "backup.brief")),
        )
        file = node(
            "section",
            "",
            heading(say("backup.one_file")),
            box("row", back_up, self._upload.render(say("backup.restore"))),
            good_news(self._news, say),
            notes(self._details, say),
            notes(self._troubles, say, "trouble"),
            words(say("backup.holds")),
            words(say("backup.merges")),
        )
        return box("page backup", where, file)

    def _report(
        self,
        news: Message | None = None,
        details: Sequence[Message] = (),
        troubles: Sequence[Message] = (),
    ) -> None:
        self._news, self._details, self._troubles = news, details, troubles
        self._is_busy = False

    def _refuse(self, reason: Message) -> None:
        self._report(troubles=[reason])

    def _back_up(self) -> None:
        self._report()
        self._is_busy = True
        if os.path.exists(rooms_file()):  # noqa: PTH110 (Path.exists raises in a forbidden folder.)
            self._fetch_classes()
        else:
            self._write([])

    def _fetch_classes(self) -> None:
        """Ask the server for the games of live classes, since it keeps their database locked."""
        from kit.rooms.remote import DeskLink  # The site has no network code.

        def go_on(games: list[SavedGame], *troubles: Message) -> None:
            if self._link is link:
                self._hang_up()
                with self.panel.acting():
                    self._write(games, *troubles)

        def give_up(reason: Message | None) -> None:
            if reason:
                go_on([], message("backup.no_classes"))

        try:
            self._link = link = DeskLink(network=self._network)
        except ArdoiseError:
            self._write([], message("backup.no_classes"))
        else:
            link.watchers.append(lambda: give_up(link.trouble))
            link.fetch(go_on, give_up, every_room=True)

    def _hang_up(self) -> None:
        if self._link:
            self._link.close()
        self._link = None

    def _write(self, others: list[SavedGame], *troubles: Message) -> None:
        def download(made: tuple[bytes, list[Message]]) -> None:
            data, left_out = made
            name = self.say("backup.file_name", when=f"{datetime.now():%Y-%m-%d %Hh%M}")
            self.panel.download(name, data, "application/zip")
            self._report(message("backup.made", name=name), troubles=[*troubles, *left_out])

        self.panel.work(partial(backup.write_backup, others), download, BULK, self._refuse)

    def _restore(self, name: str, data: bytes) -> None:
        self.close()
        self._report(details=[message("backup.restoring")])
        job = partial(_read_and_restore, data, name)
        self.panel.work(job, lambda found: self._show_restored(name, *found), BULK, self._refuse)

    def _show_restored(self, name: str, restored: Restored, missing: int) -> None:
        brought = [message(f"backup.brought.{kind}", n=n) for kind, n in restored.brought.items()]
        renamed = [message("backup.renamed", old=old, new=new) for old, new in restored.renamed]
        news = message("backup.restored" if brought else "backup.nothing_new", name=name)
        troubles = [message("backup.missing", n=missing)] if missing else []
        self._report(news, brought + renamed, troubles)
        if not BULK.is_inline:  # So that neither the grid nor a pupil has to wait for it.
            start(read_new_saves())


def _read_and_restore(data: bytes, name: str) -> tuple[Restored, int]:
    files, missing = backup.read_backup(data, name)
    return restore(files), missing
