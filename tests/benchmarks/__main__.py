"""Run every `bench_<name>.py` of this folder, or those named. Each has a `run()` giving Figures.

A name also stands for those that go on from it: `pages` runs `pages_memory` and the others.
"""

import os
import platform
import sys
from importlib import import_module
from pathlib import Path


def main(names):
    known = sorted(
        path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
    )
    meant = {name: [each for each in known if f"{each}_".startswith(f"{name}_")] for name in names}
    if unknown := [name for name in names if not meant[name]]:
        sys.exit(f"No benchmark named {', '.join(unknown)}. There are: {', '.join(known)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in [each for found in meant.values() for each in found] or known:
        print(
            f"\n## {name}\n\n| What | Measured | Baseline | Target | Met |\n|---|---|---|---|---|"
        )
        for figure in import_module(f"tests.benchmarks.bench_{name}").run():
            print(figure, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
