"""Checks that there is enough free memory for a game, and for a class."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kit.language import message
from kit.launch.doctor.findings import Finding

MIB = 2**20
FOR_A_GAME = 250 * MIB
# The server with a class, as the benchmarks measure it, and the workers that write its reports.
FOR_A_CLASS = 600 * MIB

# For each version of cgroups: its folder, its files of a container's limit and use, and the line of
# memory.stat for the cache that the container can drop.
_CGROUPS = (
    ("", "memory.max", "memory.current", "inactive_file"),
    ("memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
)


def check_memory() -> Iterator[Finding]:
    free = free_memory()
    if free < FOR_A_GAME:
        yield Finding("fault", message("doctor.no_memory", free=free // MIB))
    elif free < FOR_A_CLASS:
        yield Finding("warning", message("doctor.little_memory", free=free // MIB))
    else:
        yield Finding("sound", message("doctor.memory", free=free // MIB))


def free_memory(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """Return the bytes left: in a container such as Binder's, far fewer than the machine has."""
    import psutil

    free = [psutil.virtual_memory().available]
    for folder, *names, cache in _CGROUPS:
        paths = (cgroup / folder / name for name in (*names, "memory.stat"))
        with suppress(OSError, KeyError, ValueError):  # No such container, or its limit is "max".
            limit, used, lines = (path.read_text(encoding="ascii") for path in paths)
            stats = dict(line.split() for line in lines.splitlines())
            free.append(int(limit) - int(used) + int(stats[cache]))
    return int(min(free))
