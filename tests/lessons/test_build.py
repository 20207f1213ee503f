"""The lessons' JSON is built with the package, in an environment that holds very little."""

import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions, requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from kit.course.catalogue import COURSE

BUILD_ONLY = ("hatchling", "rinoh-typeface-dejavusans")  # Not installed beside the tests.
BUILD = """
import sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))  # Importing one of these now fails.
from tools.lesson_sources import write_course
write_course()
"""


def installed_with(lines):
    for each in map(Requirement, lines):
        if each.name not in BUILD_ONLY and (not each.marker or each.marker.evaluate({"extra": ""})):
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

    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    declared = {"ardoise", *installed_with(project["build-system"]["requires"])}
    libraries = packages_distributions().items()
    absent = [name for name, of in libraries if declared.isdisjoint(map(canonicalize_name, of))]
    assert "ipywidgets" in absent
    subprocess.run([sys.executable, "-c", BUILD, *absent], cwd=tmp_path, check=True)
    assert contents(built) == contents(COURSE), "Run `python -m tools.lessons NUMBER`."
