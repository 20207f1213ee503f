"""A room's invitation: a link, its QR code, and an address that is short enough to type."""

from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from kit.language import Translator
from kit.rooms.invitations import ROUTE, is_loopback
from kit.rooms.limits import MAX_DEVICES
from kit.rooms.views import Overview, RoomView
from kit.tables.worker import LOADER
from kit.ui.deferred import Deferred
from kit.ui.nodes import Child, Node, box, button, drop_down, node, words
from kit.ui.panel import Panel

_LONGEST_TYPED = 45


class Invite(NamedTuple):
    """The ways into a room. `address` is the server's, to which pupils add the code or the key."""

    address: str
    code: str
    key: str
    qr_code: str = ""  # As SVG, once it is drawn.

    @property
    def link(self) -> str:
        return self.address + self.key

    @property
    def is_local(self) -> bool:
        return is_loopback(urlsplit(self.address).hostname or "")

    def render(self, say: Translator) -> Child:
        typed = self.address.removeprefix("http://")
        code = node("b", "", f"{self.code[:3]}-{self.code[3:]}")
        short = words(node("span", "", typed), code, style="short")
        label = say("desk.qr_code")
        qr_code = box("picture qr-code", svg=self.qr_code, role="img", aria_label=label)
        return qr_code, len(typed) <= _LONGEST_TYPED and short


class InvitationCard:
    """Shows the invitation on the desk. `page` is the address in the teacher's browser."""

    def __init__(self, panel: Panel) -> None:
        self.page = self._origin = self._copied = ""
        self._qr_codes = Deferred[dict[str, str]](panel, LOADER, _qr_code_by_link, {})

    def invite(self, overview: Overview, room: RoomView) -> Invite:
        origins = self._origins(overview)
        origin = self._origin if self._origin in origins else origins[0]
        invite = Invite(f"{origin}{overview.base_url}{ROUTE}", room.code, room.key)
        return invite._replace(qr_code=self._qr_codes(invite.link).get(invite.link, ""))

    def render(self, overview: Overview, room: RoomView, say: Translator, where: str = "") -> Node:
        invite, key = self.invite(overview, room), f"link {where}"
        field = node("input", "unseen", key=key, value=invite.link, readonly=True, tabindex=-1)
        field.attributes["aria-label"] = say("desk.invitation")
        label = say("desk.copied" if self._copied == invite.link else "desk.copy")
        copy = button(label, lambda: None, key=f"copy {key}", symbol="link")
        copy.attributes["copies"], copy.action = key, partial(self._note_copy, invite.link)
        networks = {origin: urlsplit(origin).netloc for origin in self._origins(overview)}
        pick, flag = partial(setattr, self, "_origin"), node("kbd", "", "ardoise class")
        is_capped = overview.devices < MAX_DEVICES and not invite.is_local
        return box(
            "invitation",
            invite.render(say),
            box("row", copy, field),
            len(networks) > 1 and drop_down(say("desk.network"), networks, self._origin, pick),
            room.locked and words(say("desk.is_locked"), style="trouble"),
            invite.is_local and words(say("desk.local"), " ", flag, style="trouble"),
            is_capped and words(say("tablet.fit", n=overview.devices), style="trouble"),
        )

    def _origins(self, overview: Overview) -> list[str]:
        """List the server's addresses. Behind a proxy, only the teacher's browser knows one."""
        page = urlsplit(self.page)
        if is_loopback(page.hostname or "") and overview.addresses:
            return list(overview.addresses)
        return [f"{page.scheme}://{page.netloc}"]

    def _note_copy(self, link: str, has_worked: object) -> None:
        if has_worked is True:
            self._copied = link


def _qr_code_by_link(link: str) -> dict[str, str]:
    """Draw a QR code, keyed by its link so that it is never shown beside a newer one."""
    import segno

    return {link: segno.make(link, micro=False).svg_inline(omitsize=True, light="#fff", border=4)}
