"""The one real widget. It shows a tree of nodes, and runs the actions of those on show.

The tree travels in messages, never in a synced trait, so a saved notebook holds none of it.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakSet

import anywidget
import msgspec
from traitlets import Unicode

from kit.language import ArdoiseError, Message, Voice
from kit.tables import faults
from kit.tables.clock import running_loop
from kit.ui.nodes import Node, box, button, dialog, words

_BROWSER = Path(__file__).parent / "browser"


def _joined(suffix: str) -> str:
    """Join the browser's files: a module that comes from the kernel cannot import another."""
    paths = sorted(_BROWSER.glob(f"*{suffix}"))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


class _Request(msgspec.Struct):
    """What the browser sends: `fields` were typed in, then the node `key` was used in `scope`.

    `label` is what the button then said, if that differs from its key.
    """

    kind: str
    key: str = ""
    scope: str = ""
    label: str | None = None
    value: Any = None
    fields: dict[str, str] = {}


class _Question(NamedTuple):
    """An action that waits for a yes. It lapses if the screen leaves the step `scope`."""

    title: str
    consequence: str
    yes: str
    no: str
    action: Callable[[], object]
    scope: str


class Panel(anywidget.AnyWidget):
    """A subclass says what to show in `render`, which runs again after each action."""

    _esm = Unicode(_joined(".js")).tag(sync=True)
    _css = Unicode(_joined(".css")).tag(sync=True)
    _waiting = Unicode().tag(sync=True)  # Shown until the kernel answers, or if it has gone.

    def __init__(self, language: str | None = None) -> None:
        self.say = Voice(language)
        super().__init__(_waiting=self.say("panel.waiting"))
        self._tree: Node | None = None
        self._is_shown = False
        self._depth = 0
        self._notice: Message | None = None
        self._question: _Question | None = None
        self._announcement = self._last_key = ""
        self.on_msg(faults.reporting(self._receive))
        _panels.add(self)

    def render(self) -> Node:
        """Return the screen. Its `scope` names the step that it is at."""
        raise NotImplementedError

    def on_attach(self) -> None:
        """Hear that a page is about to show the panel, as after a reload."""

    def put_away(self) -> None:
        """Hear that the page's last view has gone, as when the cell is run again."""

    @property
    def tree(self) -> Node:
        if self._tree is None:
            self._tree = self._framed(self.render())
        return self._tree

    def refresh(self) -> None:
        self._tree = None
        if self._is_shown and not self._depth:
            self.send({"kind": "tree", "tree": self.tree.plain()})

    def refresh_in(self, seconds: float) -> None:
        """Refresh later, for something on show that goes out of date by itself."""
        if loop := running_loop():
            loop.call_later(seconds, faults.reporting(self.refresh))

    def announce(self, text: str) -> None:
        """Tell a screen reader what changed."""
        self._announcement = text + "\u00a0" * (
            text == self._announcement
        )  # Else it is not reread.

    def notify(self, notice: Message | None) -> None:
        """Show a refusal or a warning until the next action."""
        self._notice = notice
        self.refresh()

    def confirm(
        self, title: str, consequence: str, yes: str, action: Callable[[], object], no: str = ""
    ) -> None:
        """Ask before an action that cannot be undone, and say what follows from it."""
        no = no or self.say("panel.cancel")
        self._question = _Question(title, consequence, yes, no, action, _scope_of(self.render()))
        self.refresh()

    def ask(self, code: str, action: Callable[[], object], **values: str | int) -> None:
        """Confirm in the words that a code has under `title`, `then` and `yes`."""
        title, then, yes = (self.say(f"{code}.{k}", **values) for k in ("title", "then", "yes"))
        self.confirm(title, then, yes, action)

    def download(self, name: str, data: bytes, kind: str = "application/octet-stream") -> None:
        self.send({"kind": "download", "name": name, "type": kind}, [data])

    def act(self, key: str, value: Any = None) -> None:
        """Do what a press on a node does. Only a node that is on show, and enabled, has a key."""
        action = self._actions()[key]
        with self.acting():
            action(value)

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Make changes, with one refresh at the end. Bad input becomes a notice."""
        self._depth += 1
        self._notice = None if self._depth == 1 else self._notice
        try:
            yield
        except ArdoiseError as error:
            self._notice = error.reason
        finally:
            self._depth -= 1
            self.refresh()

    def _actions(self) -> dict[str, Callable[[Any], object]]:
        dialogs = [node for node in self.tree.walk() if node.attributes.get("role") == "dialog"]
        nodes = (dialogs[-1] if dialogs else self.tree).walk()
        return {node.key: node.action for node in nodes if node.action}

    def _receive(self, _: object, content: object, buffers: Sequence[memoryview]) -> None:
        try:
            request = msgspec.convert(content, _Request)
        except msgspec.ValidationError:
            return
        if request.kind == "hello":
            self.on_attach()
            self._is_shown = True
            self.refresh()
        elif request.kind == "gone":
            self.put_away()
        elif request.kind == "measure":
            self._measure(request)
        elif request.kind == "act":
            self._perform(request, buffers)

    def _measure(self, request: _Request) -> None:
        """Tell a surface its size, whatever the step, and even behind a dialog."""
        for node in self.tree.walk():
            if node.measure and node.key == request.key:
                node.measure(request.value)
        self.refresh()

    def _perform(self, request: _Request, buffers: Sequence[memoryview]) -> None:
        value = (request.value, bytes(buffers[0])) if buffers else request.value
        with self.acting():
            if self._is_current(request):
                for key, given in (*request.fields.items(), (request.key, value)):
                    if key in self._actions():
                        self.act(key, given)
            self._last_key = request.key

    def _is_current(self, request: _Request) -> bool:
        """Refuse a second tap that arrives after the first has changed the step or the button."""
        labels = (n.attributes.get("data-label") for n in self.tree.walk() if n.key == request.key)
        is_second = request.key == self._last_key and request.label is not None
        is_late = is_second and request.label not in labels
        return not is_late and request.scope == self.tree.attributes["scope"]

    def _framed(self, screen: Node) -> Node:
        notice = self._notice and [
            self.say(self._notice),
            button(self.say("panel.close"), lambda: None, "tool", key="notice", symbol="close"),
        ]
        scope = _scope_of(screen)
        if self._question and self._question.scope != scope:
            self._question = None
        return box(
            "frame",
            screen,
            self._question and self._question_dialog(self._question),
            box("notice", notice, role="alert"),
            box("unseen", self._announcement, aria_live="polite"),
            scope=f"{scope}/question" if self._question else scope,
            lang=self.say.language,
            data_silence=self.say("panel.silence"),
        )

    def _question_dialog(self, question: _Question) -> Node:
        def answer(is_yes: bool) -> None:
            self._question = None
            if is_yes:
                question.action()

        no = button(question.no, lambda: answer(False), key="answer no", focus=True)
        yes = button(question.yes, lambda: answer(True), "no", key="answer yes")
        return dialog(question.title, words(question.consequence), box("row", no, yes))

    def _show_fault(self, error: Exception) -> None:
        """Say so without rendering, which may be what failed."""
        text = self.say("panel.fault", fault=f"{type(error).__name__}: {error}"[:200])
        self.send({"kind": "fault", "text": text})

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Add the sentence that shows in the widget's place where there is no front end for it."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            bundle[0]["text/plain"] = self.say("panel.no_front_end")
        return bundle

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"  # With no address in it, nbval can compare it.


def _scope_of(screen: Node) -> str:
    return "/".join(str(n.attributes["scope"]) for n in screen.walk() if "scope" in n.attributes)


_panels: WeakSet[Panel] = WeakSet()


def _show_everywhere(error: Exception) -> None:
    for panel in _panels:
        panel._show_fault(error)


faults.listeners.append(_show_everywhere)
