"""The wall of a game's drawings: a tap replays one, and any or all can be saved as pictures."""

from collections.abc import Sequence
from functools import partial

from kit.pictures.slate import slate_scene
from kit.pictures.svg import png_of, svg_of
from kit.pictures.wall import wall_scene
from kit.rules.drawing.wall import WallEntry
from kit.screens.slate.slate import drawing_picture
from kit.ui.nodes import Child, Node, box, button, dialog, node
from kit.ui.panel import Panel


class Wall:
    """It remembers which drawing is held up."""

    def __init__(self, panel: Panel) -> None:
        self.panel, self.say = panel, panel.say
        self._held: tuple[int, int] | None = None
        self._replays = 0

    def render(self, wall: Sequence[WallEntry], names: Sequence[str]) -> Child:
        labels = {hung: f"{hung.word} · {names[hung.seat]}" for hung in wall}
        frames = (self._frame(hung, label) for hung, label in labels.items())
        saving = wall and box("row wide", self._save_buttons(labels, "wall.save_all"))
        held = [hung for hung in wall if (hung.round, hung.seat) == self._held]
        return box("wall", frames, saving), [self._held_up(hung, labels[hung]) for hung in held]

    def _frame(self, hung: WallEntry, label: str) -> Node:
        content = drawing_picture(hung.drawing, ""), node("span", "", label)
        action = partial(self._hold, (hung.round, hung.seat))
        return button(label, action, "hung", key=f"wall {hung.round} {hung.seat}", content=content)

    def _held_up(self, hung: WallEntry, label: str) -> Node:
        count = self.say("elements.count", n=hung.drawing.count)
        replay = partial(self._hold, self._held)
        buttons = box(
            "column",
            button(self.say("wall.replay"), replay, symbol="play"),
            self._save_buttons({hung: label}, "wall.save"),
            button(
                self.say("panel.close"),
                partial(self._hold, None),
                "primary",
                key="close",
                focus=True,
            ),
        )
        shown = drawing_picture(hung.drawing, count, self._replays)
        return dialog(f"{label} · {count}", box("row", shown, buttons), style="held")

    def _hold(self, which: tuple[int, int] | None) -> None:
        self._held, self._replays = which, self._replays + 1

    def _save_buttons(self, labels: dict[WallEntry, str], code: str) -> list[Node]:
        return [
            button(self.say(code, kind=kind), partial(self._save, labels, kind), symbol="download")
            for kind in ("SVG", "PNG")
        ]

    def _save(self, labels: dict[WallEntry, str], kind: str) -> None:
        drawings = [(hung.drawing, label) for hung, label in labels.items()]
        scene = wall_scene(drawings) if len(drawings) > 1 else slate_scene(drawings[0][0])
        name, width = f"{self.say('wall.file')}.{kind.lower()}", 900 if len(drawings) == 1 else 1800
        if kind == "SVG":
            self.panel.download(name, svg_of(scene, width).encode(), "image/svg+xml")
        else:
            self.panel.download(name, png_of(scene, width), "image/png")
