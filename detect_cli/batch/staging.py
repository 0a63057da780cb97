"""Temporary files that any thread or worker writes, and that the main process commits."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

from detect_cli.structures.results import OutputFile
from detect_cli.utils.locks import try_lock

_DIRECTORY_PREFIX = ".detect-staging-"
_LOCK_NAME = "lock"
_INTERRUPTED_CLEANUP_TIMEOUT_SECONDS = 1


def stage_file(staging_directory: Path, name: str, content: bytes) -> OutputFile:
    """Write `content` durably into `staging_directory`, to be committed later as `name`."""
    path = staging_directory / os.urandom(8).hex()
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    return OutputFile(name, compute_digest(content), str(path))


def compute_digest(content: bytes) -> int:
    """Return the first 64 bits of the SHA-256 of `content`."""
    return int.from_bytes(hashlib.sha256(content).digest()[:8])


@contextmanager
def open_staging_directory(parent: Path) -> Iterator[Path]:
    """Yield a new hidden subdirectory of `parent`, after removing those of killed runs."""
    for existing in parent.glob(f"{_DIRECTORY_PREFIX}*"):
        if _is_abandoned(existing):
            shutil.rmtree(existing, ignore_errors=True)
    directory = parent / (_DIRECTORY_PREFIX + os.urandom(6).hex())
    cleanup_timeout = None
    try:
        directory.mkdir()
        with (directory / _LOCK_NAME).open("wb") as lock_file:
            try_lock(lock_file)
            yield directory
    except KeyboardInterrupt:
        cleanup_timeout = _INTERRUPTED_CLEANUP_TIMEOUT_SECONDS
        raise
    finally:
        _remove_directory(directory, cleanup_timeout)


def has_concurrent_run(staging_directory: Path) -> bool:
    """Return whether another run has a staging directory next to `staging_directory`."""
    siblings = staging_directory.parent.glob(f"{_DIRECTORY_PREFIX}*")
    return any(path != staging_directory for path in siblings)


def _is_abandoned(staging_directory: Path) -> bool:
    """Return whether no process holds the lock of `staging_directory`."""
    with suppress(OSError), (staging_directory / _LOCK_NAME).open("ab") as lock_file:
        return try_lock(lock_file)
    return False


def _remove_directory(directory: Path, timeout: float | None) -> None:
    """Remove `directory` on another thread, and wait for at most `timeout` seconds."""
    with suppress(OSError):  # after the rename, threads that are still running cannot add files
        directory = directory.rename(f"{directory}-done")
    thread = Thread(target=shutil.rmtree, args=[directory], kwargs={"ignore_errors": True})
    thread.start()
    thread.join(timeout)
