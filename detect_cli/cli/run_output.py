"""The destination and the format of the results of `detect run`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Self

import click

from detect_cli.formats import writers
from detect_cli.utils.atomic import is_stream
from detect_cli.utils.escaping import escape_unprintable
lazy from detect_cli.batch.label_output import FailureCallback, LabelEncoder, save_labels
lazy from detect_cli.batch.output import save_file
lazy from detect_cli.batch.yolo_class_ids import resolve_class_ids
lazy from detect_cli.formats.coco import CocoIdMap
lazy from detect_cli.formats.voc import VocEncoder
lazy from detect_cli.formats.yolo_writer import YoloEncoder
lazy from detect_cli.structures.results import ImageResult

DIRECTORY_FORMATS = ("yolo", "voc")
FORMATS = (*writers.WRITERS, *DIRECTORY_FORMATS)
_MULTI_CLASS_FORMATS = ("jsonl", "csv", "coco", "counts", *DIRECTORY_FORMATS)


@dataclass(frozen=True)
class OutputConfig:
    """The validated output options.

    Attributes:
        path: The result file, label directory or stream; None for standard output.
        format_name: One of `FORMATS`.
        ids_from: The COCO file that supplies image and category ids.
        category: The category of `ids_from` that the boxes get.
        print0: Whether each name of the `names` formats ends in NUL.
    """

    path: Path | None
    format_name: str
    ids_from: Path | None
    category: str | None
    print0: bool

    @classmethod
    def from_options(
        cls,
        path: Path | None,
        format_name: str | None,
        ids_from: Path | None,
        category: str | None,
        print0: bool,
    ) -> Self:
        """Validate the options, and infer a missing `format_name` from `path`.

        Raises:
            click.UsageError: The options conflict.
        """
        if path == Path("-"):
            path = None
        format_name = format_name or _infer_format(path, ids_from)
        if category and not ids_from:
            raise click.UsageError("--category requires --ids-from.")
        if ids_from and format_name != "coco":
            raise click.UsageError(f"--ids-from requires --format coco, got {format_name}.")
        if print0 and not format_name.startswith("names"):
            raise click.UsageError(
                f"--print0 requires --format names or names-without, got {format_name}."
            )
        if format_name in DIRECTORY_FORMATS:
            if not path or is_stream(path) or path.is_file():
                raise click.UsageError(f"--format {format_name} requires -o DIRECTORY.")
            path = path.resolve()
        elif path and path.is_dir():
            raise click.UsageError(
                f"--format {format_name} requires -o FILE, got the directory {path}."
            )
        return cls(path, format_name, ids_from, category, print0)

    @property
    def disk_path(self) -> Path | None:
        """`path` if it is a regular file or a directory, existing or not; None for a stream."""
        return None if self.path is None or is_stream(self.path) else self.path

    def check_classes(self, classes: Sequence[str]) -> None:
        """Raise `click.UsageError` if the format cannot distinguish the run's `classes`."""
        if len(classes) > 1 and self.format_name in writers.SINGLE_CLASS_FORMATS:
            raise click.UsageError(
                f"--format {self.format_name} has no class field, got the classes "
                f"{escape_unprintable(', '.join(classes))}. Select one with --class, "
                f"or pass --format with one of: {', '.join(_MULTI_CLASS_FORMATS)}."
            )

    def create_writer(
        self, classes: Sequence[str]
    ) -> Callable[[Iterable[ImageResult], IO[bytes]], None]:
        """Return the function that writes results of `classes` to a binary stream."""
        write = partial(writers.write_results, format_name=self.format_name, classes=classes)
        if self.ids_from:
            return partial(write, ids=CocoIdMap.from_file(self.ids_from, self.category, classes))
        return partial(write, null=True) if self.print0 else write

    def create_saver(
        self, classes: Sequence[str], on_failure: FailureCallback
    ) -> Callable[[Iterable[ImageResult]], None]:
        """Return the function that saves all results to `disk_path`.

        Args:
            classes: The classes of the run. Their ids are validated now, before any detection.
            on_failure: Called for each image whose label file cannot be written.
        """
        assert self.path
        if self.format_name not in DIRECTORY_FORMATS:
            return partial(save_file, self.path, self.create_writer(classes))
        create_encoder = partial(self._create_encoder, self.path, classes)
        create_encoder()
        return partial(save_labels, self.path, create_encoder, on_failure)

    def _create_encoder(self, directory: Path, classes: Sequence[str]) -> LabelEncoder:
        """Return the encoder for label files in `directory`."""
        if self.format_name == "yolo":
            return YoloEncoder(*resolve_class_ids(directory, classes))
        return VocEncoder(classes)


def _infer_format(path: Path | None, ids_from: Path | None) -> str:
    """Return the format to use without `--format`."""
    format_name = writers.infer_format(path)
    if format_name is None:
        raise click.UsageError(
            f"-o {path}: the suffix names a format that detect does not write to a file. "
            "Use .txt (fddb), .jsonl, .csv or .json (coco), "
            f"or pass --format with one of: {', '.join(FORMATS)}."
        )
    return "coco" if ids_from and format_name == "fddb" else format_name
