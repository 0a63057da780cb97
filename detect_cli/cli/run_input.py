"""The input images of `detect run`."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

from detect_cli.batch.file_list import read_file_list
from detect_cli.cli.progress import format_count
from detect_cli.errors import DetectError
from detect_cli.utils.escaping import escape_unprintable
lazy from detect_cli.batch.sources import SourceResolver
lazy from detect_cli.structures.results import ImageSource


class RunInputs:
    """The images that the path arguments and `--files-from` select.

    Args:
        paths: The path arguments.
        file_list: The stream of `--files-from`.
        null: Whether NULs separate the names in `file_list`.
        root: The directory that names are relative to.
        output_directories: Resolved directories whose images are skipped.
        max_prefetch: The number of images to list now, in order to count them.

    Attributes:
        paths: The path arguments, resolved against `root`.
        list_name: The name of `file_list`.
        sources: An iterator over all images.
        image_count: The number of images, or None if the prefetch did not reach the end.

    Raises:
        DetectError: There are `paths`, but no images.
    """

    def __init__(
        self,
        paths: Sequence[str],
        file_list: BinaryIO | None,
        null: bool,
        root: str | None,
        output_directories: Sequence[Path],
        max_prefetch: int,
    ) -> None:
        self._file_list = file_list
        self.list_name = getattr(file_list, "name", "<stdin>")
        listed_names = None
        if file_list:
            unbuffered_list = getattr(file_list, "raw", file_list)
            listed_names = read_file_list(unbuffered_list, self.list_name, null)
            if not file_list.seekable():
                max_prefetch = 1  # a pipe may block indefinitely before its next name
        self._resolver = SourceResolver(paths, listed_names, root, output_directories)
        self.paths = [self._resolver.resolve_path(path) for path in paths]
        if not file_list and not any(map(os.path.lexists, self.paths)):
            raise DetectError(f"{escape_unprintable(paths[0])}: no such file or directory")

        remaining = iter(self._resolver)
        prefetched = list(islice(remaining, max_prefetch))
        # A list of the files that changed since the last run may well be empty.
        if paths and not prefetched:
            raise DetectError(self._describe_empty_input())
        self.sources: Iterator[ImageSource] = chain(prefetched, remaining)
        self.image_count = len(prefetched) if len(prefetched) < max_prefetch else None

    @property
    def skipped_count(self) -> int:
        """The number of files and directories skipped so far."""
        return self._resolver.skipped_count

    def list_files(self) -> list[str | int]:
        """Return `paths`, and the descriptor of the file list: what no output may overwrite."""
        files: list[str | int] = list(self.paths)
        if self._file_list:
            with suppress(OSError):  # an in-memory stream has no descriptor
                files.append(self._file_list.fileno())
        return files

    def _describe_empty_input(self) -> str:
        """Return the error message for a run without images."""
        message = "found no images"
        if self.skipped_count:
            message += f" among {format_count(self.skipped_count, 'item')}"
        if self._resolver.has_skipped_video:
            message += "; video is not supported"
        return message
