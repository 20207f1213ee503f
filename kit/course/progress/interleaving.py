"""Merges lists so that each has its turn."""

from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest
from typing import TypeVar

Item = TypeVar("Item")


def interleave(*lists: Iterable[Item]) -> Iterator[Item]:
    """Yield the first item of each list, then the second of each that has one, and so on."""
    return (item for item in chain.from_iterable(zip_longest(*lists)) if item is not None)
