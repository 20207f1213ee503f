"""The coach at a table: it gives hints, names mistakes, and notes both in the record."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec.structs import replace

from kit.coach import mistakes
from kit.coach.hint import RUNGS, Hint
from kit.coach.hint_progress import HintPosition, hint_at
from kit.games.coaching import Adviser, TileView
from kit.language import ArdoiseError
from kit.rules.game import Actor, GameState, Move, Note, require
from kit.rules.record import Entry
from kit.tables.interface import TableInterface
from kit.tables.seats import Advice, AskHint, Explain
from kit.tables.worker import search

_FALSE = "verdict.false"


@dataclass
class _SeatMemory:
    """What the coach remembers of one seat."""

    hints: int = 0
    noted: dict[str, str] = field(default_factory=dict)  # Each false line, and its mistake's code.
    hint: tuple[Hint, HintPosition] | None = None  # The last one, and what it was made for.
    is_thinking: bool = False
    line: str = ""  # The last that was asked about.
    mistake: mistakes.Mistake | None = None


class Coach:
    """The coach of one table.

    Only the lines that a child asks about, calls or leaves standing count as mistakes.
    """

    def __init__(
        self, table: TableInterface, adviser: Adviser[Any, TileView], entries: Iterable[Entry[Any]]
    ) -> None:
        self._table, self._adviser = table, adviser
        self._pupils = [_SeatMemory() for _ in table.header.seats]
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

    def advice(self, seat: int) -> Advice:
        """Return a seat's advice, without what no longer applies to its tiles."""
        header, pupil = self._table.header, self._pupils[seat]
        left = None if header.hints is None else max(0, header.hints - pupil.hints)
        can_hint = header.hints != 0 and not self._table.state.outcome
        advice = Advice(can_hint, left, pupil.is_thinking)
        if self._table.state.outcome or not (pupil.hint or pupil.line):
            return advice
        now = self._position(seat)
        if pupil.line in now.lines:
            advice = replace(advice, line=pupil.line, mistake=pupil.mistake)
        return replace(advice, hint=hint_at(now, *pupil.hint) if pupil.hint else None)

    def answer(self, actor: int, move: AskHint | Explain, move_id: str) -> None:
        if isinstance(move, AskHint):
            self._find_hint(actor, move_id)
            return
        view, pupil = self._table.snapshot(actor).view, self._pupils[actor]
        # In a contest a view has no marks, so there is nothing to ask about.
        marks = [mark for mark in self._adviser.layout(view).marks if mark.line == move.line]
        require(marks, "game.not_now")
        pupil.line = move.line
        pupil.mistake = mistakes.name_mistake(move.line, view.rules, set(pupil.noted.values()))
        if notes := self._mistakes(actor, view, "asked", only=move.line):
            self._table.note(actor, notes)

    def note_call(self, actor: Actor, move: Move) -> None:
        """Note the false lines of a call or a claim, whether or not it is refused."""
        is_call = isinstance(move, self._adviser.calls) and not self._table.state.outcome
        if is_call and isinstance(actor, int):
            view = self._table.snapshot(actor).view
            if notes := self._mistakes(actor, view, "called"):
                self._table.note(actor, notes)

    def note_leftover_mistakes(self, state: GameState) -> tuple[Note, ...]:
        """Note the false lines that are on the grids when the game ends."""
        view, seats = partial(self._table.description.game.view, state), range(len(self._pupils))
        return tuple(n for seat in seats for n in self._mistakes(seat, view(seat), "left"))

    def _mistakes(self, seat: int, view: TileView, when: str, only: str = "") -> list[Note]:
        noted, marks = self._pupils[seat].noted, self._adviser.marks(view)
        lines = dict.fromkeys(m.line for m in marks if m.reason.code.startswith(_FALSE))
        notes = []
        for line in lines:
            if line not in noted and only in ("", line):
                mistake = mistakes.name_mistake(line, view.rules, set(noted.values()))
                code = mistake.code if mistake else ""
                notes.append(Note("mistake", seat, {"line": line, "code": code, "when": when}))
        return notes

    def _find_hint(self, seat: int, move_id: str) -> None:
        snapshot, pupil = self._table.snapshot(seat), self._pupils[seat]
        advice = snapshot.advice
        require(advice.can_hint, "coach.no_hints")
        require(advice.hints_left != 0, "coach.hints_used_up")
        climbed = advice.hint.rung if advice.hint else 0
        if pupil.is_thinking or climbed == RUNGS:
            return
        pupil.is_thinking = True
        job = partial(self._adviser.hint, self._table.header.options, snapshot.view, climbed + 1)
        search(job, partial(self._give_hint, seat, self._position(seat), move_id))

    def _give_hint(
        self, seat: int, made_for: HintPosition, move_id: str, hint: Hint | None
    ) -> None:
        table, pupil = self._table, self._pupils[seat]
        pupil.is_thinking = False
        with suppress(ArdoiseError):  # A hint that the journal cannot store is not given.
            if hint and hint_at(self._position(seat), hint, made_for) and not table.state.outcome:
                table.note(seat, [Note("hint", seat, {"rung": hint.rung})], move_id)
                pupil.hint = hint, made_for
        table.changed()

    def _position(self, seat: int) -> HintPosition:
        return self._adviser.position(self._table.description.game.view(self._table.state, seat))
