"""Delay `os.fork` until no other thread holds a lock that detection in the child needs.

A child process has only the thread that forked, so it can never acquire another thread's lock.
"""

import os
import sys
import threading
import time
from types import FrameType

from llvmlite.binding import ffi

IMPORT_TIMEOUT_SECONDS = 30.0  # ends the wait if the import in turn waits for the forking thread
POLL_INTERVAL_SECONDS = 0.005

# Held while machine code is compiled or loaded. Numba's locks are only acquired inside it.
COMPILE_LOCK = threading.RLock()
# Finalizers of LLVM objects acquire llvmlite's lock at any time, outside `COMPILE_LOCK` too.
_LLVM_LOCK = ffi.lib._lock._lock


def _is_importing_for_package(frame: FrameType | None) -> bool:
    """Return whether the stack ending in `frame` has both an import and code of this package."""
    packages = set()
    while frame is not None:
        packages.add(str(frame.f_globals.get("__name__")).partition(".")[0])
        frame = frame.f_back
    return "detect_cli" in packages and not packages.isdisjoint(("importlib", "_frozen_importlib"))


def _wait_for_imports() -> None:
    """Wait for other threads' lazy imports, whose module locks Python leaves held in a child."""
    deadline = time.monotonic() + IMPORT_TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        frames = sys._current_frames()
        del frames[threading.get_ident()]
        if not any(map(_is_importing_for_package, frames.values())):
            return
        time.sleep(POLL_INTERVAL_SECONDS)


def _acquire_locks() -> None:
    """Acquire both locks. The wait comes between them because importing `simd` calls LLVM."""
    COMPILE_LOCK.acquire()
    _wait_for_imports()
    _LLVM_LOCK.acquire()


def _release_locks() -> None:
    """Release both locks, in the parent and in the child."""
    _LLVM_LOCK.release()
    COMPILE_LOCK.release()


if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(
        before=_acquire_locks, after_in_parent=_release_locks, after_in_child=_release_locks
    )
