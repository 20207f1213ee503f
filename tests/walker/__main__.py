"""`python -m tests.walker FIRST LAST [STEPS]` takes every walk for each of those seeds."""

import os
import sys
import traceback
from collections import Counter
from tempfile import TemporaryDirectory

from tests.walker.walks import WALKS, walk

os.environ["ARDOISE_LANG"] = "en"
first, last, steps = map(int, [*sys.argv[1:], 500][:3])
seen, failures = Counter(), 0
for seed in range(first, last + 1):
    for kind in WALKS:
        with TemporaryDirectory() as folder:
            try:
                seen += walk(kind, seed, steps, folder)
            except Exception:
                failures += 1
                traceback.print_exc(limit=-6, file=sys.stdout)
print(f"{failures} walks failed. The others met:", dict(seen.most_common()))
sys.exit(bool(failures))
