import ast
import re
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

import kit
from kit.language import LANGUAGES, catalogue

KIT = Path(kit.__file__).parent
AREAS = sorted({path.stem for path in KIT.glob("language/*/*.toml")})
CODE = re.compile(r"[a-z_]+\.[\w.+-]*")
FILE_NAME = re.compile(r".*\.(css|csv|html|ipynb|js|json|jsonl|pdf|png|py|svg|toml|tsv|xlsx)")
# The first text given to one of these is a code, even if its area is misspelt.
SPEAKERS = {"message", "require", "say", "Refusal", "ArdoiseError"}


def forms(sentence):
    return list(sentence.values()) if isinstance(sentence, dict) else [sentence]


def placeholders(sentence):
    fields = {field for form in forms(sentence) for _, field, _, _ in Formatter().parse(form)}
    return fields - {None} | ({"n"} if isinstance(sentence, dict) else set())


def codes_in(source):
    """Give each code that the source uses; of an f-string, its start and then "*"."""
    nodes = list(ast.walk(ast.parse(source)))
    pieces = {piece for node in nodes if isinstance(node, ast.JoinedStr) for piece in node.values}
    calls = [n for n in nodes if isinstance(n, ast.Call) and name_of(n.func) in SPEAKERS]
    spoken = {argument for call in calls for argument in call.args[:2]}
    for node in nodes:
        is_partial = isinstance(node, ast.JoinedStr) and len(node.values) > 1
        first = node.values[0] if is_partial else node
        text = first.value if isinstance(first, ast.Constant) and node not in pieces else None
        is_dotted = isinstance(text, str) and CODE.fullmatch(text) and not FILE_NAME.fullmatch(text)
        if is_dotted and (node in spoken or text.partition(".")[0] in AREAS):
            yield text + "*" * (is_partial or text.endswith("."))


def name_of(function):
    return getattr(function, "id", None) or getattr(function, "attr", None)


@cache
def known_codes():
    return {code for area in AREAS for code in catalogue.sentences("en", area)}


def missing_from(source):
    def exists(code):
        start = code[:-1] if code.endswith("*") else f"{code}."
        return code in known_codes() or any(known.startswith(start) for known in known_codes())

    return sorted(code for code in set(codes_in(source)) if not exists(code))


@pytest.mark.parametrize("area", AREAS)
def test_both_catalogues_have_the_same_codes_and_placeholders(area):
    english, french = (catalogue.sentences(language, area) for language in LANGUAGES)
    assert english.keys() == french.keys()
    assert [c for c in english if placeholders(english[c]) != placeholders(french[c])] == []
    for sentence in (*english.values(), *french.values()):
        assert all(form.strip() for form in forms(sentence))
        assert all(field.isidentifier() for field in placeholders(sentence)), sentence


def test_every_code_in_the_source_is_in_the_catalogues():
    missing = {
        str(path.relative_to(KIT)): codes
        for path in KIT.rglob("*.py")
        if (codes := missing_from(path.read_text(encoding="utf-8")))
    }
    assert missing == {}


def test_the_scan_finds_a_missing_code_a_misspelt_area_and_a_missing_prefix():
    source = """
require(ok, "game.over"), say(f"verdict.board.{code}"), open("game.json")
require(ok, "game.overr"), message("gaem.over"), f"verdict.bored.{code}"
"""
    assert missing_from(source) == ["gaem.over", "game.overr", "verdict.bored.*"]


@pytest.mark.parametrize(
    ("name", "rival"), [("casse-tête", "énigme"), ("cartes de formes", "cartes formes")]
)
def test_a_thing_has_one_french_name_on_screen_and_on_paper(name, rival):
    sentences = (each for area in AREAS for each in catalogue.sentences("fr", area).values())
    text = " ".join(form for each in sentences for form in forms(each)).lower()
    assert name in text
    assert rival not in text
