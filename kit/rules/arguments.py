"""Checks the arguments of public functions against their annotations, and warns their callers."""

import inspect
import sys
import warnings
from collections.abc import Callable, Collection
from contextlib import nullcontext
from functools import cache, wraps
from types import FrameType, GenericAlias
from typing import (
    Annotated,
    Any,
    NamedTuple,
    ParamSpec,
    TypeVar,
    Unpack,
    get_args,
    get_origin,
    get_type_hints,
)

from msgspec import Meta

from kit.language import ArdoiseError, Message, Translator, message, speaking
from kit.rules.argument_types import fit

Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")

Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]

_OWNERS = {"self", "cls"}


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
    signature, hints, options = described = _parameters_of(function)
    title = function.__qualname__.removesuffix(".__init__")
    bound, faults = _bind(title, described, args, kwargs), {}

    def fitted(name: str, value: object, hint: Any) -> Any:
        found: list[Message] = []
        value = fit(value, hint, name, found)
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


def _is_in_kit(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith("kit.")


class _Parameters(NamedTuple):
    """A function's signature, its arguments' types, and those of the `**options` that it lists."""

    signature: inspect.Signature
    hints: dict[str, Any]
    options: dict[str, Any]


@cache
def _parameters_of(function: Callable[..., object]) -> _Parameters:
    hints, options = get_type_hints(function, include_extras=True), {}
    for hint in hints.values():
        if get_origin(hint) is Unpack:
            options = get_type_hints(get_args(hint)[0], include_extras=True)
    return _Parameters(inspect.signature(function), hints, options)


def _bind(
    function: str, described: _Parameters, args: tuple[object, ...], kwargs: dict[str, Any]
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
