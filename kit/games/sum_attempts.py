"""The attempts in the sums that pupils lay, whose numbers are their own choice."""

from collections import Counter
from collections.abc import Iterable

from kit.course.progress.attempt import Attempt
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.classifying import SkillAtLevel, skills_of
from kit.games.attempts import day_of
from kit.games.description import describe
from kit.rules.game import Note
from kit.rules.record import Record


class LaidSums:
    """Gathers each seat's first try at each sum of a game. Tell it what happened, in order."""

    def __init__(self, record: Record) -> None:
        self.attempts: list[tuple[int, Attempt]] = []
        self._day, self._game = day_of(record.header), record.header.game
        # Where sums go from left to right, they say nothing of the usual order.
        is_left_to_right = describe(self._game).sum_rules(record.header.options).left_to_right
        self._left_out = "order_of_operations" if is_left_to_right else ""
        self._tried: set[tuple[int, str]] = set()
        self._hints: Counter[int] = Counter()  # Since each seat's last true sums.

    def add_notes(self, notes: Iterable[Note]) -> None:
        for note in notes:
            if note.seat is not None and note.kind == "hint":
                self._hints[note.seat] += 1
            elif note.seat is not None and note.kind == "mistake":
                line, code = (str(note.values.get(key, "")) for key in ("line", "code"))
                self._add(note.seat, line, False, code)

    def add_true(self, seat: int, lines: Iterable[str]) -> None:
        for line in lines:
            self._add(seat, line, True, "")
        del self._hints[seat]

    def _add(self, seat: int, line: str, ok: bool, mistake: str) -> None:
        # The sum that was asked is the same whatever its result, so a correction is no first try.
        asked = "=".join(sorted(side for side in line.split("=") if not side.isdigit()))
        if (seat, asked) not in self._tried:
            self._tried.add((seat, asked))
            for skill, level in self._shown_by(line, mistake):
                hints = self._hints[seat]
                attempt = Attempt(
                    self._day, skill, level, ok, line, mistake, hints, True, self._game
                )
                self.attempts.append((seat, attempt))

    def _shown_by(self, line: str, mistake: str) -> list[SkillAtLevel]:
        """Give the one skill that a line shows, if any: that of its mistake, or the main one."""
        skills = [each for each in skills_of(line) if each[0] != self._left_out]
        at_fault = [each for each in skills if mistake in SKILLS[each[0]].mistakes]
        return (at_fault or skills)[:1]
