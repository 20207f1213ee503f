"""The coach at a table: it gives hints, names mistakes, and notes both in the record."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from kit.coach import mistakes
from kit.coach.hint import RUNGS, Hint
from kit.coach.hint_progress import HintPosition, hint_at
from kit.games.advising import HINTED, hint_in, marks_in, position_in
from kit.games.crossed_sums.moves import Call, Claim
from kit.language import ArdoiseError
from kit.rules.game import Actor, Move, Refusal, Viewer, require
from kit.rules.record import Entry, Note
from kit.tables.seats import Advice, AskHint, Explain
from kit.tables.worker import search

if TYPE_CHECKING:
    from kit.tables.table import Table

_FALSE = "verdict.false"


@dataclass
class _Pupil:
    """What the coach remembers of one seat."""

    hints: int = 0
    noted: dict[str, str] = field(default_factory=dict)  # Each false line, and its mistake's code.
    hint: tuple[Hint, HintPosition] | None = None  # The last one, and what it was made for.
    is_thinking: bool = False
    line: str = ""  # The last that was asked about.
    mistake: mistakes.Mistake | None = None


class Coach:
    """Only lines that a child asks about, calls or leaves standing count as mistakes."""

    def __init__(self, table: Table, entries: Iterable[Entry[Any]]) -> None:
        self._table = table
        self._pupils = [_Pupil() for _ in table.header.seats]
        for entry in entries:
            self.read(entry.notes)

    def read(self, notes: Sequence[Note]) -> None:
        for note in notes:
            if note.seat is None or note.seat not in range(len(self._pupils)):
                continue
            pupil = self._pupils[note.seat]
            pupil.hints += note.kind == "hint"
            if note.kind == "mistake":
                pupil.noted[str(note.values.get("line"))] = str(note.values.get("code", ""))

    def advice(self, viewer: Viewer) -> Advice:
        """Give only what holds of the tiles as they lie."""
        header = self._table.header
        if not isinstance(viewer, int) or header.game not in HINTED:
            return Advice()
        pupil = self._pupils[viewer]
        left = None if header.hints is None else max(0, header.hints - pupil.hints)
        can_hint = header.hints != 0 and not self._table.is_over
        advice = Advice(can_hint, left, pupil.is_thinking)
        if self._table.is_over or not (pupil.hint or pupil.line):
            return advice
        now = self._position(viewer)
        if pupil.line in now.lines:
            advice = replace(advice, line=pupil.line, mistake=pupil.mistake)
        return replace(advice, hint=hint_at(now, *pupil.hint) if pupil.hint else None)

    def answer(self, actor: Actor, move: AskHint | Explain, move_id: str) -> None:
        if not isinstance(actor, int) or self._table.header.game not in HINTED:
            raise Refusal("game.not_yours")
        if isinstance(move, AskHint):
            self._think(actor, move_id)
            return
        view, pupil = self._table.snapshot(actor).view, self._pupils[actor]
        # In a contest a view has no marks, so there is nothing to ask about.
        marks = [mark for mark in view.layout.marks if mark.line == move.line]
        require(marks, "game.not_now")
        pupil.line = move.line
        pupil.mistake = mistakes.name_mistake(move.line, view.rules, set(pupil.noted.values()))
        if notes := self._mistakes(actor, view, "asked", only=move.line):
            self._table.note(actor, notes)

    def overhear(self, actor: Actor, move: Move) -> None:
        """Note the false lines of a call or a claim, whether or not it is refused."""
        if isinstance(move, Call | Claim) and isinstance(actor, int) and not self._table.is_over:
            view = self._table.snapshot(actor).view
            if self._table.header.game in HINTED and (
                notes := self._mistakes(actor, view, "called")
            ):
                self._table.note(actor, notes)

    def left_standing(self, state: Any) -> tuple[Note, ...]:
        table = self._table
        seats = range(len(self._pupils)) if table.header.game in HINTED else ()
        views = {seat: table.game.view(state, seat) for seat in seats}
        return tuple(n for seat in seats for n in self._mistakes(seat, views[seat], "left"))

    def _mistakes(self, seat: int, view: Any, when: str, only: str = "") -> list[Note]:
        noted, marks = self._pupils[seat].noted, marks_in(self._table.header.game, view)
        lines = dict.fromkeys(m.line for m in marks if m.reason.code.startswith(_FALSE))
        notes = []
        for line in lines:
            if line not in noted and only in ("", line):
                mistake = mistakes.name_mistake(line, view.rules, set(noted.values()))
                code = mistake.code if mistake else ""
                notes.append(Note("mistake", seat, {"line": line, "code": code, "when": when}))
        return notes

    def _think(self, seat: int, move_id: str) -> None:
        snapshot, pupil = self._table.snapshot(seat), self._pupils[seat]
        advice = snapshot.advice
        require(advice.can_hint, "coach.no_hints")
        require(advice.hints_left != 0, "coach.hints_used_up")
        climbed = advice.hint.rung if advice.hint else 0
        if pupil.is_thinking or climbed == RUNGS:
            return
        pupil.is_thinking = True
        job = partial(
            hint_in, snapshot.game, self._table.header.options, snapshot.view, climbed + 1
        )
        search(job, partial(self._give, seat, self._position(seat), move_id))

    def _give(self, seat: int, made_for: HintPosition, move_id: str, hint: Hint | None) -> None:
        pupil = self._pupils[seat]
        pupil.is_thinking = False
        try:
            if hint and hint_at(self._position(seat), hint, made_for) and not self._table.is_over:
                self._table.note(seat, [Note("hint", seat, {"rung": hint.rung})], move_id)
                pupil.hint = hint, made_for
        except ArdoiseError:
            pass  # A hint that the journal cannot count is not given.
        self._table.changed()

    def _position(self, seat: int) -> HintPosition:
        return position_in(self._table.header.game, self._table.game.view(self._table.state, seat))
