"""YOLO's `data.yaml`: the class names, and the image paths of each split."""

import os
import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path, PureWindowsPath
from reprlib import repr as short_repr
from typing import Any

from ruamel.yaml import YAML

from detect_cli.datasets.layout import (
    find_sibling_directories,
    list_candidate_paths,
    list_directory,
    normalize_path,
    read_image_list,
)
from detect_cli.errors import DetectError
from detect_cli.formats import unsupported, yolo
from detect_cli.formats.filtering import LabelFilter, get_split_type
from detect_cli.formats.text import read_text
from detect_cli.formats.yolo_columns import TASKS
from detect_cli.structures.annotations import ImageAnnotations, stack_regions

SUFFIXES = (".yaml", ".yml")
_CLASS_KEY_PATTERN = re.compile(r"""^[{\s]*["']?(names|nc)["']?\s*:""", re.MULTILINE)
_NULL_VALUES = ("~", "null")


def find_file(directory: Path) -> Path | None:
    """Return the YAML file in `directory` that declares classes, preferring the stem `data`."""
    candidates = sorted(
        path
        for path in directory.iterdir()
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()
    )
    matches = [path for path in candidates if _CLASS_KEY_PATTERN.search(read_text(path))]
    matches = [path for path in matches if path.stem == "data"] or matches
    if len(matches) > 1:
        raise DetectError(
            f"{directory}: pass {matches[0].name} or {matches[1].name}, not their directory"
        )
    return matches[0] if matches else None


def read_splits(path: Path) -> dict[str, Any]:
    """Return the unvalidated image path, or list of paths, of each split in `path`."""
    return {
        key: value
        for key, value in _load_document(path).items()
        if get_split_type(key) and value and value not in _NULL_VALUES
    }


def read_metadata(path: Path) -> yolo.YoloMetadata:
    """Return the class names and the column layout that `path` declares."""
    document = _load_document(path)
    names = document.get("names", {})
    if isinstance(names, list):
        names = {str(class_id): name for class_id, name in enumerate(names)}
    if not isinstance(names, dict) or not all(map(_is_class_entry, names.items())):
        raise DetectError(f"{path}: `names` must be a list of names, or a map from ids to names")
    task = document.get("task", "")
    if task not in ("", *TASKS):
        raise DetectError(
            f"{path}: `task` must be one of {', '.join(TASKS)}, got {short_repr(task)}"
        )
    keypoint_columns = 0
    if task == "pose" or "kpt_shape" in document:
        keypoint_columns = _count_keypoint_columns(path, document.get("kpt_shape"))
    return yolo.YoloMetadata(names, keypoint_columns, task)


def _is_class_entry(item: tuple[Any, Any]) -> bool:
    """Return whether `item` is a class id and a name."""
    class_id, name = item
    return isinstance(class_id, str) and class_id.isdecimal() and isinstance(name, str)


def _count_keypoint_columns(path: Path, shape: Any) -> int:
    """Return the number of values after each box, given the `kpt_shape` value `shape`."""
    match shape:
        case [str(count), "2" | "3" as dimensions] if re.fullmatch(r"[1-9][0-9]{0,5}", count):
            return int(count) * int(dimensions)
    raise DetectError(
        f"{path}: `kpt_shape` must be [COUNT, 2] or [COUNT, 3], got {short_repr(shape)}"
    )


def read_labels(
    path: Path, image_directory: Path | None, label_filter: LabelFilter
) -> Iterator[ImageAnnotations]:
    """Yield the labels of each image of the selected split. A missing label file means no objects.

    Args:
        path: The `data.yaml` file.
        image_directory: If set, only the images under it are read.
        label_filter: Selects the split and the categories.
    """
    images = _list_split_images(path, image_directory, label_filter)
    image_directories = {os.path.dirname(image) for image in images}  # noqa: PTH120
    root = os.path.commonpath([path.absolute().parent, *image_directories])
    metadata = read_metadata(path)
    label_filter.declared_categories += metadata.classes
    label_directories = {
        directory: [*map(str, find_sibling_directories(Path(directory))), directory]
        for directory in image_directories
    }
    used_files = set()
    # A supported image with the same stem takes the labels first, as in a raw and JPEG pair.
    for image in sorted(images, key=_is_unsupported):
        directory, file_name = os.path.split(image)
        label_file = _find_label_file(label_directories[directory], file_name)
        if _is_unsupported(image):
            if label_file and label_file not in used_files:
                unsupported.reject_labeled_image(Path(image))
            continue
        name = image[len(root) :].replace(os.sep, "/").lstrip("/")
        if label_file:
            used_files.add(label_file)
            annotations = yolo.read_labels(Path(label_file), metadata, label_filter)
        else:
            annotations = ImageAnnotations(image, name, stack_regions([]))
        yield annotations._replace(name=name, image=Path(image))
    if not used_files:
        raise DetectError(
            f"{path}: found no label file for any image of `{label_filter.selected_split}`"
        )


def _find_label_file(directories: list[str], image_name: str) -> str | None:
    """Return the label file of `image_name`. Paths are strings, since pathlib is slow per file."""
    stem, _ = os.path.splitext(image_name)  # noqa: PTH122
    # The full name distinguishes two images with the same stem.
    names = f"{image_name}.txt", f"{stem}.txt", f"{stem}.TXT"
    candidates = (f"{directory}{os.sep}{name}" for directory in directories for name in names)
    return next(filter(os.path.isfile, candidates), None)


def _list_split_images(
    path: Path, image_directory: Path | None, label_filter: LabelFilter
) -> list[str]:
    """Return the absolute image paths of the selected split, including unsupported formats."""
    split_values = read_splits(path)
    if not split_values:
        raise DetectError(f"{path}: not YOLO's data.yaml: it has no `train`, `val` or `test`")
    split = label_filter.select_split(path, split_values)
    bases = [_get_root_directory(path), *filter(None, [image_directory])]
    images: list[str] = []
    for source in _locate_split(path, split_values, split, bases):
        if source.is_dir():
            supported, skipped = list_directory(str(source))
            images += [*supported, *filter(_is_unsupported, skipped)]
        else:
            label_filter.files.append(source)
            images += map(os.path.abspath, read_image_list(source, *bases))
    if image_directory:
        root = image_directory.resolve()
        is_inside = cache(lambda directory: Path(directory).resolve().is_relative_to(root))
        images = [image for image in images if is_inside(os.path.dirname(image))]  # noqa: PTH120
    if not images:
        scope = f" in {image_directory}" if image_directory else ""
        raise DetectError(f"{path}: `{split}` has no images{scope}")
    return list(dict.fromkeys(images))


def _get_root_directory(path: Path) -> Path:
    """Return the `path` key's directory or, if it is for another machine, the file's own."""
    root = _load_document(path).get("path", "")
    if not isinstance(root, str):
        raise DetectError(f"{path}: `path` must be a directory, got {short_repr(root)}")
    directory = path.parent / root.replace("\\", "/")
    return directory if directory.is_dir() else path.parent


def _locate_split(
    path: Path, values: dict[str, Any], split: str, bases: list[Path]
) -> Iterator[Path]:
    """Yield the directories and list files of `split`, given every split's value in `path`."""
    texts = {name: value if isinstance(value, list) else [value] for name, value in values.items()}
    for name, split_texts in texts.items():
        if not all(text and isinstance(text, str) for text in split_texts):
            raise DetectError(f"{path}: `{name}` must be a path or a list of paths")
    # Roboflow writes `../train/images` for `train/images`, and Ultralytics accepts that.
    candidates = {
        text: list(map(normalize_path, list_candidate_paths(text, bases, prefix="../")))
        for text in chain.from_iterable(texts.values())
    }
    for split_texts in texts.values():
        # Several paths of one split may differ only in the directories that would be omitted.
        if len(split_texts) == 1:
            candidates[split_texts[0]] += _list_relocated_paths(split_texts[0], bases)
    other_paths = [
        other for text in candidates if text not in texts[split] for other in candidates[text]
    ]
    for text in dict.fromkeys(texts[split]):
        literal, *alternatives = candidates[text]
        # An alternative must not lead to the images of another split.
        allowed = (
            candidate
            for candidate in alternatives
            if not any(_is_nested(candidate, other) for other in other_paths)
        )
        source = next(filter(os.path.exists, chain([literal], allowed)), None)
        if not source:
            raise DetectError(f"{path}: {split}: {text[:200]}: no such file or directory")
        yield source


def _is_nested(first: Path, second: Path) -> bool:
    """Return whether one path equals or contains the other."""
    return first.is_relative_to(second) or second.is_relative_to(first)


def _list_relocated_paths(text: str, bases: list[Path]) -> list[Path]:
    """Return the suffixes of the path `text` that keep its last split name, under each base.

    In a data set that was moved and renamed, `D:/old/valid/images` is `valid/images`.
    """
    parts = PureWindowsPath(text).parts  # accepts both separators
    split_indices = [index for index, part in enumerate(parts) if get_split_type(part)]
    if not split_indices:
        return []
    starts = range(1, split_indices[-1] + 1)
    return [normalize_path(base.joinpath(*parts[start:])) for start in starts for base in bases]


def _is_unsupported(image: str) -> bool:
    """Return whether the path `image` has the suffix of an image format that is not decoded."""
    return image.lower().endswith(unsupported.IMAGE_SUFFIXES)


def _load_document(path: Path) -> dict[str, Any]:
    """Return the top-level map of `path`, which is empty if the document is not a map."""
    text = read_text(path)
    try:
        # This loader builds only strings, lists and maps, so a class `no` or `007` stays a string.
        document = YAML(typ="base", pure=True).load(text)
    except Exception as error:  # ruamel.yaml also raises many built-in types on malformed input
        cause = "nested too deeply" if isinstance(error, RecursionError) else str(error)
        if mark := getattr(error, "problem_mark", None):
            cause = f"line {mark.line + 1}: {vars(error)['problem']}"
        raise DetectError(f"{path}: not valid YAML: {' '.join(cause.split())}") from error
    if not isinstance(document, dict):
        return {}
    for key in document:
        if not isinstance(key, str):
            raise DetectError(f"{path}: every key must be a string, got {short_repr(key)}")
    return document
