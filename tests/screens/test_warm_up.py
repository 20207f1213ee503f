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


def test_in_a_server_the_robot_guesses_on_one_thread_and_kernels_are_left_alone(monkeypatch):
    script = """
import os, sys, psutil, kit.server.live_class, kit.server.teacher_pages
from kit.tables.worker import turn_on_workers
assert 'numpy' not in sys.modules
turn_on_workers()
threads = psutil.Process().num_threads()
import kit.coach.guesser.guessing
assert psutil.Process().num_threads() == threads and "OPENBLAS_NUM_THREADS" not in os.environ
"""
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_first_screen_has_no_locale_left_to_read():
    script = """
from babel import localedata
from kit.screens.warm_up import _load_panels
_load_panels()
assert {"en_GB", "fr"} <= localedata._cache.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True)
