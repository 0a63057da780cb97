"""List the training images and their labels, and validate them before training starts."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import numpy as np

from detect_cli.datasets.coordinates import to_pixel_coordinates
from detect_cli.datasets.layout import (
    DirectoryIndex,
    find_subdirectories,
    list_data_set_ancestors,
    read_image_list,
)
from detect_cli.datasets.loading import is_label_set, read_labels
from detect_cli.errors import DetectError
from detect_cli.formats import unsupported
from detect_cli.formats.filtering import CategoryError
from detect_cli.formats.name_matching import IMAGE_DIRECTORY_NAMES, NameMatcher
from detect_cli.structures.annotations import ImageAnnotations
from detect_cli.train.data.sample import Photo
from detect_cli.utils.escaping import escape_unprintable

SampleSource = str | os.PathLike[str] | Iterable[Photo]

DEFAULT_CLASS_NAME = "object"
LABEL_SUFFIXES = ".json", ".dat", ".txt", ".csv", ".xml"
_logger = logging.getLogger("detect_cli")


@dataclass(frozen=True)
class TrainingSet:
    """The samples, and the names of their classes.

    Attributes:
        samples: The crops or labeled images.
        classes: The names that the samples' `class_ids` index.
        label_paths: The label files that were read.
    """

    samples: list[Photo]
    classes: tuple[str, ...]
    label_paths: list[Path] = field(default_factory=list)


def load_training_set(
    positives: SampleSource | TrainingSet,
    labels: str | os.PathLike[str] | None = None,
    categories: Sequence[str] = (),
    split: str | None = None,
    classes: Sequence[str] = (),
) -> TrainingSet:
    """List the positive samples, without decoding their images.

    Args:
        positives: A directory of crops, a label file or directory, or `Photo`s. With `labels`,
            the directory of the labeled images. A `TrainingSet` is returned as it is.
        labels: A label file or directory.
        categories: The categories to keep, which are merged into one class.
        split: The split of a YOLO or VOC data set. Defaults to its training split.
        classes: The classes to keep, each separate; by default, all. For crops and `Photo`s, the
            names of their classes.

    Raises:
        DetectError: If the labels are invalid, or do not match the images.
    """
    if isinstance(positives, TrainingSet):
        return positives
    if isinstance(classes, str) or isinstance(categories, str):
        raise DetectError("classes and categories must be lists of names, got a string")
    names = tuple(classes) or tuple([" or ".join(categories)] if categories else [])
    if not isinstance(positives, str | os.PathLike):
        return _name_classes(list(positives), names)
    path = Path(positives)
    if not labels and path.is_dir():
        index = DirectoryIndex(path)
        if not is_label_set(index):
            return _name_classes(_list_crops(index, split), names)

    label_path = Path(labels) if labels else path
    image_directory = path if labels else None
    label_set = read_labels(
        label_path,
        categories,
        split,
        training=True,
        image_directory=image_directory,
        classes=classes,
    )
    resolved = _resolve_image_paths(label_set.images.values(), label_path, image_directory)
    samples = [_make_sample(to_pixel_coordinates(annotations)) for annotations in resolved]
    return _drop_empty_classes(TrainingSet(samples, label_set.classes, label_set.files))


def load_backgrounds(source: SampleSource) -> list[Photo]:
    """List images without the object.

    Args:
        source: A directory, a list file such as OpenCV's `bg.txt`, or `Photo`s.
    """
    if not isinstance(source, str | os.PathLike):
        return list(source)
    path = Path(source)
    if path.is_file():
        unsupported.reject_by_suffix(path)
        image_paths = read_image_list(path, Path())
    else:
        image_paths = _list_image_paths(DirectoryIndex(path))
    return [Photo(image_path, np.empty((0, 4))) for image_path in image_paths]


def _name_classes(samples: list[Photo], names: tuple[str, ...]) -> TrainingSet:
    """Return `samples` with `names` for their classes, or with default names if it is empty."""
    class_count = 1 + max((sample.gt_class_ids.max(initial=0) for sample in samples), default=0)
    if not names:
        names = tuple(map(str, range(class_count))) if class_count > 1 else (DEFAULT_CLASS_NAME,)
    if len(set(names)) < max(class_count, len(names)):
        raise DetectError(
            f"classes must have a distinct name for each class id up to {class_count - 1}, "
            f"got {list(names)}"
        )
    return _drop_empty_classes(TrainingSet(samples, names))


def _drop_empty_classes(training_set: TrainingSet) -> TrainingSet:
    """Return `training_set` without the classes that have no object, unless all have none."""
    present = sorted(
        {int(index) for sample in training_set.samples for index in sample.gt_class_ids}
    )
    if len(present) in (0, len(training_set.classes)):
        return training_set
    classes = tuple(training_set.classes[index] for index in present)
    omitted = [name for name in training_set.classes if name not in classes]
    _logger.info("omitting the classes without objects: %s", escape_unprintable(", ".join(omitted)))
    samples = [
        replace(sample, class_ids=np.searchsorted(present, sample.gt_class_ids))
        for sample in training_set.samples
    ]
    return replace(training_set, samples=samples, classes=classes)


def _make_sample(annotations: ImageAnnotations) -> Photo:
    """Convert annotations in pixels to a sample. Crowds and difficult objects are ignored."""
    assert annotations.image
    has_area = annotations.regions[:, 2:].all(axis=1)
    ignored = np.vstack([annotations.crowds, annotations.difficult])
    class_ids = annotations.class_ids[has_area]
    return Photo(annotations.image, annotations.regions[has_area], ignored, class_ids=class_ids)


def _resolve_image_paths(
    all_annotations: Iterable[ImageAnnotations], label_path: Path, image_directory: Path | None
) -> Iterator[ImageAnnotations]:
    """Yield the annotations with an image path each, matching by name where it is missing."""

    # Lazy, since listing a large directory is slow and most labels resolve without it.
    @cache
    def index_images() -> tuple[Path, NameMatcher]:
        index = (
            DirectoryIndex(image_directory) if image_directory else _index_nearby_images(label_path)
        )
        return index.directory, NameMatcher(index.images)

    locations: dict[Path, str] = {}
    for annotations in all_annotations:
        location = annotations.location
        image_path = annotations.image
        if not image_path:
            directory, matcher = index_images()
            relative_path = matcher.match_name(annotations.name, location, from_labels=True)
            if not relative_path:
                raise DetectError(f"{location}: found no image {annotations.name!r} in {directory}")
            image_path = directory / relative_path
        absolute_path = image_path.absolute()
        if absolute_path in locations:
            raise DetectError(
                f"{location}: {image_path} already has labels, at {locations[absolute_path]}"
            )
        locations[absolute_path] = location
        yield annotations._replace(image=image_path)


def _index_nearby_images(label_path: Path) -> DirectoryIndex:
    """Index the first with images of: the label directory, the data set's root, `../images`."""
    label_directory = label_path if label_path.is_dir() else label_path.parent
    siblings = find_subdirectories(label_directory / "..", IMAGE_DIRECTORY_NAMES)
    for directory in [*list_data_set_ancestors(label_directory), *siblings]:
        index = DirectoryIndex(directory)
        if index.images:
            return index
    return DirectoryIndex(label_directory)


def _list_crops(index: DirectoryIndex, split: str | None) -> list[Photo]:
    """Return a crop for each image, unless a label file shows that they are not crops."""
    for name in index.list_files(*LABEL_SUFFIXES):
        path = index.directory / name
        if _contains_boxes(path):
            raise DetectError(
                f"{index.directory}: contains a label file, so its images are not crops; "
                f"pass --labels {path} to use it"
            )
    if split:
        raise DetectError(f"{index.directory}: contains no labels, so --split does not apply")
    return [Photo(image_path) for image_path in _list_image_paths(index)]


def _contains_boxes(path: Path) -> bool:
    """Return whether `path` is a label file with at least one box."""
    try:
        label_set = read_labels(path)
    except unsupported.UnsupportedFormatError:
        raise
    except CategoryError:  # it has boxes of several categories
        return True
    except DetectError:
        return False
    return any(len(annotations.regions) for annotations in label_set.images.values())


def _list_image_paths(index: DirectoryIndex) -> list[Path]:
    """Return the path of every image in `index`, which must have one."""
    if not index.images:
        raise DetectError(f"{index.directory}: contains no images")
    return [index.directory / name for name in index.images]
