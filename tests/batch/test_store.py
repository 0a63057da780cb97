"""The store, and the manifests of output directories that are kept in one."""

import errno
import os
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from detect_cli.batch.output_directory import DestinationStatus, OutputDirectory
from detect_cli.batch.staging import stage_file
from detect_cli.batch.store import Store

STORE_PATH = Path("store")
FIRST_RECORD = [1, "caf\udce9\n.jpg"]


@contextmanager
def open_store():
    with STORE_PATH.open("a+b") as file:
        yield Store(file, "crops")


def read_current_values():
    with open_store() as store:
        assert store.title == "crops"
        return dict(record for _, record in store.read_new_records())


def test_store_truncated_at_any_byte_loses_only_truncated_record():
    with open_store() as store:
        store.append_record(FIRST_RECORD)
        first_record_end = STORE_PATH.stat().st_size
        store.append_record([2, "b.jpg"])
    content = STORE_PATH.read_bytes()
    for length in range(len(content)):
        STORE_PATH.write_bytes(content[:length])
        with open_store() as store:
            assert store.read_record(store.append_record([3, "c.jpg"])) == [3, "c.jpg"]
        expected = dict([FIRST_RECORD]) if length >= first_record_end else {}
        assert read_current_values() == expected | {3: "c.jpg"}


@pytest.mark.parametrize("sync_count", [0, 1])
def test_interrupted_compaction_loses_no_record(sync_count, monkeypatch):
    allowed_calls = iter(range(sync_count))

    def sync_or_fail(descriptor):
        if next(allowed_calls, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync_or_fail)
    with open_store() as store:
        for value in range(20):
            store.append_record([value % 3, value])
        with pytest.raises(OSError, match="No space"):
            store.compact_records([[0, 18], [1, 19], [2, 17]])
    assert read_current_values() == {0: 18, 1: 19, 2: 17}


def test_name_belongs_to_latest_owner_and_compaction_bounds_manifest_size():
    path = Path("crops").resolve()
    for index in range(50):
        with ExitStack() as stack:
            directory = OutputDirectory(path, ".manifest", "crops", stack)
            stack.enter_context(directory.hold_lock())
            for image, names in {"first": "ab", "second": "bc"}.items():
                content = f"{image} {index}".encode()
                files = [stage_file(directory.staging_directory, name, content) for name in names]
                directory.commit_files(image, files)
            status = directory.get_status("first", files[0]._replace(name="B"), ignore_case=True)
            assert status is DestinationStatus.OTHER_IMAGE
            assert directory.get_status("second", files[0]) is DestinationStatus.FREE
    assert (path / ".manifest").stat().st_size < 1000
