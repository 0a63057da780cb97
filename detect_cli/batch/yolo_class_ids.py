"""Choosing the class ids for new YOLO labels, so that existing labels keep their meaning."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from reprlib import repr as short_repr

from detect_cli.batch.label_output import is_generated_file
from detect_cli.datasets import data_yaml
from detect_cli.datasets.layout import list_data_set_ancestors
from detect_cli.errors import DetectError
from detect_cli.formats import yolo
from detect_cli.formats.filtering import get_split_type
from detect_cli.formats.name_matching import LABEL_DIRECTORY_NAMES
from detect_cli.formats.text import matches_file_start, read_lines
from detect_cli.imaging.discovery import SYSTEM_DIRECTORIES
from detect_cli.utils.escaping import escape_unprintable
from detect_cli.utils.validation import parse_numbers

# The class name of a model that was trained on labels without class names.
_DEFAULT_CLASS = "object"

type ClassNames = dict[str, str]  # by id, as the readers return them


def resolve_class_ids(
    directory: Path, class_names: Sequence[str]
) -> tuple[dict[str, int], list[str]]:
    """Return the id of each class name, and the lines of the `classes.txt` to write, if any.

    Every class list that applies to `directory` or to a subdirectory must contain each of
    `class_names` under the same id. Only a `classes.txt` that detect wrote may be extended.

    Args:
        directory: The resolved output directory. It need not exist.
        class_names: The classes of the run.
    """
    output_path = directory / yolo.CLASS_LIST_NAME
    subdirectories = list(_walk_directories(directory))
    enclosing_paths = _find_enclosing_lists(directory)
    nested_paths = [path for child in subdirectories[1:] for path in _find_class_lists(child)]
    lists = {path: _read_class_names(path) for path in enclosing_paths + nested_paths}
    named_lists = {path: names for path, names in lists.items() if names}
    if not named_lists:
        return _resolve_without_lists(directory, subdirectories, class_names, bool(lists))

    output_names = lists.get(output_path, {})
    is_incomplete = not all(_match_class_name(output_names, name) for name in class_names)
    is_extensible = bool(output_names) and is_generated_file(output_path)
    if enclosing_paths and not (is_incomplete and is_extensible):
        return _get_class_ids(named_lists, class_names), []

    other_lists = {path: names for path, names in named_lists.items() if path != output_path}
    _reject_unnamed_ids(directory, subdirectories, len(output_names), list(other_lists))
    lines = list(output_names.values())
    if other_lists:
        _get_class_ids(other_lists | {output_path: output_names}, lines)  # raises on a conflict
        lines = _append_listed_classes(lines, next(iter(other_lists.values())))
    else:
        lines = _append_run_classes(lines, class_names)
    updated_lists = other_lists | {output_path: _number_lines(lines)}
    return _get_class_ids(updated_lists, class_names), lines


def _resolve_without_lists(
    directory: Path, subdirectories: list[Path], class_names: Sequence[str], has_empty_list: bool
) -> tuple[dict[str, int], list[str]]:
    """Implement `resolve_class_ids` for a `directory` to which no class names apply."""
    # The first labels of a split take their ids from the other splits.
    other_splits = _find_other_splits(directory)
    split_lists = [path for split in other_splits for path in _find_class_lists(split)]
    unlisted_directories = subdirectories if split_lists else subdirectories + other_splits
    used_ids = _collect_used_ids(unlisted_directories)
    if used_ids or has_empty_list:
        return _resolve_unnamed_ids(directory, class_names, used_ids), []
    split_names = _read_class_names(split_lists[0]) if split_lists else {}
    lines = _append_listed_classes([], split_names)
    lines = _append_run_classes(lines, class_names)
    new_list = {directory / yolo.CLASS_LIST_NAME: _number_lines(lines)}
    return _get_class_ids(new_list, class_names), lines


def _number_lines(lines: list[str]) -> ClassNames:
    """Return the class names that the `lines` of a `classes.txt` declare."""
    return {str(index): name for index, name in enumerate(lines)}


def _append_listed_classes(lines: list[str], names: ClassNames) -> list[str]:
    """Return `lines`, followed by the `names` of the next consecutive ids."""
    lines = lines.copy()
    while name := names.get(str(len(lines))):
        lines.append(escape_unprintable(name))
    return lines


def _append_run_classes(lines: list[str], class_names: Sequence[str]) -> list[str]:
    """Return `lines`, followed by the `class_names` that they lack."""
    missing = (name for name in class_names if not _match_class_name(_number_lines(lines), name))
    return lines + [escape_unprintable(name).strip() for name in missing]


def _reject_unnamed_ids(
    directory: Path, subdirectories: list[Path], class_count: int, other_lists: list[Path]
) -> None:
    """Raise if a list longer than `class_count` would name an id that labels already use."""
    unlisted = [
        child
        for child in subdirectories
        if not any(child.is_relative_to(path.parent) for path in other_lists)
    ]
    for class_id, path in _collect_used_ids(unlisted).items():
        if class_id >= class_count:
            raise _create_unnamed_error(directory, class_id, path)


def _get_class_ids(lists: dict[Path, ClassNames], class_names: Sequence[str]) -> dict[str, int]:
    """Return the id of each of `class_names` in `lists`."""
    return {name: _get_class_id(lists, name) for name in class_names}


def _get_class_id(lists: dict[Path, ClassNames], class_name: str) -> int:
    """Return the id of `class_name`, or raise unless all `lists` give it the same single id."""
    paths_by_id: dict[int, Path] = {}
    for path, names in lists.items():
        class_ids = _match_class_name(names, class_name)
        if not class_ids:
            raise DetectError(
                f"{path}: has no class {class_name!r}, only {short_repr(list(names.values()))}; "
                "append the class to that list, select only listed classes with --class, "
                "or write to a directory outside this data set"
            )
        if len(class_ids) > 1:
            raise DetectError(
                f"{path}: class {class_name!r} has several ids: {short_repr(class_ids)}"
            )
        paths_by_id.setdefault(class_ids[0], path)
    if len(paths_by_id) > 1:
        conflict = " but ".join(f"id {key} in {path}" for key, path in paths_by_id.items())
        raise DetectError(
            f"class {class_name!r} has {conflict}; "
            "write to a directory whose labels all use the same class ids"
        )
    return next(iter(paths_by_id))


def _match_class_name(names: ClassNames, class_name: str) -> list[int]:
    """Return the ids of the exact matches or, if there are none, of the case-insensitive ones."""
    spellings = {class_name, escape_unprintable(class_name).strip()}
    folded_spellings = {spelling.casefold() for spelling in spellings}
    exact = [key for key, name in names.items() if name in spellings]
    folded = [key for key, name in names.items() if name.casefold() in folded_spellings]
    return [int(key) for key in exact or folded if key.isdecimal()]


def _resolve_unnamed_ids(
    directory: Path, class_names: Sequence[str], used_ids: dict[int, Path]
) -> dict[str, int]:
    """Return ids in a data set without class names. The model's classes must have none either."""
    if list(class_names) == [_DEFAULT_CLASS] and used_ids.keys() <= {0}:
        return {_DEFAULT_CLASS: 0}
    if all(name.isdecimal() for name in class_names):
        return {name: int(name) for name in class_names}
    if used_ids:
        raise _create_unnamed_error(directory, *max(used_ids.items()))
    raise DetectError(
        f"{directory}: the class list of this data set has no names; "
        f"add the names of all its classes, including {', '.join(map(repr, class_names))}"
    )


def _create_unnamed_error(directory: Path, class_id: int, label_path: Path) -> DetectError:
    """Return the error for a `class_id` in `label_path` that no class list names."""
    return DetectError(
        f"{label_path}: class id {class_id} has no name, so new labels could conflict with it; "
        f"list all class names in {directory / yolo.CLASS_LIST_NAME}, one per line in id order, "
        "or write to a new directory"
    )


def _read_class_names(path: Path) -> ClassNames:
    """Read a plain class list, or the `data.yaml` of a data set without keypoints."""
    if path.suffix.lower() not in data_yaml.SUFFIXES:
        return yolo.read_classes(path)
    metadata = data_yaml.read_metadata(path)
    if metadata.keypoint_columns:
        raise DetectError(
            f"{path}: `kpt_shape` requires keypoints in every label, but detect writes only "
            "boxes; write to a directory outside this data set"
        )
    return metadata.names


def _find_class_lists(directory: Path) -> list[Path]:
    """Return the `data.yaml` and the first plain class list in `directory`, where they exist."""
    if not os.access(directory, os.R_OK):
        return []
    plain_list = next(filter(Path.is_file, yolo.list_class_files(directory)), None)
    return [path for path in (data_yaml.find_file(directory), plain_list) if path]


def _find_enclosing_lists(directory: Path) -> list[Path]:
    """Return the nearest plain class list and the nearest `data.yaml` that apply to `directory`.

    Both count, because Ultralytics ignores a `classes.txt`, and labelImg a `data.yaml`.
    """
    paths = [
        path for parent in list_data_set_ancestors(directory) for path in _find_class_lists(parent)
    ]
    yaml_paths = [path for path in paths if path.suffix.lower() in data_yaml.SUFFIXES]
    plain_paths = [path for path in paths if path not in yaml_paths]
    return (yaml_paths or _find_distant_yaml(directory))[:1] + plain_paths[:1]


def _find_distant_yaml(directory: Path) -> list[Path]:
    """Return the `data.yaml` for a layout such as `labels/night` or `fold1/labels`, if any."""
    for child in (directory, *directory.parents):
        if child.name.lower() in LABEL_DIRECTORY_NAMES:
            for parent in filter(Path.is_dir, list_data_set_ancestors(child)):
                if path := data_yaml.find_file(parent):
                    return [path]
        path = child.parent / "data.yaml"
        if path.is_file() and child.name in _list_split_components(path):
            return [path]
    return []


def _find_other_splits(directory: Path) -> list[Path]:
    """Return, for example, `labels/train` for `labels/val`, or `train/labels` for `val/labels`."""
    for split in list_data_set_ancestors(directory):
        if get_split_type(split.name):
            siblings = (
                path for path in sorted(split.parent.glob("*/")) if get_split_type(path.name)
            )
            paths = (sibling / directory.relative_to(split) for sibling in siblings)
            return [path for path in paths if path != directory and path.is_dir()]
    return []


def _list_split_components(yaml_path: Path) -> Iterator[str]:
    """Yield every directory name in the split paths of `yaml_path`."""
    for split_paths in data_yaml.read_splits(yaml_path).values():
        for split_path in split_paths if isinstance(split_paths, list) else [split_paths]:
            if isinstance(split_path, str):
                yield from filter(None, re.split(r"[/\\]", split_path))


def _walk_directories(directory: Path) -> Iterator[Path]:
    """Yield `directory`, if it exists, and then its subdirectories, except hidden ones."""
    for parent, names, _ in directory.walk():
        visible = (name for name in names if not name.startswith("."))
        names[:] = sorted(name for name in visible if name.lower() not in SYSTEM_DIRECTORIES)
        yield parent


def _collect_used_ids(directories: Sequence[Path]) -> dict[int, Path]:
    """Return each class id that the label files use, with one file that uses it."""
    used_ids: dict[int, Path] = {}
    for directory in directories:
        for path in sorted(directory.glob("[!.]*.txt", case_sensitive=False)):
            if not matches_file_start(path, yolo.START_PATTERN):
                continue
            for line in read_lines(path):
                columns = re.split(r"[\s,;]", line.text)
                for class_id in parse_numbers(columns[:1]):
                    used_ids.setdefault(int(class_id), path)
    return used_ids
