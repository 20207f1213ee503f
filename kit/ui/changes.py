"""Compares two trees of nodes, so that a host can send only what has changed."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import ne

import msgspec

from kit.pictures.scene import Scene

Path = tuple[int | str, ...]
# Set the value at a path; or, in the list there, replace so many items from an index by others.
Change = tuple[Path, object] | tuple[Path, int, int, Sequence[object]]


def changes(old: object, new: object) -> Iterator[Change]:
    """Yield the changes that turn one tree into another, in the order in which to make them."""
    if old != new:
        yield from _differences(old, new, ())


def _differences(old: object, new: object, path: Path) -> Iterator[Change]:
    if isinstance(old, Scene) and isinstance(new, Scene):
        old, new = msgspec.structs.asdict(old), msgspec.structs.asdict(new)
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            if old[key] != new[key]:
                yield from _differences(old[key], new[key], (*path, key))
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple):
        yield from _list_changes(old, new, path)
    else:
        yield path, new


def _list_changes(old: Sequence[object], new: Sequence[object], path: Path) -> Iterator[Change]:
    # A surface holds long lists of small things, which shift: one splice says that in fewer bytes.
    if len(old) == len(new) and "surface" not in path:
        for index in compress(count(), map(ne, old, new)):
            yield from _differences(old[index], new[index], (*path, index))
        return
    start = _common_length(old, new)
    end = _common_length(old[start:][::-1], new[start:][::-1])
    yield path, start, len(old) - start - end, new[start : len(new) - end]


def _common_length(first: Sequence[object], second: Sequence[object]) -> int:
    """Count the items with which both begin."""
    return next(compress(count(), map(ne, first, second)), min(len(first), len(second)))
