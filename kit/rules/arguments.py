"""Checks the arguments of public functions against their annotations, and warns their callers."""

import inspect
import numbers
import reprlib
import sys
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import nullcontext, suppress
from functools import cache, reduce, wraps
from itertools import islice, repeat
from types import FrameType, GenericAlias, NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    ParamSpec,
    TypeVar,
    Union,
    Unpack,
    get_args,
    get_origin,
    get_type_hints,
)

from msgspec import Meta

from kit.language import ArdoiseError, Message, Translator, message, speaking
from kit.language.catalogue import sentences

Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")

MAX_ITEMS = 100_000

Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]

_OWNERS = {"self", "cls"}
_SHORT = reprlib.Repr()
_SHORT.maxlevel, _SHORT.maxstring, _SHORT.maxother = 2, 40, 40


class ArdoiseWarning(UserWarning):
    """A mistake in a call that still goes through, such as a key that its own check refuses."""


def warn(reason: Message) -> None:
    """Warn at the nearest line outside the kit, each time that it runs."""
    frame = sys._getframe()
    while frame.f_back and _is_in_kit(frame):
        frame = frame.f_back
    module = str(frame.f_globals.get("__name__"))
    # With no registry, Python does not remember having shown it.
    warnings.warn_explicit(
        Translator()(reason), ArdoiseWarning, frame.f_code.co_filename, frame.f_lineno, module
    )


def checked(
    function: Callable[Arguments, Made],
    try_out: Callable[[Made], object] | None = None,
    language: Callable[[], str] | None = None,
    ignorable: Collection[str] = (),
) -> Callable[Arguments, Made]:
    """Make a function raise `ArdoiseError` for a call that does not fit its signature.

    A call that works although it has a wrong type only warns, since programs may rely on it.
    `try_out` uses what such a call returns, to find whether that would fail later. If it would,
    the call may still go through without its wrong arguments, provided that they are `ignorable`,
    which only those that come last can be.
    The function runs in the `language` given. Calls from inside the kit are left to mypy.
    """

    def attempt(bound: inspect.BoundArguments, left_out: Collection[str]) -> Made:
        kwargs = {name: value for name, value in bound.kwargs.items() if name not in left_out}
        placed = set(bound.arguments).intersection(left_out).difference(bound.kwargs)
        made = function(*bound.args[: len(bound.args) - len(placed)], **kwargs)
        if try_out:
            try_out(made)
        return made

    @wraps(function)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Made:
        with speaking(language()) if language else nullcontext():
            if _is_in_kit(sys._getframe(1)):
                return function(*args, **kwargs)
            bound, faults = _read_call(function, args, kwargs)
            if not faults:
                return function(*bound.args, **bound.kwargs)
            fault = next(iter(faults.values()))
            for left_out in dict.fromkeys(
                ((), tuple(name for name in faults if name in ignorable))
            ):
                try:
                    with warnings.catch_warnings(action="ignore", category=ArdoiseWarning):
                        made = attempt(bound, left_out)
                except Exception:
                    continue
                for name, why in faults.items():
                    warn(message("arguments.left_out", why=why) if name in left_out else why)
                return made
            raise ArdoiseError(next((faults[n] for n in faults if n not in ignorable), fault))

    return call


def _read_call(
    function: Callable[..., object], args: tuple[object, ...], kwargs: dict[str, Any]
) -> tuple[inspect.BoundArguments, dict[str, Message]]:
    """Return a call's arguments in Python's own types, and the first fault of each by its name."""
    signature, hints, options = described = _described(function)
    title = function.__qualname__.removesuffix(".__init__")
    bound, faults = _bind(title, described, args, kwargs), {}

    def fitted(name: str, value: object, hint: Any) -> Any:
        found: list[Message] = []
        value = _fitted(value, hint, name, found)
        if found:
            faults[name] = message("arguments.in_call", function=title, why=found[0])
        return value

    for name, value in bound.arguments.items():
        kind, hint = signature.parameters[name].kind, hints.get(name, Any)
        if kind is inspect.Parameter.VAR_KEYWORD:
            value = {key: fitted(key, each, options.get(key, Any)) for key, each in value.items()}
        else:
            is_many = kind is inspect.Parameter.VAR_POSITIONAL
            value = fitted(name, value, GenericAlias(list, hint) if is_many else hint)
        bound.arguments[name] = value
    return bound, faults


def shown(value: object) -> str:
    """Write a value briefly, to quote it in a message."""
    with suppress(ValueError):  # Python refuses to print an integer of thousands of digits.
        return _SHORT.repr(value)
    return "…"


def _is_in_kit(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith("kit.")


class _Described(NamedTuple):
    """A function's signature, its arguments' types, and those of the `**options` that it lists."""

    signature: inspect.Signature
    hints: dict[str, Any]
    options: dict[str, Any]


@cache
def _described(function: Callable[..., object]) -> _Described:
    hints, options = get_type_hints(function, include_extras=True), {}
    for hint in hints.values():
        if get_origin(hint) is Unpack:
            options = get_type_hints(get_args(hint)[0], include_extras=True)
    return _Described(inspect.signature(function), hints, options)


def _bind(
    function: str, described: _Described, args: tuple[object, ...], kwargs: dict[str, Any]
) -> inspect.BoundArguments:
    def error(code: str, **values: Any) -> ArdoiseError:
        return ArdoiseError("arguments.in_call", function=function, why=message(code, **values))

    signature, _, options = described
    parameters = signature.parameters.values()
    placed = [p.name for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]
    named = [p.name for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    known = tuple(name for name in (*named, *options) if name not in _OWNERS)
    takes_any = not options and any(p.kind is p.VAR_KEYWORD for p in parameters)
    for name in kwargs:
        if name in placed[: len(args)] and name in named:
            raise error("arguments.twice", name=name)
        if name not in known and not takes_any:
            code = "arguments.by_place" if name in placed else "exercises.bad.option"
            raise error(code if known else "arguments.no_options", name=name[:40], known=known)
    try:
        bound = signature.bind_partial(*args, **kwargs)
    except TypeError:
        raise error("arguments.too_many", n=len(set(placed) - _OWNERS)) from None
    for p in parameters:
        is_needed = p.default is p.empty and p.name in (*placed, *named)
        if is_needed and p.name not in bound.arguments:
            raise error("arguments.missing", name=p.name)
    return bound


def _fitted(value: Any, hint: Any, name: str, faults: list[Message]) -> Any:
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
    faults.append(message("arguments.wrong_type", name=name, kind=_kind(hint), value=shown(value)))
    return value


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
            _fitted(key, inside[0], name, faults): _fitted(value[key], inside[1], place, faults)
            for key, place in places.items()
        }
    return value


def _fitted_items(items: Any, hints: Iterable[Any], name: str, faults: list[Message]) -> Any:
    listed = tuple(islice(items, MAX_ITEMS + 1))
    if len(listed) > MAX_ITEMS:
        raise ArdoiseError("arguments.too_long", name=name, limit=MAX_ITEMS)
    pairs = enumerate(zip(listed, hints, strict=False))
    return tuple(_fitted(item, hint, f"{name}[{n}]", faults) for n, (item, hint) in pairs)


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
