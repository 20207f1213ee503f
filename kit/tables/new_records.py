"""What a teacher picks in the menu or at the desk, and the record that a table starts from it."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from kit.coach.puzzles import Kind
from kit.course.own_lesson import OwnLesson
from kit.games.gallery.exhibit import Task
from kit.games.lines_and_circles.cards import Picking
from kit.games.lines_and_circles.state import Mode
from kit.games.registry import game_named
from kit.rules.drawing.words import Word
from kit.rules.game import require
from kit.rules.record import DeckChoice, Header, Pupil, Record, SeatHolder
from kit.rules.sums.rules import PRESETS, SumRules
from kit.tables.headers import corrected_words
from kit.tables.options import next_options, options_for, relevant

# Who takes a seat: the pupils who share it, or a computer player's level, from 1.
Sitter = Sequence[Pupil] | int


class Choices(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A set-up, whatever the number of players. It never holds a pupil's name."""

    game: str = "lines_and_circles"
    language: str = "en"
    minutes: int | None = None
    # Lines and Circles
    mode: Mode = "ring"
    words: Picking = "die"
    theme: str | None = None
    own_words: tuple[Word, ...] = ()
    word_list: str = ""  # The key of the kept list that they came from.
    mixed: bool = False
    count_first: bool = False
    shape_cards: bool = False
    favourite: bool = False
    rounds: int | None = None
    challenge: str = "triangle"
    drawings: int = 6  # From the gallery.
    task: Task = "guess"
    # Crossed Sums
    preset: str = "8-10"
    switches: SumRules | None = None  # None is the preset's own.
    contest: bool = False
    gentle: bool = False
    full_bag: bool = False
    hints: int | None = None
    hand_size: int = 24
    puzzle: Kind = "gaps"
    grade: int = 1
    topic: str = "any"
    code: str = ""  # It names one puzzle. Without it, each table gets its own.
    # Lessons
    lesson: int | OwnLesson = 1  # One of ours, by its number, or a teacher's own.

    @property
    def rules(self) -> SumRules:
        require(self.preset in PRESETS, "game.unknown_preset", presets=tuple(PRESETS))
        return self.switches or PRESETS[self.preset]


def new_record(choices: Choices, sitters: Sequence[Sitter], *, one_screen: bool = False) -> Record:
    """Resolve a set-up for one table, or refuse it if the rules do not allow it."""
    key = choices.word_list
    choices = relevant(replace(choices, own_words=corrected_words(key, choices.own_words)))
    options, deck = options_for(choices, len(sitters), one_screen), None
    if choices.game == "lines_and_circles":
        deck = DeckChoice(choices.language, choices.theme, choices.own_words, choices.mixed, key)
    return record_for(choices.game, options, sitters, deck, choices.hints, choices.language)


def record_for(
    game: str,
    options: Any,
    sitters: Sequence[Sitter] = ((),),
    deck: DeckChoice | None = None,
    hints: int | None = None,
    language: str | UnsetType = UNSET,
) -> Record:
    """Start a record from options that are already resolved."""
    game_named(game).start(options, len(sitters))
    pupils = [pupil for sitter in sitters if not isinstance(sitter, int) for pupil in sitter]
    header = Header(
        **_stamp(),
        game=game,
        options=options,
        seats=tuple(map(_sitting, sitters)),
        names={pupil.id: pupil.name for pupil in pupils},
        deck=deck,
        hints=hints,
        language=language,
    )
    return Record(header)


def rematch(record: Record) -> Record:
    """Start a record of the same game, with the same players and options, but a new task."""
    header = record.header
    options = next_options(header.game, header.options)
    if deck := header.deck:
        deck = replace(deck, own_words=corrected_words(deck.word_list, deck.own_words))
    return Record(replace(header, options=options, deck=deck, **_stamp()))


def _stamp() -> dict[str, Any]:
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    return {"id": secrets.token_hex(8), "started": started}


def _sitting(sitter: Sitter) -> SeatHolder:
    if isinstance(sitter, int):
        return SeatHolder(computer=sitter)
    return SeatHolder(tuple(pupil.id for pupil in sitter))
