"""Checkpoints from which an interrupted training resumes: npz archives with a signature."""

import io
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from detect_cli.utils.ownership import (
    NotOwnedError,
    add_signature,
    check_replaceable,
    has_valid_signature,
    write_outputs,
)

_PURPOSE = "a training checkpoint"
_FIRST_MEMBER = b"fingerprint.npy"
_ZIP_HEADER_SIZE = 30
_logger = logging.getLogger("detect_cli")


def save_arrays(path: Path | None, fingerprint: str, arrays: dict[str, Any]) -> None:
    """Save `arrays` with the `fingerprint` of their inputs, unless `path` is None."""
    if path:
        archive = io.BytesIO()
        np.savez(archive, fingerprint=fingerprint, **arrays)
        content = add_signature(archive.getvalue(), _PURPOSE)
        write_outputs({path: content}, _PURPOSE, _is_checkpoint)


def load_arrays(path: Path | None, fingerprint: str) -> dict[str, Any] | None:
    """Return the saved arrays, or None if they are missing, corrupt or for another `fingerprint`.

    Raises:
        NotOwnedError: `path` is not a checkpoint, so `save_arrays` would not replace it.
    """
    if not path or not path.exists():
        return None
    check_replaceable(path, _PURPOSE, _is_checkpoint)
    content = path.read_bytes()
    if not has_valid_signature(content, _PURPOSE):
        _logger.warning("%s is corrupt or from an earlier version, and is not resumed", path)
        return None
    with np.load(io.BytesIO(content)) as saved:
        return dict(saved) if saved["fingerprint"] == fingerprint else None


def check_ownership(path: Path, is_directory: bool) -> None:
    """Raise `NotOwnedError` unless training can store its checkpoints at `path`."""
    if path.exists() and path.is_dir() != is_directory:
        raise NotOwnedError(path, _PURPOSE)
    for file in _list_files(path):
        check_replaceable(file, _PURPOSE, _is_checkpoint)


def remove_files(path: Path) -> None:
    """Remove a checkpoint, or a directory's checkpoints and then the directory if it is empty."""
    for file in _list_files(path):
        if file.is_file() and _is_checkpoint(file):
            file.unlink()
    with suppress(OSError):
        path.rmdir()


def _list_files(path: Path) -> list[Path]:
    """Return the checkpoint paths in the directory `path`, or `path` itself."""
    if not path.is_dir():
        return [path]
    patterns = "cascade-[0-9]", "network-[0-9]", "network"  # the last is from release 0.2
    return [file for pattern in patterns for file in path.glob(pattern)]


def _is_checkpoint(path: Path) -> bool:
    """Check only the name of the first member, so that a corrupt checkpoint is replaceable."""
    with path.open("rb") as file:
        file.seek(_ZIP_HEADER_SIZE)
        return file.read(len(_FIRST_MEMBER)) == _FIRST_MEMBER
