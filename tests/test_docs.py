"""The manual: its examples run with public names, its links resolve, and its buttons exist."""

import ast
import doctest
import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

from kit.course.skills.catalogue import SKILLS
from kit.language import Translator
from tools import reference

PROJECT = Path(__file__).resolve().parents[1]
DOCS = PROJECT / "docs"
INDEX = DOCS / "README.md"
PAGES = [PROJECT / "README.md", *sorted(DOCS.rglob("*.md"))]
PUBLIC_MODULES = tuple(reference.MODULES)
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)


def read(page):
    return page.read_text(encoding="utf-8")


def each_of(pages):
    assert pages
    ids = [page.relative_to(PROJECT).as_posix() for page in pages]
    return pytest.mark.parametrize("page", pages, ids=ids)


def prose(text):
    return re.sub(r"`[^`\n]*`", "", FENCE.sub("", text))


def links(text, folder):
    """List the file and the anchor of each link that stays in the project."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(text))
    return [((folder / path).resolve() if path else None, anchor) for path, anchor in targets]


def anchors(page):
    """List a page's anchors, as GitHub makes them from its headings."""
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", read(page)), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def pages_for(readers):
    """List the pages in one part of the index."""
    part = read(INDEX).split(f"## For {readers}\n")[1].split("\n## ")[0]
    return [path for path, _ in links(part, DOCS) if path.is_relative_to(DOCS)]


def examples(page):
    """List a page's Python in order, one doctest example to a prompt or to a plain block."""
    found = []
    for language, source in FENCE.findall(read(page)):
        if language == "pycon":
            found += doctest.DocTestParser().get_examples(source)
        elif language == "python":
            found.append(doctest.Example(source, want="", options={doctest.SKIP: True}))
    return found


def private_names(source):
    """List what this code takes from the kit, other than public modules and their `__all__`."""
    used = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            used |= {each.name for each in node.names}
        elif isinstance(node, ast.ImportFrom):
            used |= {f"{node.module}.{each.name}" for each in node.names}
        elif isinstance(node, ast.Attribute):
            used.add(ast.unparse(node))
    public = [f"{each}.{name}" for each in PUBLIC_MODULES for name in import_module(each).__all__]
    allowed = re.compile(rf"({'|'.join(map(re.escape, public))})\b")
    ours = {name for name in used if name.startswith("kit.")} - set(PUBLIC_MODULES)
    return sorted(name for name in ours if not allowed.match(name))


def labels(language):
    """Gather every text of a language's catalogue."""

    def texts(entry):
        if isinstance(entry, str):
            return {entry}
        return set().union(*map(texts, entry.values() if isinstance(entry, dict) else entry))

    files = (PROJECT / "kit" / "language" / language).glob("*.toml")
    return texts([tomllib.loads(read(file)) for file in files])


# The architecture page shows the kit's own code, which is neither public nor whole.
WITH_EXAMPLES = [page for page in PAGES if page.name != "architecture.md" and examples(page)]


@each_of(WITH_EXAMPLES)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ARDOISE_DATA", str(tmp_path))
    names = {}
    if page == reference.PAGE:  # A docstring's example imports nothing.
        for module in map(import_module, PUBLIC_MODULES):
            names |= {name: getattr(module, name) for name in module.__all__}
    for example in examples(page):
        if doctest.SKIP in example.options:  # A plain block has no output to compare.
            exec(example.source, names)
        else:
            test = doctest.DocTest([example], names, page.name, None, None, None)
            assert not doctest.DocTestRunner().run(test, clear_globs=False).failed
            names = test.globs


@each_of(WITH_EXAMPLES)
def test_the_examples_use_only_public_names(page):
    assert private_names("".join(example.source for example in examples(page))) == []


@pytest.mark.parametrize(
    ("source", "private"),
    [
        ("import kit.rules; kit.rules.Board.from_text('1'); kit.play()", []),
        ("from kit.rules import Board, sums", ["kit.rules.sums"]),
        ("from kit.language import message", ["kit.language.message"]),
        ("import kit.pictures", ["kit.pictures"]),
        ("kit.player", ["kit.player"]),
    ],
)
def test_a_private_name_is_noticed(source, private):
    assert private_names(source) == private


@each_of(PAGES)
def test_the_links_and_their_anchors_resolve(page):
    for path, anchor in links(read(page), page.parent):
        target = path or page
        assert target.exists()
        assert not anchor or anchor in anchors(target), target


def test_the_reference_is_made_from_the_docstrings():
    assert read(reference.PAGE) == reference.page(), "Run `python -m tools.reference`."


def test_the_index_lists_every_page_once():
    listed = pages_for("teachers") + pages_for("notebook users") + pages_for("contributors")
    assert sorted(listed) == sorted(set(DOCS.rglob("*.md")) - {INDEX})


@each_of(pages_for("teachers"))
def test_a_teacher_meets_no_python_and_no_page_for_contributors(page):
    assert not examples(page)
    linked = {path for path, _ in links(read(page), page.parent)}
    assert not linked & set(pages_for("contributors"))


@each_of([page for page in pages_for("teachers") if page.name != "privacy.md"])
def test_what_is_in_bold_is_a_label_on_the_screen(page):
    language = "fr" if page.parent.name == "fr" else "en"
    in_bold = set(re.findall(r"\*\*(.+?)\*\*", prose(read(page)).replace("\n", " ")))
    assert in_bold - labels(language) - {"Play"} == set()  # Play is the start notebook's button.


def test_the_table_of_skills_is_the_catalogue():
    say = Translator("en")
    rows = re.findall(r"^\| \*\*(.+?)\*\* \| (\d+)–(\d+) \|", read(DOCS / "progress.md"), re.M)
    assert rows == [(say(skill.name), *map(str, skill.ages)) for skill in SKILLS.values()]
