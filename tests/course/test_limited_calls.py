import builtins
import signal
import sys
import time

import pytest

from kit.course.limited_calls import Allowance, TooLong, call_limited
from kit.language import ArdoiseError


def function(body, **names):
    exec("def f():\n " + body.replace("\n", "\n "), names)
    return names["f"]


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "try:\n while True: pass\nexcept: return 1",
        "while True:\n try:\n  while True: pass\n except BaseException as error: pass",
        "return sum(1 for _ in iter(int, 1))",
    ],
)
def test_a_loop_runs_out_of_steps(body):
    with pytest.raises(TooLong):
        Allowance(seconds=600, steps=1000).call(function(body))


def test_an_allowance_is_shared_by_its_calls():
    allowance, work = Allowance(seconds=600, steps=1000), function("for n in range(200): pass")
    allowance.call(work)
    with pytest.raises(TooLong):
        [allowance.call(work) for _ in range(5)]


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="Windows has no alarm.")
def test_a_long_wait_is_ended():
    with pytest.raises(TooLong):
        Allowance(seconds=0.01).call(time.sleep, 600)


def test_the_stop_button_gets_past_a_bare_except(request):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    body = "while True:\n try: signal.raise_signal(signal.SIGINT)\n except: pass"
    with pytest.raises(KeyboardInterrupt):
        call_limited(function(body, signal=signal))
    with pytest.raises(ArdoiseError, match="KeyboardInterrupt"):
        call_limited(function("raise KeyboardInterrupt"))


def test_all_that_a_call_borrows_is_given_back():
    def borrowed():
        handlers = map(signal.getsignal, signal.valid_signals())
        return builtins.input, builtins.exit, sys.stdout, sys.stderr, sys.gettrace(), *handlers

    before = borrowed()
    with pytest.raises(ArdoiseError, match="somebody to type"):
        call_limited(function("while True:\n try: input()\n except: pass"))
    assert borrowed() == before
