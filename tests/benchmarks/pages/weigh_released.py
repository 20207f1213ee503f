"""A script for the released commit alone: its own benchmark weighs a class of so many pages."""

import asyncio
import json
import sys

from tests.benchmarks.bench_pages import hold_class, school

if __name__ == "__main__":
    with school(size := int(sys.argv[1])) as lab:
        _, memory = asyncio.run(hold_class(lab, size))
    print(json.dumps([total for _, total in memory.values()]))
