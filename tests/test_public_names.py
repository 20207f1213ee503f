"""What is public is a promise. public_names.txt may gain a line or an optional parameter, only."""

import inspect
from importlib import import_module
from pathlib import Path

import pytest

from kit.launch.command import main
from tools.reference import MODULES

PROMISED = Path(__file__).with_name("public_names.txt").read_text(encoding="utf-8").splitlines()


def described(module, name):
    """Write a name with its parameters: `=` marks an optional one, `*` those that must be named."""
    thing = getattr(import_module(module), name)
    # A widget's class hides its own parameters behind those of traitlets.
    signature = inspect.signature(thing.__init__ if hasattr(thing, "observe") else thing)
    parts = []
    for each in signature.parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(part[0] == "*" for part in parts):
            parts.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        parts.append(stars + each.name + "=" * (each.default is not each.empty))
    return f"{module}.{name}({', '.join(part for part in parts if part != 'self')})"


def public_names():
    return [described(module, name) for module in MODULES for name in import_module(module).__all__]


def test_the_public_names_are_those_promised():
    assert public_names() == PROMISED


def test_the_commands_and_flags_are_those_promised(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    offered = capsys.readouterr().out.replace(",", " ").split()
    commands = ["menu", "class", "shortcut", "doctor", "lessons", "site"]
    flags = ["--lang", "--folder", "--teacher", "--network", "--no-browser", "--port", "--version"]
    flags += ["--binder", "--desk"]
    assert [word for word in commands + flags if word not in offered] == []
