"""Writing the results of a batch to disk, atomically and resumably."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, Protocol
lazy from array import array

from detect_cli.batch.result_file import is_result_file
from detect_cli.errors import DetectError
from detect_cli.imaging import loading
from detect_cli.imaging.discovery import split_image_suffix
from detect_cli.structures.results import ImageResult, ImageSource
from detect_cli.utils.atomic import PathName, check_inputs_not_overwritten, replace_atomically
from detect_cli.utils.ownership import check_replaceable, get_lock_path
lazy from detect_cli.batch.label_output import open_label_directory
lazy from detect_cli.batch.run_state import Entry, RunState, get_state_path, open_state
lazy from detect_cli.batch.sources import format_version
lazy from detect_cli.batch.update import find_origin, remove_deleted_images

if TYPE_CHECKING:  # `dataclass` would resolve a lazy import, also in runs that only print
    from detect_cli.batch.output_directory import OutputDirectory

_PURPOSE = "a result file"

_logger = logging.getLogger("detect_cli")


class Progress(Protocol):
    """The observer of a run."""

    def record_result(self, result: ImageResult) -> object:
        """Count a new result."""

    def record_unchanged_image(self) -> None:
        """Count an image whose result will be reused."""

    def count_boxes(self, result: ImageResult) -> None:
        """Count the boxes of a reused result."""

    def record_deleted_images(self, count: int) -> None:
        """Count the images whose outputs were removed."""


@dataclass(frozen=True)
class BatchRun:
    """The images of a run, and what handles them.

    Attributes:
        sources: All images, in order.
        input_paths: The paths on the command line.
        process_images: Yields the result of each image that it is given, in order.
        image_directories: The directories of output images, by output type.
        progress: The observer.
    """

    sources: Iterable[ImageSource]
    input_paths: Sequence[str]
    process_images: Callable[[Iterable[ImageSource]], Iterator[ImageResult]]
    image_directories: dict[str, OutputDirectory]
    progress: Progress


def check_output(output: Path, inputs: Sequence[PathName | int]) -> None:
    """Reject an `output` that is an image, any file other than results, or one of `inputs`.

    An input is a path or an open file descriptor.
    """
    check_inputs_not_overwritten([output, get_lock_path(output), get_state_path(output)], inputs)
    for path in (output, output.resolve()):
        _, image_suffix = split_image_suffix(path.name)
        if image_suffix:
            raise DetectError(
                f"-o writes text, got the image name {output}; use --draw to save images"
            )
    if _is_image_file(output):
        raise DetectError(f"{output} is an image, and -o would overwrite it")
    if output.is_file():
        check_replaceable(output, _PURPOSE, is_result_file)


def run_with_state(
    batch: BatchRun,
    output: Path,
    save_results: Callable[[Iterable[ImageResult]], object],
    settings: dict[str, Any],
    resume: bool,
    update: bool,
) -> None:
    """Process the images of `batch` that have no valid recorded result, then save all results.

    Args:
        batch: The run.
        output: The result file or label directory, which is locked during the run.
        save_results: Writes all results to `output`.
        settings: Everything that the results depend on, except the images.
        resume: Whether to reuse the results of an interrupted run.
        update: Whether to reuse those of all earlier updates, and remove deleted images' outputs.
    """
    sources = _check_sources(output, batch.sources) if output.is_file() else batch.sources
    with open_state(output, settings, resume, update) as state:
        if update:  # first, so that new images can take the names of deleted ones
            sources = list(sources)
            with ExitStack() as stack:
                open_directories = partial(_open_directories, batch, output, stack)
                count = remove_deleted_images(state, sources, batch.input_paths, open_directories)
            batch.progress.record_deleted_images(count)
        try:
            results, has_success = _collect_results(batch, sources, state, update)
            if has_success or not output.exists():
                save_results(results)
            else:
                _logger.warning("No image was read, so %s is unchanged.", output)
        except KeyboardInterrupt, OSError, DetectError:
            advice = "Repeat the command" if update else "Add --resume"
            _logger.warning("Stopped before finishing %s. %s to continue.", output, advice)
            raise


def _collect_results(
    batch: BatchRun, sources: Iterable[ImageSource], state: RunState, update: bool
) -> tuple[Iterator[ImageResult], bool]:
    """Record the missing results. Return all in the order of `sources`, and if any succeeded."""
    # Results stay on disk: a new one takes 16 bytes of memory.
    reused: list[tuple[int, ImageSource] | None] = []
    new_offsets = array("q")

    def select_changed_sources() -> Iterator[ImageSource]:
        for source in sources:
            entry = state.find_entry(source)
            if entry and _has_intact_outputs(entry, batch.image_directories):
                reused.append((entry.offset, source))
                batch.progress.record_unchanged_image()
            else:
                reused.append(None)
                yield source

    def read_results() -> Iterator[ImageResult]:
        remaining_offsets = iter(new_offsets)
        for location in reused:
            if location is None:
                yield state.read_result(next(remaining_offsets))
            else:
                result = state.read_result(*location)
                batch.progress.count_boxes(result)
                yield result

    has_success = False
    for result in batch.process_images(select_changed_sources()):
        origin = find_origin(result.source) if update else None
        new_offsets.append(state.append_result(result, origin))
        batch.progress.record_result(result)
        has_success |= result.error is None
    return read_results(), has_success or any(reused)


def _has_intact_outputs(entry: Entry, directories: dict[str, OutputDirectory]) -> bool:
    """Return whether all output images of `entry` exist unchanged in `directories`."""
    return all(
        directories[output_type].read_version(name) == version
        for output_type, versions in entry.file_versions.items()
        for name, version in versions.items()
    )


def _open_directories(batch: BatchRun, output: Path, stack: ExitStack) -> list[OutputDirectory]:
    """Return the directories of `batch`, and `output` if it is an existing label directory."""
    directories = list(batch.image_directories.values())
    if output.is_dir():
        directories.append(open_label_directory(output, stack, output))
    return directories


def save_file(
    output: Path,
    write_results: Callable[[Iterable[ImageResult], BinaryIO], object],
    results: Iterable[ImageResult],
) -> None:
    """Replace `output` atomically with what `write_results` writes. The caller holds its lock."""
    with replace_atomically(output, exclusive=True) as temporary, temporary.open("wb") as file:
        write_results(results, file)
        check_replaceable(output, _PURPOSE, is_result_file)  # it may have changed during the run


def _is_image_file(path: Path) -> bool:
    """Return whether `path` has the header of an image, whatever its name."""
    with suppress(DetectError):
        loading.read_oriented_size(path)
        return True
    return False


def _check_sources(output: Path, sources: Iterable[ImageSource]) -> Iterator[ImageSource]:
    """Yield `sources`, and raise at one that is the same file as `output`."""
    output_version = format_version(output.stat())
    for source in sources:
        if source.version == output_version:
            check_inputs_not_overwritten([output], [source.path])
        yield source
