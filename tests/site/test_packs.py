"""Nothing that the site needs has been left out of its packs. Node stands in for the browser."""

import json
import re
import subprocess

from kit.site.build.downloads import pyodide_folder
from tests.site.test_imports import libraries_imported

_LIVE_CLASS = re.compile("rooms|mark_book")
_RUN = """
import { readFileSync } from "node:fs";
const [pyodide, { stdlib, loader, packs }, script] = JSON.parse(readFileSync(0, "utf8"));
const python = await (await import(pyodide)).loadPyodide({ stdLibURL: stdlib });
python.runPython(loader);
python.globals.get("Packs")(python.toPy(packs), (path) => new Uint8Array(readFileSync(path)));
await python.runPythonAsync(script).catch(({ message }) => console.log(message));
"""
_BEFORE_THE_MENU = """
import pathlib, kit.site.host
assert not list(pathlib.Path("/packs").rglob("weights.npz")), "The menu waits for the robot."
"""
# These import more as they work.
_USE = """
from sympy import Symbol, latex, simplify, solve
assert latex(simplify(solve(Symbol("x") ** 2 - 8)[1])) == r"2 \\sqrt{2}"
from kit.screens.slate.loading import load_for_strokes
load_for_strokes(has_equations=True)
from kit.printouts import shape_cards
shape_cards()
from kit.coach import guess_drawing
from kit.rules import Shape
assert guess_drawing([Shape("star", (50, 50), 30)], "fr")[0][0].text == "étoile"
print("all there")
"""


def test_the_libraries_and_the_modules_that_use_them_load_from_the_packs(site_folder):
    page = (site_folder / "index.html").read_text(encoding="utf-8")
    release = json.loads(re.search('id="settings">(.*?)</script>', page)[1])["release"]
    modules = sorted({name for pair in libraries_imported() for name in pair})
    imports = "".join(f"import {name}\n" for name in modules if not _LIVE_CLASS.search(name))
    script = _BEFORE_THE_MENU + imports + _USE
    given = json.dumps([(pyodide_folder() / "pyodide.mjs").as_uri(), release, script])
    command = ["node", "--input-type=module", "--eval", _RUN]
    said = subprocess.check_output(command, input=given, text=True, cwd=site_folder)
    assert said == "all there\n"
