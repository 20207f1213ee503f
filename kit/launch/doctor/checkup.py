"""Run every check, and print what each found."""

import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from kit.language import Translator, message
from kit.launch.doctor import folders, jupyter, pages
from kit.launch.doctor.findings import Finding
from kit.launch.doctor.libraries import check_libraries
from kit.launch.doctor.memory import check_memory
from kit.launch.doctor.network import check_network


def check_up(notebooks: Path, port: int | None = None) -> int:
    """Print every check's findings, and return the exit status: 1 if any is a fault."""
    say, faults = Translator(), 0
    checks: dict[str, Callable[[], Iterator[Finding]]] = {
        "libraries": check_libraries,
        "settings": jupyter.check_settings,
        "front_ends": jupyter.check_front_ends,
        "extensions": jupyter.check_extensions,
        "page_files": pages.check_page_files,
        "voila": pages.check_voila,
        "data": folders.check_data_folder,
        "notebooks": partial(folders.check_notebooks, notebooks),
        "memory": check_memory,
        "network": partial(check_network, notebooks, port),
    }
    for name, check in checks.items():
        for finding in _findings(name, check):
            print(say(f"doctor.grade.{finding.grade}", what=finding.what))
            if finding.command:
                print(f"\n    {finding.command}\n")
            faults += finding.grade == "fault"
    print("\n" + (say("doctor.faults", n=faults) if faults else say("doctor.all_sound")))
    return 1 if faults else 0


def _findings(name: str, check: Callable[[], Iterator[Finding]]) -> list[Finding]:
    try:
        with warnings.catch_warnings(record=True):  # A library's own are no use to a teacher.
            return list(check())
    except Exception as error:  # The libraries that a check uses may be the broken ones.
        subject, why = message(f"doctor.subject.{name}"), str(error)[:200]
        return [Finding("fault", message("doctor.cannot_check", subject=subject, why=why))]
