"""The websockets of pages: the pupils', which is public, and the teacher's, which needs a login."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from jupyter_core.utils import ensure_async
from jupyter_server.auth.decorator import allow_unauthenticated, ws_authenticated
from tornado.web import HTTPError

from kit.language import LANGUAGES, ArdoiseError, Message, Translator, message
from kit.rooms import limits
from kit.rooms.invitations import Invitation, digest_of, own_server
from kit.rooms.link import TEMPORARY_ERRORS
from kit.rooms.network import Network
from kit.rooms.plan import RoomPlan
from kit.rooms.pupil_connection import SHORTEST_SECRET
from kit.rooms.school import School
from kit.rules.codec import decode, encode
from kit.rules.game import require
from kit.screens.warm_up import panels_loaded
from kit.server import protocol as p
from kit.server.activity import note_activity
from kit.server.panels import pupils_panel, teachers_panel
from kit.server.session import Session
from kit.server.sessions import Sessions
from kit.server.sockets import Socket
from kit.tables.job_queue import next_turn
from kit.ui.panel import Panel

_PING_LENGTH = len('{"kind": "ping"}')


class PageSocket(Socket):
    """Carries messages between a page and its session."""

    def initialize(self, sessions: Sessions) -> None:
        self.sessions = sessions
        self.session: Session | None = None
        self._language: str | None = None
        self.opened_at, self._is_dismissed = time.monotonic(), False
        self._allowance = limits.Allowance(limits.BURST, limits.PAGE_RATE)
        self._seconds_owed = 0.0

    def admit(self, hello: p.Hello) -> Session:
        """Return the session that a page asks for, or raise why it may not have one."""
        raise NotImplementedError

    def session_for(self, name: str, device: str, make: Callable[[Network], Panel]) -> Session:
        school, address = self.settings.get("ardoise_school"), str(self.request.remote_ip)
        return self.sessions.open(name, partial(Session, name, device, make, school, address))

    def open(self, *_: str, **__: str) -> None:
        super().open()
        asyncio.get_running_loop().call_later(limits.SILENT_SECONDS, self._close_without_hello)

    async def on_message(self, data: str | bytes) -> None:
        # A whole class may act at once. A ping or a goodbye need not wait.
        if len(data) > _PING_LENGTH:
            await next_turn()
        started = time.thread_time()
        try:
            self._hear(data)
        except msgspec.DecodeError:
            self.dismiss(message("room.not_understood"))
        except ArdoiseError as error:
            self.dismiss(error.reason)
        self.charge(time.thread_time() - started)
        cost, self._seconds_owed = self._seconds_owed / limits.MESSAGE_SECONDS, 0
        # Nothing more is read from this page meanwhile, so everyone else has a turn.
        await asyncio.sleep(self._allowance.spend(min(max(1, cost), limits.BURST / 2)))

    def charge(self, seconds: float) -> None:
        self._seconds_owed += seconds

    def on_close(self) -> None:
        super().on_close()
        if self.session:
            self.session.detach()
        self.session, self._is_dismissed = None, True

    def caught_up(self) -> None:
        if self.session:
            self.session.redraw()

    def say(self, said: p.Said | bytes) -> None:
        if isinstance(said, bytes):
            self.send(said, binary=True)
        else:
            self.send(encode(said), binary=False)

    def dismiss(self, reason: Message) -> None:
        say = self.session.panel.say if self.session else Translator(self._language)
        if reason.code == "room.other_tab":  # Those words are for a notebook.
            reason = message("tablet.other_tab")
        passes = reason.code in (*TEMPORARY_ERRORS, "tablet.full")
        self.say(p.Goodbye(say(reason), "soon" if passes else "never"))
        self.close()
        self.on_close()

    def _close_without_hello(self) -> None:
        if not self.session:
            self.hang_up()

    def _hear(self, data: str | bytes) -> None:
        if self._is_dismissed:
            return
        session = self.session
        match decode(data, p.Ping | (p.Act | p.Measure | p.Gone if session else p.Hello)):
            case p.Hello() as hello:
                self._language = hello.language if hello.language in LANGUAGES else None
                session = self.admit(hello)
                session.attach(self, hello.memo)
                self.session = session
            case p.Act() as act if session:
                note_activity(self.settings)
                session.act(act)
            case p.Measure(key, value) if session:
                session.measure(key, value)
            case p.Gone() if session:
                self.session = None
                self.sessions.close(session)
                self.hang_up()
            case _:
                self.say(p.Pong())


class PupilSocket(PageSocket):
    """A pupil's page's socket. It is public, and makes a session only for a valid invitation."""

    max_message_size = limits.MAX_MESSAGE
    # A tablet that falls asleep closes no socket.
    ping_interval = ping_timeout = limits.SILENT_SECONDS / 2

    def check_origin(self, origin: str = "") -> bool:
        return True  # A proxy may hide ours. No cookie counts here, so another site gains nothing.

    @allow_unauthenticated
    async def get(self) -> None:
        self.refuse_if_full()
        if self.settings["ardoise_school"].path.exists():  # Or no class was ever held here.
            await panels_loaded()
        await super().get()

    def admit(self, hello: p.Hello) -> Session:
        school: School = self.settings["ardoise_school"]
        secret, devices = hello.secret or "", self.sessions.devices()
        require(len(secret) >= SHORTEST_SECRET, "room.not_understood")
        plan = school.invited(hello.code, str(self.request.remote_ip))
        require(secret in devices or len(devices) < school.devices, "tablet.full")
        invitation = Invitation(own_server(), plan.key)
        make = partial(pupils_panel, invitation, _seat_secret(plan, secret), plan.setup.language)
        return self.session_for(f"{plan.key} {secret} {hello.page}", secret, make)


def _seat_secret(plan: RoomPlan, kept: str) -> str:
    """Return a seat's secret. Seats stored by version 1 mixed the server's port into theirs."""
    earlier = Invitation(own_server(), plan.key).seat_secret(kept)
    return earlier if plan.member_with(digest_of(earlier)) else kept


class TeacherSocket(PageSocket):
    """The socket of a teacher's page. It needs the right to run code on this server."""

    max_message_size = limits.MAX_UPLOAD
    ping_interval = ping_timeout = 3 * limits.SILENT_SECONDS  # A large file may be on its way.

    def get_compression_options(self) -> dict[str, Any] | None:
        """Compress messages, except for Safari 15, which asks for it and then drops the socket."""
        is_safari_15 = "Version/15." in self.request.headers.get("User-Agent", "")
        return None if is_safari_15 else {"compression_level": 3}

    @ws_authenticated
    async def get(self, page: str) -> None:
        may_run = self.authorizer.is_authorized(self, self.current_user, "execute", "kernels")
        if not await ensure_async(may_run):
            raise HTTPError(403)
        await panels_loaded()
        await super().get(page)

    def admit(self, hello: p.Hello) -> Session:
        (page,) = self.open_args
        make = partial(teachers_panel, page, self._language)
        return self.session_for(f"{page} {hello.page}", "", make)
