"""Locks on open files, which are released when the process dies."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

_POLL_INTERVAL_SECONDS = 0.005


def try_lock(file: BinaryIO) -> bool:
    """Lock `file` until it is closed, or return `False` if it is already locked.

    On Windows, this changes the file position.
    """
    try:
        _set_lock(file, locked=True)
    except BlockingIOError, PermissionError:
        return False
    except OSError:
        pass  # some network file systems have no locks
    return True


@contextmanager
def hold_lock(file: BinaryIO) -> Iterator[None]:
    """Wait for the lock on `file`, and hold it within the context."""
    while not try_lock(file):
        time.sleep(_POLL_INTERVAL_SECONDS)
    try:
        yield
    finally:
        with suppress(OSError):
            _set_lock(file, locked=False)


def _set_lock(file: BinaryIO, locked: bool) -> None:
    """Acquire or release the exclusive lock on `file`, without blocking."""
    if sys.platform == "win32":
        import msvcrt

        file.seek(2**40)  # a locked byte is unreadable, so lock one past the end of the file
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN)
