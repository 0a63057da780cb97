"""Atomic replacement of a result file."""

import errno
import sys
from pathlib import Path

import pytest

from detect_cli.utils.atomic import replace_atomically

OUTPUT_PATH = Path("out.txt")


def read_all_files():
    return [path.read_text() for path in Path().iterdir()]


def test_failed_write_keeps_previous_file_and_removes_temporary_file():
    OUTPUT_PATH.write_text("previous")
    with pytest.raises(OSError, match=r"out\.txt"), replace_atomically(OUTPUT_PATH) as temporary:
        temporary.write_text("partial")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert read_all_files() == ["previous"]


@pytest.mark.skipif(sys.platform == "win32", reason="symlinks require a privilege on Windows")
def test_replacement_keeps_symlink_and_permissions():
    OUTPUT_PATH.touch(0o600)
    Path("link").symlink_to(OUTPUT_PATH)
    with replace_atomically("link") as temporary:
        temporary.write_text("new")
    assert OUTPUT_PATH.read_text() == "new"
    assert OUTPUT_PATH.stat().st_mode & 0o777 == 0o600


def test_exclusive_writer_removes_temporary_file_of_killed_writer():
    with replace_atomically(OUTPUT_PATH, exclusive=True) as temporary:
        temporary.write_text("first")
    temporary.write_text("partial")
    with replace_atomically(OUTPUT_PATH, exclusive=True) as temporary:
        temporary.write_text("second")
    assert read_all_files() == ["second"]
