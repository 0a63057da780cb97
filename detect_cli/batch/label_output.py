"""A directory with one label file per image, which may also contain the user's label files."""

import logging
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, Protocol

from detect_cli.batch.output_directory import DestinationStatus, OutputDirectory, is_recorded_file
from detect_cli.batch.staging import open_staging_directory, stage_file
from detect_cli.errors import DetectError
from detect_cli.structures.results import ImageResult, ImageSource, OutputFile
from detect_cli.utils.escaping import escape_unprintable

_MANIFEST_NAME = ".detect-labels"
_MANIFEST_TITLE = "labels"

# Called with the source, each box's class name and the cause if a label file cannot be written.
type FailureCallback = Callable[[ImageSource, list[str], str], object]

_logger = logging.getLogger("detect_cli")


class LabelEncoder(Protocol):
    """A label format, configured for the classes of one run.

    Attributes:
        suffix: The suffix of the label files.
        metadata_files: Other files' contents by name, such as a class list to create or extend.
    """

    suffix: str
    metadata_files: dict[str, bytes]

    def get_file_name(self, source: ImageSource) -> str:
        """Return the POSIX path of the label file, relative to the output directory."""

    def encode_labels(self, result: ImageResult, previous: bytes | None = None) -> bytes:
        """Return a label file: the boxes of `result`, and those of other classes in `previous`.

        Args:
            result: The image's detections.
            previous: The unedited file that an earlier run wrote for the same image.
        """


class _StagedLabels(NamedTuple):
    """The label file of one image, before it is committed."""

    source: ImageSource
    box_classes: list[str]
    file: OutputFile


def save_labels(
    path: Path,
    create_encoder: Callable[[], LabelEncoder],
    on_failure: FailureCallback,
    results: Iterable[ImageResult],
) -> None:
    """Write a label file for each of `results`, except over a file that the user made or edited.

    A new directory appears atomically. In an existing one, all files are staged before any moves.

    Args:
        path: The resolved output directory.
        create_encoder: Returns the encoder. The data set's class ids may have changed during
            detection, so they are read now.
        on_failure: Called for each image whose file name belongs to another image.
        results: The results of all images. Failed ones get no file.
    """
    encoder = create_encoder()
    if path.exists():
        _write_directory(path, path, encoder, on_failure, results)
        return
    with open_staging_directory(path.parent) as staging_directory:
        temporary_path = staging_directory / path.name
        _write_directory(temporary_path, path, encoder, on_failure, results)
        temporary_path.rename(path)


def is_generated_file(path: Path) -> bool:
    """Return whether a run wrote the metadata file `path`, and it is unedited."""
    return is_recorded_file(path, _MANIFEST_NAME)


def open_label_directory(path: Path, stack: ExitStack, final_path: Path) -> OutputDirectory:
    """Open `path`, which is `final_path` or will be renamed to it, until `stack` closes."""
    return OutputDirectory(path, _MANIFEST_NAME, _MANIFEST_TITLE, stack, final_path)


def _write_directory(
    path: Path,
    final_path: Path,
    encoder: LabelEncoder,
    on_failure: FailureCallback,
    results: Iterable[ImageResult],
) -> None:
    """Write all files into `path`, which is `final_path` or will be renamed to it."""
    with ExitStack() as stack:
        directory = open_label_directory(path, stack, final_path)
        stack.enter_context(directory.hold_lock())
        staged_labels = [
            _stage_labels(directory, encoder, result) for result in results if result.error is None
        ]
        # Metadata comes first, so that an interrupted run leaves no id without a name.
        for name, content in encoder.metadata_files.items():
            _write_metadata(directory, final_path / name, content)
        _commit_labels(directory, filter(None, staged_labels), encoder.suffix, on_failure)


def _stage_labels(
    directory: OutputDirectory, encoder: LabelEncoder, result: ImageResult
) -> _StagedLabels | None:
    """Stage the label file of `result`, merged with an earlier run's, unless that equals it."""
    image_path = result.source.real_path
    directory.claim_files(image_path)
    previous_name, previous = directory.read_owned_file(image_path, encoder.suffix) or ("", None)
    name = encoder.get_file_name(result.source)
    content = encoder.encode_labels(result, previous)
    if name == previous_name and content == previous:
        return None
    file = stage_file(directory.staging_directory, name, content)
    return _StagedLabels(result.source, result.boxes.class_names, file)


def _write_metadata(directory: OutputDirectory, path: Path, content: bytes) -> None:
    """Write a file that belongs to no image, so its own `path` is its owner in the manifest."""
    file = stage_file(directory.staging_directory, path.name, content)
    if directory.get_status(str(path), file) is not DestinationStatus.FREE:
        raise DetectError(f"cannot write {path}: it exists, and detect did not write it")
    directory.commit_files(str(path), [file])


def _commit_labels(
    directory: OutputDirectory,
    staged_labels: Iterable[_StagedLabels],
    suffix: str,
    on_failure: FailureCallback,
) -> None:
    """Commit each staged file whose destination is free, and report the others."""
    skipped_count = 0
    for source, box_classes, file in staged_labels:
        match directory.get_status(source.real_path, file):
            case DestinationStatus.FREE:
                directory.commit_files(source.real_path, [file], suffix)
            case DestinationStatus.USER_FILE:
                skipped_count += 1
            case DestinationStatus.OTHER_IMAGE:
                cause = f"{escape_unprintable(file.name)} contains the labels of another image"
                on_failure(source, box_classes, cause)
    if skipped_count:
        _logger.warning("Label files that you created or edited were kept: %d", skipped_count)
