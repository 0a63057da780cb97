"""A directory with a YOLO or VOC label file for each image."""

import logging
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from detect_cli.datasets import data_yaml
from detect_cli.datasets.layout import (
    DirectoryIndex,
    find_sibling_directories,
    find_subdirectories,
    list_data_set_ancestors,
)
from detect_cli.formats import unsupported, voc, yolo
from detect_cli.formats.filtering import LabelFilter, find_split_name
from detect_cli.formats.name_matching import NameMatcher
from detect_cli.formats.text import matches_file_start, read_lines
from detect_cli.structures.annotations import ImageAnnotations, stack_regions

_log = logging.getLogger("detect_cli")
_IMAGE_SET_PATTERN = re.compile(r"(.*?)ImageSets/Main/([^/]+)\.txt", re.IGNORECASE)


@dataclass(frozen=True)
class _Pairing:
    """Label files and their images, as paths relative to their indexed directories."""

    label_index: DirectoryIndex
    image_index: DirectoryIndex
    label_files: list[str]
    images_by_label: dict[str, str]
    unlabeled_images: list[str]

    def attach_image(
        self, annotations: ImageAnnotations, label_file: str, image: str | None
    ) -> ImageAnnotations:
        """Name `annotations` after `image` or, without one, after `label_file`."""
        if not image:
            return annotations._replace(name=_strip_suffix(label_file))
        return annotations._replace(name=image, image=self.image_index.directory / image)


def find_labels(index: DirectoryIndex) -> DirectoryIndex | None:
    """Return `index` if it has label files, or else a sibling with labels for its images."""
    if _detect_label_suffix(index):
        return index
    if not index.images:
        return None
    for sibling in map(DirectoryIndex, find_sibling_directories(index.directory)):
        suffix = _detect_label_suffix(sibling)
        if suffix and _match_images(sibling.list_files(suffix), index.images):
            return sibling
    return None


def read_labels(
    label_index: DirectoryIndex, image_index: DirectoryIndex | None, label_filter: LabelFilter
) -> Iterator[ImageAnnotations]:
    """Yield the labels of each image of the selected split.

    Args:
        label_index: The directory of the label files.
        image_index: The directory of the images. Defaults to `label_index`, or else its sibling.
        label_filter: Selects the split and the categories.
    """
    suffix = _detect_label_suffix(label_index)
    pairing = _select_split(_pair_files(label_index, image_index, suffix), label_filter)
    if suffix == ".xml":
        return _read_voc(pairing, label_filter)
    return _read_yolo(pairing, label_filter)


def _detect_label_suffix(index: DirectoryIndex) -> str:
    """Return ".xml" for VOC labels, ".txt" for YOLO labels, and "" for neither."""
    for suffix, pattern in ((".xml", voc.START_PATTERN), (".txt", yolo.START_PATTERN)):
        if any(
            matches_file_start(index.directory / file, pattern) for file in index.list_files(suffix)
        ):
            return suffix
    text_files = index.list_files(".txt")  # every label file may be empty
    return ".txt" if yolo.CLASS_LIST_NAME in text_files and len(text_files) > 1 else ""


def _pair_files(
    label_index: DirectoryIndex, image_index: DirectoryIndex | None, suffix: str
) -> _Pairing:
    """Match the label files that end in `suffix` with their images."""
    files = [
        file
        for file in label_index.list_files(suffix)
        if file.rpartition("/")[2] != yolo.CLASS_LIST_NAME
    ]
    if image_index is None:
        image_index = label_index
        images_by_label = _match_images(files, label_index.images)
        siblings = [] if images_by_label else find_sibling_directories(label_index.directory)
        if siblings:
            image_index = DirectoryIndex(siblings[0])
            images_by_label = _match_images(files, image_index.images)
    else:
        images_by_label = _match_images(files, image_index.images)
    pattern = voc.START_PATTERN if suffix == ".xml" else yolo.START_OR_EMPTY_PATTERN
    label_files = [
        file
        for file in files
        if file in images_by_label or matches_file_start(label_index.directory / file, pattern)
    ]
    labeled_images = set(images_by_label.values())
    unlabeled_images = [image for image in image_index.images if image not in labeled_images]
    return _Pairing(label_index, image_index, label_files, images_by_label, unlabeled_images)


def _match_images(label_files: list[str], images: Collection[str]) -> dict[str, str]:
    """Return the image of each label file that has one."""
    if not images:
        return {}
    matcher = NameMatcher(images)
    stems = {file: _strip_suffix(file) for file in label_files}
    matches = {file: matcher.match_name(stem, file) for file, stem in stems.items()}
    top_directories = {file.partition("/")[0] for file in label_files if "/" in file}
    if len(top_directories) == 1 and not any(matches.values()):
        # The labels are in one directory with a nonstandard name.
        matches = {
            file: matcher.match_name(stem.partition("/")[2], file) for file, stem in stems.items()
        }
    return {file: image for file, image in matches.items() if image}


def _select_split(pairing: _Pairing, label_filter: LabelFilter) -> _Pairing:
    """Restrict `pairing` to a split: one of VOC's `ImageSets`, or a directory such as `train`."""
    directory = pairing.label_index.directory
    image_sets = _find_image_sets(pairing.label_index, label_filter)
    if image_sets:
        split_lists = image_sets[label_filter.select_split(directory, image_sets)]
        label_filter.files.extend(path for _, path in split_lists)
        label_files = _read_image_sets(split_lists, pairing.label_files)
        return replace(pairing, label_files=label_files, unlabeled_images=[])

    splits = {file: _find_file_split(file) for file in pairing.label_files}
    if not (all(splits.values()) or (label_filter.split and any(splits.values()))):
        return pairing
    split = label_filter.select_split(directory, sorted(filter(None, set(splits.values()))))
    return replace(
        pairing,
        label_files=[file for file in pairing.label_files if splits[file] == split],
        unlabeled_images=[
            image for image in pairing.unlabeled_images if _find_file_split(image) == split
        ],
    )


def _find_image_sets(
    label_index: DirectoryIndex, label_filter: LabelFilter
) -> dict[str, list[tuple[str, Path]]]:
    """Return each split's list files, with the prefix of their names. `VOCdevkit` has several."""
    image_sets = defaultdict(list)
    for match in filter(None, map(_IMAGE_SET_PATTERN.fullmatch, label_index.list_files(".txt"))):
        prefix, split = match.groups()
        image_sets[split].append((prefix, label_index.directory / match[0]))
    if label_filter.split and not image_sets:  # the index is of `Annotations`, not of the root
        for directory in find_subdirectories(label_index.directory / "..", ["imagesets"]):
            image_sets.update({path.stem: [("", path)] for path in directory.glob("Main/*.txt")})
    return image_sets


def _read_image_sets(split_lists: list[tuple[str, Path]], label_files: list[str]) -> list[str]:
    """Return those of `label_files` that the VOC `split_lists` name."""
    files_by_stem = {_strip_suffix(file): file for file in label_files}
    matcher = NameMatcher(files_by_stem)
    stems = []
    for prefix, path in split_lists:
        for location, text in read_lines(path):
            stem = matcher.match_name(prefix + text, location)
            if not stem:
                # A per-category list appends a presence flag to each name.
                stem = matcher.find_name(prefix + re.sub(r"\s+(-1|0|1)$", "", text), location)
            stems.append(stem)
    return [files_by_stem[stem] for stem in dict.fromkeys(stems)]


def _read_voc(pairing: _Pairing, label_filter: LabelFilter) -> Iterator[ImageAnnotations]:
    """Read VOC files. `<filename>` is often stale, so it is used only for unpaired files."""
    paired_images = set(pairing.images_by_label.values())
    matcher = NameMatcher(set(pairing.image_index.images) - paired_images)
    for file in pairing.label_files:
        annotations = voc.read_labels(pairing.label_index.directory / file, label_filter)
        image = pairing.images_by_label.get(file)
        if not image:
            image = matcher.match_name(annotations.name, annotations.location, from_labels=True)
        yield pairing.attach_image(annotations, file, image)


def _read_yolo(pairing: _Pairing, label_filter: LabelFilter) -> Iterator[ImageAnnotations]:
    """Read YOLO files. If any has an image, those without one are skipped."""
    root = pairing.label_index.directory

    @cache
    def get_metadata(subdirectory: str) -> yolo.YoloMetadata:
        metadata = _find_metadata(root, subdirectory, label_filter)
        label_filter.declared_categories += metadata.classes
        return metadata

    unpaired_files = []
    for file in pairing.label_files:
        image = pairing.images_by_label.get(file)
        if pairing.images_by_label and not image:
            unpaired_files.append(file)
            continue
        metadata = get_metadata(file.rpartition("/")[0])
        annotations = yolo.read_labels(root / file, metadata, label_filter)
        yield pairing.attach_image(annotations, file, image)
    if unpaired_files:
        _reject_unsupported_images(unpaired_files, pairing.image_index)
        message = "Label files with no image are skipped: %d, such as %s"
        _log.warning(message, len(unpaired_files), unpaired_files[0])
    if pairing.images_by_label and pairing.unlabeled_images:
        yield from _list_backgrounds(pairing, label_filter.training)


def _list_backgrounds(pairing: _Pairing, training: bool) -> Iterator[ImageAnnotations]:
    """Yield the images without a label file as backgrounds, unless labeling may be incomplete."""
    images = pairing.unlabeled_images
    if training or len(images) > len(pairing.label_files):
        outcome = "are skipped"
    else:
        outcome = "count as background"
        for image in images:
            path = pairing.image_index.directory / image
            yield ImageAnnotations(str(path), image, stack_regions([]), image=path)
    _log.warning("Images with no label file %s: %d, such as %s", outcome, len(images), images[0])


def _reject_unsupported_images(label_files: list[str], image_index: DirectoryIndex) -> None:
    """Raise if one of the unpaired `label_files` belongs to an image in an unsupported format."""
    by_stem = {
        _strip_suffix(name): name for name in image_index.list_files(*unsupported.IMAGE_SUFFIXES)
    }
    for stem in _match_images(label_files, by_stem).values():
        unsupported.reject_labeled_image(image_index.directory / by_stem[stem])


def _find_metadata(root: Path, subdirectory: str, label_filter: LabelFilter) -> yolo.YoloMetadata:
    """Return the class names nearest to `root / subdirectory`, with data.yaml's column layout."""
    inner_directories = (root / path for path in (Path(subdirectory), *Path(subdirectory).parents))
    names = None
    for directory in (*inner_directories, *list_data_set_ancestors(root)):
        yaml_path = directory / "data.yaml"
        if names is None:
            class_list = next(filter(Path.is_file, yolo.list_class_files(directory)), None)
            if class_list:
                label_filter.files.append(class_list)
                names = yolo.read_classes(class_list)
            else:
                yaml_path = data_yaml.find_file(directory) or yaml_path
        if yaml_path.is_file():
            label_filter.files.append(yaml_path)
            metadata = data_yaml.read_metadata(yaml_path)
            if names is not None or metadata.names or metadata.task or metadata.keypoint_columns:
                return metadata._replace(names=names or metadata.names)
    return yolo.YoloMetadata(names or {})


def _find_file_split(relative_path: str) -> str | None:
    """Return the first directory in `relative_path` that names a split."""
    return find_split_name(relative_path.split("/")[:-1])


def _strip_suffix(file_name: str) -> str:
    """Return `file_name` without its last suffix."""
    return file_name.rpartition(".")[0]
