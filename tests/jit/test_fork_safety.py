"""Each scenario runs this file as a script, so that nothing is compiled or imported yet."""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest
from llvmlite.binding import ffi

from detect_cli.cascade import read_cascade
from detect_cli.cascade.scan import Scanner
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.jit import compiled

CHILD_TIMEOUT_SECONDS = 60
lock_acquired = threading.Event()


@compiled
def double_value(value):
    return 2 * value


def pause_once(*_):
    """Keep the calling thread's locks held while the main thread calls `os.fork`."""
    if not lock_acquired.is_set():
        lock_acquired.set()
        time.sleep(0.3)


def call_compiled_function():
    assert double_value(21) == 42


def prepare_compilation():
    logger = logging.getLogger("detect_cli")
    logger.setLevel(logging.INFO)
    logger.addFilter(pause_once)
    return call_compiled_function, call_compiled_function


def prepare_llvm_call():
    def hold_llvm_lock():
        with ffi.lib._lock:
            pause_once()

    return hold_llvm_lock, call_compiled_function


def prepare_lazy_import():
    cascade = read_cascade(BUNDLED_DIRECTORY / "opencv/lbpcascade_frontalface.xml")
    scanner = Scanner(cascade, compiled=False)  # imports the reference scan on first use
    sys.meta_path.insert(0, SimpleNamespace(find_spec=pause_once))

    def scan_image():
        scanner.scan(np.zeros((30, 30), np.uint8), [1])

    return scan_image, scan_image


SCENARIOS = {
    "compilation": prepare_compilation,
    "llvm_call": prepare_llvm_call,
    "lazy_import": prepare_lazy_import,
}


def run_scenario(name):
    """Fork while a thread holds a lock, and return the child's exit code."""
    thread_task, child_task = SCENARIOS[name]()
    threading.Thread(target=thread_task).start()
    assert lock_acquired.wait(CHILD_TIMEOUT_SECONDS)
    if os.fork() == 0:
        signal.alarm(CHILD_TIMEOUT_SECONDS)
        child_task()
        os._exit(0)
    return os.waitstatus_to_exitcode(os.wait()[1])


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs os.fork")
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_child_completes_when_forked_while_another_thread_holds_lock(scenario):
    environment = os.environ | {"DETECT_CACHE_DIR": "cache"}
    process = subprocess.run(
        [sys.executable, __file__, scenario], env=environment, capture_output=True, text=True
    )
    assert process.returncode == 0, process.stderr
    assert "Traceback" not in process.stderr


if __name__ == "__main__":
    sys.exit(run_scenario(sys.argv[1]))
