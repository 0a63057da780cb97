"""Atomic file replacement, and protection of inputs from being overwritten."""

import hashlib
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from detect_cli.errors import DetectError

PathName = str | os.PathLike[str]


def check_inputs_not_overwritten(
    outputs: Iterable[PathName], inputs: Iterable[PathName | int]
) -> None:
    """Raise `DetectError` if an output is the same file as an input, through any path or link.

    Args:
        outputs: The paths that are about to be written.
        inputs: Paths or open file descriptors. They are iterated only if an output exists.
    """
    outputs_by_id = {_get_file_id(path): path for path in outputs}
    outputs_by_id.pop(None, None)
    if not outputs_by_id:
        return
    for source in inputs:
        file_id = _get_file_id(source)
        if file_id in outputs_by_id:
            name = "redirected to this command" if isinstance(source, int) else os.fspath(source)
            raise DetectError(f"writing {outputs_by_id[file_id]} would overwrite the input {name}")


def _get_file_id(file: PathName | int) -> tuple[int, int] | None:
    """Return the device and inode of a regular file, or `None` for anything else."""
    try:
        status = os.stat(file if isinstance(file, int) else os.path.realpath(file))  # noqa: PTH116
    except OSError, ValueError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def is_stream(path: Path) -> bool:
    """Return whether `path` is a device, pipe or file descriptor, which cannot be replaced."""
    if path.absolute().as_posix().startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/")):
        return True
    return path.exists() and not (path.is_file() or path.is_dir())


@contextmanager
def replace_atomically(path: PathName, exclusive: bool = False) -> Iterator[Path]:
    """Yield a temporary path with the suffix of `path`, and rename it to `path` on success.

    Missing directories are created, symlinks are followed, and the permissions of an existing file
    are preserved. An `OSError` about the temporary file names `path` instead.

    Args:
        path: The destination. If it is a stream, it is yielded itself.
        exclusive: Whether the caller is the only writer of `path`. The temporary name is then
            deterministic, so that a file left by a killed process is removed.
    """
    if is_stream(Path(path)):
        yield Path(path)
        return
    target = Path(os.path.realpath(path))
    token = hashlib.sha256(os.fsencode(target.name)).digest()[:6] if exclusive else os.urandom(6)
    temporary_path = target.with_name(f".detect-{token.hex()}{target.suffix}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        temporary_path.unlink(missing_ok=True)
        yield temporary_path
        with temporary_path.open("rb+") as file:
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            temporary_path.chmod(target.stat().st_mode)
        temporary_path.replace(target)
    except OSError as error:
        if error.filename is None or str(error.filename) == str(temporary_path):
            error.filename = os.fspath(path)
        raise
    finally:
        with suppress(OSError):
            temporary_path.unlink()
