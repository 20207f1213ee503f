import subprocess
import sys

# In a fresh process, since this one has imported everything.
SCRIPT = """
import sys
from kit.screens.warm_up import warm_up
assert "kit.ui.panel" not in sys.modules
warm_up()
from kit.coach.guesser.network import load_layers
assert load_layers.cache_info().currsize
assert {"sympy", "kit.screens.crossed_sums.screen", "kit.screens.teacher.tabs"} <= {*sys.modules}
assert "kit.ui.panel" in sys.modules and "reportlab" not in sys.modules
"""


def test_the_warm_up_loads_what_a_class_needs_and_only_when_it_is_called():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)


def test_a_first_screen_has_no_locale_left_to_read():
    script = """
from babel import localedata
from kit.screens.warm_up import _load_panels
_load_panels()
assert {"en_GB", "fr"} <= localedata._cache.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True)
