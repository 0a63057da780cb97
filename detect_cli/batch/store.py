"""The file that holds all state of runs: the results of images, and who owns which output file.

It is an append-only log and not an SQLite database, whose locks and write-ahead log are unreliable
on the network shares that archives are often on.
"""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

type Record = list[Any]


class Store:
    """A title line, then one JSON array per line. It may be truncated at any byte.

    The first item of a record is its key, and the last record of a key is current.

    Args:
        file: The file, in append mode. The caller holds its lock during every call.
        title: The title to write if `file` has none and is writable.

    Attributes:
        path: The path of `file`.
        title: The title in `file`.
        record_count: The number of records read so far, superseded ones included.
    """

    def __init__(self, file: BinaryIO, title: str) -> None:
        self._file = file
        self.path = Path(file.name)
        file.seek(0)
        title_line = file.readline()
        complete_line = title.encode() + b"\n"
        if complete_line.startswith(title_line) and file.writable():
            self._append_bytes(complete_line.removeprefix(title_line))
            title_line = complete_line
        self.title = title_line.rstrip().decode(errors="replace")
        self.record_count = 0
        self._records_offset = len(title_line)
        self._unread_offset = len(title_line)

    def read_new_records(self) -> Iterator[tuple[int, Record]]:
        """Yield the offset and the content of each unread record. Corrupt lines are skipped."""
        self._file.seek(self._unread_offset)
        for line in self._file:
            offset = self._unread_offset
            self._unread_offset += len(line)
            try:
                record = json.loads(line.decode())
            except ValueError, RecursionError:
                continue
            self.record_count += 1
            yield offset, record

    def read_record(self, offset: int) -> Record:
        """Return the record at `offset`."""
        self._file.seek(offset)
        return json.loads(self._file.readline().decode())

    def append_record(self, record: Record) -> int:
        """Write and flush `record`, and return its offset."""
        line = _encode_record(record)
        offset = self._append_bytes(line)
        self._unread_offset = offset + len(line)
        return offset + 1

    def compact_records(self, current_records: Iterable[Record]) -> None:
        """Keep only `current_records`, as unread. This invalidates the offsets of all runs."""
        content = b"".join(map(_encode_record, current_records))
        # Other runs wait for the lock of this inode, so the file cannot be replaced. The appended
        # copy supersedes whatever an interruption leaves of the lines before it.
        copy_offset = self._append_bytes(content)
        if self._records_offset + len(content) < copy_offset:
            with self.path.open("r+b") as file:
                os.fsync(file.fileno())
                file.seek(self._records_offset)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
                file.truncate()
        self._file.seek(0, os.SEEK_END)  # discards the read buffer
        self._unread_offset = self._records_offset

    def _append_bytes(self, content: bytes) -> int:
        """Write and flush `content`, and return its offset."""
        offset = self._file.seek(0, os.SEEK_END)
        self._file.write(content)
        self._file.flush()
        return offset


def _encode_record(record: Record) -> bytes:
    """Return a line that starts with its line break, so that a truncated one corrupts no other."""
    return b"\n" + json.dumps(record).encode()
