"""Streaming the file names of `--files-from`."""

import re
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

from detect_cli.errors import DetectError
from detect_cli.utils.parallel import call_interruptibly

_MAX_NAME_BYTES = 65_536


def read_file_list(stream: BinaryIO, list_name: str, null: bool = False) -> Iterator[str]:
    """Yield the non-blank names in `stream`. Their bytes are preserved in every locale.

    Args:
        stream: The list. If it is unbuffered, each name is yielded as soon as it is complete.
        list_name: The name of `stream` in error messages.
        null: Whether names end in NUL instead of a line break.
    """
    for entry in _split_entries(stream, list_name, null):
        name = entry.removeprefix(BOM_UTF8)
        if name.strip():
            yield name.decode(sys.getfilesystemencoding(), "surrogateescape")


def _split_entries(stream: BinaryIO, list_name: str, null: bool) -> Iterator[bytes]:
    """Yield the bytes between the separators of `stream`."""
    separator = b"\0" if null else b"[\r\n]"
    # On Windows, Ctrl-C does not interrupt a read.
    read = partial(call_interruptibly, stream.read) if sys.platform == "win32" else stream.read
    remainder = b""
    while chunk := read(_MAX_NAME_BYTES):
        if b"\0" in chunk and not null:
            raise DetectError(
                f"{list_name} contains NUL bytes: use -0 if they separate its names, "
                "or save it as UTF-8"
            )
        *entries, remainder = re.split(separator, remainder + chunk)
        yield from entries
        if len(remainder) > _MAX_NAME_BYTES:
            raise DetectError(
                f"{list_name} is not a list of file names: an entry exceeds {_MAX_NAME_BYTES} bytes"
            )
    yield remainder
