"""A page with no browser: it speaks the socket's protocol as `kit/server/browser/` does."""

import asyncio
import json
import secrets
from contextlib import suppress
from copy import deepcopy

from tornado.httpclient import HTTPRequest
from tornado.websocket import WebSocketClosedError, websocket_connect

from tests.rooms.serving import until

SIZE = {"width": 760, "height": 560, "ratio": 2, "finger": True}


def apply(tree, changes):
    """Make the changes to a tree, in place, and return it."""
    root = [tree]
    for path, *change in changes:
        *way, last = 0, *path
        holder = root
        for step in way:
            holder = holder[step]
        if len(change) == 1:
            holder[last] = change[0]
        else:
            start, count, items = change
            holder[last][start : start + count] = items
    return root[0]


def walk(tree):
    yield tree
    for child in tree[2]:
        if not isinstance(child, str):
            yield from walk(child)


def text_of(tree):
    return " ".join(each if isinstance(each, str) else text_of(each) for each in tree[2])


class Page:
    """A pupil's page, given a `code`; or the teacher's `page`, given the server's `token`."""

    def __init__(self, url, code="", *, secret=None, page="", token="", language="en"):
        route = f"app/{page}" if page else "page"
        self.address = f"ws{url.removeprefix('http')}ardoise/api/{route}"
        self.headers = {"Authorization": f"token {token}"} if token else {}
        self.code, self.language, self.id = code, language, secrets.token_hex(16)
        self.secret = secret or secrets.token_hex(24)
        self.tree = self.memo = self.goodbye = self.socket = self._reading = None
        self.is_up = False
        self.waiting, self.count = [], 0  # The acts that are not done, and all those made.
        self.heard, self.faults, self.files = [], [], []  # `heard` has the frames, as they came.
        self.on_tree = lambda: None
        self._measured = {}

    async def open(self):
        """Connect, or connect again, and wait for a tree or a goodbye."""
        self.cut()
        request = HTTPRequest(self.address, headers=self.headers)
        self.socket = await websocket_connect(request, compression_options={})
        self.socket.protocol.set_nodelay(True)
        self.goodbye, self._measured = None, {}
        hello = {"page": self.id, "code": self.code, "language": self.language, "memo": self.memo}
        self.send("hello", **hello, secret=self.secret)
        self._reading = reading = asyncio.create_task(self._read(self.socket))
        await until(lambda: self.is_up or reading.done())
        return self

    def cut(self):
        """Lose the link with no word, and whatever was on its way."""
        self.is_up = False
        if self._reading:
            self._reading.cancel()
        if self.socket and self.socket.protocol and self.socket.protocol.stream:
            self.socket.protocol.stream.close()

    def send(self, kind, **values):
        with suppress(WebSocketClosedError):
            sent = self.socket.write_message(json.dumps({"kind": kind} | values))
            sent.add_done_callback(lambda done: done.cancelled() or done.exception())

    def act(self, key, value=None, **more):
        """Make a gesture on the tree that is on show. It waits, if the link is cut."""
        self.count += 1
        act = {"n": self.count, "scope": self.tree[1]["scope"], "key": key, "value": value} | more
        self.waiting.append(act)
        if self.is_up:
            self.send("act", **act)

    async def settled(self):
        await until(lambda: not self.waiting)

    @property
    def text(self):
        return text_of(self.tree) if self.tree else ""

    async def sees(self, text):
        await until(lambda: text in self.text)

    def button(self, label):
        """Return the attributes of the last enabled button whose label starts so, if any."""
        found = [
            node[1]
            for node in walk(self.tree)
            if node[0] == "button" and not node[1].get("aria-disabled")
            if (node[1].get("aria-label") or text_of(node).strip()).startswith(label)
        ]
        return found[-1] if found else None

    async def press(self, *labels, **fields):
        for label in labels:
            button = await until(lambda label=label: self.button(label))
            self.act(button["key"], label=button.get("data-label"), fields=fields)
            await self.settled()

    async def enter(self, name):
        """Take a seat under a name."""
        await self.open()
        (field,) = (node[1]["key"] for node in walk(self.tree) if node[0] == "input")
        self.act("enter", fields={field: name})
        await self.settled()
        return self

    @property
    def surface(self):
        """The attributes of the slate or the mat, if one is on show."""
        return next((node[1] for node in walk(self.tree) if "surface" in node[1]), None)

    def gesture(self, *spots, key=""):
        """Drag through spots of the surface's scene, tap one, or press a key."""
        surface = self.surface
        frame = deepcopy(surface["surface"].get("frame"))  # The tree changes while an act waits.
        frames = dict.fromkeys(("frame", "last_frame"), frame)
        self.act(surface["key"], {"id": f"g{self.count}", "spots": spots, "key": key} | frames)

    async def _read(self, socket):
        tree = None
        while (data := await socket.read_message()) is not None:
            self.heard.append(data)
            if isinstance(data, bytes):
                self.files[-1]["data"] = data
                continue
            match said := json.loads(data):
                case {"kind": "tree"}:
                    self.tree = tree = apply(tree, said["changes"])
                    self._take(said)
                case {"kind": "goodbye"}:
                    self.goodbye = said
                case {"kind": "fault"}:
                    self.faults.append(said["text"])
                case {"kind": "download"}:
                    self.files.append(said)
        self.is_up = False

    def _take(self, said):
        scope, sends_all = self.tree[1]["scope"], not self.is_up or said.get("resend")
        self.memo = said.get("memo", self.memo)
        self.waiting = [act for act in self.waiting if act["n"] > said["done"]]
        for _, attributes, _ in walk(self.tree):
            key, surface = attributes.get("key"), attributes.get("surface")
            if surface and self._measured.get(key) != surface["id"]:
                self._measured[key] = surface["id"]
                self.send("measure", key=key, value=SIZE)
        self.is_up = True
        for act in self.waiting if sends_all else ():
            self.send("act", **act, late=act["scope"] != scope)
        self.on_tree()
