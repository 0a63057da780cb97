"""Reading of results and labels, with the format detected from the content."""

import json
import os
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from detect_cli.datasets import data_yaml, label_directory
from detect_cli.datasets.cleaning import drop_invalid_boxes
from detect_cli.datasets.layout import DirectoryIndex, find_sibling_directories, find_subdirectories
from detect_cli.errors import DetectError
from detect_cli.formats import coco, csv, fddb, info_dat, jsonl, uiuc, unsupported, voc
from detect_cli.formats.class_filter import NO_CLASSES, ClassFilter
from detect_cli.formats.filtering import LabelFilter, find_split_name
from detect_cli.formats.name_matching import IMAGE_DIRECTORY_NAMES, NameMatcher
from detect_cli.formats.text import Line, read_lines, read_text, report_json_errors
from detect_cli.structures.annotations import (
    ImageAnnotations,
    group_by_image,
    index_unique,
)

_HEAD_LENGTH = 2**16  # characters that are sufficient to detect the format
_JSONL_START_PATTERN = re.compile(r'\{\s*"(image|detections|error|width|height)"\s*:')
_MIN_PIXEL_SIZE = 2  # a file with only smaller boxes has normalized coordinates


@dataclass(frozen=True)
class LabelSet:
    """The labels of the selected classes and split.

    Attributes:
        images: Annotations by image name, with class ids that index `classes`.
            `to_pixel_coordinates` converts them to pixels.
        class_filter: The selected classes, and the rule that maps detections to them.
        path: The label file or directory.
        split: The split that was read, if the labels have splits.
        other_splits: The other splits of the data set.
        files: The files that were read.
    """

    images: dict[str, ImageAnnotations]
    class_filter: ClassFilter = NO_CLASSES
    path: Path = Path()
    split: str | None = None
    other_splits: tuple[str, ...] = ()
    files: list[Path] = field(default_factory=list)

    @property
    def classes(self) -> tuple[str, ...]:
        """The class names, including declared classes that have no object in this split."""
        return self.class_filter.classes

    def count_objects(self) -> dict[str, int]:
        """Return the number of objects of each class, without crowds and difficult objects."""
        counts = Counter(name for image in self.images.values() for name in image.class_names)
        counts[self.classes[0]] += counts[""]
        return {name: counts[name] for name in self.classes}

    def find_other_split(self, image_names: Collection[str]) -> str | None:
        """Return the smallest other split that has the most of `image_names`, if one has any."""
        ranks = {}
        for split in self.other_splits:
            try:
                images = _read_annotations(self.path, None, LabelFilter(split=split))
                names = [image.name for image in images]
                matcher = NameMatcher(names)
                match_count = sum(bool(matcher.match_name(name, split)) for name in image_names)
            except DetectError:  # data.yaml often lists a split that was not downloaded
                continue
            if match_count:
                ranks[split] = match_count, -len(names)
        return max(ranks, key=ranks.__getitem__, default=None)


def read_results(
    path: str | Path,
    image_names: Mapping[Any, str] | None = None,
    category_names: Mapping[str, str] | None = None,
) -> list[ImageAnnotations]:
    """Return the detections of each image in a result file, with the classes that it gives them.

    Args:
        path: A JSONL, COCO, UIUC, CSV or FDDB file.
        image_names: Image names by id, for a bare list of COCO results.
        category_names: Class names by id, for a bare list of COCO results.
    """
    text = read_text(path)
    head = read_lines(path, text[:_HEAD_LENGTH])
    if head and not _is_fddb(head):
        first_line = head[0].text
        if _JSONL_START_PATTERN.match(first_line):
            return list(jsonl.read_results(read_lines(path, text)))
        if first_line[0] in "{[":
            with report_json_errors(path, "COCO results"):
                document = json.loads(text)
                return coco.read_results(path, document, image_names or {}, category_names or {})
        if uiuc.LINE_PATTERN.fullmatch(first_line):
            return list(uiuc.read_annotations(read_lines(path, text)))
        if header := csv.RESULT_HEADER_PATTERN.search(text, 0, _HEAD_LENGTH):
            return csv.read_results(path, text, header)
    return list(fddb.read_annotations(read_lines(path, text)))


def read_labels(
    path: str | Path,
    categories: Collection[str] = (),
    split: str | None = None,
    training: bool = False,
    image_directory: Path | None = None,
    classes: Collection[str] = (),
) -> LabelSet:
    """Read a label file or directory. By default, each of its categories is a class.

    Args:
        path: COCO JSON, `data.yaml`, a YOLO or VOC directory, CSV, FDDB or `info.dat`.
        categories: The categories to merge into one class.
        split: The split to read. Defaults to the validation split.
        training: Whether to default to the training split, and skip images that may be unlabeled.
        image_directory: The directory of the images. Defaults to the format's usual location.
        classes: The categories to keep, each as its own class. Excludes `categories`.

    Raises:
        DetectError: If the labels are invalid, or the categories or the split are ambiguous.
    """
    path = Path(path)
    if categories and classes:
        raise DetectError(
            "--class keeps classes separate and --category merges them; pass only one of the two"
        )
    label_filter = LabelFilter(categories or classes, bool(categories), split, training)
    if image_directory:
        label_filter.image_directory_split = find_split_name(image_directory.resolve().parts[-2:])
    all_annotations = _read_annotations(path, image_directory, label_filter)
    images = index_unique((annotations.name, annotations) for annotations in all_annotations)
    if split and not label_filter.selected_split:
        raise DetectError(f"{path}: has no splits, so --split does not apply")
    if not images:
        raise DetectError(f"{path}: lists no images")
    label_filter.polygons.reject_ambiguous_set()
    class_filter = label_filter.build_class_filter(path)
    _check_objects(path, images.values())
    ids_by_name = {"": 0, **class_filter.ids_by_name}
    images = {
        name: annotations.map_classes(ids_by_name, class_filter.classes)
        for name, annotations in images.items()
    }
    split = label_filter.selected_split
    other_splits = tuple(name for name in label_filter.splits if name != split)
    return LabelSet(
        drop_invalid_boxes(images), class_filter, path, split, other_splits, label_filter.files
    )


def is_label_set(index: DirectoryIndex) -> bool:
    """Return whether `index` lists a YOLO or VOC data set, or the images of one."""
    return bool(data_yaml.find_file(index.directory) or label_directory.find_labels(index))


def _read_annotations(
    path: Path, image_directory: Path | None, label_filter: LabelFilter
) -> Iterable[ImageAnnotations]:
    """Read `path` as a `data.yaml`, a label directory or a single label file."""
    if path.is_dir():
        yaml_path = data_yaml.find_file(path)
        if not yaml_path or not data_yaml.read_splits(yaml_path):
            return _read_directory(path, image_directory, label_filter)
        path = yaml_path
    label_filter.files.append(path)
    if path.suffix.lower() in data_yaml.SUFFIXES:
        if data_yaml.read_splits(path):
            return data_yaml.read_labels(path, image_directory, label_filter)
        if data_yaml.find_file(path.parent) == path:  # it only names the classes
            return _read_directory(path.parent, image_directory, label_filter)
    if image_directory:
        search_paths = [image_directory]
    else:
        parent = path.parent
        search_paths = [
            parent,
            *find_subdirectories(parent, IMAGE_DIRECTORY_NAMES),
            *find_sibling_directories(parent),
        ]
    return (
        _attach_image(annotations, search_paths) for annotations in _read_file(path, label_filter)
    )


def _read_directory(
    path: Path, image_directory: Path | None, label_filter: LabelFilter
) -> Iterable[ImageAnnotations]:
    """Read the YOLO or VOC labels in `path`, or those of the images in `path`."""
    index = DirectoryIndex(path)
    label_index = label_directory.find_labels(index)
    if not label_index:
        raise DetectError(
            f"{path}: contains no YOLO or VOC labels; pass {unsupported.SUPPORTED_FORMATS}"
        )
    image_index = None if label_index is index else index
    if image_directory:
        image_index = DirectoryIndex(image_directory)
    return label_directory.read_labels(label_index, image_index, label_filter)


def _read_file(path: Path, label_filter: LabelFilter) -> Iterable[ImageAnnotations]:
    """Read a label file in the format that its content indicates."""
    unsupported.reject_by_suffix(path)
    text = read_text(path)
    head = read_lines(path, text[:_HEAD_LENGTH])
    if not head:
        return []
    if _is_fddb(head):
        try:
            return list(fddb.read_annotations(read_lines(path, text), scored=False))
        except DetectError:
            # Only after a failure, because a valid image name may look like another format.
            unsupported.reject_by_content(path, text)
            raise
    first_line = head[0].text
    is_json = re.match(r'[\[{\s]+"', text[:_HEAD_LENGTH])
    if not (is_json and re.search(r'"images"\s*:', text)):
        unsupported.reject_by_content(path, text)
    if not is_json and info_dat.LINE_PATTERN.fullmatch(first_line):
        return group_by_image(map(info_dat.parse_line, read_lines(path, text)))
    if first_line[0] in "{[":
        with report_json_errors(path, "COCO labels"):
            return coco.read_labels(path, json.loads(text), label_filter)
    if first_line[0] == "<":
        return [voc.read_labels(path, label_filter)]
    if header := csv.LABEL_HEADER_PATTERN.search(text, 0, _HEAD_LENGTH):
        return csv.read_labels(path, text, header, label_filter)
    raise head[0].create_error(f"labels ({unsupported.SUPPORTED_FORMATS})")


def _is_fddb(head: list[Line]) -> bool:
    """Test for a count on line 2. This goes first, since line 1 may look like any format."""
    return len(head) > 1 and bool(fddb.COUNT_PATTERN.fullmatch(head[1].text))


def _attach_image(annotations: ImageAnnotations, search_paths: list[Path]) -> ImageAnnotations:
    """Set `image` to the file with the annotations' name in the first directory that has one."""
    candidates = (directory / annotations.name for directory in search_paths)
    return annotations._replace(image=next(filter(os.path.isfile, candidates), None))


def _check_objects(path: Path, images: Collection[ImageAnnotations]) -> None:
    """Reject labels whose boxes are all ignored, or are normalized where pixels are required."""
    nonempty = [image for image in images if len(image.regions)]
    if not nonempty:
        if any(len(image.crowds) for image in images):
            raise DetectError(f"{path}: every box is marked `iscrowd`, which leaves no object")
        if any(len(image.difficult) for image in images):
            raise DetectError(f"{path}: every box is marked `difficult`, which leaves no object")
    elif all(
        not image.is_normalized and image.xywh[:, 2:].max() < _MIN_PIXEL_SIZE for image in nonempty
    ):
        raise DetectError(
            f"{path}: every box is under {_MIN_PIXEL_SIZE} pixels; "
            "coordinates must be in pixels, not normalized"
        )
