"""`ardoise site`: what it refuses, what it leaves alone, and what it says that it lacks."""

import json
import os
import shutil
import socket
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from kit.language import ArdoiseError
from kit.launch.command import main
from kit.site.build import cache, compiling, downloads, programs, writing
from kit.site.build.packs import packs
from kit.site.build.writing import INVENTORY, write_site
from tests.browser.lab import PROJECT

posix_only = pytest.mark.skipif(os.name != "posix", reason="writes a shell script")

OLD = {"index.html": b"app-1/", "app-1/ui/page.js": b"1", "packs/kit-1.zip": b"1"}
NEW = {"index.html": b"app-2/", "app-2/ui/page.js": b"2", "packs/kit-2.zip": b"2"}


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != INVENTORY)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def site(tmp_path):
    return tmp_path / "mon site d’école"


@pytest.fixture
def refusal(site, tmp_path, monkeypatch, capsys):
    """Run the command with an empty cache. It must fail and make no folder. Return its words."""
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path / "cache")

    def run(*options):
        assert main(["site", str(site), *options]) == 1
        assert not site.exists()
        return capsys.readouterr().err

    return run


@pytest.fixture
def no_network(tmp_path, monkeypatch):
    """Send npm and pip to a port of ours that does not listen."""
    for name in list(os.environ):
        if name.upper().startswith(("PIP_", "NPM_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        monkeypatch.setenv("npm_config_registry", address)
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        monkeypatch.setenv("npm_config_userconfig", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", address)
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        yield


def only_these_programs(folder, monkeypatch, **scripts):
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


def test_the_command_passes_on_its_addresses_and_says_what_to_do_next(site, monkeypatch, capsys):
    monkeypatch.setattr(writing, "site_files", lambda *named: {"index.html": repr(named).encode()})
    binder = "https://binder.example/v2/gh/a/b/HEAD?urlpath=ardoise/app/desk"
    assert main(["site", "--binder", binder, str(site), "--lang=fr"]) == 0
    assert files_in(site) == {"index.html": repr((binder, None)).encode()}
    said = capsys.readouterr().out
    assert f"Le site est dans {site}" in said
    assert "-m http.server --bind 127.0.0.1" in said


@pytest.mark.parametrize(
    ("argv", "complaint"),
    [
        (["site"], "in which folder"),
        (["site", "my", "site"], "in which folder"),
        (["menu", "--desk=https://school.example/"], "did not understand"),
    ],
)
def test_a_site_needs_one_folder_and_keeps_its_options_to_itself(argv, complaint, capsys):
    assert main(argv) == 1
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(
    "address",
    [
        "",
        "school.example",
        "javascript:alert(1)",
        "https://",
        "https://a b/",
        "http://a:b/",
        "http://[",
    ],
)
def test_what_is_no_web_address_is_refused(address, refusal):
    assert "--desk needs a whole web address" in refusal("--desk", address)


@pytest.mark.parametrize("address", ["http://a.example/desk?token=1f", "https://me:1f@a.example/"])
def test_a_secret_is_never_published(address, refusal):
    assert "every visitor" in refusal("--binder", address)


@posix_only
@pytest.mark.parametrize(
    ("scripts", "complaint"),
    [
        ({}, "needs Node.js 18 or later, and this computer has none"),
        ({"node": "echo v22.1.0"}, "needs npm"),
        ({"node": "echo v12.22.9", "npm": ""}, "this computer has 12.22.9"),
        ({"node": "echo v22.1.0", "npm": "echo cut > pyodide.tgz"}, "is not the pyodide@"),
    ],
)
def test_it_says_what_node_lacks(scripts, complaint, refusal, tmp_path, monkeypatch):
    only_these_programs(tmp_path, monkeypatch, **scripts)
    monkeypatch.setattr(writing, "site_files", lambda *_: downloads.pyodide_folder())
    assert complaint in refusal()
    assert list((tmp_path / "cache").iterdir()) == []


@pytest.mark.long
@pytest.mark.usefixtures("no_network")
@pytest.mark.parametrize(("fetch", "program"), [("pyodide_folder", "npm"), ("wheels", "pip")])
def test_it_says_that_it_lacks_the_network(fetch, program, refusal, monkeypatch):
    monkeypatch.setattr(writing, "site_files", lambda *_: getattr(downloads, fetch)())
    assert f"needs the internet: check the connection, and try again. {program} said" in refusal()


def test_it_says_that_it_lacks_pip(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", None)
    with pytest.raises(ArdoiseError, match="-m ensurepip"):
        programs.pip_download(tmp_path)


def test_a_folder_with_other_things_is_left_alone(site, capsys):
    site.mkdir()
    (site / "index.html").write_bytes(b"mine")
    assert main(["site", str(site)]) == main(["site", str(site / "index.html")]) == 1
    said = capsys.readouterr()
    assert "other things, such as “index.html”" in said.err
    assert "is a file" in said.err
    assert (said.out, files_in(site)) == ("", {"index.html": b"mine"})


def test_a_rebuild_takes_away_its_own_stale_files_and_no_others(site):
    (site / ".git").mkdir(parents=True)
    write_site(OLD, site)
    mine = {".git/HEAD": b"main", "CNAME": b"school.example", "packs/notes.txt": b"mine"}
    for name, data in mine.items():
        (site / name).write_bytes(data)
    write_site(NEW, site)
    assert files_in(site) == NEW | mine
    assert not (site / "app-1").exists()

    with pytest.raises(ArdoiseError, match="a file of yours, “CNAME”"):
        write_site(OLD | {"CNAME": b""}, site)
    assert files_in(site) == NEW | mine


def test_an_inventory_cannot_reach_out_of_its_folder(site, tmp_path):
    write_site(OLD, site)
    (outside := tmp_path / "marks.txt").write_text("mine")
    inventory = json.loads((site / INVENTORY).read_text())
    inventory["files"] += ["../marks.txt", str(outside)]
    (site / INVENTORY).write_text(json.dumps(inventory))
    write_site(NEW, site)
    assert outside.exists()


def test_the_first_inventory_is_read_and_a_newer_one_is_refused(site):
    write_site(OLD, site)
    shutil.copy(PROJECT / "tests" / "formats" / "1" / INVENTORY, site)
    write_site(NEW, site)
    assert files_in(site) == NEW

    (site / INVENTORY).write_text('{"format": "ardoise-files", "version": 2}')
    with pytest.raises(ArdoiseError, match="newer"):
        write_site(OLD, site)


@pytest.mark.parametrize("done", range(len(NEW) + 2))
def test_an_interrupted_build_leaves_a_whole_site_which_the_next_tidies(done, site, monkeypatch):
    write_site(OLD, site)
    replace, left = Path.replace, iter(range(done))

    def interrupted(*paths):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return replace(*paths)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(Path, "replace", interrupted)
        write_site(NEW, site)
    found = files_in(site).items()
    assert OLD.items() <= found or NEW.items() <= found
    write_site(OLD, site)
    assert files_in(site) == OLD


def test_a_cache_that_is_cut_short_or_cleaned_is_filled_again(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)

    def fill(folder):
        (folder / "a").write_bytes(b"a")
        (folder / "b").write_bytes(b"b")

    def cut_short(folder):
        (folder / "a").write_bytes(b"a")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached_folder("letters", b"", cut_short)
    (cache.cached_folder("letters", b"", fill) / "b").unlink()
    (cache.cached_folder("letters", b"", fill) / "b").write_bytes(b"")
    assert files_in(cache.cached_folder("letters", b"", fill)) == {"a": b"a", "b": b"b"}
    cache.cached_folder("letters", b"", cut_short)  # It is whole, so nothing is filled.


@pytest.mark.long
def test_the_site_carries_the_licence_of_all_that_it_ships(site_folder):
    text = (site_folder / "licences.txt").read_text(encoding="utf-8")
    for words in (
        "the Ardoise contributors",
        "Bitstream Vera",
        "SIL OPEN FONT LICENSE",
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "SymPy Development Team",
        "UNICODE",
        "CC BY 4.0",
    ):
        assert words in text
    for name in downloads.wheels():
        assert text.partition(f"=\n{name} ")[2].split("\n")[3].strip("= ")


@pytest.mark.long
def test_another_build_gives_the_same_bytes(site_folder, site):
    """In CI, that compares the checkout's build with the installed wheel's."""
    elsewhere = {"TZ": "Pacific/Kiritimati", "ARDOISE_LANG": "fr"}
    command = [sys.executable, "-m", "kit.launch", "site", site]
    subprocess.run(command, cwd=PROJECT, env=os.environ | elsewhere, check=True)
    first, second = files_in(site_folder), files_in(site)
    assert sorted({name for name, _ in first.items() ^ second.items()}) == []


@pytest.mark.long
def test_compiling_again_gives_the_same_bytes(tmp_path, monkeypatch):
    """The other build takes its bytecode from the cache, so here there is none."""
    rules = {path: data for path, data in packs()["kit"].items() if path.startswith("kit/rules/")}
    pyodide, results = downloads.pyodide_folder(), []
    monkeypatch.setattr(compiling, "pyodide_folder", lambda: pyodide)
    for zone in ("UTC", "Pacific/Kiritimati"):
        monkeypatch.setenv("TZ", zone)
        monkeypatch.setattr(cache, "cache_folder", partial(Path, tmp_path, zone))
        results.append(compiling.compiled({"rules": rules}))
    assert results[0] == results[1]
