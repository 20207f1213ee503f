"""The widget that replays games that were played from code."""

from collections.abc import Sequence

from kit.games.recordings import Recording
from kit.screens.replay import ReplayPanel
from kit.widgets.panel_widget import PanelWidget


def replay(recordings: Sequence[Recording], at_end: bool) -> PanelWidget[ReplayPanel]:
    return PanelWidget(ReplayPanel(recordings, at_end))
