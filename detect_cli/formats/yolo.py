"""YOLO: a text file for each image, with a class id and a normalized box on each line."""

import re
from pathlib import Path
from typing import NamedTuple

from detect_cli.errors import DetectError
from detect_cli.formats.filtering import LabelFilter, get_category_sort_key
from detect_cli.formats.text import read_lines, read_text
from detect_cli.formats.yolo_columns import parse_line
from detect_cli.structures.annotations import ImageAnnotations, parse_region

CLASS_LIST_NAME = "classes.txt"
START_PATTERN = re.compile(rb"\d[\d.e+]*([ \t,;]+[-+\d.eE]+){4,}(\s|\Z)")
START_OR_EMPTY_PATTERN = re.compile(START_PATTERN.pattern + rb"|\Z")


class YoloMetadata(NamedTuple):
    """What a data set declares about its label files.

    Attributes:
        names: Class names by id; empty if the classes are unnamed.
        keypoint_columns: Number of values after each box, from `kpt_shape`.
        task: One of `yolo_columns.TASKS`, or "" if undeclared.
    """

    names: dict[str, str]
    keypoint_columns: int = 0
    task: str = ""

    @property
    def classes(self) -> list[str]:
        """The class names in the order of their ids. An empty name is replaced by its id."""
        ids = sorted(self.names, key=get_category_sort_key)
        return [self.names[class_id] or class_id for class_id in ids]


def list_class_files(directory: Path) -> list[Path]:
    """Return the paths in `directory` at which labelImg, Darknet and Roboflow list classes."""
    return [
        directory / CLASS_LIST_NAME,
        *sorted(directory.glob("[!.]*.names")),
        directory / "_darknet.labels",
    ]


def read_classes(path: Path) -> dict[str, str]:
    """Return the class names by id. Tools disagree on whether a blank line takes an id."""
    names = [line.strip() for line in read_text(path).rstrip().splitlines()]
    if "" in names:
        raise DetectError(
            f"{path}, line {names.index('') + 1}: a blank line makes the later class ids "
            "ambiguous; delete it, or write a name on it"
        )
    return {str(class_id): name for class_id, name in enumerate(names)}


def read_labels(path: Path, metadata: YoloMetadata, label_filter: LabelFilter) -> ImageAnnotations:
    """Return the normalized boxes in `path` that `label_filter` selects."""
    label_filter.files.append(path)
    names = metadata.names
    objects = []
    for line in read_lines(path):
        class_id, box = parse_line(
            line, metadata.task, metadata.keypoint_columns, label_filter.polygons
        )
        if names and class_id not in names:
            raise DetectError(
                f"{line.location}: class {class_id[:80]} is not in the list of classes"
            )
        category = names.get(class_id) or class_id
        # A class may be requested by its id, unless that is the name of another class.
        is_requested_by_id = class_id in label_filter.requested and class_id not in names.values()
        if label_filter.select_category(category, class_id if is_requested_by_id else None):
            objects.append((category, parse_region(line.location, [*box, 1])))
    return ImageAnnotations.from_regions(str(path), path.stem, objects, is_normalized=True)
