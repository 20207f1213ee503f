"""Checks a move that code has made, whose fields may hold anything."""

from typing import Any, get_type_hints

import msgspec

from kit.language import ArdoiseError, Message
from kit.rules.argument_types import fit
from kit.rules.codec import decode, encode
from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.sketch import Draw
from kit.rules.game import Move, require
from kit.rules.sums.board import Board
from kit.rules.sums.layout import Lay


def read_move(move: object, allowed: Any) -> Move:
    """Return a sound copy of a move, which must be of the union of types `allowed`."""
    if isinstance(move, type) and issubclass(move, Move):
        raise ArdoiseError("code_games.no_brackets", name=move.__name__)
    name = type(move).__name__
    require(isinstance(move, Move), "code_games.not_a_move", kind=name)
    require(isinstance(move, allowed), "code_games.other_move", name=name)
    match move:
        case Lay(board) if isinstance(board, str):
            move = Lay(Board.from_text(board))
        case Draw(given):
            move = Draw(
                Drawing(given if isinstance(given, list | tuple | Drawing) else [given]).elements
            )
    try:
        sound: Move = decode(encode(move), allowed)
    except (
        msgspec.MsgspecError,
        NotImplementedError,
        RecursionError,
        TypeError,
        ValueError,
    ) as error:
        why = _fault_in(move) or str(error)[:120]
        raise ArdoiseError("code_games.bad_move", name=name, why=why) from None
    return sound


def _fault_in(move: Any) -> Message | None:
    """Say which field of a move has the wrong type, in the user's language."""
    faults: list[Message] = []
    for name, hint in get_type_hints(type(move)).items():
        fit(getattr(move, name), hint, name, faults)
    return next(iter(faults), None)
