"""The results of a tournament: each match, and the league table that they add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from kit.games.recordings import Recording
from kit.language import Message, Translator, message
from kit.rules import display
from kit.rules.game import require
from kit.rules.names import name_key

_POINTS = {"won": 3, "drawn": 1, "lost": 0}
_COLUMNS = ("rank", "name", "played", "won", "drawn", "lost", "tiles", "points")


@dataclass(frozen=True, repr=False)
class Match:
    """One game of a tournament.

    `names` and `scores` are by seat; a score is a number of tiles in true sums. `winner` is a
    name, or None for a draw.
    """

    names: tuple[str, ...]
    scores: tuple[int, ...]
    winner: str | None
    _recording: Recording = field(hash=False)

    @property
    def reason(self) -> str:
        """Why the loser's function was stopped, or "" if the game was played to its end."""
        return self._say(self._recording.note)

    def replay(self) -> Any:
        """Return a widget that replays the game, tile by tile."""
        return display.replay_widget([self._recording])

    def __repr__(self) -> str:
        return f"{self._say(self._recording.title)} {self.reason}".strip()

    def _say(self, what: Message | None) -> str:
        return Translator(self._recording.language)(what) if what else ""


class League:
    """The results of a `tournament`. It shows itself as a league table.

    `games` lists every `Match`, and `ranking` the names, best first. `table` has a dictionary for
    each name, in that order: its rank, name, played, won, drawn, lost, tiles and points. A win is
    worth 3 points and a draw 1. Players who are level are ranked by the tiles that they laid.
    """

    def __init__(self, names: Sequence[str], games: Sequence[Match], language: str | None) -> None:
        self._language = language
        self.games = list(games)
        self.table = _table(names, games)
        self.ranking: list[str] = [row["name"] for row in self.table]

    def replay(self, *names: str) -> Any:
        """Return a widget that replays any game tile by tile, or only those of these players."""
        for name in names:
            require(name in self.ranking, "code_games.unknown_name", name=str(name)[:40])
        chosen = [match._recording for match in self.games if set(names) <= set(match.names)]
        require(chosen, "code_games.two_names")
        return display.replay_widget(chosen)

    def __repr__(self) -> str:
        rows = self._rows()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = (
            "  ".join(
                cell.ljust(width) if column == "name" else cell.rjust(width)
                for column, cell, width in zip(_COLUMNS, row, widths, strict=True)
            )
            for row in rows
        )
        return "\n".join([*lines, *map(Translator(self._language), self._faults())])

    def _repr_html_(self) -> str:
        say, (headings, *rows) = Translator(self._language), self._rows()
        body = "".join(_html_row("td", row) for row in rows)
        faults = "".join(f"<li>{escape(say(fault))}</li>" for fault in self._faults())
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f'<table style="font-size:1.15em;margin-left:0"><thead>{_html_row("th", headings)}'
            f"</thead><tbody>{body}</tbody></table>{faults and f'<ul>{faults}</ul>'}</div>"
        )

    def _rows(self) -> list[list[str]]:
        headings = [
            Translator(self._language)(f"code_games.column.{column}") for column in _COLUMNS
        ]
        return [headings, *([str(row[column]) for column in _COLUMNS] for row in self.table)]

    def _faults(self) -> Iterator[Message]:
        """Say of each function that was stopped how often it was, and why the first time."""
        for name in self.ranking:
            lost = (each for each in self.games if name in each.names and each.winner != name)
            if notes := [each._recording.note for each in lost if each._recording.note]:
                yield message("code_games.stopped", name=name, n=len(notes), why=notes[0])


def _table(names: Sequence[str], games: Sequence[Match]) -> list[dict[str, Any]]:
    totals = {name: Counter[str]() for name in names}
    for match in games:
        for name, score in zip(match.names, match.scores, strict=True):
            result = {name: "won", None: "drawn"}.get(match.winner, "lost")
            totals[name].update({result: 1, "played": 1, "tiles": score, "points": _POINTS[result]})
    merit = {name: (-total["points"], -total["tiles"]) for name, total in totals.items()}
    return [
        {"rank": 1 + sum(other < merit[name] for other in merit.values()), "name": name}
        | {column: totals[name][column] for column in _COLUMNS[2:]}
        for name in sorted(names, key=lambda name: (merit[name], name_key(name), name))
    ]


def _html_row(tag: str, row: Sequence[str]) -> str:
    styles = {"name": "text-align:left;font-weight:bold", "points": "font-weight:bold"}
    cells = (
        f'<{tag} style="{styles.get(column, "")}">{escape(cell)}</{tag}>'
        for column, cell in zip(_COLUMNS, row, strict=True)
    )
    return f"<tr>{''.join(cells)}</tr>"
