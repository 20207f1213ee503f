"""Read out of a record what was done at each of its seats."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import Any

from msgspec import Struct

from kit.coach.mistakes import CODES
from kit.course.lesson import Lesson
from kit.games.activity import Activity, Attempt, Drawn, FalseLine, Guess, HandIn, one_line
from kit.games.big_hand.game import BigHandState
from kit.games.challenge.game import ChallengeState
from kit.games.crossed_sums.state import SumsState
from kit.games.free_sums.game import FreeSumsState
from kit.games.gallery.game import GalleryState
from kit.games.lines_and_circles.guessing import is_on_show
from kit.games.lines_and_circles.points import found_in
from kit.games.lines_and_circles.state import DrawingState, Round
from kit.games.puzzle.game import PuzzleState
from kit.games.registry import GAMES
from kit.reports.lessons import read_lesson
from kit.rules.game import CLOCK
from kit.rules.record import Note, Record, replay
from kit.rules.sums.board import Board, Cell
from kit.rules.sums.referee import check_board
from kit.rules.sums.rules import DEFAULT_RULES, SumRules

# A seat, and a true sum or some other deed of that seat's.
Found = Iterator[tuple[int, str | Activity]]


class SeatActivity(Struct, frozen=True, kw_only=True):
    """What was done at one seat in one game. `who` holds ids until the pupils have been named."""

    record: str
    game: str
    day: date | None
    who: tuple[str, ...]
    rules: SumRules
    hints: int
    sums: tuple[str, ...]
    deeds: tuple[Activity, ...]

    @property
    def is_lesson(self) -> bool:
        return self.game == "lesson"

    @property
    def hand_in(self) -> HandIn | None:
        return next((deed for deed in self.deeds if isinstance(deed, HandIn)), None)

    @property
    def slips(self) -> list[FalseLine]:
        return [deed for deed in self.deeds if isinstance(deed, FalseLine)]

    @property
    def lines(self) -> int:
        return len(self.sums) + len(self.slips)


def activity_in(record: Record) -> list[SeatActivity]:
    """List the seats that people sat at, unless nobody ever moved. An empty hand-in counts."""
    header = record.header
    is_hand_in = isinstance(header.options, Lesson) and header.names
    if not is_hand_in and all(entry.actor == CLOCK for entry in record.entries):
        return []
    notes = [note for entry in record.entries for note in entry.notes]
    hinted = [note.seat for note in notes if note.kind == "hint"]
    found = defaultdict(list)
    for seat, thing in (*_in_play(record), *_in_notes(notes)):
        found[seat].append(thing)
    rules = getattr(getattr(header.options, "puzzle", header.options), "rules", None)
    return [
        SeatActivity(
            record=header.id,
            game=header.game,
            day=_day_of(header.started),
            who=sitting.pupils,
            rules=rules if isinstance(rules, SumRules) else DEFAULT_RULES,
            hints=hinted.count(seat),
            sums=tuple(sorted({thing for thing in found[seat] if isinstance(thing, str)})),
            deeds=tuple(thing for thing in found[seat] if isinstance(thing, Activity)),
        )
        for seat, sitting in enumerate(header.seats)
        if not sitting.computer
    ]


def _day_of(started: str) -> date | None:
    try:
        return date.fromisoformat(started[:10])
    except ValueError:
        return None


def _in_notes(notes: Iterable[Note]) -> Found:
    noted = set()  # A lesson notes a false line each time that it is checked.
    for note in notes:
        if note.seat is None:
            continue
        value = note.values.get
        if note.kind == "mistake" and (line := one_line(value("line", ""))):
            if (note.seat, line) not in noted:
                yield (
                    note.seat,
                    FalseLine(line, str(value("code")) if value("code") in CODES else ""),
                )
            noted.add((note.seat, line))


def _in_play(record: Record) -> Found:
    """Replay the games that have a reader. Any other counts by its notes alone."""
    header = record.header
    if isinstance(header.options, Lesson):
        yield from ((0, thing) for thing in read_lesson(record))
    elif header.game in _READERS:
        yield from _READERS[header.game](replay(GAMES[header.game], header, record.entries))


def _true_lines(board: Board, rules: SumRules, given: Iterable[Cell] = ()) -> list[str]:
    """List a grid's true sums, but for those that lie wholly in cells that were given."""
    given = set(given)
    verdicts = check_board(board, rules).equations
    return [verdict.line for verdict in verdicts if verdict and not given.issuperset(verdict.cells)]


def _crossed_sums(state: SumsState) -> Found:
    for seat, player in enumerate(state.players):
        standing = _true_lines(player.layout.board, state.options.rules)
        yield from ((seat, line) for line in (*player.called, *standing))


def _free_sums(state: FreeSumsState) -> Found:
    return ((0, line) for line in _true_lines(state.layout.board, state.options.rules))


def _big_hand(state: BigHandState) -> Found:
    return ((scored.seat, line) for scored in state.called for line in scored.lines)


def _puzzle(state: PuzzleState) -> Found:
    puzzle, board = state.options.puzzle, state.layout.board
    given = (tile.cell for tile in set(puzzle.board.tiles) & set(board.tiles))
    yield from ((0, line) for line in _true_lines(board, puzzle.rules, given))
    yield 0, Attempt("puzzle", bool(state.ended and state.ended.outcome.winners))


def _challenge(state: ChallengeState) -> Found:
    yield 0, Attempt("challenge", bool(state.outcome and state.outcome.winners))


def _gallery(state: GalleryState) -> Found:
    for hung in state.wall:
        if state.options.task == "guess":
            yield 0, Guess(one_line(hung.word), hung.guessed)
        elif hung.seat:  # The model's drawing hangs beside the pupil's, as seat 0.
            yield 0, Drawn(one_line(hung.word), hung.drawing, "not_shown")


def _lines_and_circles(state: DrawingState) -> Found:
    return (found for round in state.rounds if round.order for found in _round(state, round))


def _round(state: DrawingState, round: Round) -> Found:
    """Give the drawings that the table could see, which a struck one never is, and the guesses."""
    word = one_line(round.word.text)
    slates = [slate for slate in round.slates if is_on_show(round, slate)]
    found, is_over = found_in(state, round), round.phase in ("favourite", "result")
    for slate in slates:
        if slate in found:
            yield slate.seat, Drawn(word, slate.drawing, "guessed")
        elif slate.drawing.count:
            is_missed = slate.guess and not slate.right
            yield slate.seat, Drawn(word, slate.drawing, "missed" if is_missed else "not_shown")
    for seat in round.guessers:
        tried = [slate for slate in round.slates if slate.guess and slate.guess.by == seat]
        if any(slate in found for slate in tried):
            yield seat, Guess(word, True)
        # A round that was cut off, or whose right guess a strike cancelled, is no miss.
        elif is_over and any(s in slates for s in tried) and not any(s.right for s in tried):
            yield seat, Guess(word, False)


_READERS: dict[str, Callable[[Any], Found]] = {
    "crossed_sums": _crossed_sums,
    "free_sums": _free_sums,
    "big_hand": _big_hand,
    "puzzle": _puzzle,
    "challenge": _challenge,
    "gallery": _gallery,
    "lines_and_circles": _lines_and_circles,
}
