"""A set-up as a link. Its code is a version, a dot, then the choices as compressed JSON."""

import base64
import re
import zlib
from urllib.parse import quote, unquote

import msgspec
from msgspec.structs import asdict

from kit.coach import geometry
from kit.files.binder import launch_address
from kit.files.decks import load_deck
from kit.files.kept_lists import latest_words
from kit.files.reading.limits import LONGEST_ENTRY
from kit.language import ArdoiseError
from kit.rules.codec import decode, encode
from kit.rules.game import require
from kit.rules.sums.rules import PRESETS
from kit.tables.new_records import Choices, new_record
from kit.tables.options import relevant

VERSION = 1
LONGEST_CODE = 6000  # Web servers commonly refuse an address of over 8,000 characters.
LONGEST_LINK = 3 * LONGEST_CODE

_MOST_UNPACKED = 200_000
_MOST_SEATS = 10
_BINDER_PAGE = "ardoise/app/menu"
_IN_LINK = re.compile(r"[?&]setup=([^&#]*)")
_CODE = re.compile(r"([0-9]{1,6})\.(.*)")


def link_to(choices: Choices) -> str:
    """Return a link that starts a new Binder if this is one, or else a query for this page."""
    choices = relevant(choices)
    if refusal := _refusal(choices):  # Better now than in front of the class.
        raise refusal
    query = f"?setup={code_of(choices)}"
    binder = launch_address()
    return f"{binder}?urlpath={quote(_BINDER_PAGE + query)}" if binder else query


def code_of(choices: Choices) -> str:
    # Every choice is written, so that a link outlives a change of defaults.
    # A link carries its words as they are today, and no tie to a list on this computer.
    written = asdict(choices) | {"own_words": latest_words(choices.word_list, choices.own_words)}
    del written["word_list"]
    data = encode(written)
    packed = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    code = f"{VERSION}.{packed}"
    if len(code) > LONGEST_CODE or len(data) > _MOST_UNPACKED:
        require(choices.game != "lesson", "own.too_long_for_a_link")
        raise ArdoiseError("links.too_many_words", n=len(choices.own_words))
    return code


def choices_in(link: str) -> Choices:
    """Read a link, even one that a mail program has wrapped, or refuse it."""
    if len(link) > LONGEST_LINK:
        raise ArdoiseError("links.too_long")
    found = _IN_LINK.search(unquote(unquote("".join(link.split()))))
    if not found:
        raise ArdoiseError("links.no_set_up")
    if not (code := _CODE.fullmatch(found[1])):
        raise ArdoiseError("links.damaged")
    if int(code[1]) > VERSION:
        raise ArdoiseError("links.newer")
    try:
        data = _unpacked(code[2])
        is_known = decode(data, dict[str, msgspec.Raw]).keys() <= set(Choices.__struct_fields__)
        choices: Choices = decode(data, Choices)
    except (ValueError, zlib.error, msgspec.DecodeError) as error:
        raise ArdoiseError("links.damaged") from error
    if not is_known:
        raise ArdoiseError("links.newer")
    if not _is_sound(choices) or _refusal(choices):
        raise ArdoiseError("links.unplayable")
    return choices


def _unpacked(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(base64.urlsafe_b64decode(packed + "==="), _MOST_UNPACKED)
    if not unpacker.eof:
        raise ValueError("The code is cut short, or unpacks to too much.")
    return data


def _is_sound(choices: Choices) -> bool:
    """Check what no form could have given. The forms of other games show these choices too."""
    texts = (text for word in choices.own_words for text in (word.text, *word.synonyms))
    return (
        all(text.strip() and len(text) <= LONGEST_ENTRY for text in texts)
        and choices.challenge in geometry.CHALLENGES
        and choices.preset in PRESETS
        and (choices.hints or 0) >= 0
    )


def _refusal(choices: Choices) -> ArdoiseError | None:
    """Return why no table, of any size, could start from a set-up."""
    refusals = []
    for seats in range(1, _MOST_SEATS + 1):
        try:
            load_deck(choices.language, choices.theme)
            new_record(choices, [()] * seats)
        except ArdoiseError as refusal:
            refusals.append(refusal)
        else:
            return None
    return refusals[0]
