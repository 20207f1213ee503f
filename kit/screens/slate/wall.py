"""Shows the drawings of a game as a wall of thumbnails, to replay or to download."""

from collections.abc import Sequence
from functools import partial

from kit.pictures.slate import slate_scene
from kit.pictures.svg import svg_of
from kit.pictures.wall import wall_scene
from kit.rules.drawing.wall import WallEntry
from kit.screens.slate.slate import drawing_picture
from kit.ui.nodes import Child, Node, box, button, dialog, node
from kit.ui.panel import Panel


class Wall:
    """The wall of drawings on a screen. A tap enlarges one in a dialog, and replays it."""

    def __init__(self, panel: Panel) -> None:
        self.panel, self.say = panel, panel.say
        self._enlarged: tuple[int, int] | None = None
        self._replays = 0

    def render(
        self, wall: Sequence[WallEntry], names: Sequence[str], faces: Sequence[Child] = ()
    ) -> Child:
        """Show the drawings, with their makers' names and any faces, by seat."""
        labels = {entry: f"{entry.word} · {names[entry.seat]}" for entry in wall}
        return self.labelled(labels, faces)

    def labelled(self, labels: dict[WallEntry, str], faces: Sequence[Child] = ()) -> Child:
        """Show each drawing above its own label."""
        thumbnails = (self._thumbnail(e, labels[e], faces[e.seat : e.seat + 1]) for e in labels)
        saving = bool(labels) and box("row wide", self._save_buttons(labels, "wall.save_all"))
        held = [self._dialog(e, labels[e]) for e in labels if (e.round, e.seat) == self._enlarged]
        return box("wall", thumbnails, saving), held

    def _thumbnail(self, entry: WallEntry, label: str, face: Child) -> Node:
        content = drawing_picture(entry.drawing, ""), node("span", "name", face, label)
        show = partial(self._enlarge, (entry.round, entry.seat))
        return button(label, show, "hung", key=f"wall {entry.round} {entry.seat}", content=content)

    def _dialog(self, entry: WallEntry, label: str) -> Node:
        count = self.say("elements.count", n=entry.drawing.count)
        replay, close = partial(self._enlarge, self._enlarged), partial(self._enlarge, None)
        buttons = box(
            "column",
            button(self.say("wall.replay"), replay, symbol="play"),
            self._save_buttons({entry: label}, "wall.save"),
            button(self.say("panel.close"), close, "primary", key="close", focus=True),
        )
        shown = drawing_picture(entry.drawing, count, self._replays)
        return dialog(f"{label} · {count}", box("row", shown, buttons), style="held")

    def _enlarge(self, which: tuple[int, int] | None) -> None:
        self._enlarged, self._replays = which, self._replays + 1

    def _save_buttons(self, labels: dict[WallEntry, str], code: str) -> list[Node]:
        return [
            button(self.say(code, kind=kind), partial(self._save, labels, kind), symbol="download")
            for kind in ("SVG", "PNG")
        ]

    def _save(self, labels: dict[WallEntry, str], kind: str) -> None:
        drawings = [(entry.drawing, label) for entry, label in labels.items()]
        scene = wall_scene(drawings) if len(drawings) > 1 else slate_scene(drawings[0][0])
        name, width = f"{self.say('wall.file')}.{kind.lower()}", 900 if len(drawings) == 1 else 1800
        # The browser paints the PNG, if the name asks for one.
        self.panel.download(name, svg_of(scene, width).encode(), "image/svg+xml")
