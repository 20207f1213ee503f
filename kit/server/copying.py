"""Copying the notebooks into a server that `ardoise` did not start, or the answers into any."""

from pathlib import Path
from urllib.parse import quote

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import authenticated

from kit.files.notebooks import OWN_FOLDER, copy_files, shipped_files
from kit.language import ArdoiseError
from kit.server.language import readers_voice
from kit.server.signatures import trust


class _CopyHandler(JupyterHandler):
    auth_resource = "contents"

    @property
    def folder(self) -> str:
        """Return the notebooks' place under the server's root. `ardoise` serves that very place."""
        return "" if (self._root / OWN_FOLDER).is_dir() else "Ardoise"

    @property
    def _root(self) -> Path:
        return Path(self.contents_manager.root_dir)

    async def copy(self, *, teacher: bool) -> list[str]:
        files = shipped_files(teacher=teacher)
        # Replacing a notebook that is open would make JupyterLab ask which version to keep.
        refresh = not await self.session_manager.list_sessions()  # type: ignore[no-untyped-call]
        news = copy_files(files, self._root / self.folder, refresh=refresh)
        trust(files.values())
        return list(map(readers_voice(self), news))

    def refuse(self, error: ArdoiseError) -> None:
        self.set_status(409)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(readers_voice(self)("app.cannot_copy", **error.reason.values))


class NotebooksHandler(_CopyHandler):
    """For the launcher's tile, which shows the folder and the news."""

    @authenticated
    @authorized
    async def post(self) -> None:
        try:
            self.finish({"news": await self.copy(teacher=False), "folder": self.folder})
        except ArdoiseError as error:
            self.refuse(error)


class AnswersHandler(_CopyHandler):
    """For the button on the desk's page: it adds the teacher's copies, and opens JupyterLab."""

    @authenticated
    @authorized
    async def post(self) -> None:
        try:
            await self.copy(teacher=True)
        except ArdoiseError as error:
            return self.refuse(error)
        place = Path(self.folder, "lessons", readers_voice(self).language, "teacher")
        nearest = next(each for each in (place, *place.parents) if (self._root / each).is_dir())
        return self.redirect(
            f"{self.base_url}lab/tree/{quote('/'.join(nearest.parts))}", status=303
        )
