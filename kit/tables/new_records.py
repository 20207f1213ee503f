"""Start the record of a new game, from a set-up or from the game before."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from kit.games.description import describe, language_of
from kit.games.setup import PersonalSetup, Setup
from kit.rules.record import DeckChoice, Header, Pupil, Record, SeatHolder
from kit.tables.decks import up_to_date

# Who takes a seat: the pupils who share it, or a computer player's level, from 1.
Occupant = Sequence[Pupil] | int


def new_record(setup: Setup, occupants: Sequence[Occupant], *, one_screen: bool = False) -> Record:
    """Resolve a set-up for one table, or refuse it if the rules do not allow it."""
    options, deck = _options(setup, occupants, one_screen), setup.deck and up_to_date(setup.deck)
    record = record_for(setup.game, options, occupants, deck, setup.hints_allowed, setup.language)
    # A record for nobody, in no place, only tries whether the set-up can be played.
    return _with_album(record) if one_screen or record.header.names else record


def _options(setup: Setup, occupants: Sequence[Occupant], one_screen: bool) -> object:
    match setup, occupants:
        case PersonalSetup() as personal, [[pupil]]:
            from kit.files.history import past_of  # No other game needs the skills.

            return personal.options_for(pupil.id, past_of(pupil, personal.age))
    return setup.options(len(occupants), one_screen)


def record_for(
    game: str,
    options: object,
    occupants: Sequence[Occupant] = ((),),
    deck: DeckChoice | None = None,
    hints: int | None = None,
    language: str | UnsetType = UNSET,
) -> Record:
    """Start a record from options that are already resolved."""
    describe(game).game.start(options, len(occupants))
    pupils = [
        pupil for occupant in occupants if not isinstance(occupant, int) for pupil in occupant
    ]
    header = Header(
        **_stamp(),
        game=game,
        options=options,
        seats=tuple(map(_holder, occupants)),
        names={pupil.id: pupil.name for pupil in pupils},
        deck=deck,
        hints=hints,
        language=language,
    )
    return Record(header)


def rematch(record: Record) -> Record:
    """Start a record of the same game, with the same players and options, but a new task."""
    header = record.header
    description = describe(header.game)
    if isinstance(setup := description.setup_of(header, "en"), PersonalSetup):
        pupils = [Pupil(id_, header.names.get(id_, "")) for id_ in header.seats[0].pupils]
        options = _options(setup, [pupils], one_screen=True)
    else:
        options = description.next_options(header.options)
    deck = header.deck and up_to_date(header.deck)
    return _with_album(Record(replace(header, options=options, deck=deck, **_stamp())))


def _with_album(record: Record) -> Record:
    """Complete a new game's options from the class's album, if they ask for it."""
    header, description = record.header, describe(record.header.game)
    if not (key := description.album_wanted(header.options)):
        return record
    from kit.files.albums import albums  # It loads the skills, as the history does.

    players = [Pupil(id_, name) for id_, name in header.names.items()]
    album = albums().for_game(key, language_of(header) or "", players)
    return Record(replace(header, options=description.with_album(header.options, album)))


def _stamp() -> dict[str, Any]:
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    return {"id": secrets.token_hex(8), "started": started}


def _holder(occupant: Occupant) -> SeatHolder:
    if isinstance(occupant, int):
        return SeatHolder(computer=occupant)
    return SeatHolder(tuple(pupil.id for pupil in occupant))
