"""The types that files hold."""

import msgspec.inspect

from kit.course.own_lesson import OwnLesson
from kit.files.kept_lists import ClassList, WordList
from kit.games.description import describe
from kit.games.registry import GAMES
from kit.rooms.plan import RoomPlan
from kit.rules.record import Entry, Header


def stored_structs():
    """Give each place that is stored, with each struct that it can hold."""
    roots = {"lists": ClassList | WordList, "own": OwnLesson}
    setups = tuple(filter(None, (describe(name).setup_type for name in GAMES)))
    roots |= {"rooms": tuple[RoomPlan, *setups], "links": tuple[*setups]}
    for name in GAMES:
        game = describe(name).game
        roots[name] = tuple[Header[game.options_type], Entry[game.event_type]]
    for place, root in roots.items():
        found = {}
        _collect(msgspec.inspect.type_info(root), found)
        yield from ((place, struct) for struct in found.values())


def _collect(kind, found):
    if isinstance(kind, msgspec.inspect.StructType):
        if kind.cls in found:
            return
        found[kind.cls] = kind
        inner = [field.type for field in kind.fields]
    else:
        inner = [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
        inner += [getattr(kind, name, None) for name in ("item_type", "value_type", "type")]
    for each in filter(None, inner):
        _collect(each, found)


def tag_lines():
    """Give a line for each tagged type in each place: its tag, then its fields."""
    for place, struct in stored_structs():
        if struct.tag:
            fields = (field.encode_name for field in struct.fields)
            yield " ".join([place, f"{struct.tag_field}={struct.tag}", *fields])
