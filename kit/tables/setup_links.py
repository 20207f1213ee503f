"""Writes and reads set-up links. A link's code is a version, a dot, and compressed JSON."""

import base64
import re
import zlib
from typing import Any
from urllib.parse import quote, unquote

import msgspec
from msgspec.structs import asdict

from kit.files.binder import launch_address
from kit.files.kept_lists import latest_words
from kit.files.limits import LONGEST_ENTRY
from kit.games.decks import load_deck
from kit.games.description import describe
from kit.games.registry import DEFAULT_GAME, GAMES
from kit.games.setup import AnySetup, DeckSetup, Setup
from kit.language import ArdoiseError
from kit.rules.codec import decode, encode
from kit.rules.game import require
from kit.tables.new_records import new_record

VERSION = 1
LONGEST_CODE = 6000  # Web servers commonly refuse an address of over 8,000 characters.
LONGEST_LINK = 3 * LONGEST_CODE

_MOST_UNPACKED = 200_000
_MOST_SEATS = 10
_BINDER_PAGE = "ardoise/app/menu"
_IN_LINK = re.compile(r"[?&]setup=([^&#]*)")
_CODE = re.compile(r"([0-9]{1,6})\.(.*)")


def link_to(setup: Setup) -> str:
    """Return a link that starts a new Binder if this is one, or else a query for this page."""
    if refusal := _refusal(setup):  # Better now than in front of the class.
        raise refusal
    query = f"?setup={code_of(setup)}"
    binder = launch_address()
    return f"{binder}?urlpath={quote(_BINDER_PAGE + query)}" if binder else query


def code_of(setup: Setup) -> str:
    # Every choice is written, so that a link outlives a change of defaults.
    written = {"game": setup.game} | asdict(setup)
    if isinstance(setup, DeckSetup):
        # A link carries its words as they are today, and no tie to a list on this computer.
        written["own_words"] = latest_words(written.pop("word_list"), setup.own_words)
    data = encode(written)
    packed = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    code = f"{VERSION}.{packed}"
    if len(code) > LONGEST_CODE or len(data) > _MOST_UNPACKED:
        if setup.deck:
            raise ArdoiseError("links.too_many_words", n=len(setup.deck.own_words))
        raise ArdoiseError("own.too_long_for_a_link")
    return code


def setup_in(link: str) -> Setup:
    """Read a link, even one that a mail program has wrapped, or refuse it."""
    require(len(link) <= LONGEST_LINK, "links.too_long")
    found = _IN_LINK.search(unquote(unquote("".join(link.split()))))
    if not found:
        raise ArdoiseError("links.no_set_up")
    if not (code := _CODE.fullmatch(found[1])):
        raise ArdoiseError("links.damaged")
    require(int(code[1]) <= VERSION, "links.newer")
    try:
        data = _unpacked(code[2])
        written = decode(data, dict[str, Any])
        is_listed = written.get("game", DEFAULT_GAME) in tuple(GAMES)
        setup: Setup | None = decode(data, AnySetup) if is_listed else None
    except (ValueError, zlib.error, msgspec.DecodeError) as error:
        raise ArdoiseError("links.damaged") from error
    extra = written.keys() - {"game", *(setup.__struct_fields__ if setup else ())}
    require(_are_known(extra), "links.newer")
    if not (setup and _is_valid(setup)) or _refusal(setup):
        raise ArdoiseError("links.unplayable")
    return setup


def _unpacked(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(base64.urlsafe_b64decode(packed + "==="), _MOST_UNPACKED)
    if not unpacker.eof:
        raise ValueError("The code is cut short, or unpacks to too much.")
    return data


def _are_known(choices: set[str]) -> bool:
    """Tell whether some game has each of these choices. Older links hold those of every game."""
    kinds = filter(None, (describe(game).setup_type for game in GAMES)) if choices else ()
    return choices <= {name for kind in kinds for name in kind.__struct_fields__}


def _is_valid(setup: Setup) -> bool:
    """Tell whether a form could have given these words and this number of hints."""
    own = setup.deck.own_words if setup.deck else ()
    texts = (text for word in own for text in (word.text, *word.synonyms))
    are_words = all(text.strip() and len(text) <= LONGEST_ENTRY for text in texts)
    return are_words and (setup.hints_allowed or 0) >= 0


def _refusal(setup: Setup) -> ArdoiseError | None:
    """Return why no table, of any size, could start from a set-up."""
    refusals = []
    for seats in range(1, _MOST_SEATS + 1):
        try:
            setup.check()
            load_deck(setup.language, setup.deck.theme if setup.deck else None)
            new_record(setup, [()] * seats)
        except ArdoiseError as refusal:
            refusals.append(refusal)
        else:
            return None
    return refusals[0]
