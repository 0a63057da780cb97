"""The input and the result of one image of a batch."""

from dataclasses import dataclass, field
from typing import NamedTuple

from detect_cli.structures.boxes import Boxes


@dataclass(frozen=True, slots=True)
class ImageSource:
    """An input image.

    Attributes:
        path: The path to open.
        name: The image's name in results, with forward slashes.
        short_name: `name` without its suffix, unless that would be ambiguous.
        version: A string that changes whenever the file does.
        error: Why the image cannot be read, if that is known before opening it.
        real_path: `path` with its directory resolved, which identifies the image across runs.
        input_directory: The resolved directory that was searched, or else the image's own.
    """

    path: str
    name: str
    short_name: str
    version: str = ""
    error: str | None = None
    real_path: str = ""
    input_directory: str = ""


class OutputFile(NamedTuple):
    """A file of an output directory.

    Attributes:
        name: The POSIX path relative to that directory.
        digest: The 64-bit digest of the content.
        staged_path: The temporary file; empty once it is committed.
        version: Once it is committed, a string that changes whenever the file does.
    """

    name: str
    digest: int
    staged_path: str = ""
    version: str = ""


@dataclass(frozen=True, slots=True)
class ImageResult:
    """The detections of an image, or the cause of its failure.

    Attributes:
        source: The image.
        width: Width of the oriented image, in pixels.
        height: Height of the oriented image, in pixels.
        boxes: The detections, by decreasing score.
        error: The cause, if the image failed.
        output_files: Its crops and its drawing, by output type.
    """

    source: ImageSource
    width: int = 0
    height: int = 0
    boxes: Boxes = field(default_factory=lambda: Boxes.from_columns())
    error: str | None = None
    output_files: dict[str, list[OutputFile]] = field(default_factory=dict)
