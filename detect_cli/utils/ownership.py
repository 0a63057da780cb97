"""The ownership rule for output files.

A command replaces or removes a file only if detect wrote it for the same purpose and it is
unchanged, and only while it holds the output's lock. Each output type supplies a predicate that
recognizes its own files, by an embedded signature wherever the format can contain one.
"""

import hashlib
import os
import sys
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from detect_cli.errors import DetectError
from detect_cli.utils.atomic import is_stream, replace_atomically
from detect_cli.utils.locks import try_lock

LOCK_SUFFIX = ".detect-partial"

type OwnershipPredicate = Callable[[Path], bool]


class NotOwnedError(DetectError):
    """The existing file `path` is not an unmodified output of detect for `purpose`."""

    def __init__(self, path: Path, purpose: str) -> None:
        super().__init__(
            f"{path} already exists: it was modified, or detect did not write it as {purpose}. "
            "Move it, or choose another name"
        )


def check_replaceable(path: Path, purpose: str, is_owned: OwnershipPredicate) -> None:
    """Raise `NotOwnedError` unless `path` is missing, empty, a stream, or passes `is_owned`.

    Args:
        path: The output file.
        purpose: The output type, for the error message, such as "a plot".
        is_owned: Returns whether an existing file is an unmodified output of that type.
    """
    if not path.exists() or is_stream(path):
        return
    if path.is_dir() or (path.stat().st_size > 0 and not is_owned(path)):
        raise NotOwnedError(path, purpose)


def write_outputs(
    contents: Mapping[Path, bytes], purpose: str, is_owned: OwnershipPredicate
) -> None:
    """Lock and check every path in `contents`, then replace them all.

    Args:
        contents: The new content of each path.
        purpose: As for `check_replaceable`.
        is_owned: As for `check_replaceable`.
    """
    with ExitStack() as stack:
        for path in contents:
            if not is_stream(path):
                stack.enter_context(lock_output(path))
            check_replaceable(path, purpose, is_owned)
        replace_files(contents)


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write all files of `contents`, then rename them in order. The caller holds their locks."""
    with ExitStack() as stack:
        # ExitStack exits its contexts in reverse order.
        for path in reversed(list(contents)):
            temporary_path = stack.enter_context(replace_atomically(path, exclusive=True))
            temporary_path.write_bytes(contents[path])


def get_lock_path(output: Path) -> Path:
    """Return the path of the lock file, which all symbolic links to `output` share."""
    target = Path(os.path.realpath(output))
    if target.is_dir() and not os.access(target.parent, os.W_OK):
        return target / LOCK_SUFFIX
    return target.parent / (target.name + LOCK_SUFFIX)


@contextmanager
def lock_output(output: Path) -> Iterator[BinaryIO]:
    """Lock `output`, or raise `DetectError` if another writer holds the lock.

    Yields the lock file, in which the writer may store recovery state for its successor. The file
    is removed on exit if it is empty.
    """
    path = get_lock_path(output)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _open_locked(path, output) as file:
            try:
                yield file
            finally:
                _remove_if_empty(file, path)
    except OSError as error:
        if error.filename in (None, str(path)):
            error.filename = str(output)
        raise


def _open_locked(path: Path, output: Path) -> BinaryIO:
    """Open and lock the lock file `path` of `output`."""
    while True:
        file = path.open("a+b")
        if not try_lock(file):
            file.close()
            raise DetectError(f"another run is writing {output}")
        # The previous holder may have unlinked the file between open() and try_lock().
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(file.fileno()), path.stat()):
                return file
        file.close()


def _remove_if_empty(file: BinaryIO, path: Path) -> None:
    """Unlink the lock file `path`, open as `file`, unless it contains recovery state."""
    if os.fstat(file.fileno()).st_size > 0:
        return
    if sys.platform == "win32":  # An open file cannot be unlinked.
        file.close()
    with suppress(OSError):
        path.unlink()


def add_signature(content: bytes, purpose: str) -> bytes:
    """Return `content` with a comment that contains `purpose` and the SHA-256 of `content`."""
    digest = hashlib.sha256(content).hexdigest()
    index, comment = _make_signature(content, purpose, digest)
    return content[:index] + comment + content[index:]


def has_valid_signature(content: bytes, purpose: str) -> bool:
    """Return whether `content` is an unmodified result of `add_signature` for `purpose`."""
    end, placeholder = _make_signature(content, purpose, "0" * 64)
    start = max(end - len(placeholder), 0)
    unsigned = content[:start] + content[end:]
    return add_signature(unsigned, purpose) == content


def _make_signature(content: bytes, purpose: str, digest: str) -> tuple[int, bytes]:
    """Return the insertion index and the signature, as a comment in the format of `content`."""
    text = f"Written by detect as {purpose}; SHA-256 {digest}".encode()
    if content.startswith(b"\x89PNG"):  # A tEXt chunk before the 12-byte IEND chunk.
        data = b"Comment\0" + text
        chunk = b"tEXt" + data
        return len(content) - 12, len(data).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    if content.startswith(b"\xff\xd8"):  # A JPEG COM segment before the 2-byte EOI marker.
        return len(content) - 2, b"\xff\xfe" + (len(text) + 2).to_bytes(2) + text
    if content.startswith(b"<?xml"):
        return len(content), b"<!-- " + text + b" -->\n"
    # A comment in PDF and PostScript. ZIP, TIFF and WebP readers ignore trailing bytes.
    return len(content), b"\n% " + text + b"\n"
