"""Checks that each dependency is installed, has a supported version and can be imported."""

import platform
from collections.abc import Iterator
from importlib import import_module, metadata

from packaging.requirements import Requirement

from kit.language import message
from kit.launch.doctor.findings import Finding
from kit.launch.doctor.fixes import install_command, reinstall_command


def check_libraries() -> Iterator[Finding]:
    needs = [Requirement(line) for line in metadata.requires("ardoise") or ()]
    needs = [need for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
    # One missing library stops others from loading, and reinstalling those would mend nothing.
    faults = [*filter(None, map(_version_fault, needs))] or [*_load_faults(needs)]
    versions = {"ardoise": metadata.version("ardoise"), "python": platform.python_version()}
    yield from faults or [Finding("sound", message("doctor.libraries", n=len(needs), **versions))]


def _version_fault(need: Requirement) -> Finding | None:
    try:
        found = metadata.version(need.name)
    except metadata.PackageNotFoundError:
        what = message("doctor.no_library", name=need.name)
    else:
        if need.specifier.contains(found, prereleases=True):
            return None
        what = message("doctor.wrong_version", name=need.name, found=found)
    return Finding("fault", what, install_command(f"{need.name}{need.specifier}"))


def _load_faults(needs: list[Requirement]) -> Iterator[Finding]:
    absent = set()
    for need in needs:
        files = (file.parts for file in metadata.files(need.name) or ())
        packages = [parts[0] for parts in files if parts[1:] == ("__init__.py",)]
        try:
            for package in packages:
                import_module(package)
        except Exception as error:  # A damaged library can raise anything.
            name = _absent(error)
            if name is None:
                what = message("doctor.damaged", name=need.name, why=str(error)[:200])
                yield Finding("fault", what, reinstall_command(need.name))
            elif name not in absent:
                absent.add(name)
                # A module may not bear its library's name, so the installer is left to find it.
                fix = install_command(f"{need.name}{need.specifier}")
                yield Finding("fault", message("doctor.no_library", name=name), fix)


def _absent(error: Exception) -> str | None:
    """Return the package that an import needed, if no installed library has it."""
    name = (error.name or "") if isinstance(error, ModuleNotFoundError) else ""
    return name if name.isidentifier() and name not in metadata.packages_distributions() else None
