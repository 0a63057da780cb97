"""Committing output images to their directories under unique names."""

import logging
from contextlib import ExitStack
from dataclasses import replace
from itertools import count, permutations
from pathlib import Path

from detect_cli.batch.processor import create_write_failure
from detect_cli.errors import DetectError
from detect_cli.imaging.discovery import (
    CROPS,
    DRAWINGS,
    IMAGE_MANIFEST_NAME,
    REDACTIONS,
    is_output_directory,
    walk_directory,
)
from detect_cli.structures.results import ImageResult, OutputFile
from detect_cli.utils.escaping import escape_unprintable
from detect_cli.utils.paths import is_within
lazy from detect_cli.batch.output_directory import DestinationStatus, OutputDirectory

_OPTIONS = {CROPS: "--crop", DRAWINGS: "--draw", REDACTIONS: "--blur"}

_logger = logging.getLogger("detect_cli")


class ImageOutputs:
    """The directories of `--crop`, `--draw` and `--blur`.

    Args:
        paths: The resolved directory of each requested output type, such as `CROPS`.
        input_paths: The paths on the command line, which those directories must not contain.
        stack: Closes the directories.

    Attributes:
        directories: The open directories, by output type.
        staging_directories: The directory for uncommitted files, by output type.
    """

    def __init__(self, paths: dict[str, Path], input_paths: list[str], stack: ExitStack) -> None:
        for (first_type, first), (second_type, second) in permutations(paths.items(), 2):
            # Unredacted images must not end up inside the directory that is published.
            if first == second or (first_type == REDACTIONS and second.is_relative_to(first)):
                raise DetectError(
                    f"{_OPTIONS[first_type]} and {_OPTIONS[second_type]} must differ and be "
                    f"separate directories, got {first} and {second}"
                )
        for output_type, path in paths.items():
            if _contains_user_images(path, input_paths):
                raise DetectError(
                    f"{path} contains images that detect must not replace: "
                    f"pass a new directory to {_OPTIONS[output_type]}"
                )
        self.directories = {
            output_type: OutputDirectory(path, IMAGE_MANIFEST_NAME, output_type, stack)
            for output_type, path in paths.items()
        }
        self.staging_directories: dict[str, Path] = {}
        for output_type, directory in self.directories.items():
            if directory.title in _OPTIONS and directory.title != output_type:
                raise DetectError(
                    f"{directory.path} contains the output of {_OPTIONS[directory.title]}: "
                    f"pass another directory to {_OPTIONS[output_type]}"
                )
            self.staging_directories[output_type] = directory.staging_directory
        self._has_logged_rename = False

    def commit_images(self, result: ImageResult) -> ImageResult:
        """Replace the image's earlier files with the staged ones, and return the updated result."""
        if not result.output_files:
            return result
        try:
            committed_files = {
                output_type: self._commit_files(output_type, result.source.real_path, files)
                for output_type, files in result.output_files.items()
            }
        except (OSError, DetectError) as error:
            return create_write_failure(result.source, error)
        return replace(result, output_files=committed_files)

    def _commit_files(
        self, output_type: str, image_path: str, staged_files: list[OutputFile]
    ) -> list[OutputFile]:
        """Commit `staged_files` with the first copy number for which no name conflicts."""
        directory = self.directories[output_type]
        usable_statuses = {DestinationStatus.FREE, DestinationStatus.IDENTICAL}
        with directory.hold_lock():
            directory.claim_files(image_path)
            for copy_number in count(1):
                files = [_add_copy_number(file, output_type, copy_number) for file in staged_files]
                statuses = {
                    file: directory.get_status(image_path, file, ignore_case=True) for file in files
                }
                if usable_statuses.issuperset(statuses.values()):
                    break
            new_files = [file for file in files if statuses[file] is DestinationStatus.FREE]
            directory.commit_files(image_path, new_files)
            committed_files = [
                OutputFile(file.name, file.digest, version=directory.read_version(file.name))
                for file in files
            ]
        if files != staged_files and not self._has_logged_rename:
            self._has_logged_rename = True
            example = escape_unprintable(str(directory.path / files[0].name))
            _logger.info("Output images whose names already exist are numbered, as in %s", example)
        return committed_files


def _contains_user_images(directory: Path, input_paths: list[str]) -> bool:
    """Return whether `directory` contains an input, or has images but no manifest."""
    is_unmanaged = directory.is_dir() and not is_output_directory(directory)
    if is_unmanaged and any(walk_directory(str(directory))):
        return True
    return any(is_within(path, [directory]) for path in input_paths)


def _add_copy_number(file: OutputFile, output_type: str, copy_number: int) -> OutputFile:
    """Return `file` renamed as in `a~2.jpg` or `a~2-1.jpg`. Copy 1 keeps its name."""
    if copy_number == 1:
        return file
    stem, separator, tail = file.name.rpartition("-" if output_type == CROPS else ".")
    return file._replace(name=f"{stem}~{copy_number}{separator}{tail}")
