"""Fits a value to a type annotation, or says in its user's words why it does not fit."""

import numbers
import reprlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import reduce
from itertools import islice, repeat
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
)

from kit.language import ArdoiseError, Message, Translator, message
from kit.language.catalogue import sentences

MAX_ITEMS = 100_000

_SHORT = reprlib.Repr()
_SHORT.maxlevel, _SHORT.maxstring, _SHORT.maxother = 2, 40, 40


def shown(value: object) -> str:
    """Write a value briefly, to quote it in a message."""
    with suppress(ValueError):  # Python refuses to print an integer of thousands of digits.
        return _SHORT.repr(value)
    return "…"


def fit(value: Any, hint: Any, name: str, faults: list[Message]) -> Any:
    """Return a value in Python's own types, such as an int for numpy's, and note any fault."""
    if isinstance(value, Iterator) and any(map(_is_list, _members(hint))):
        value = tuple(islice(value, MAX_ITEMS + 1))  # It can be read only once.
    attempts = []
    for member in _members(hint):
        if _has_shape(value, member):
            inner: list[Message] = []
            fitted = _converted(value, member, name, inner)
            if not inner:
                return fitted
            attempts.append((fitted, inner))
    if attempts:
        faults += attempts[0][1]
        return attempts[0][0]
    fault = message("arguments.wrong_type", name=name, kind=_kind(hint), value=shown(value))
    faults.append(message("arguments.widget", why=fault) if _holds_one(value, hint) else fault)
    # A call may still go through with it, and what is stored must have the type that is read back.
    if hint is bool:
        with suppress(ValueError):  # An array is neither true nor false.
            return bool(value)
    return int(value) if isinstance(value, bool) and _takes_whole_numbers(hint) else value


def _holds_one(value: Any, hint: Any) -> bool:
    """Tell whether a value is a widget, such as a canvas or a slider, whose own value fits."""
    is_widget = not isinstance(value, type) and hasattr(value, "observe")
    held = getattr(value, "value", None) if is_widget else None
    return held is not None and any(_has_shape(held, member) for member in _members(hint))


def _takes_whole_numbers(hint: Any) -> bool:
    return any(_has_shape(1, member) for member in _members(hint))


def _members(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def _is_list(hint: Any) -> bool:
    origin = get_origin(hint)
    return (
        origin not in (Annotated, None)
        and isinstance(origin, type)
        and issubclass(origin, Iterable)
        and not issubclass(origin, Mapping)
    )


def _length(hint: Any) -> int | None:
    is_fixed = get_origin(hint) is tuple and ... not in get_args(hint)
    return len(get_args(hint)) if is_fixed else None


def _has_shape(value: Any, hint: Any) -> bool:
    """Tell whether a value is of a type, whatever the items in it are."""
    origin = get_origin(hint)
    if hint is Any or isinstance(hint, TypeVar):
        return True
    if origin is Annotated:
        kind, limits = get_args(hint)
        return _has_shape(value, kind) and value >= limits.ge
    if origin is Literal:
        return any(type(value) is type(each) and value == each for each in get_args(hint))
    if _is_list(hint):
        is_list = isinstance(value, Iterable) and not isinstance(
            value, str | bytes | Mapping | type
        )
        if not is_list or getattr(value, "shape", None) == ():
            return False
        return _length(hint) is None or (
            isinstance(value, Collection) and len(value) == _length(hint)
        )
    if hint is bool:
        return type(value).__name__ == "bool" or (type(value) is int and value in (0, 1))
    if hint in (int, float, numbers.Real):
        is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
        return is_number and abs(value) < 2**63 and (hint is not int or value % 1 == 0)
    return isinstance(value, origin or hint)


def _converted(value: Any, hint: Any, name: str, faults: list[Message]) -> Any:
    origin, inside = get_origin(hint), get_args(hint)
    if origin is Annotated:
        hint = inside[0]
    if hint in (int, bool, float):
        return hint(value)
    if hint is str:
        return str(value)
    if _is_list(hint):
        each = repeat(inside[0]) if _length(hint) is None else inside
        return _fitted_items(value, each, name, faults)
    if isinstance(origin, type) and issubclass(origin, Mapping):
        places = {key: f"{name}[{shown(key)}]" for key in value}
        return {
            fit(key, inside[0], name, faults): fit(value[key], inside[1], place, faults)
            for key, place in places.items()
        }
    return value


def _fitted_items(items: Any, hints: Iterable[Any], name: str, faults: list[Message]) -> Any:
    listed = tuple(islice(items, MAX_ITEMS + 1))
    if len(listed) > MAX_ITEMS:
        raise ArdoiseError("arguments.too_long", name=name, limit=MAX_ITEMS)
    pairs = enumerate(zip(listed, hints, strict=False))
    return tuple(fit(item, hint, f"{name}[{n}]", faults) for n, (item, hint) in pairs)


def _kind(hint: Any) -> Message:
    """Describe a type as its user would: "a whole number or None"."""
    kinds = (kind for member in _members(hint) for kind in _kinds(member))
    *others, last = {Translator("en")(kind): kind for kind in kinds}.values()
    if not others:
        return last
    listed = reduce(lambda a, b: message("arguments.listed", first=a, second=b), others)
    return message("arguments.either", first=listed, second=last)


def _kinds(hint: Any) -> list[Message]:
    origin, inside = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return [message("arguments.at_least", n=inside[1].ge)]
    if origin is Literal or hint is NoneType:
        return [message("exercises.quoted", text=repr(each)) for each in inside or (None,)]
    if _length(hint) is not None:
        return [message("arguments.numbers", n=len(inside))] if inside else []
    name = "list" if _is_list(hint) else (origin or hint).__name__
    if f"arguments.kind.{name}" in sentences("en", "arguments"):
        return [message(f"arguments.kind.{name}")]
    return [message("arguments.object", name=name)]
