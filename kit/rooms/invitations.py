"""Invitations: reading and writing a room's address, and making codes and secrets."""

import hashlib
import hmac
import os
import re
import secrets
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from kit.language import ArdoiseError

ROUTE = "ardoise/"
# The server tells its kernels where it is, and how to open the desk.
SERVER_VARIABLE = "ARDOISE_SERVER"
DESK_VARIABLE = "ARDOISE_DESK_KEY"

CODE_LENGTH = 6
KEY_LENGTH = 26
CODE_PATTERN = r"[A-Za-z0-9-]{1,40}"

_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"  # No word, and no 0 or 1 to take for a letter.
_INVITATION = re.compile(rf"(?:(?P<server>\S+/){ROUTE})?(?P<code>{CODE_PATTERN})/?", re.IGNORECASE)


class Invitation(NamedTuple):
    """A room's address: a Jupyter server's URL, and the room's short code or long key."""

    server: str
    code: str

    def __str__(self) -> str:
        return f"{self.server}{ROUTE}{self.code}"

    def socket(self, route: str) -> str:
        return f"ws{self.server.removeprefix('http')}{ROUTE}api/{route}"

    def seat_secret(self, kept: str) -> str:
        """Derive this server's secret from the browser's, so that no other server learns it."""
        return hmac.new(kept.encode(), self.server.encode(), "sha256").hexdigest()


def own_server() -> str:
    """Return the address of the server that started this kernel, if it has rooms."""
    return os.environ.get(SERVER_VARIABLE, "")


def read_invitation(text: object) -> Invitation:
    """Read a link, a short address, or a code of our own server."""
    typed = re.split(r"[?#]", "".join(str(text)[:2000].split()))[0].strip("<>\"'.")
    found = _INVITATION.fullmatch(typed)
    code = plain_code(found["code"]) if found else ""
    if not found or len(code) not in (CODE_LENGTH, KEY_LENGTH):
        raise ArdoiseError("room.not_an_invitation")
    server = _server(found["server"]) if found["server"] else own_server()
    if not server:
        raise ArdoiseError("room.not_an_invitation")
    return Invitation(server, code)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def plain_code(code: str) -> str:
    return code.upper().replace("-", "")


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _server(typed: str) -> str:
    try:
        parts = urlsplit(typed if "://" in typed else f"http://{typed}")
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or parts.username is not None:
        raise ArdoiseError("room.not_an_invitation")
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path}"
