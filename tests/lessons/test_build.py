"""The lessons' JSON is built with the package, in an environment that holds very little."""

import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions, requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from kit.course.catalogue import COURSE

BUILD = """
import sys
before = set(sys.modules)
from tools.lesson_sources import write_course
write_course()
print(*{name.partition(".")[0] for name in sys.modules.keys() - before})
"""


def installed_with(lines):
    for each in map(Requirement, lines):
        if each.name != "hatchling" and (not each.marker or each.marker.evaluate({"extra": ""})):
            yield canonicalize_name(each.name)
            yield from installed_with(requires(each.name) or ())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_build_replaces_a_stale_course_and_needs_only_what_it_declares(tmp_path, pytestconfig):
    root, skipped = pytestconfig.rootpath, shutil.ignore_patterns("built", "node_modules")
    for folder in ("kit", "lessons/source", "tools"):
        shutil.copytree(root / folder, tmp_path / folder, ignore=skipped)
    (built := tmp_path / "kit/course/built").mkdir()
    for stale in ("01.en.json", "99.en.json"):
        (built / stale).touch()

    loaded = subprocess.check_output([sys.executable, "-c", BUILD], cwd=tmp_path, text=True).split()
    assert contents(built) == contents(COURSE), "Run `python -m tools.lessons NUMBER`."

    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    libraries = packages_distributions()
    used = {canonicalize_name(each) for name in loaded for each in libraries.get(name, ())}
    assert "msgspec" in used
    assert used - {"ardoise", *installed_with(project["build-system"]["requires"])} == set()
